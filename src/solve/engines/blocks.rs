//! Builds the tour of any rectangle without visiting it, by divide and conquer.
//!
//! The board is cut like a comb: a *root* block that holds the start, a *spine* of blocks to its
//! left and right, and *teeth* of blocks up and down from all of those. A block is spliced into its
//! parent at a *hook*, which is a move of the parent's path. The tour leaves the parent at the
//! hook's first square, covers the block, and returns to the hook's second square. The blocks of a
//! chain are copies of each other, so `cover` solves each kind of block once.

use fastrand::Rng;

use super::{Ending, SearchResult, cover};
use crate::board::{Board, Conditions, Leaper, Puzzle, Size, Square};
use crate::solve::proofs::table;
use crate::solve::{Axis, Limits};
use crate::tour::block_tour::{BlockChain, BlockPath, BlockTour, Offset};

/// Root paths to try. One in a few has a hook on every side.
const ROOT_ATTEMPTS: usize = 500;

/// Paths to try between the same two squares of a block.
const BLOCK_ATTEMPTS: usize = 4;

/// More than a block lies above or to the left of its parent, so that adding it to a row or a
/// column never gives a negative one.
const MARGIN: i64 = 64;

/// How the board is cut along one axis.
#[derive(Clone, Copy)]
struct AxisSplit {
    blocks_before: u32,
    /// The length of the root block, in squares.
    root_length: u32,
    blocks_after: u32,
}

impl AxisSplit {
    /// Cuts as many blocks of length `period` from `side` as leave a root of `shortest_root` or
    /// more, so that the root holds the line `start`.
    fn new(side: u32, start: u32, shortest_root: u32, period: u32) -> Self {
        let blocks = side.saturating_sub(shortest_root) / period;
        let blocks_before = (start / period).min(blocks);
        let root_length = side - blocks * period;
        Self { blocks_before, root_length, blocks_after: blocks - blocks_before }
    }
}

/// A chain to hang on a block: its direction as a unit step, and its number of blocks.
#[derive(Clone, Copy)]
struct Arm {
    down: i64,
    right: i64,
    count: u32,
}

struct Builder {
    /// The length of every block but the root, along its chain.
    period: u32,
    /// On a board four wide, the lines of which there are four.
    four_lines: Option<Axis>,
    teeth: [Arm; 2],
    rng: Rng,
    /// These bound nothing, since a block takes microseconds.
    limits: Limits,
}

/// Solves a knight's puzzle on a full rectangle. The tour is closed if it can be.
pub fn search(puzzle: &Puzzle, seed: u64) -> SearchResult {
    let size = puzzle.board().size();
    let start = puzzle.start;
    if !table::has_tour(size, start, puzzle.must_close()) {
        return SearchResult { ending: Ending::Exhausted, ..SearchResult::default() };
    }
    // The shortest root that has a tour from every start that the board has, and an even block
    // length at which a block can hang into a copy of itself.
    let (shortest_root, period) = match size.rows.min(size.cols) {
        3 => (10, 8),
        4 => (7, 6),
        _ => (6, 6),
    };
    let rows = AxisSplit::new(size.rows, start.row, shortest_root, period);
    let cols = AxisSplit::new(size.cols, start.col, shortest_root, period);
    let corner = Square::new(rows.blocks_before * period, cols.blocks_before * period);
    let root_size = Size { rows: rows.root_length, cols: cols.root_length };
    let root_puzzle = Puzzle {
        conditions: Conditions {
            closed: table::has_tour(size, start, true),
            ..Board::new(root_size).into()
        },
        start: Square::new(start.row - corner.row, start.col - corner.col),
    };

    let teeth = [
        Arm { down: -1, right: 0, count: rows.blocks_before },
        Arm { down: 1, right: 0, count: rows.blocks_after },
    ];
    let spine = [
        Arm { down: 0, right: -1, count: cols.blocks_before },
        Arm { down: 0, right: 1, count: cols.blocks_after },
    ];
    let four_lines = match (size.rows, size.cols) {
        (4, _) => Some(Axis::Rows),
        (_, 4) => Some(Axis::Columns),
        _ => None,
    };
    let mut builder =
        Builder { period, four_lines, teeth, rng: Rng::with_seed(seed), limits: Limits::default() };
    let arms = [spine, teeth].concat();
    for _ in 0..ROOT_ATTEMPTS {
        if let Some(path) = builder.solve(&root_puzzle)
            && let Some(root) = builder.attach_chains(root_size, path, &arms, None)
        {
            return SearchResult::found(BlockTour { size, corner, root, period }.into(), 0);
        }
    }
    SearchResult { ending: Ending::Unfinished, ..SearchResult::default() }
}

impl Builder {
    /// A random tour of one block.
    fn solve(&mut self, puzzle: &Puzzle) -> Option<Vec<Square>> {
        let seed = self.rng.u64(1..);
        let tour = cover::search(puzzle, seed, &self.limits).walk?;
        Some(tour.squares().collect())
    }

    /// Makes a block of `path` by hanging each of the `arms` into a hook of its own, other than the
    /// one that is `taken`. A hook is named by the index of its first square in `path`.
    fn attach_chains(
        &mut self,
        size: Size,
        path: Vec<Square>,
        arms: &[Arm],
        taken: Option<usize>,
    ) -> Option<BlockPath> {
        let mut chains: Vec<(usize, BlockChain)> = Vec::new();
        for &arm in arms.iter().filter(|arm| arm.count > 0) {
            for board in self.boards(size, arm)? {
                let is_free = |hook: &usize| {
                    Some(*hook) != taken && chains.iter().all(|(other, _)| other != hook)
                };
                let mut hooks = (0..path.len() - 1).filter(is_free);
                let hook_and_chain = hooks.find_map(|hook| {
                    let chain = self.chain(size, [path[hook], path[hook + 1]], &board, arm)?;
                    Some((hook, chain))
                })?;
                chains.push(hook_and_chain);
            }
        }
        Some(BlockPath::new(size, path, chains))
    }

    /// The board of an arm's blocks, or two boards where there are four lines. A tour of four lines
    /// visits the outer squares of one colour and the inner ones of the other before all the rest,
    /// so there each half is a block of its own.
    fn boards(&self, parent: Size, arm: Arm) -> Option<Vec<Board>> {
        let size = if arm.down == 0 {
            Size { cols: self.period, ..parent }
        } else {
            Size { rows: self.period, ..parent }
        };
        let Some(lines) = self.four_lines else { return Some(vec![Board::new(size)]) };
        let other_half = |half| {
            size.squares()
                .filter(move |&square| (lines.is_outer(square) == square.is_light()) != half)
        };
        [true, false]
            .into_iter()
            .map(|half| Board::new(size).with_holes(other_half(half)).ok())
            .collect()
    }

    /// The chain of `arm`, made of blocks like `board`, if one can be toured between the two squares
    /// of the parent's `hook`.
    fn chain(
        &mut self,
        parent: Size,
        hook: [Square; 2],
        board: &Board,
        arm: Arm,
    ) -> Option<BlockChain> {
        let period = i64::from(self.period);
        let stride = Offset(arm.down * period, arm.right * period);
        let beside = |step: i64, side: u32| if step > 0 { side.into() } else { step * period };
        let origin = Offset(beside(arm.down, parent.rows), beside(arm.right, parent.cols));
        let [entries, exits]: [Vec<Square>; 2] =
            hook.map(|from| board.squares().filter(|&to| joins(from, origin, to)).collect());
        let teeth = self.teeth;
        let arms: &[Arm] = if arm.down == 0 { &teeth } else { &[] };

        for &entry in &entries {
            for &exit in &exits {
                let puzzle = Puzzle::new(board.clone(), entry).ok()?.ending_at(Some(exit)).ok()?;
                let holds_next_copy =
                    |pair: &[Square]| joins(pair[0], stride, entry) && joins(pair[1], stride, exit);
                for _ in 0..BLOCK_ATTEMPTS {
                    let Some(path) = self.solve(&puzzle) else { break };
                    let Some(next_hook) = path.windows(2).position(holds_next_copy) else {
                        continue;
                    };
                    if let Some(block) =
                        self.attach_chains(board.size(), path, arms, Some(next_hook))
                    {
                        return Some(BlockChain::new(
                            block,
                            next_hook,
                            origin,
                            stride,
                            arm.count.into(),
                        ));
                    }
                }
            }
        }
        None
    }
}

/// Whether a knight's move leads from the square `from` to the square `to` of the block at `offset`.
fn joins(from: Square, offset: Offset, to: Square) -> bool {
    let shifted = |square: Square, Offset(down, right)| {
        Square::new(
            (i64::from(square.row) + down + MARGIN) as u32,
            (i64::from(square.col) + right + MARGIN) as u32,
        )
    };
    Leaper::KNIGHT.joins(shifted(from, Offset::default()), shifted(to, offset))
}
