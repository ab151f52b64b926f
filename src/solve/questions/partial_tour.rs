//! Carrying on from a path that is already walked.

use super::solve::finish_symmetric;
use super::{Outcome, Solution, Task};
use crate::board::{BadInput, Conditions, Puzzle, Square};
use crate::solve::{Counters, Impossible, Limits, Reason};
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
    pub fn new(puzzle: &Puzzle, walk: Tour) -> Result<Self, BadInput> {
        puzzle.board().size().allow_custom()?;
        Ok(Self { puzzle: puzzle.clone(), rest: rest(puzzle, &walk), walk })
    }

    /// The puzzle whose tours are the ways to finish, if there is one. There is not if the end has
    /// been used too early, or if the whole tour must be symmetric.
    pub fn into_rest(self) -> Option<Puzzle> {
        self.rest.filter(|_| self.puzzle.conditions.symmetry.is_none())
    }

    /// The whole tour, or why the rest has none. Without a tour, the path so far is the longest path.
    pub fn finish(&self, limits: &Limits) -> Solution {
        let solution =
            match (self.rest.clone().map(Task::automatic), self.puzzle.conditions.symmetry) {
                (None, _) => {
                    Outcome::Impossible(Impossible::new(Reason::EndTooEarly, &self.puzzle)).into()
                }
                (Some(rest), None) => self.joined_to(rest.run(limits)),
                (Some(rest), Some(symmetry)) => {
                    let begun = Vec::from_iter(self.walk.squares());
                    finish_symmetric(&self.puzzle, symmetry, &begun, 0, &rest, limits)
                }
            };
        let longest = solution.outcome.tour().is_none().then(|| self.walk.clone());
        Solution { asked: None, longest, ..solution }
    }

    fn joined_to(&self, rest: Solution) -> Solution {
        let Some(tail) = rest.outcome.tour() else { return rest };
        let count = self.puzzle.board().square_count();
        let squares = self.walk.squares().chain(tail.squares().skip(1)).take(count as usize);
        let outcome = Outcome::Found(Path::from_squares(self.walk.size(), squares).into());
        Solution { outcome, counters: Counters::of_tour(count, rest.counters.backtracks), ..rest }
    }
}

/// The squares behind the piece become holes. A closed tour keeps its start, as the end.
fn rest(puzzle: &Puzzle, walk: &Tour) -> Option<Puzzle> {
    let Puzzle { conditions: Conditions { board, end, closed, symmetry: _, givens }, start } =
        puzzle;
    let head = walk.last().unwrap_or(*start);
    let cannot_close = *closed && end.is_some_and(|end| !board.leaper().joins(end, *start));
    if head == *start || cannot_close {
        return Some(Puzzle {
            conditions: puzzle.conditions.clone().with_symmetry(None),
            start: *start,
        });
    }
    let home = (*closed && end.is_none()).then_some(*start);
    let is_behind = |square: &Square| *square != head && Some(*square) != home;
    let left =
        board.clone().with_holes(board.holes().chain(walk.squares().filter(is_behind))).ok()?;
    let goal = home.or(*end).filter(|&goal| left.square_count() > 1 || goal != head);
    let ahead = givens.iter().filter(|&(step, _)| step > walk.len());
    let ahead = ahead.map(|(step, square)| (step + 1 - walk.len(), square));
    Puzzle::new(left, head).and_then(|rest| rest.ending_at(goal)?.giving(ahead)).ok()
}
