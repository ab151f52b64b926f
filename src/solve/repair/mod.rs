//! Turns any shape into a board with a closed tour, which is as like the shape as may be.
//!
//! 1. `rim` cuts dead ends, and evens out the two colours.
//! 2. `linker` covers the shape with loops, and cuts the squares that no cover can hold.
//! 3. `loops` joins the loops that touch.
//! 4. `stones` joins the rest with stepping stones.
//!
//! The one loop that is left is the tour, and its squares are the board. For a name, `order` then
//! has it write one letter after another.

mod answer;
mod grid;
mod linker;
mod loops;
mod order;
mod rim;
mod start;
mod stones;
mod web;

use fastrand::Rng;

pub use answer::{NotRepaired, Repair};
use linker::Linker;
use loops::Loops;
pub use order::in_writing_order;
use rim::Rim;
pub use start::{after_repair, starting_near};
use web::Web;

use super::engines::{MOST_SPANNED_TO_IMPROVE, MOST_TO_IMPROVE};
use super::{Limits, Outcome, Stop, Task};
use crate::board::{BadInput, Board, Leap, Puzzle, Size, Square};
use crate::tour::{Path, Tour};

/// The most squares of a shape: as many as can be untangled.
pub const MOST_SQUARES: u64 = MOST_TO_IMPROVE;

/// The largest area of the rectangle that a shape spans.
pub const MOST_SPANNED: u64 = MOST_SPANNED_TO_IMPROVE;

/// The rows and columns on each side of a shape in which stepping stones may lie.
pub const MARGIN: u32 = 2;

/// A stroke is lost if a square was cut with none kept within this many rows and columns.
const STROKE_REACH: i32 = 2;

/// The work within which the automatic solver counts as quick.
const REPORTS_OF_A_QUICK_SOLVE: u64 = 1000;

/// The most repairs that are tried, in search of one that the automatic solver is quick on.
const MOST_ATTEMPTS: u32 = 4;

/// Cuts and adds a few squares so that `board` has a closed tour. One that has a closed tour comes
/// back unchanged.
pub fn repair(board: &Board, seed: u64, limits: &Limits) -> Result<Repair, NotRepaired> {
    if board.square_count() > MOST_SQUARES {
        return Err(NotRepaired::TooManySquares(board.square_count()));
    }
    if board.size().area() > MOST_SPANNED {
        return Err(NotRepaired::TooWide(board.size()));
    }
    let start = board.squares().next().ok_or(NotRepaired::Empty)?;
    let puzzle = Puzzle::new(board.clone(), start).map_err(|_| NotRepaired::Empty)?.closed(true);
    if let Some(tour) = solve_quickly(&puzzle, limits)? {
        return Ok(Repair {
            puzzle,
            tour,
            cut: Vec::new(),
            added: Vec::new(),
            added_at_edge: 0,
            origin: Square::new(0, 0),
            lost_thin_stroke: false,
        });
    }

    // The board may be passed on without its tour, so one that the solver is quick on is preferred.
    let mut rng = Rng::with_seed(seed);
    let mut repair = attempt(board, rng.fork(), limits)?;
    for _ in 1..MOST_ATTEMPTS {
        if solve_quickly(&repair.puzzle, limits)?.is_some() {
            break;
        }
        match attempt(board, rng.fork(), limits) {
            Err(NotRepaired::TooThin) => break,
            another => repair = another?,
        }
    }
    Ok(repair)
}

impl From<Stop> for NotRepaired {
    fn from(_: Stop) -> Self {
        Self::Stopped
    }
}

fn solve_quickly(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Tour>, Stop> {
    let brief = limits.for_reports(REPORTS_OF_A_QUICK_SOLVE);
    match Task::automatic(puzzle.clone()).run(&brief).outcome {
        Outcome::Found(tour) => Ok(Some(tour)),
        Outcome::Impossible(_) | Outcome::Undecided => limits.check().map(|()| None),
    }
}

fn attempt(board: &Board, mut rng: Rng, limits: &Limits) -> Result<Repair, NotRepaired> {
    let size = Size { rows: board.size().rows + 2 * MARGIN, cols: board.size().cols + 2 * MARGIN };
    let within_margin = |square: Square| Square::new(square.row + MARGIN, square.col + MARGIN);
    let shape: Vec<Square> = board.squares().map(within_margin).collect();

    let mut web = Web::new(size, board.leaper(), &shape);
    let mut rim = Rim::of(&web, &mut rng);
    rim.cut_dead_ends(&mut web);
    for component in web.components() {
        rim.balance(&mut web, component, &mut rng);
    }
    let mut linker = Linker::new(size, rng);
    linker.cover(&mut web, &mut rim, limits)?;
    let mut loops = Loops::joined(&mut web, &mut linker, limits)?;
    stones::join_all(&mut web, &mut loops, limits)?;

    let kept: Vec<Square> = shape.iter().copied().filter(|&square| web.contains(square)).collect();
    if 2 * kept.len() < shape.len() {
        return Err(NotRepaired::TooThin);
    }
    // The new board can be refused only for its size, which the margin has taken past a limit.
    let mut repair =
        trimmed(board, &shape, &web, &rim, kept[0]).map_err(|_| NotRepaired::TooWide(size))?;
    repair.lost_thin_stroke |= repair.has_lost_much();
    Ok(repair)
}

/// The repair whose tour is the one loop of `web`, without the part of the margin that it leaves
/// unused. `shape` and `start` are squares of the web.
fn trimmed(
    given: &Board,
    shape: &[Square],
    web: &Web,
    rim: &Rim,
    start: Square,
) -> Result<Repair, BadInput> {
    let path = web.loop_from(start);
    let mut first = Square::new(MARGIN, MARGIN);
    let mut last = Square::new(given.size().rows + MARGIN - 1, given.size().cols + MARGIN - 1);
    for square in &path {
        first = Square::new(first.row.min(square.row), first.col.min(square.col));
        last = Square::new(last.row.max(square.row), last.col.max(square.col));
    }
    let size = Size::new(last.row - first.row + 1, last.col - first.col + 1)?;
    let on_board = |square: Square| Square::new(square.row - first.row, square.col - first.col);
    let in_web = |square: Square| Square::new(square.row + first.row, square.col + first.col);

    let holes = size.squares().filter(|&square| !web.contains(in_web(square)));
    let board = Board::new(size).with_leaper(given.leaper())?.with_holes(holes)?;
    let is_added = |&square: &Square| shape.binary_search(&in_web(square)).is_err();
    let added = board.squares().filter(is_added).collect();
    let mut cut: Vec<Square> = shape.iter().copied().map(on_board).collect();
    cut.retain(|&square| !board.contains(square));
    Ok(Repair {
        lost_thin_stroke: cut.iter().any(|&square| is_far_from(&board, square)),
        puzzle: Puzzle::new(board, on_board(start))?.closed(true),
        tour: Path::from_squares(size, path.into_iter().map(on_board)).into(),
        cut,
        added,
        added_at_edge: rim.added.iter().filter(|&&square| web.contains(square)).count(),
        origin: on_board(Square::new(MARGIN, MARGIN)),
    })
}

fn is_far_from(board: &Board, square: Square) -> bool {
    let offsets = || -STROKE_REACH..=STROKE_REACH;
    let mut nearby = offsets().flat_map(|down| offsets().map(move |right| Leap { down, right }));
    !nearby.any(|offset| board.contains(square.after(offset)))
}
