//! The best path for a goal, and how tangled a path is.

use super::{NoAnswer, Options};
use crate::board::Puzzle;
use crate::solve::{BestPathTask, Goal, Outcome};
use crate::tour::{Tangle, Tour};

/// The answer of [`best`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Best {
    /// For [`Goal::Length`] and [`Goal::Uncrossed`], a path that is found may leave squares out.
    pub outcome: Outcome,
    /// Whether it is proved that no path which meets the puzzle is better. A tour that closes unasked
    /// is proved only if no open tour beats it either.
    pub is_proved: bool,
}

/// Seeks the best path for a goal, on all cores, on up to 10,000 squares within a rectangle of 250,000.
///
/// With a time limit it uses that time, unless it proves its answer. Without one it does a fixed
/// amount of work, so that a seed always gives the same path. If it is cancelled, it gives the best
/// so far. A tour is closed wherever the puzzle allows.
///
/// ```
/// use knights_tour::{Goal, Options, Outcome, Puzzle, Size, Square, best};
///
/// let puzzle = Puzzle::new(Size::new(4, 4)?, Square::new(0, 0))?;
/// let longest = best(&puzzle, Goal::Length, &Options::default())?;
/// assert!(longest.is_proved && matches!(longest.outcome, Outcome::Found(path) if path.len() == 15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn best(puzzle: &Puzzle, goal: Goal, options: &Options) -> Result<Best, NoAnswer> {
    let best_task = BestPathTask::new(puzzle.clone().into(), goal).map_err(NoAnswer::of)?;
    let solution = best_task.run(options.method.seed, None, &options.limits());
    Ok(Best {
        is_proved: solution.record.is_some_and(|record| record.is_proved()),
        outcome: solution.outcome,
    })
}

/// The crossings and turns of a path on the puzzle's board, or `None` past 40,000 squares.
///
/// The closing move counts if the path has one, and is a whole tour or the puzzle must close.
pub fn tangle(puzzle: &Puzzle, path: &Tour) -> Option<Tangle> {
    path.tangle(&puzzle.conditions)
}
