//! The one-click set-ups of the Examples menu that teach something about searching.

use crate::board::{Board, Leaper, Puzzle, Question, Size, Square};
use crate::solve::{Method, Solver, TieBreak};
use crate::state::view::ViewName;

#[derive(Debug, PartialEq)]
pub struct Lesson {
    /// The name of the lesson's title and sentences in `assets/locales`.
    pub key: &'static str,
    size: Size,
    start: Square,
    closed: bool,
    solver: Solver,
    tie_break: TieBreak,
    /// The view that shows the lesson. In Compare, the rival is the same solver with the textbook's
    /// move order.
    pub view: ViewName,
    pub(super) heat_map: bool,
    pub(super) speed: f64,
    pub begins_paused: bool,
    pub topic: Topic,
    /// What the sentences ask the reader to change. They stay on screen when that is changed.
    invites: Option<Invitation>,
}

/// The part of the view that a lesson is about. It must be in sight at once, in Present too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Board,
    CallStack,
    DepthChart,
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

/// The first lesson, from which the others take whatever they do not set.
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
    topic: Topic::Board,
    tie_break: TieBreak::Centre,
    invites: None,
};

pub static LESSONS: [Lesson; 9] = [
    Lesson { topic: Topic::CallStack, ..FIRST },
    Lesson {
        key: "call_stack",
        topic: Topic::CallStack,
        size: Size { rows: 3, cols: 4 },
        speed: 0.1,
        begins_paused: true,
        ..FIRST
    },
    Lesson { key: "half_fail", start: Square::new(0, 1), speed: 100_000.0, ..FIRST },
    Lesson {
        key: "nine_million",
        topic: Topic::DepthChart,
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
        topic: Topic::CallStack,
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
    /// Its place among the lessons, from 1.
    pub fn number(&self) -> usize {
        1 + LESSONS.iter().take_while(|other| other.key != self.key).count()
    }

    pub fn previous(&self) -> Option<&'static Self> {
        let index = self.number() - 1;
        LESSONS.get(index.checked_sub(1)?)
    }

    pub fn next(&self) -> Option<&'static Self> {
        LESSONS.get(self.number())
    }

    /// `3. Why half of the starts fail`.
    pub fn numbered_title(&self) -> String {
        format!("{}. {}", self.number(), t!(format!("lesson.{}.title", self.key)))
    }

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
