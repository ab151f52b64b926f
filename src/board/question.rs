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

    /// Whether every tour that meets it is closed: because it says so, or by its two fixed ends.
    pub fn must_close(&self) -> bool {
        let ends = self.start.zip(self.conditions.end);
        let leaper = self.conditions.board.leaper();
        self.conditions.closed || ends.is_some_and(|(start, end)| leaper.joins(start, end))
    }

    /// The squares whose steps are settled: the start, and whatever the conditions fix.
    pub fn fixed_steps(&self) -> impl Iterator<Item = (u64, Square)> {
        self.start.map(|start| (1, start)).into_iter().chain(self.conditions.fixed_steps())
    }

    /// How many of its tours have the same moves, and differ only in their numbering.
    pub fn sequences_per_diagram(&self) -> u64 {
        let squares = self.conditions.board.square_count();
        let mut steps = self.fixed_steps().map(|(step, _)| step);
        // Walked backwards, a path keeps only its middle step, and a loop any two opposite ones.
        let is_reversible = match squares {
            ..=1 => false,
            3.. if self.conditions.closed => {
                let Some(first) = steps.next() else { return 2 * squares };
                steps.all(|step| (2 * step.abs_diff(first)).is_multiple_of(squares))
            }
            _ => steps.all(|step| 2 * step == squares + 1),
        };
        1 + u64::from(is_reversible)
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
