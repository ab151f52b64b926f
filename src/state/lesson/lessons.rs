//! The one-click set-ups of the Examples menu that teach something about searching.

use crate::board::{Board, Leaper, Puzzle, Question, Size, Square};
use crate::solve::{Method, Solver, TieBreak};
use crate::state::view::ViewName;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// Names its title and its sentences among the texts.
    pub key: &'static str,
    size: Size,
    start: Square,
    closed: bool,
    solver: Solver,
    tie_break: TieBreak,
    /// In Compare, the same solver runs beside it with the textbook's move order.
    pub view: ViewName,
    pub(super) heat_map: bool,
    pub(super) speed: f64,
    pub begins_paused: bool,
    /// What its sentences ask the reader to change, and so stay on screen for.
    invites: Option<Invitation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Invitation {
    Ties,
    Start,
    Size,
}

const fn square(side: u32) -> Size {
    Size { rows: side, cols: side }
}

const FIRST: Lesson = Lesson {
    key: "backtracking",
    size: square(5),
    start: Square::new(0, 0),
    closed: false,
    solver: Solver::Backtrack,
    view: ViewName::Search,
    heat_map: false,
    speed: 0.3,
    begins_paused: false,
    tie_break: TieBreak::Centre,
    invites: None,
};

pub static LESSONS: [Lesson; 9] = [
    FIRST,
    Lesson {
        key: "call_stack",
        size: Size { rows: 3, cols: 4 },
        speed: 0.1,
        begins_paused: true,
        ..FIRST
    },
    Lesson { key: "half_fail", start: Square::new(0, 1), speed: 100_000.0, ..FIRST },
    Lesson {
        key: "nine_million",
        size: square(6),
        start: Square::new(2, 3),
        heat_map: true,
        speed: 300_000.0,
        ..FIRST
    },
    Lesson {
        key: "warnsdorff",
        size: square(6),
        start: Square::new(2, 3),
        solver: Solver::Warnsdorff,
        speed: 0.2,
        ..FIRST
    },
    Lesson {
        key: "warnsdorff_fails",
        size: square(8),
        start: Square::new(5, 4),
        solver: Solver::Warnsdorff,
        tie_break: TieBreak::Order,
        invites: Some(Invitation::Ties),
        begins_paused: true,
        ..FIRST
    },
    Lesson {
        key: "move_order",
        size: square(7),
        view: ViewName::Compare,
        speed: 200_000.0,
        invites: Some(Invitation::Start),
        ..FIRST
    },
    Lesson {
        key: "rotation",
        size: square(8),
        start: Square::new(7, 0),
        closed: true,
        solver: Solver::Warnsdorff,
        speed: 0.8,
        ..FIRST
    },
    Lesson {
        key: "counting",
        view: ViewName::Count,
        speed: 1.0,
        invites: Some(Invitation::Size),
        ..FIRST
    },
];

impl Lesson {
    pub fn puzzle(&self) -> Puzzle {
        let board = Board::new(self.size);
        Puzzle { conditions: board.into(), start: self.start }.closed(self.closed)
    }

    pub fn method(&self) -> Method {
        Method { solver: self.solver, tie_break: self.tie_break, ..Method::default() }
    }

    /// The method that runs beside it, in Compare.
    pub fn rival(&self) -> Option<Method> {
        let move_order = Some(Leaper::KNIGHT.textbook_leaps());
        (self.view == ViewName::Compare).then(|| Method { move_order, ..self.method() })
    }

    /// Whether its sentences still speak of a search with this question and method.
    pub fn is_about(&self, question: &Question, method: &Method) -> bool {
        if self.invites == Some(Invitation::Size) {
            return question.conditions.needs().next().is_none();
        }
        question.conditions == self.puzzle().conditions
            && (question.start == Some(self.start) || self.invites == Some(Invitation::Start))
            && (method.tie_break == self.tie_break || self.invites == Some(Invitation::Ties))
            && method.solver == self.solver
            && method.move_order.is_none()
    }
}
