//! A tour that is computed, never stored: a small block's path with chains of equal blocks hung
//! into it, and further chains hung into those.
//!
//! A chain hangs into one move of its parent, the *hook*: the tour leaves the parent there, runs out
//! along the chain through the first part of each block, comes back through the second part of each,
//! and goes on in the parent. All blocks of a chain take equally many steps, so a division finds the
//! block of a step or a square.

use std::ops::Range;

use crate::board::{Size, Square};

/// Rows down and columns across, from a block's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Offset(pub i64, pub i64);

impl Offset {
    fn of(square: Square) -> Self {
        Self(square.row.into(), square.col.into())
    }

    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }

    fn times(self, factor: u64) -> Self {
        Self(self.0 * factor as i64, self.1 * factor as i64)
    }

    /// The square that lies at this offset plus `square`, which must be on the board.
    fn place(self, square: Square) -> Square {
        Square::new(self.0 as u32 + square.row, self.1 as u32 + square.col)
    }
}

/// A path through a small rectangle, with the chains that hang into it. Steps here count from 0,
/// and include those of the chains.
#[derive(Debug)]
pub struct BlockPath {
    size: Size,
    path: Vec<Square>,
    /// The step of each square, row by row; `None` where the path does not go.
    steps: Vec<Option<u64>>,
    /// In the order of their hooks.
    branches: Vec<Branch>,
    /// The steps of the path and of all its chains.
    length: u64,
}

/// A chain, and where it hangs in its parent.
#[derive(Debug)]
struct Branch {
    /// The chain is toured between `path[hook]` and the square after it.
    hook: usize,
    /// The parent's step that is the chain's first.
    first_step: u64,
    chain: BlockChain,
}

/// `count` copies of a block in a line, each hung into the one before.
#[derive(Debug)]
pub struct BlockChain {
    block: BlockPath,
    /// Where the first copy lies, from the parent's corner.
    origin: Offset,
    /// From one copy to the next. It is along a row or along a column.
    stride: Offset,
    count: u64,
    /// The steps that the tour takes in each copy on its way out.
    outward: u64,
}

impl BlockPath {
    /// Each of `chains` comes with its hook, which is a place in `path`. No two share a hook.
    pub fn new(size: Size, path: Vec<Square>, mut chains: Vec<(usize, BlockChain)>) -> Self {
        let mut steps = vec![None; size.area() as usize];
        let mut branches = Vec::new();
        let mut length = 0;
        for (place, &square) in path.iter().enumerate() {
            steps[size.index_of(square)] = Some(length);
            length += 1;
            for (hook, chain) in chains.extract_if(.., |(hook, _)| *hook == place) {
                let first_step = length;
                length += chain.length();
                branches.push(Branch { hook, first_step, chain });
            }
        }
        debug_assert!(chains.is_empty(), "a hook lies beyond the path");
        Self { size, path, steps, branches, length }
    }

    /// The steps up to and including the one on `path[place]`.
    fn steps_through(&self, place: usize) -> u64 {
        let earlier = self.branches.iter().filter(|branch| branch.hook < place);
        let in_chains: u64 = earlier.map(|branch| branch.chain.length()).sum();
        place as u64 + 1 + in_chains
    }

    /// The step on the square at `offset` from the block's corner, if the block or a chain has it.
    fn step_at(&self, offset: Offset) -> Option<u64> {
        // A negative offset wraps round to a square far outside the block.
        let square = Square::new(offset.0 as u32, offset.1 as u32);
        if self.size.contains(square) {
            return self.steps[self.size.index_of(square)];
        }
        for branch in &self.branches {
            if let Some(step) = branch.chain.step_at(offset) {
                return Some(branch.first_step + step);
            }
        }
        None
    }

    /// The squares from `step` on for as long as they stay in one block, and that block's offset.
    fn run_from(&self, step: u64) -> (Offset, &[Square]) {
        // The stretch of `path` between two hooks that has the step, and the step that it begins on.
        let mut stretch = 0..self.path.len();
        let mut first_step = 0;
        for branch in &self.branches {
            if step < branch.first_step {
                stretch.end = branch.hook + 1;
                break;
            }
            let step_in_chain = step - branch.first_step;
            if step_in_chain < branch.chain.length() {
                return branch.chain.run_from(step_in_chain);
            }
            stretch.start = branch.hook + 1;
            first_step = branch.first_step + branch.chain.length();
        }
        let place = stretch.start + (step - first_step) as usize;
        (Offset::default(), &self.path[place..stretch.end])
    }
}

impl BlockChain {
    /// Each copy of `block` has the next hung into the move that leaves its square number `hook`.
    pub fn new(block: BlockPath, hook: usize, origin: Offset, stride: Offset, count: u64) -> Self {
        debug_assert!(hook + 1 < block.path.len(), "a hook is a move of the block");
        let outward = block.steps_through(hook);
        Self { block, origin, stride, count, outward }
    }

    fn length(&self) -> u64 {
        self.count * self.block.length
    }

    /// The copy, from 0, that is level with the square at `offset` from the first copy's corner.
    fn copy_at(&self, offset: Offset) -> Option<u64> {
        let is_along_a_row = self.stride.0 == 0;
        let along = if is_along_a_row { offset.1 } else { offset.0 };
        let stride = if is_along_a_row { self.stride.1 } else { self.stride.0 };
        // A chain that runs up or to the left begins at the far edge of its first copy.
        let distance = if stride > 0 { along } else { -stride - 1 - along };
        // Dividing in 32 bits is quicker.
        let distance = u32::try_from(distance).ok()?;
        let copy = u64::from(distance / stride.unsigned_abs() as u32);
        if copy < self.count { Some(copy) } else { None }
    }

    /// The chain's step on the square at `offset` from the parent's corner, if it has that square.
    fn step_at(&self, offset: Offset) -> Option<u64> {
        let offset = offset.minus(self.origin);
        let copy = self.copy_at(offset)?;
        let step_in_copy = self.block.step_at(offset.minus(self.stride.times(copy)))?;
        let in_nearer_copies = copy * self.outward;
        // On the way back, all the further copies have been toured whole.
        let is_outward = step_in_copy < self.outward;
        let in_further_copies =
            if is_outward { 0 } else { (self.count - 1 - copy) * self.block.length };
        Some(in_nearer_copies + in_further_copies + step_in_copy)
    }

    /// As [`BlockPath::run_from`], with the offset taken from the parent's corner.
    fn run_from(&self, step: u64) -> (Offset, &[Square]) {
        let all_outward = self.count * self.outward;
        if step < all_outward {
            let copy = step / self.outward;
            return self.run_in_copy(copy, step % self.outward..self.outward);
        }
        let homeward = self.block.length - self.outward;
        let steps_back = step - all_outward;
        let copy = self.count - 1 - steps_back / homeward;
        self.run_in_copy(copy, self.outward + steps_back % homeward..self.block.length)
    }

    /// The first run among `steps` of one copy, after which the tour goes on to another copy.
    #[inline]
    fn run_in_copy(&self, copy: u64, steps: Range<u64>) -> (Offset, &[Square]) {
        let (offset, run) = self.block.run_from(steps.start);
        let length = (run.len() as u64).min(steps.end - steps.start);
        let corner_of_copy = self.origin.plus(self.stride.times(copy));
        (corner_of_copy.plus(offset), &run[..length as usize])
    }
}

/// A root block in its place on the board. Steps here count from 1.
#[derive(Debug)]
pub struct BlockTour {
    pub size: Size,
    /// The root's top left square.
    pub corner: Square,
    pub root: BlockPath,
    /// The length of each block but the root, along its chain.
    pub period: u32,
}

impl BlockTour {
    /// The step on `square`, or 0 for a square that is off the board.
    pub(super) fn step_at(&self, square: Square) -> u64 {
        let offset = Offset::of(square).minus(Offset::of(self.corner));
        self.root.step_at(offset).map_or(0, |step| step + 1)
    }

    /// The squares of some steps from `first` on: at least one.
    pub(super) fn run_from(&self, first: u64) -> impl ExactSizeIterator<Item = Square> {
        let (offset, run) = self.root.run_from(first - 1);
        let offset = offset.plus(Offset::of(self.corner));
        run.iter().map(move |&square| offset.place(square))
    }

    /// Fills `steps` with the steps from the square `first` rightwards along its row.
    ///
    /// On either side of the root, each step exceeds the one a period before by a constant. So only
    /// two periods are looked up there, and the rest are extrapolated.
    pub(super) fn read_row(&self, first: Square, steps: &mut [u64]) {
        let period = self.period as usize;
        let root_cols = self.corner.col..self.corner.col + self.root.size.cols;
        let mut looked_up = 0;
        for (index, col) in (0..steps.len()).zip(first.col..) {
            if col == root_cols.start || col == root_cols.end {
                looked_up = 0;
            }
            if looked_up < 2 * period || root_cols.contains(&col) {
                looked_up += 1;
                steps[index] = self.step_at(Square::new(first.row, col));
            } else {
                steps[index] = 2 * steps[index - period] - steps[index - 2 * period];
            }
        }
    }
}
