//! A tour that is computed, never stored: a small block's path with chains of equal blocks hung
//! into it, and further chains hung into those.
//!
//! The tour runs out along a chain through the first part of each block, and back through the
//! second. All blocks of a chain take equally many steps, so a division finds the right one.

use crate::board::{Size, Square};

/// Rows down and columns across, from a block's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset(pub i64, pub i64);

impl Offset {
    fn of(square: Square) -> Self {
        Self(square.row.into(), square.col.into())
    }

    fn plus(self, times: i64, other: Self) -> Self {
        Self(self.0 + times * other.0, self.1 + times * other.1)
    }

    /// The square that lies at this offset plus `square`, which must be on the board.
    fn place(self, square: Square) -> Square {
        Square::new(self.0 as u32 + square.row, self.1 as u32 + square.col)
    }
}

/// A path through a small rectangle. Steps here count from 0, and include those of the chains.
#[derive(Debug)]
pub struct Block {
    size: Size,
    path: Vec<Square>,
    /// For each square, row by row; `None` where the path does not go.
    steps: Vec<Option<u64>>,
    branches: Vec<Branch>,
    length: u64,
}

#[derive(Debug)]
struct Branch {
    /// The chain is toured between `path[hook]` and the square after it.
    hook: usize,
    first_step: u64,
    chain: Chain,
}

/// `count` copies of a block in a line, each hung into the one before.
#[derive(Debug)]
pub struct Chain {
    block: Block,
    origin: Offset,
    stride: Offset,
    count: u64,
    /// The steps of a block that come before the next block.
    outward: u64,
}

impl Block {
    /// Each chain comes with its hook, and no two with the same.
    pub fn new(size: Size, path: Vec<Square>, mut chains: Vec<(usize, Chain)>) -> Self {
        let mut steps = vec![None; size.area() as usize];
        let (mut branches, mut length) = (Vec::new(), 0);
        for (place, &square) in path.iter().enumerate() {
            steps[size.index_of(square)] = Some(length);
            length += 1;
            for (hook, chain) in chains.extract_if(.., |(hook, _)| *hook == place) {
                let first_step = length;
                length += chain.length();
                branches.push(Branch { hook, first_step, chain });
            }
        }
        Self { size, path, steps, branches, length }
    }

    fn step_at(&self, at: Offset) -> Option<u64> {
        let square = Square::new(at.0 as u32, at.1 as u32);
        if self.size.contains(square) {
            return self.steps[self.size.index_of(square)];
        }
        self.branches.iter().find_map(|branch| Some(branch.first_step + branch.chain.step_at(at)?))
    }

    /// The squares from a step on for as long as they stay in one block, and that block's place.
    fn run_from(&self, step: u64) -> (Offset, &[Square]) {
        let (mut place, mut first_step, mut end) = (0, 0, self.path.len());
        for branch in &self.branches {
            let Some(inner) = step.checked_sub(branch.first_step) else {
                end = branch.hook + 1;
                break;
            };
            if inner < branch.chain.length() {
                return branch.chain.run_from(inner);
            }
            place = branch.hook + 1;
            first_step = branch.first_step + branch.chain.length();
        }
        (Offset::default(), &self.path[place + (step - first_step) as usize..end])
    }
}

impl Chain {
    /// The next copy hangs into the move after `block`'s square number `hook`.
    pub fn new(block: Block, hook: usize, origin: Offset, stride: Offset, count: u64) -> Self {
        let outward = block.steps[block.size.index_of(block.path[hook])].map_or(0, |step| step + 1);
        Self { block, origin, stride, count, outward }
    }

    fn length(&self) -> u64 {
        self.count * self.block.length
    }

    fn step_at(&self, at: Offset) -> Option<u64> {
        let at = at.plus(-1, self.origin);
        let (along, stride) =
            if self.stride.0 == 0 { (at.1, self.stride.1) } else { (at.0, self.stride.0) };
        let distance = if stride > 0 { along } else { -stride - 1 - along };
        let copy = u64::from(u32::try_from(distance).ok()? / stride.unsigned_abs() as u32);
        if copy >= self.count {
            return None;
        }
        let step = self.block.step_at(at.plus(-(copy as i64), self.stride))?;
        let further =
            if step < self.outward { 0 } else { (self.count - 1 - copy) * self.block.length };
        Some(copy * self.outward + further + step)
    }

    fn run_from(&self, step: u64) -> (Offset, &[Square]) {
        let homeward = self.block.length - self.outward;
        let (copy, inner, end) = match step.checked_sub(self.count * self.outward) {
            None => (step / self.outward, step % self.outward, self.outward),
            Some(back) => (
                self.count - 1 - back / homeward,
                self.outward + back % homeward,
                self.block.length,
            ),
        };
        let (offset, run) = self.block.run_from(inner);
        let run = &run[..(run.len() as u64).min(end - inner) as usize];
        (offset.plus(1, self.origin).plus(copy as i64, self.stride), run)
    }
}

/// A root block in its place on the board. Steps here count from 1.
#[derive(Debug)]
pub struct BlockTour {
    pub size: Size,
    pub corner: Square,
    pub root: Block,
    /// The length of every other block, along its chain.
    pub period: u32,
}

impl BlockTour {
    pub(super) fn step_at(&self, square: Square) -> u64 {
        let offset = Offset::of(square).plus(-1, Offset::of(self.corner));
        self.root.step_at(offset).map_or(0, |step| step + 1)
    }

    /// The squares of some steps from `first` on: at least one.
    pub(super) fn run_from(&self, first: u64) -> impl ExactSizeIterator<Item = Square> {
        let (offset, run) = self.root.run_from(first - 1);
        let offset = offset.plus(1, Offset::of(self.corner));
        run.iter().map(move |&square| offset.place(square))
    }

    /// On either side of the root, each step exceeds the one a period before by a constant.
    pub(super) fn read_row(&self, first: Square, steps: &mut [u64]) {
        let period = self.period as usize;
        let mut looked_up = 0;
        for (index, col) in (0..steps.len()).zip(first.col..) {
            if col == self.corner.col || col == self.corner.col + self.root.size.cols {
                looked_up = 0;
            }
            let is_in_root =
                (self.corner.col..self.corner.col + self.root.size.cols).contains(&col);
            steps[index] = if looked_up < 2 * period || is_in_root {
                looked_up += 1;
                self.step_at(Square::new(first.row, col))
            } else {
                2 * steps[index - period] - steps[index - 2 * period]
            };
        }
    }
}
