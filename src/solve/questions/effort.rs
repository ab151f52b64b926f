//! How much work a depth-first solver has from each start.

use super::{Finding, Task};
use crate::board::Conditions;
use crate::solve::machine::on_all_cores;
use crate::solve::{Amount, Counters, Limits, Method, Solver, Stop};

/// Each round gives the starts that are left ten times as many placements as the one before.
const FIRST_LIMIT: u64 = 100_000;
const LAST_LIMIT: u64 = 100_000_000;

/// Of all starts together. No round is begun that would pass it.
const MOST_PLACEMENTS: u64 = 64 * LAST_LIMIT;

/// The placements of `backtrack`, or the backtracks of another solver. `report` is told of a start
/// again whenever more is known, and never of one that is ruled out without a search.
pub fn effort_by_start(
    conditions: &Conditions,
    method: &Method,
    limits: &Limits,
    report: impl Fn(Finding) + Sync,
) -> Result<(), Stop> {
    let task = |start| Task::new(conditions.starting_at(start).ok()?, method.clone()).ok();
    let mut tasks = Vec::from_iter(conditions.board.squares().filter_map(task));
    let mut limit = FIRST_LIMIT;
    while limit <= LAST_LIMIT && limit * tasks.len() as u64 <= MOST_PLACEMENTS {
        let unfinished = on_all_cores(tasks, |task| {
            let solution = task.run(&limits.for_placements(limit));
            limits.check()?;
            let Counters { placements, backtracks, .. } = solution.counters;
            let figure = if method.solver == Solver::Backtrack { placements } else { backtracks };
            let report = |amount| report(Finding::FromEach(vec![task.puzzle.start], amount));
            if solution.outcome.is_undecided() {
                report(Amount::MoreThan(round_below(figure)));
                return Ok(Some(task));
            } else if placements > 0 {
                report(Amount::Exact(figure.into()));
            }
            Ok(None)
        })?;
        tasks = unfinished.into_iter().flatten().collect();
        limit *= 10;
    }
    Ok(())
}

/// Its first digit, and then zeros.
fn round_below(number: u64) -> u64 {
    number - number % 10_u64.pow(number.max(1).ilog10())
}
