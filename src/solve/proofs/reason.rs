//! Why a puzzle has no tour, and what would have one.

use std::sync::Arc;

use super::{Clash, NoPath, Obstacle};
use crate::board::{Puzzle, Size, Square};

/// The moves of a short cycle are shown if there are no more than a chessboard's tour has.
const MOST_MOVES_TO_SHOW: usize = 64;

/// All moves from an argument's squares are shown if it has no more squares than this. Each has up to
/// eight, so they too stay within [`MOST_MOVES_TO_SHOW`].
const MOST_SQUARES_TO_SHOW_MOVES: usize = MOST_MOVES_TO_SHOW / 8;

/// A puzzle without a tour. It displays as the reason and, where one is known, a way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    #[doc(hidden)]
    pub reason: Arc<Reason>,
    #[doc(hidden)]
    pub advice: Vec<Advice>,
    /// The puzzle that the argument is about, which may ask less than the one that was posed.
    pub(crate) puzzle: Puzzle,
    /// Whether the argument was made for a tour that may start anywhere.
    pub(crate) is_from_any_start: bool,
}

/// An argument that rules out every tour, with the squares that it is about. Lists are sorted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A board of one square has no move with which to return.
    SingleSquare,
    /// No move leads to or from this square.
    NoWayIn(Square),
    /// Every move changes colour, and the counts do not allow it.
    Colours { light: u64, dark: u64, clash: ColourClash },
    /// These squares have one neighbour each, and the tour has too few ends to spare for them.
    DeadEnds(Vec<Square>),
    /// The graph of moves falls into `count` components, with no move from one to another.
    Components { count: u64, smallest: Vec<Square> },
    /// A closed tour cannot end here, because the start is not one move away.
    EndFarFromStart(Square),
    /// A path has passed the end square while others were left.
    EndTooEarly,
    /// The squares need more moves in and out than their neighbours can take.
    Crowded { squares: Vec<Square>, neighbours: Vec<Square>, needed: u64, offered: u64 },
    /// Forced moves join the squares into a loop, or into a whole path from start to end, that
    /// leaves others out. The `causes` outside it help to force them.
    ShortCycle {
        squares: Vec<Square>,
        moves: Vec<[Square; 2]>,
        causes: Vec<Square>,
        through_ends: bool,
    },
    /// On a board two wide, every move goes two squares along it. The start's component is marked.
    TwoLines,
    /// On a board four wide, the two outer lines lead only to the two inner ones.
    FourLines(Axis),
    /// Without its four centre squares, 4×4 falls into six components.
    FourByFour,
    /// No turn or mirror of the symmetry leaves a tour unchanged.
    Symmetry(Vec<Obstacle>),
    /// The given numbers clash, among themselves or only with the start.
    Givens { clash: Clash, is_about_start: bool },
    /// A path was sought that may leave squares out, and there is none.
    NoPath(NoPath),
    /// No shorter argument is known.
    Exhausted,
}

/// What the colours of the squares rule out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourClash {
    /// A closed tour needs as many of each.
    Closing,
    /// The counts differ by more than one.
    Gap,
    /// The start has the rarer colour.
    Start,
    /// The end has the rarer colour.
    End,
    /// The counts are equal, and start and end have the same colour.
    EndsAlike,
}

/// The lines of which a board has four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// Whether `square` is on the first or last of four such lines.
    pub fn is_outer(self, square: Square) -> bool {
        let line = if self == Self::Rows { square.row } else { square.col };
        line == 0 || line == 3
    }
}

/// The smallest change that gives a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Start(Square),
    /// Do not ask for a closed tour.
    Open,
    Size(Size),
}

/// The part that a square plays in an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// What the argument is about.
    Subject,
    /// What the subject depends on.
    Neighbour,
}

impl Reason {
    /// How many squares one must look at to follow the argument, where it lists them.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Self::Crowded { squares, neighbours: others, .. }
            | Self::ShortCycle { squares, causes: others, .. } => squares.len() + others.len(),
            _ => 0,
        }
    }
}

impl Impossible {
    pub(crate) fn new(reason: Reason, puzzle: &Puzzle) -> Self {
        Self {
            reason: Arc::new(reason),
            advice: Vec::new(),
            puzzle: puzzle.clone(),
            is_from_any_start: false,
        }
    }

    /// The proof for a `reason` that does not rest on the puzzle's start.
    pub(crate) fn from_any_start(reason: Reason, puzzle: &Puzzle) -> Self {
        Self { is_from_any_start: true, ..Self::new(reason, puzzle) }
    }

    /// Whether the argument shows that no other start has a tour either.
    pub(crate) fn holds_for_every_start(&self) -> bool {
        let ignores_start = match &*self.reason {
            Reason::NoWayIn(_)
            | Reason::Components { .. }
            | Reason::TwoLines
            | Reason::FourByFour => true,
            Reason::Colours { clash, .. } => {
                matches!(clash, ColourClash::Gap | ColourClash::Closing)
            }
            // Wherever a tour starts, it has only two ends.
            Reason::DeadEnds(squares) => squares.len() > 2,
            Reason::Givens { is_about_start, .. } => !is_about_start,
            _ => false,
        };
        // A loop that leaves squares out cannot be numbered from one of those.
        let may_renumber =
            self.puzzle.conditions.may_renumber() && !matches!(*self.reason, Reason::NoPath(_));
        ignores_start || self.is_from_any_start || may_renumber
    }

    /// The moves that the argument is about, where they are few enough to follow.
    pub(crate) fn moves(&self) -> Vec<[Square; 2]> {
        let board = self.puzzle.board();
        match &*self.reason {
            Reason::ShortCycle { moves, .. } if moves.len() <= MOST_MOVES_TO_SHOW => moves.clone(),
            Reason::DeadEnds(squares) | Reason::Crowded { squares, .. }
                if squares.len() <= MOST_SQUARES_TO_SHOW_MOVES =>
            {
                let leaps = board.leaper().classic_leaps();
                squares
                    .iter()
                    .flat_map(|&from| board.reached(from, &leaps).map(move |to| [from, to]))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The part that `square` plays in the argument, if any. This is a function rather than a list,
    /// because half of a trillion squares may be marked.
    #[doc(hidden)]
    pub fn mark(&self, square: Square) -> Option<Mark> {
        let board = self.puzzle.board();
        let start = self.puzzle.start;
        let end = self.puzzle.end();
        let is_in = |squares: &[Square]| squares.binary_search(&square).is_ok();
        let is_subject = match &*self.reason {
            Reason::SingleSquare | Reason::NoPath(_) | Reason::Exhausted => false,
            Reason::EndTooEarly => Some(square) == end,
            Reason::NoWayIn(subject) => square == *subject,
            Reason::EndFarFromStart(_) | Reason::Colours { clash: ColourClash::EndsAlike, .. } => {
                square == start || Some(square) == end
            }
            Reason::Colours { light, dark, .. } => board.leaper().side(square) == (light > dark),
            Reason::DeadEnds(squares) | Reason::Components { smallest: squares, .. } => {
                is_in(squares)
            }
            Reason::Crowded { squares, neighbours: others, .. }
            | Reason::ShortCycle { squares, causes: others, .. } => {
                if is_in(others) {
                    return Some(Mark::Neighbour);
                }
                is_in(squares)
            }
            Reason::Symmetry(obstacles) => {
                obstacles.iter().any(|obstacle| is_in(obstacle.cause.squares()))
            }
            Reason::Givens { clash, .. } => clash.squares().contains(&square),
            Reason::TwoLines => {
                component_on_two_lines(board.size(), square)
                    == component_on_two_lines(board.size(), start)
            }
            Reason::FourLines(lines) => lines.is_outer(square),
            Reason::FourByFour => !Axis::Rows.is_outer(square) && !Axis::Columns.is_outer(square),
        };
        (is_subject && board.contains(square)).then_some(Mark::Subject)
    }
}

/// Which of the four components of a board two wide has `square`. A knight's move there goes two
/// squares along and changes line, and so keeps this number.
fn component_on_two_lines(size: Size, square: Square) -> u32 {
    let (line, along) =
        if size.rows == 2 { (square.row, square.col) } else { (square.col, square.row) };
    (along + 2 * line) % 4
}
