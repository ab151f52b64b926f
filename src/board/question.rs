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

    /// `None` without a start.
    pub fn puzzle(&self) -> Option<Result<Puzzle, BadInput>> {
        self.start.map(|start| self.conditions.starting_at(start))
    }

    /// From its start, or else from the first square.
    pub fn first_puzzle(&self) -> Result<Puzzle, BadInput> {
        self.conditions.starting_at(self.start.unwrap_or_else(|| self.conditions.first_start()))
    }

    /// How many of its tours have the same moves, and differ only in their numbering.
    pub fn sequences_per_diagram(&self) -> u64 {
        let Conditions { board, end, closed, symmetry: _ } = &self.conditions;
        match (board.square_count(), self.start.iter().chain(end).count()) {
            (..=1, _) | (_, 2) => 1,
            (squares @ 3.., 0) if *closed => 2 * squares,
            (3.., _) if *closed => 2,
            (_, 0) => 2,
            _ => 1,
        }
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
