//! The tour with the fewest crossings or turns. It is closed wherever the question allows that.

use super::BestPathTask;
use super::task::{REPORTS_FOR_AN_OPTIONAL_TOUR, full_budget};
use crate::board::{Conditions, MoveGraph, Question, Square};
use crate::solve::engines::{Budget, exhaustive, symmetric};
use crate::solve::questions::{Outcome, Proof, Record, Task};
use crate::solve::{Goal, Limits};
use crate::tour::{Tour, turns_on};

/// Fails with the outcome if there is no tour to begin with.
pub fn seek(
    asked: &BestPathTask,
    seed: u64,
    begun: Option<&Tour>,
    limits: &Limits,
) -> Result<(Tour, Proof), Outcome> {
    let any = match begun {
        Some(tour) => tour.clone(),
        None => Task::answer(&asked.question, limits).into_tour()?,
    };
    let (sought, first) = match closed_tour(asked, &any, limits) {
        Some(closed) => (closed_quest(asked, &closed), closed),
        None => (asked.clone(), any),
    };
    let (best, is_settled) = improve(&sought, first, seed, limits);
    // An open tour that is on screen stays, if no closed one has beaten it.
    let best = asked.better_of(best, begun.cloned());

    let record = asked.record(&best);
    let leaves_out_open_tours = sought.question.must_close() && !asked.question.must_close();
    let proof = if !is_settled {
        Proof::None
    } else if !leaves_out_open_tours || is_unbeaten(&asked.question, &record, limits) {
        Proof::Complete
    } else if record.is_closed {
        Proof::AmongClosedTours
    } else {
        Proof::None
    };
    Ok((best, proof))
}

/// What can quickly be proved of a tour.
pub fn proof(asked: &BestPathTask, record: &Record, limits: &Limits) -> Proof {
    if is_unbeaten(&asked.question, record, limits) {
        Proof::Complete
    } else if record.is_closed
        && !asked.question.must_close()
        && is_unbeaten(&closing(&asked.question), record, limits)
    {
        Proof::AmongClosedTours
    } else {
        Proof::None
    }
}

fn is_unbeaten(question: &Question, record: &Record, limits: &Limits) -> bool {
    record.figure() <= lower_bound(question, record.goal)
        || exhaustive::is_unbeaten(question, record.goal, record.figure(), limits)
}

fn closing(question: &Question) -> Question {
    let conditions = Conditions { closed: true, ..question.conditions.clone() };
    Question { conditions, start: question.start }
}

/// `any` if it is closed, or else a closed tour that meets the question if one is soon found.
fn closed_tour(asked: &BestPathTask, any: &Tour, limits: &Limits) -> Option<Tour> {
    if any.closes(asked.question.conditions.board.leaper()) {
        return Some(any.clone());
    }
    let limits = limits.for_reports(REPORTS_FOR_AN_OPTIONAL_TOUR);
    Task::answer(&closing(&asked.question), &limits).into_tour().ok()
}

/// With no square fixed, a closed tour can begin anywhere, and so keeps the start that it has.
fn closed_quest(asked: &BestPathTask, tour: &Tour) -> BestPathTask {
    let mut question = closing(&asked.question);
    if question.conditions.may_renumber() {
        question.start = tour.square_at(1);
    }
    BestPathTask { question, goal: asked.goal }
}

/// The best tour that is found, and whether no other is better.
fn improve(best_task: &BestPathTask, first: Tour, seed: u64, limits: &Limits) -> (Tour, bool) {
    let BestPathTask { question, goal } = best_task;
    let bound = lower_bound(question, *goal);
    if best_task.record(&first).figure() <= bound {
        return (first, true);
    }
    let mut best = first;
    if exhaustive::takes(question) {
        // The better the tour to beat, the more of the search is cut off.
        let quick =
            best_task.anneal(&[best.squares().collect()], bound, Budget::Quick, seed, limits);
        let is_settled;
        (best, is_settled) = best_task.settle(best_task.better_of(best, quick), limits);
        if is_settled {
            return (best, true);
        }
    }
    let mut paths: Vec<Vec<Square>> = vec![best.squares().collect()];
    paths.extend(symmetric::tours_of_other_foldings(question, &paths[0], seed, limits));

    let annealed = best_task.anneal(&paths, bound, full_budget(limits), seed, limits);
    let best = best_task.better_of(best, annealed);
    let is_settled = best_task.record(&best).figure() <= bound;
    (best, is_settled)
}

/// A tour turns on each square that has no two neighbours in a line, unless it ends there.
fn lower_bound(question: &Question, goal: Goal) -> u64 {
    if goal != Goal::Turns {
        return 0;
    }
    let graph = MoveGraph::new(&question.conditions.board);
    let is_corner = |&vertex: &usize| {
        let neighbours = graph.neighbours(vertex);
        let turns = |a, b| a == b || turns_on([a, vertex, b].map(|each| graph.square(each)));
        neighbours.iter().all(|&a| neighbours.iter().all(|&b| turns(a, b)))
    };
    let corners = graph.vertices().filter(is_corner).count() as u64;
    corners.saturating_sub(if question.must_close() { 0 } else { 2 })
}
