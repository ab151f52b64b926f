//! A puzzle together with the method that is to solve it. `solve.rs` runs it.

use crate::board::{Puzzle, Square};
use crate::solve::{Counters, Method, Refusal, Solver};

/// Warnsdorff's rule finishes every rectangle whose sides are at least this long.
const WIDE_ENOUGH_FOR_WARNSDORFF: u32 = 6;

/// As many backtracks as Warnsdorff's rule makes in a few seconds.
const BACKTRACKS_OF_A_STRUGGLE: u64 = 60_000_000;

/// A puzzle and a method that is able to take it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) puzzle: Puzzle,
    pub(super) method: Method,
}

impl Task {
    /// Fails if the solver does not take the puzzle, or the move order does not fit the piece.
    pub fn new(puzzle: Puzzle, method: Method) -> Result<Self, Refusal> {
        method.solver.admits(&puzzle.conditions)?;
        if let Some(order) = &method.move_order {
            puzzle.board().leaper().check_order(order).map_err(Refusal::MoveOrder)?;
        }
        Ok(Self { puzzle, method })
    }

    /// The task for the automatic solver, which takes every puzzle.
    pub fn automatic(puzzle: Puzzle) -> Self {
        Self { puzzle, method: Method::default() }
    }

    /// The same task from `start`, which must be a square that the conditions allow as a start.
    #[must_use]
    pub fn starting_at(&self, start: Square) -> Self {
        Self { puzzle: Puzzle { start, ..self.puzzle.clone() }, method: self.method.clone() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    pub(super) fn is_depth_first(&self) -> bool {
        self.method.solver.move_choice().is_some()
    }

    /// Whether Warnsdorff's rule has worked for long on a kind of puzzle at which it is poor.
    pub fn is_struggling(&self, counters: Counters) -> bool {
        self.method.solver == Solver::Warnsdorff
            && counters.backtracks >= BACKTRACKS_OF_A_STRUGGLE
            && (self.is_thin() || !self.puzzle.conditions.is_plain())
    }

    /// Whether the board is too narrow for Warnsdorff's rule.
    pub fn is_thin(&self) -> bool {
        let size = self.puzzle.board().size();
        size.rows.min(size.cols) < WIDE_ENOUGH_FOR_WARNSDORFF
    }
}
