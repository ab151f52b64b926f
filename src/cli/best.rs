//! `solve --best`: checks the option, and runs the search for the best path.

use std::time::Duration;

use super::interrupt::Interrupt;
use super::values::one_of;
use super::{Failure, progress};
use crate::solve::{BestPathTask, Goal, Solution, Solver, Task};
use crate::state::PuzzleOptions;
use crate::tour::Tour;

/// The search that `--best` asks for, if the option was given.
pub fn check(
    goal: Option<&String>,
    options: &PuzzleOptions,
) -> Result<Option<BestPathTask>, Failure> {
    let Some(goal) = one_of("--best", goal, &Goal::ALL, Goal::key)? else { return Ok(None) };
    let names_a_solver = options.solver.is_some_and(|solver| solver != Solver::Auto);
    if names_a_solver || options.search_anyway {
        return Err(Failure::new(t!("best.own_solver")));
    }
    Ok(Some(BestPathTask::new(options.question.clone(), goal)?))
}

/// Seeks the best path, and returns it with `task` moved to the path's start. `begun` is a path to
/// improve on. Ctrl+C ends the search with the best so far.
pub fn seek(
    best_task: &BestPathTask,
    task: &Task,
    begun: Option<&Tour>,
    time_limit: Option<Duration>,
) -> (Task, Solution) {
    let interrupt = Interrupt::catch();
    let limits = progress::of_best_path(best_task).cancelled_by(Some(interrupt.flag()));
    let solution = best_task.run(task.method().seed, begun, &limits.for_time(time_limit));
    drop(interrupt);
    let start = solution.walk().and_then(|path| path.square_at(1));
    (task.starting_at(start.unwrap_or(task.puzzle().start)), solution)
}
