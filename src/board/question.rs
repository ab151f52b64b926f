//! Conditions whose start may be left open.

use super::{BadInput, Conditions, Puzzle, Square};

/// The tours that meet some conditions, from one start or from any.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    pub conditions: Conditions,
    pub start: Option<Square>,
}

impl Question {
    pub fn from_start(conditions: &Conditions, start: Square) -> Self {
        Self { conditions: conditions.clone(), start: Some(start) }
    }

    /// The puzzle that the question poses, or `None` without a start.
    pub fn puzzle(&self) -> Option<Result<Puzzle, BadInput>> {
        self.start.map(|start| self.conditions.starting_at(start))
    }

    /// The puzzle from the question's start, or else from the first square that can be one.
    pub fn first_puzzle(&self) -> Result<Puzzle, BadInput> {
        let start = self.start.unwrap_or_else(|| self.conditions.first_start());
        self.conditions.starting_at(start)
    }

    /// Whether every answer is closed: because that is asked, or the fixed ends are a move apart.
    pub fn must_close(&self) -> bool {
        let ends = self.start.zip(self.conditions.end);
        let leaper = self.conditions.board.leaper();
        self.conditions.closed || ends.is_some_and(|(start, end)| leaper.joins(start, end))
    }

    /// The steps that must be on a certain square: the start, and whatever the conditions fix.
    pub fn fixed_steps(&self) -> impl Iterator<Item = (u64, Square)> {
        let first_step = self.start.map(|start| (1, start));
        first_step.into_iter().chain(self.conditions.fixed_steps())
    }

    /// How many of the question's tours have the same moves, and differ only in their numbering.
    pub fn sequences_per_diagram(&self) -> u64 {
        let squares = self.conditions.board.square_count();
        if squares <= 1 {
            return 1;
        }
        let mut fixed = self.fixed_steps().map(|(step, _)| step);
        let is_loop = self.conditions.closed && squares >= 3;
        let is_reversible = if is_loop {
            // With no step fixed, a loop can begin on any square and run either way.
            let Some(first) = fixed.next() else { return 2 * squares };
            // Walked backwards, a loop can keep one step and the one opposite to it.
            fixed.all(|step| (2 * step.abs_diff(first)).is_multiple_of(squares))
        } else {
            // Walked backwards, a path keeps only its middle step.
            fixed.all(|step| 2 * step == squares + 1)
        };
        if is_reversible { 2 } else { 1 }
    }
}

impl From<Conditions> for Question {
    fn from(conditions: Conditions) -> Self {
        Self { conditions, start: None }
    }
}

#[doc(hidden)]
impl From<Puzzle> for Question {
    fn from(Puzzle { conditions, start }: Puzzle) -> Self {
        Self { conditions, start: Some(start) }
    }
}
