//! `--best`.

use std::time::Duration;

use super::interrupt::Interrupt;
use super::values::one_of;
use super::{Failure, progress};
use crate::solve::{BestPathTask, Goal, Solution, Solver, Task};
use crate::state::PuzzleOptions;

pub fn check(
    goal: Option<&String>,
    options: &PuzzleOptions,
) -> Result<Option<BestPathTask>, Failure> {
    let Some(goal) = one_of("--best", goal, &Goal::ALL, Goal::key)? else { return Ok(None) };
    if options.solver.is_some_and(|it| it != Solver::Auto) || options.search_anyway {
        return Err(Failure::new(t!("best.own_solver")));
    }
    Ok(Some(BestPathTask::new(options.question.clone(), goal)?))
}

/// Returns the task too, from the start that the path has. Ctrl+C ends the search with the best so
/// far.
pub fn seek(
    best_task: &BestPathTask,
    task: &Task,
    time_limit: Option<Duration>,
) -> (Task, Solution) {
    let interrupt = Interrupt::catch();
    let limits = progress::of_quest(best_task).cancelled_by(Some(interrupt.flag()));
    let solution = best_task.run(task.method().seed, None, &limits.for_time(time_limit));
    drop(interrupt);
    let start = solution.walk().and_then(|path| path.square_at(1));
    (task.starting_at(start.unwrap_or(task.puzzle().start)), solution)
}
