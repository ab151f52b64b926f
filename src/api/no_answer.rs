//! The library's error for a question that was refused or stopped.

use std::error::Error;
use std::fmt;

use crate::messages;
use crate::solve::puzzles::NotSet;
use crate::solve::repair::NotRepaired;
use crate::solve::{Stop, Unanswered};

/// Why a question was not answered. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoAnswer {
    kind: NoAnswerKind,
    sentence: String,
}

/// What kept a question from its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoAnswerKind {
    /// The puzzle is too large or too thin for what was asked, or has a condition that this cannot honour.
    Refused,
    /// The time limit passed, or the work was cancelled.
    Stopped,
    /// A count needs more memory than it may use.
    OutOfMemory,
    /// No puzzle could be set: the board has no tour, or does not yield the grade.
    NotSet,
}

impl NoAnswer {
    pub(super) fn of(cause: impl Into<Unanswered>) -> Self {
        let (kind, sentence) = match cause.into() {
            Unanswered::Refused(refusal) => (NoAnswerKind::Refused, refusal.to_string().into()),
            Unanswered::Stopped(Stop::TooWide) => (NoAnswerKind::Refused, t!("library.too_wide")),
            Unanswered::Stopped(Stop::Cancelled | Stop::OutOfWork) => {
                (NoAnswerKind::Stopped, t!("library.stopped"))
            }
            Unanswered::Stopped(Stop::OutOfMemory | Stop::Overflow) => {
                (NoAnswerKind::OutOfMemory, t!("counting.did_not_fit"))
            }
        };
        Self { kind, sentence: sentence.into() }
    }

    pub(super) fn not_set(why: NotSet) -> Self {
        let kind = match why {
            NotSet::Refused(_) => NoAnswerKind::Refused,
            NotSet::Stopped => NoAnswerKind::Stopped,
            NotSet::NoTour(_) | NotSet::Unyielding { .. } => NoAnswerKind::NotSet,
        };
        Self { kind, sentence: messages::not_set(&why) }
    }

    pub(super) fn not_repaired(why: NotRepaired) -> Self {
        let is_stopped = why == NotRepaired::Stopped;
        let kind = if is_stopped { NoAnswerKind::Stopped } else { NoAnswerKind::Refused };
        Self { kind, sentence: why.to_string() }
    }

    /// The cause, for a program to act on.
    pub fn kind(&self) -> NoAnswerKind {
        self.kind
    }
}

impl fmt::Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl Error for NoAnswer {}
