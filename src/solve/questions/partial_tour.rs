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
    /// The puzzle that is left, without the symmetry, which is the whole tour's. `None` if the path
    /// has used the end too early.
    rest: Option<Puzzle>,
}

impl PartialTour {
    /// Fails if the board is too large to have holes, which the squares of `walk` become.
    pub fn new(puzzle: &Puzzle, walk: Tour) -> Result<Self, BadInput> {
        puzzle.board().size().allow_custom()?;
        Ok(Self { puzzle: puzzle.clone(), rest: rest(puzzle, &walk), walk })
    }

    /// The puzzle whose tours are the ways to finish, if there is one. There is not if the end has
    /// been used too early, or if the whole tour must be symmetric.
    pub fn into_rest(self) -> Option<Puzzle> {
        if self.puzzle.conditions.symmetry.is_some() {
            return None;
        }
        self.rest
    }

    /// The whole tour, or why the rest has none. Without a tour, the path so far is the longest path.
    pub fn finish(&self, limits: &Limits) -> Solution {
        let solution = self.solve_rest(limits);
        let longest = match solution.outcome {
            Outcome::Found(_) => None,
            Outcome::Impossible(_) | Outcome::Undecided => Some(self.walk.clone()),
        };
        Solution { asked: None, longest, ..solution }
    }

    fn solve_rest(&self, limits: &Limits) -> Solution {
        let Some(rest) = &self.rest else {
            return Outcome::Impossible(Impossible::new(Reason::EndTooEarly, &self.puzzle)).into();
        };
        let rest = Task::automatic(rest.clone());
        match self.puzzle.conditions.symmetry {
            None => self.joined_to(rest.run(limits)),
            Some(symmetry) => {
                let begun: Vec<Square> = self.walk.squares().collect();
                finish_symmetric(&self.puzzle, symmetry, &begun, 0, &rest, limits)
            }
        }
    }

    /// Puts the path so far before the tour of `rest`, if that has one.
    fn joined_to(&self, rest: Solution) -> Solution {
        let Some(tail) = rest.outcome.tour() else { return rest };
        let count = self.puzzle.board().square_count();
        // The tail begins on the path's last square and, in a closed tour, ends on its first.
        let squares = self.walk.squares().chain(tail.squares().skip(1)).take(count as usize);
        let outcome = Outcome::Found(Path::from_squares(self.walk.size(), squares).into());
        Solution { outcome, counters: Counters::of_tour(count, rest.counters.backtracks), ..rest }
    }
}

/// The puzzle that is left after `walk`. The squares behind the piece become holes, except that a
/// closed tour keeps its start, as the end.
fn rest(puzzle: &Puzzle, walk: &Tour) -> Option<Puzzle> {
    let Conditions { board, end, closed, symmetry: _, givens } = &puzzle.conditions;
    let start = puzzle.start;
    let piece = walk.last().unwrap_or(start);
    // A puzzle that cannot close is left whole, so that the solver gives that as the reason.
    let cannot_close = *closed && end.is_some_and(|end| !board.leaper().joins(end, start));
    if piece == start || cannot_close {
        return Some(Puzzle { conditions: puzzle.conditions.clone().with_symmetry(None), start });
    }

    let returns_to_start = *closed && end.is_none();
    let stays = |square: Square| square == piece || (returns_to_start && square == start);
    let behind = walk.squares().filter(|&square| !stays(square));
    let board_left = board.clone().with_holes(board.holes().chain(behind)).ok()?;

    let has_arrived = *end == Some(piece) && board_left.square_count() == 1;
    let end_left = if returns_to_start {
        Some(start)
    } else if has_arrived {
        // A puzzle's end cannot be its start.
        None
    } else {
        *end
    };
    // The piece's square is step 1 of the rest.
    let givens_ahead = givens.iter().filter(|&(step, _)| step > walk.len());
    let givens_left = givens_ahead.map(|(step, square)| (step + 1 - walk.len(), square));
    Puzzle::new(board_left, piece).ok()?.ending_at(end_left).ok()?.giving(givens_left).ok()
}
