//! The boards of the Examples menu. Their drawings are in `assets/examples`.

use std::sync::LazyLock;

use crate::board::notation::{parse_leaper, parse_square};
use crate::board::{Conditions, Puzzle, Symmetry};
use crate::files::read_board;
use crate::solve::Goal;

#[derive(Debug)]
pub struct Example {
    /// The name of the example's file, and of its title in `assets/locales`.
    pub key: &'static str,
    drawing: &'static str,
    piece: &'static str,
    finish: Finish,
}

#[derive(Debug)]
enum Finish {
    Anywhere,
    Closed,
    Symmetric(Symmetry),
    On(&'static str),
    /// The best path for this goal is sought when the example is opened.
    Best(Goal, Option<Symmetry>),
}

macro_rules! example {
    ($key:literal, $piece:literal, $finish:expr) => {
        Example {
            key: $key,
            drawing: include_str!(concat!("../../../assets/examples/", $key, ".txt")),
            piece: $piece,
            finish: $finish,
        }
    };
}

pub const WITH_TOUR: &[Example] = &[
    example!("cross", "knight", Finish::Closed),
    example!("ring", "knight", Finish::Closed),
    example!("diamond", "knight", Finish::Closed),
    example!("heart", "knight", Finish::Anywhere),
    example!("chinese_chess", "knight", Finish::Closed),
    example!("zebra", "zebra", Finish::Closed),
    example!("clover", "knight", Finish::Symmetric(Symmetry::Quarter)),
    example!("butterfly", "knight", Finish::Symmetric(Symmetry::Mirror)),
    example!("untangled", "knight", Finish::Best(Goal::Crossings, Some(Symmetry::Quarter))),
    example!("uncrossed", "knight", Finish::Best(Goal::Uncrossed, None)),
];

pub const WITHOUT_TOUR: &[Example] = &[
    example!("two_corners", "knight", Finish::Anywhere),
    example!("corner_to_corner", "knight", Finish::On("h8")),
    example!("camel", "camel", Finish::Anywhere),
    example!("dead_ends", "knight", Finish::Anywhere),
    example!("crowded", "knight", Finish::Closed),
    example!("short_loop", "knight", Finish::Closed),
];

/// Whether the menu has this drawing, so that Recent need not.
pub(super) fn has_drawing(conditions: &Conditions) -> bool {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        WITH_TOUR.iter().chain(WITHOUT_TOUR).filter_map(Example::puzzle).collect()
    });
    PUZZLES.iter().any(|puzzle| puzzle.conditions.has_drawing_of(conditions))
}

impl Example {
    pub(super) fn is_poster(&self) -> bool {
        matches!(self.finish, Finish::Symmetric(_))
    }

    pub(super) fn goal(&self) -> Option<Goal> {
        if let Finish::Best(goal, _) = self.finish { Some(goal) } else { None }
    }

    /// `None` only if an asset is damaged, which the tests rule out.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let drawing = read_board(self.drawing).ok()?;
        let board = drawing.board.with_leaper(parse_leaper(self.piece).ok()?).ok()?;
        let size = board.size();
        let puzzle = Puzzle::new(board, drawing.start?).ok()?;
        match self.finish {
            Finish::Anywhere | Finish::Best(_, None) => Some(puzzle),
            Finish::Closed => Some(puzzle.closed(true)),
            Finish::Symmetric(symmetry) | Finish::Best(_, Some(symmetry)) => {
                puzzle.symmetric(symmetry).ok()
            }
            Finish::On(end) => puzzle.ending_at(Some(parse_square(end, size).ok()?)).ok(),
        }
    }
}
