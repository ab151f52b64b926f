//! The one-click set-ups of the Examples menu that teach something about searching.

use super::settings::Preferences;
use super::setup::Setup;
use crate::board::{Board, Leaper, Puzzle, Size, Square};
use crate::cli::ViewName;
use crate::draw::Timing;
use crate::solve::Solver;

pub struct Lesson {
    /// Names its title and its sentences among the texts.
    pub key: &'static str,
    side: u32,
    start: Square,
    closed: bool,
    solver: Solver,
    /// Whether the same solver runs beside it with the textbook's move order.
    compares_orders: bool,
    heat_map: bool,
    speed: f64,
}

const FIRST: Lesson = Lesson {
    key: "backtracking",
    side: 5,
    start: Square::new(0, 0),
    closed: false,
    solver: Solver::Backtrack,
    compares_orders: false,
    heat_map: false,
    speed: 0.3,
};

pub static LESSONS: [Lesson; 6] = [
    FIRST,
    Lesson { key: "half_fail", start: Square::new(0, 1), speed: 100_000.0, ..FIRST },
    Lesson {
        key: "nine_million",
        side: 6,
        start: Square::new(2, 3),
        heat_map: true,
        speed: 300_000.0,
        ..FIRST
    },
    Lesson {
        key: "warnsdorff",
        side: 6,
        start: Square::new(2, 3),
        solver: Solver::Warnsdorff,
        speed: 0.2,
        ..FIRST
    },
    Lesson { key: "move_order", side: 7, compares_orders: true, speed: 200_000.0, ..FIRST },
    Lesson {
        key: "rotation",
        side: 8,
        start: Square::new(7, 0),
        closed: true,
        solver: Solver::Warnsdorff,
        speed: 0.8,
        ..FIRST
    },
];

impl Lesson {
    pub fn view(&self) -> ViewName {
        if self.compares_orders { ViewName::Compare } else { ViewName::Search }
    }

    pub fn set_up(&self, setup: &mut Setup, preferences: &mut Preferences) {
        setup.pose(self.puzzle());
        setup.searchers = [self.solver; 2];
        setup.rival_order = self.compares_orders.then(|| Leaper::KNIGHT.textbook_leaps());
        preferences.heat_map = self.heat_map;
        preferences.search_timing = Timing { speed: self.speed, ..Timing::default() };
    }

    /// Whether its sentences still speak of what is on screen.
    pub fn is_about(&self, setup: &Setup) -> bool {
        let is_same_puzzle =
            setup.start.is_some_and(|start| setup.puzzle_from(start) == Ok(self.puzzle()));
        is_same_puzzle && setup.searchers[0] == self.solver && setup.method.move_order.is_none()
    }

    fn puzzle(&self) -> Puzzle {
        let board = Board::new(Size { rows: self.side, cols: self.side });
        Puzzle { conditions: board.into(), start: self.start }.closed(self.closed)
    }
}
