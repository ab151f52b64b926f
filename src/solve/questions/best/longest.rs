//! The longest path, with or without crossings.

use super::BestPathTask;
use super::first_paths::{Failure, first_paths};
use super::near_tour::near_tour;
use super::task::{REPORTS_FOR_AN_OPTIONAL_TOUR, full_budget};
use crate::solve::engines::{Budget, exhaustive};
use crate::solve::proofs::LengthBound;
use crate::solve::questions::{Outcome, Proof, Record, Task};
use crate::solve::{Goal, Impossible, Limits, News, Reason};
use crate::tour::Tour;

/// Fails with the outcome if there is no path to begin with.
pub fn seek(
    best_task: &BestPathTask,
    seed: u64,
    begun: Option<&Tour>,
    limits: &Limits,
) -> Result<(Tour, Proof), Outcome> {
    let BestPathTask { question, goal } = best_task;
    // This comes first, so that there is an answer even if the time runs out over the bound.
    let paths = match begun {
        Some(path) => Ok(vec![path.squares().collect()]),
        None => first_paths(question, *goal, limits),
    };
    let (bound, tour) = upper_bound(best_task, limits);
    if let Some(tour) = tour.filter(|tour| best_task.measure(tour).is_some()) {
        return Ok((tour, Proof::Complete));
    }
    let mut paths = paths.map_err(|failure| outcome(best_task, failure))?;
    let first = best_task.tour_of(paths[0].clone());
    let quick = best_task.anneal(&paths, bound, Budget::Quick, seed, limits);
    let best = best_task.better_of(first, quick);
    if is_longest_by_bounds(best_task, best.len(), bound, limits) {
        return Ok((best, Proof::Complete));
    }

    let (mut best, is_settled) = best_task.settle(best, limits);
    if is_settled {
        return Ok((best, Proof::Complete));
    }
    if *goal == Goal::Length
        && let Some(longer) = near_tour(question, best.len(), bound, seed, limits)
    {
        best = longer;
        limits.tell(News::BetterPath(best.clone()));
        if is_longest_by_bounds(best_task, best.len(), bound, limits) {
            return Ok((best, Proof::Complete));
        }
    }

    paths.insert(0, best.squares().collect());
    let annealed = best_task.anneal(&paths, bound, full_budget(limits), seed, limits);
    let best = best_task.better_of(best, annealed);
    let is_proved = is_longest_by_bounds(best_task, best.len(), bound, limits);
    Ok((best, if is_proved { Proof::Complete } else { Proof::None }))
}

/// What can quickly be proved of a path.
pub fn proof(best_task: &BestPathTask, record: &Record, limits: &Limits) -> Proof {
    let (bound, _) = upper_bound(best_task, limits);
    let is_proved = is_longest_by_bounds(best_task, record.squares, bound, limits)
        || exhaustive::is_unbeaten(&best_task.question, best_task.goal, record.squares, limits);
    if is_proved { Proof::Complete } else { Proof::None }
}

/// The most squares that a path can have, and a whole tour if one is soon found.
fn upper_bound(best_task: &BestPathTask, limits: &Limits) -> (u64, Option<Tour>) {
    let BestPathTask { question, .. } = best_task;
    let all = question.conditions.board.square_count();
    let most = match Task::answer(question, &limits.for_reports(REPORTS_FOR_AN_OPTIONAL_TOUR)) {
        Outcome::Found(tour) => return (all, Some(tour)),
        Outcome::Impossible(_) => all - 1,
        Outcome::Undecided => all,
    };
    let most = most.min(LengthBound::new(question).most_squares());

    // Every move changes side, so a loop, or two fixed ends, settle whether the length is even.
    let leaper = question.conditions.board.leaper();
    let must_be_even = match question.start.zip(question.conditions.end) {
        _ if question.conditions.closed => true,
        Some((start, end)) => leaper.side(start) != leaper.side(end),
        None => return (most, None),
    };
    let fits = most.is_multiple_of(2) == must_be_even;
    (if fits { most } else { most.saturating_sub(1) }, None)
}

/// The search of [`LengthBound`] knows nothing of crossings, and so would prove no uncrossed path.
fn is_longest_by_bounds(
    best_task: &BestPathTask,
    squares: u64,
    bound: u64,
    limits: &Limits,
) -> bool {
    squares >= bound
        || (best_task.goal == Goal::Length
            && LengthBound::new(&best_task.question).rules_out_more_than(squares, limits))
}

fn outcome(best_task: &BestPathTask, failure: Failure) -> Outcome {
    let (Failure::Impossible(cause), Ok(puzzle)) = (failure, best_task.question.first_puzzle())
    else {
        return Outcome::Undecided;
    };
    Outcome::Impossible(match best_task.question.start {
        Some(_) => Impossible::new(Reason::NoPath(cause), &puzzle),
        None => Impossible::from_any_start(Reason::NoPath(cause), &puzzle),
    })
}
