//! How much work a depth-first solver has from each start.
//!
//! Some starts take far longer than others. So all are tried in rounds with a growing limit
//! on placements, and the easy ones are known first.

use super::{Finding, Task};
use crate::board::Conditions;
use crate::solve::machine::on_all_cores;
use crate::solve::{Amount, Counters, Limits, Method, Solver, Stop};

/// The placements that each start is given in the first round.
const FIRST_LIMIT: u64 = 100_000;

/// Each round gives the starts that are left this many times the placements of the round before.
const LIMIT_GROWTH: u64 = 10;

/// The placements that each start is given in the last round.
const LAST_LIMIT: u64 = 100_000_000;

/// The most placements in one round, for all starts together: enough for the last round on a
/// chessboard. No round is begun that could need more.
const MOST_PLACEMENTS: u64 = 64 * LAST_LIMIT;

/// Tells `report` the effort from each start: the placements of `backtrack`, or the backtracks of
/// another solver. It is told of a start again whenever more is known, and never of one that is ruled
/// out without a search.
pub fn effort_by_start(
    conditions: &Conditions,
    method: &Method,
    limits: &Limits,
    report: impl Fn(Finding) + Sync,
) -> Result<(), Stop> {
    let task_from = |start| {
        let puzzle = conditions.starting_at(start).ok()?;
        Task::new(puzzle, method.clone()).ok()
    };
    let mut tasks: Vec<Task> = conditions.board.squares().filter_map(task_from).collect();
    let mut limit = FIRST_LIMIT;
    while limit <= LAST_LIMIT && limit * tasks.len() as u64 <= MOST_PLACEMENTS {
        let unfinished = on_all_cores(tasks, |task| measure(task, limit, limits, &report))?;
        tasks = unfinished.into_iter().flatten().collect();
        limit *= LIMIT_GROWTH;
    }
    Ok(())
}

/// Runs `task` for up to `most_placements`, and reports its effort. Gives the task back if it needs
/// more.
fn measure(
    task: Task,
    most_placements: u64,
    limits: &Limits,
    report: impl Fn(Finding),
) -> Result<Option<Task>, Stop> {
    let solution = task.run(&limits.for_placements(most_placements));
    limits.check()?;
    let Counters { placements, backtracks, .. } = solution.counters;
    let effort = if task.method.solver == Solver::Backtrack { placements } else { backtracks };
    let starts = vec![task.puzzle.start];
    if solution.outcome.is_undecided() {
        report(Finding::FromEach(starts, Amount::MoreThan(round_down_to_one_digit(effort))));
        return Ok(Some(task));
    }
    if placements > 0 {
        report(Finding::FromEach(starts, Amount::Exact(effort.into())));
    }
    Ok(None)
}

/// The first digit of `number`, followed by zeros.
fn round_down_to_one_digit(number: u64) -> u64 {
    let first_digit_unit = 10_u64.pow(number.max(1).ilog10());
    number - number % first_digit_unit
}
