//! Builds the tour of any rectangle without visiting it: a root block that holds the start, a spine
//! of blocks to its left and right, and teeth up and down from those. `cover` solves each kind of
//! block once.

use fastrand::Rng;

use super::{Ending, SearchResult, cover};
use crate::board::{Board, Conditions, Leaper, Puzzle, Size, Square};
use crate::solve::proofs::table;
use crate::solve::{Axis, Limits};
use crate::tour::block_tour::{Block, BlockTour, Chain, Offset};

/// Root paths to try. One in a few has a hook on every side.
const ROOT_ATTEMPTS: usize = 500;

/// Paths to try between the same two squares of a block.
const BLOCK_ATTEMPTS: usize = 4;

/// How the board is cut along one axis.
#[derive(Clone, Copy)]
struct AxisSplit {
    before: u32,
    root: u32,
    after: u32,
}

/// A chain to hang on a block: its direction as a unit step, and its number of blocks.
#[derive(Clone, Copy)]
struct Arm {
    down: i64,
    right: i64,
    count: u32,
}

struct Builder {
    period: u32,
    /// On a board four wide, the lines of which there are four.
    four_lines: Option<Axis>,
    teeth: [Arm; 2],
    rng: Rng,
    /// None, since a block takes microseconds.
    limits: Limits,
}

/// For a plain puzzle. The tour is closed if it can be.
pub fn search(puzzle: &Puzzle, seed: u64) -> SearchResult {
    let (size, start) = (puzzle.board().size(), puzzle.start);
    if !table::has_tour(size, start, puzzle.must_close()) {
        return SearchResult { ending: Ending::Exhausted, ..SearchResult::default() };
    }
    // The shortest root that has a tour from every start that the board has, and an even block
    // length at which a block can hang into a copy of itself.
    let (shortest, period) = match size.rows.min(size.cols) {
        3 => (10, 8),
        4 => (7, 6),
        _ => (6, 6),
    };
    let split = |side: u32, start: u32| {
        let blocks = side.saturating_sub(shortest) / period;
        let before = (start / period).min(blocks);
        AxisSplit { before, root: side - blocks * period, after: blocks - before }
    };
    let (rows, cols) = (split(size.rows, start.row), split(size.cols, start.col));
    let corner = Square::new(rows.before * period, cols.before * period);
    let root = Puzzle {
        conditions: Conditions {
            closed: table::has_tour(size, start, true),
            ..Board::new(Size { rows: rows.root, cols: cols.root }).into()
        },
        start: Square::new(start.row - corner.row, start.col - corner.col),
    };

    let teeth = [
        Arm { down: -1, right: 0, count: rows.before },
        Arm { down: 1, right: 0, count: rows.after },
    ];
    let spine = [
        Arm { down: 0, right: -1, count: cols.before },
        Arm { down: 0, right: 1, count: cols.after },
    ];
    let lines = [(size.rows, Axis::Rows), (size.cols, Axis::Columns)];
    let four_lines = lines.into_iter().find(|&(count, _)| count == 4).map(|(_, lines)| lines);
    let mut builder =
        Builder { period, four_lines, teeth, rng: Rng::with_seed(seed), limits: Limits::default() };
    let root = (0..ROOT_ATTEMPTS).find_map(|_| {
        let path = builder.solve(&root)?;
        builder.attach_chains(root.board().size(), path, &[spine, teeth].concat(), None)
    });

    root.map(|root| SearchResult::found(BlockTour { size, corner, root, period }.into(), 0))
        .unwrap_or_default()
}

impl Builder {
    fn solve(&mut self, puzzle: &Puzzle) -> Option<Vec<Square>> {
        Some(cover::search(puzzle, self.rng.u64(1..), &self.limits).walk?.squares().collect())
    }

    /// Makes a block of a path by hanging the arms into it, none at the hook that is `taken`.
    fn attach_chains(
        &mut self,
        size: Size,
        path: Vec<Square>,
        arms: &[Arm],
        taken: Option<usize>,
    ) -> Option<Block> {
        let mut chains: Vec<(usize, Chain)> = Vec::new();
        for &arm in arms.iter().filter(|arm| arm.count > 0) {
            for board in self.boards(size, arm)? {
                let is_free = |hook: &usize| {
                    Some(*hook) != taken && chains.iter().all(|(other, _)| other != hook)
                };
                let mut hooks = (0..path.len() - 1).filter(is_free);
                let hung = hooks.find_map(|hook| {
                    Some((hook, self.chain(size, [path[hook], path[hook + 1]], &board, arm)?))
                });
                chains.push(hung?);
            }
        }
        Some(Block::new(size, path, chains))
    }

    /// The block of an arm. A tour of four lines visits the outer squares of one colour and the
    /// inner ones of the other before all the rest, so there each half is a block of its own.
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

    /// A chain that can be toured between the two squares of a parent's move.
    fn chain(&mut self, parent: Size, hook: [Square; 2], board: &Board, arm: Arm) -> Option<Chain> {
        let period = i64::from(self.period);
        let stride = Offset(arm.down * period, arm.right * period);
        let beside = |step: i64, side: u32| if step > 0 { side.into() } else { step * period };
        let origin = Offset(beside(arm.down, parent.rows), beside(arm.right, parent.cols));
        let [entries, exits] =
            hook.map(|from| Vec::from_iter(board.squares().filter(|&to| joins(from, origin, to))));
        let teeth = self.teeth;
        let arms: &[Arm] = if arm.down == 0 { &teeth } else { &[] };

        for (&entry, &exit) in
            entries.iter().flat_map(|entry| exits.iter().map(move |exit| (entry, exit)))
        {
            let puzzle = Puzzle::new(board.clone(), entry).ok()?.ending_at(Some(exit)).ok()?;
            for _ in 0..BLOCK_ATTEMPTS {
                let Some(path) = self.solve(&puzzle) else { break };
                let leads_on =
                    |pair: &[Square]| joins(pair[0], stride, entry) && joins(pair[1], stride, exit);
                if let Some(next) = path.windows(2).position(leads_on)
                    && let Some(block) = self.attach_chains(board.size(), path, arms, Some(next))
                {
                    return Some(Chain::new(block, next, origin, stride, arm.count.into()));
                }
            }
        }
        None
    }
}

/// Whether a move leads from a square to one in the block at `offset`.
fn joins(from: Square, offset: Offset, to: Square) -> bool {
    // Shifted clear of the edges, since a block may lie above or to the left.
    let place = |square: Square, Offset(down, right)| {
        Square::new(
            (i64::from(square.row) + down + 64) as u32,
            (i64::from(square.col) + right + 64) as u32,
        )
    };
    Leaper::KNIGHT.joins(place(from, Offset::default()), place(to, offset))
}
