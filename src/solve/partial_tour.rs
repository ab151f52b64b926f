//! Carrying on from a path that is already walked.

use super::{Counters, Impossible, Observer, Outcome, Reason, Solution, Solver, Task, symmetric};
use crate::board::{BadInput, Conditions, Puzzle, Square};
use crate::tour::{Path, Tour};

/// A legal path from a puzzle's start, and the puzzle that is left after it.
#[derive(Clone, Debug)]
pub struct PartialTour {
    puzzle: Puzzle,
    walk: Tour,
    /// Without the symmetry, which is the whole tour's. `None` if the path has used the end too early.
    rest: Option<Puzzle>,
}

impl PartialTour {
    /// The squares behind the piece become holes. A closed tour keeps its start, as the end.
    pub fn new(puzzle: &Puzzle, walk: Tour) -> Result<Self, BadInput> {
        puzzle.board().size().allow_custom()?;
        let Conditions { board, end, closed, symmetry: _ } = puzzle.conditions.clone();
        let head = walk.last().unwrap_or(puzzle.start);
        let returns = closed && end.is_none();
        let is_behind = |square: &Square| *square != head && !(returns && *square == puzzle.start);
        let board =
            board.with_holes(puzzle.board().holes().chain(walk.squares().filter(is_behind)))?;

        let may_close = end.is_none_or(|end| !closed || board.leaper().joins(end, puzzle.start));
        let end = if returns { Some(puzzle.start) } else { end };
        let rest = if head == puzzle.start || !may_close {
            Some(puzzle.clone().without_symmetry())
        } else {
            let end = end.filter(|_| board.square_count() > 1 || end != Some(head));
            Puzzle::new(board, head)?.ending_at(end).ok()
        };
        Ok(Self { puzzle: puzzle.clone(), walk, rest })
    }

    /// The puzzle whose tours are the ways to finish, if there is one. There is not if the end has
    /// been used too early, or if the whole tour must be symmetric.
    pub fn into_rest(self) -> Option<Puzzle> {
        self.rest.filter(|_| self.puzzle.conditions.symmetry.is_none())
    }

    /// The whole tour, or why the rest has none. Without a tour, the path so far is the longest path.
    pub fn finish(&self, observer: &mut impl Observer) -> Solution {
        let (outcome, counters) = match &self.rest {
            Some(rest) => {
                let Solution { outcome, counters, .. } =
                    Task::automatic(rest.clone()).run(observer);
                (outcome, counters)
            }
            None => {
                let impossible = Impossible {
                    reason: Reason::EndTooEarly.into(),
                    advice: Vec::new(),
                    puzzle: self.puzzle.clone(),
                };
                (Outcome::Impossible(impossible), Counters::default())
            }
        };
        let Outcome::Found(rest) = outcome else {
            return Solution {
                outcome,
                solver: Solver::Cover,
                counters,
                longest: Some(self.walk.clone()),
            };
        };
        if let Some(symmetry) = self.puzzle.conditions.symmetry {
            let begun = Vec::from_iter(self.walk.squares());
            let solution = symmetric::finish(&self.puzzle, symmetry, &begun, 0, observer);
            let is_found = matches!(solution.outcome, Outcome::Found(_));
            return Solution { longest: (!is_found).then(|| self.walk.clone()), ..solution };
        }
        let count = self.puzzle.board().square_count();
        let squares = self.walk.squares().chain(rest.squares().skip(1)).take(count as usize);
        let tour = Path::from_squares(self.walk.size(), squares).into();
        let counters =
            Counters { placements: count + counters.backtracks, longest: count, ..counters };
        Solution { outcome: Outcome::Found(tour), solver: Solver::Cover, counters, longest: None }
    }
}
