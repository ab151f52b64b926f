//! The longest path, with or without crossings.
//!
//! Ever slower methods are tried, until a path is as long as a bound allows: a whole tour, a moment
//! of annealing, the exhaustive search, a tour of a slightly smaller board, and the full annealing.

use super::BestPathTask;
use super::first_paths::{NoFirstPath, first_paths};
use super::near_tour::near_tour;
use super::task::{REPORTS_FOR_AN_OPTIONAL_TOUR, full_budget};
use crate::board::Question;
use crate::solve::engines::{Budget, exhaustive};
use crate::solve::proofs::LengthBound;
use crate::solve::questions::{Outcome, Proof, Record, Task};
use crate::solve::{Goal, Impossible, Limits, News, Reason};
use crate::tour::Tour;

/// The longest path that is found, and what is proved of it. Fails with the outcome if there is no
/// path to begin with.
pub fn seek(
    task: &BestPathTask,
    seed: u64,
    begun: Option<&Tour>,
    limits: &Limits,
) -> Result<(Tour, Proof), Outcome> {
    let BestPathTask { question, goal } = task;
    // This comes first, so that there is an answer even if the time runs out over the bound.
    let paths = match begun {
        Some(path) => Ok(vec![path.squares().collect()]),
        None => first_paths(question, *goal, limits),
    };
    let (bound, tour) = upper_bound(task, limits);
    if let Some(tour) = tour.filter(|tour| task.measure(tour).is_some()) {
        return Ok((tour, Proof::Complete));
    }
    let mut paths = paths.map_err(|failure| outcome_without_path(task, failure))?;
    let first = task.tour_of(paths[0].clone());
    let quick = task.anneal(&paths, bound, Budget::Quick, seed, limits);
    let best = task.better_of(first, quick);
    if is_longest_by_bounds(task, best.len(), bound, limits) {
        return Ok((best, Proof::Complete));
    }

    let (mut best, is_settled) = task.settle(best, limits);
    if is_settled {
        return Ok((best, Proof::Complete));
    }
    if *goal == Goal::Length
        && let Some(longer) = near_tour(question, best.len(), bound, seed, limits)
    {
        best = longer;
        limits.tell(News::BetterPath(best.clone()));
        if is_longest_by_bounds(task, best.len(), bound, limits) {
            return Ok((best, Proof::Complete));
        }
    }

    paths.insert(0, best.squares().collect());
    let annealed = task.anneal(&paths, bound, full_budget(limits), seed, limits);
    let best = task.better_of(best, annealed);
    let is_proved = is_longest_by_bounds(task, best.len(), bound, limits);
    Ok((best, if is_proved { Proof::Complete } else { Proof::None }))
}

/// What can quickly be proved of the path that has this `record`.
pub fn proof(task: &BestPathTask, record: &Record, limits: &Limits) -> Proof {
    let (bound, _) = upper_bound(task, limits);
    let is_proved = is_longest_by_bounds(task, record.squares, bound, limits)
        || exhaustive::is_unbeaten(&task.question, task.goal, record.squares, limits);
    if is_proved { Proof::Complete } else { Proof::None }
}

/// The most squares that a path can have, and a whole tour if one is soon found.
fn upper_bound(task: &BestPathTask, limits: &Limits) -> (u64, Option<Tour>) {
    let question = &task.question;
    let all = question.conditions.board.square_count();
    let by_solver = match Task::answer(question, &limits.for_reports(REPORTS_FOR_AN_OPTIONAL_TOUR))
    {
        Outcome::Found(tour) => return (all, Some(tour)),
        Outcome::Impossible(_) => all - 1,
        Outcome::Undecided => all,
    };
    let most = by_solver.min(LengthBound::new(question).most_squares());
    match is_length_even(question) {
        Some(is_even) if is_even != most.is_multiple_of(2) => (most.saturating_sub(1), None),
        _ => (most, None),
    }
}

/// Whether the paths that meet `question` have an even number of squares, or `None` if they may have
/// either. Every move changes side, so a loop, or two fixed ends, settle it.
fn is_length_even(question: &Question) -> Option<bool> {
    if question.conditions.closed {
        return Some(true);
    }
    let leaper = question.conditions.board.leaper();
    let (start, end) = question.start.zip(question.conditions.end)?;
    Some(leaper.side(start) != leaper.side(end))
}

/// Whether `bound`, or the short search of [`LengthBound`], shows that no path has more than
/// `squares`.
fn is_longest_by_bounds(task: &BestPathTask, squares: u64, bound: u64, limits: &Limits) -> bool {
    if squares >= bound {
        return true;
    }
    // The search knows nothing of crossings, and so would prove no uncrossed path.
    task.goal == Goal::Length
        && LengthBound::new(&task.question).rules_out_more_than(squares, limits)
}

fn outcome_without_path(task: &BestPathTask, failure: NoFirstPath) -> Outcome {
    let NoFirstPath::Impossible(cause) = failure else { return Outcome::Undecided };
    let Ok(puzzle) = task.question.first_puzzle() else { return Outcome::Undecided };
    let reason = Reason::NoPath(cause);
    let proof = match task.question.start {
        Some(_) => Impossible::new(reason, &puzzle),
        None => Impossible::from_any_start(reason, &puzzle),
    };
    Outcome::Impossible(proof)
}
