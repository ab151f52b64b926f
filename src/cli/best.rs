//! `--best`.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use super::values::one_of;
use super::{Failure, progress};
use crate::solve::{Goal, Quest, Solution, Solver, Task};
use crate::state::PuzzleOptions;

/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

pub fn check(goal: Option<&String>, options: &PuzzleOptions) -> Result<Option<Quest>, Failure> {
    let Some(goal) = one_of("--best", goal, &Goal::ALL, Goal::key)? else { return Ok(None) };
    if options.solver.is_some_and(|it| it != Solver::Auto) || options.search_anyway {
        return Err(Failure::new(t!("best.own_solver")));
    }
    Ok(Some(Quest::new(options.question.clone(), goal)?))
}

/// Returns the task too, from the start that the path has. Ctrl+C ends the search with the best so
/// far, and a second one ends the program.
pub fn seek(quest: &Quest, task: &Task, time_limit: Option<Duration>) -> (Task, Solution) {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    // Where a handler cannot be set, Ctrl+C ends the program as usual.
    let _ = flag::register_conditional_shutdown(SIGINT, INTERRUPTED, Arc::clone(&is_interrupted))
        .and_then(|_| flag::register(SIGINT, Arc::clone(&is_interrupted)));
    let limits = progress::of_quest(quest).cancelled_by(Some(Arc::clone(&is_interrupted)));
    let solution = quest.run(task.method().seed, None, &limits.for_time(time_limit));
    is_interrupted.store(true, std::sync::atomic::Ordering::Relaxed);
    let start = solution.walk().and_then(|path| path.square_at(1));
    (task.starting_at(start.unwrap_or(task.puzzle().start)), solution)
}
