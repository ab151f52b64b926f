//! How much work a depth-first solver has from each start.

use std::ops::ControlFlow;

use rayon::prelude::*;

use super::{Amount, Budget, Counters, Method, Observer, Outcome, Solver, Stop, Task};
use crate::board::{Conditions, Square};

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
    budget: &Budget<'_>,
    report: impl Fn(Square, Amount) + Sync,
) -> Result<(), Stop> {
    let task = |start| Task::new(conditions.starting_at(start).ok()?, method.clone()).ok();
    let mut tasks = Vec::from_iter(conditions.board.squares().filter_map(task));
    let mut limit = FIRST_LIMIT;
    while limit <= LAST_LIMIT && limit * tasks.len() as u64 <= MOST_PLACEMENTS {
        budget.expect(tasks.len() as u64);
        let unfinished = tasks.into_par_iter().with_max_len(1).map(|task| {
            let solution = task.run(&mut Limited { budget, limit });
            budget.advance()?;
            let Counters { placements, backtracks, .. } = solution.counters;
            let figure = if method.solver == Solver::Backtrack { placements } else { backtracks };
            if matches!(solution.outcome, Outcome::Undecided) {
                report(task.puzzle.start, Amount::MoreThan(round_below(figure)));
                return Ok(Some(task));
            } else if placements > 0 {
                report(task.puzzle.start, Amount::Exact(figure.into()));
            }
            Ok(None)
        });
        tasks = unfinished.filter_map(Result::transpose).collect::<Result<_, Stop>>()?;
        limit *= 10;
    }
    Ok(())
}

/// Its first digit, and then zeros.
fn round_below(number: u64) -> u64 {
    number - number % 10_u64.pow(number.max(1).ilog10())
}

struct Limited<'a, 'o> {
    budget: &'a Budget<'o>,
    limit: u64,
}

impl Observer for Limited<'_, '_> {
    fn progress(&mut self, counters: Counters) -> ControlFlow<()> {
        if counters.placements > self.limit {
            return ControlFlow::Break(());
        }
        self.budget.progress(counters)
    }
}
