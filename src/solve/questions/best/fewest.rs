//! The tour with the fewest crossings or turns. It is closed wherever the question allows that.

use super::BestPathTask;
use super::task::{REPORTS_FOR_AN_OPTIONAL_TOUR, full_budget};
use crate::board::{Conditions, MoveGraph, Question, Square, Vertex};
use crate::solve::engines::{Budget, exhaustive, symmetric};
use crate::solve::questions::{Outcome, Proof, Record, Task};
use crate::solve::{Goal, Limits};
use crate::tour::{Tour, turns_on};

/// The best tour that is found, and what is proved of it. Fails with the outcome if there is no tour
/// to begin with.
pub fn seek(
    asked: &BestPathTask,
    seed: u64,
    begun: Option<&Tour>,
    limits: &Limits,
) -> Result<(Tour, Proof), Outcome> {
    let any_tour = match begun {
        Some(tour) => tour.clone(),
        None => Task::answer(&asked.question, limits).into_tour()?,
    };
    // Where there is a closed tour, only closed tours are sought.
    let (sought, first) = match closed_tour(asked, &any_tour, limits) {
        Some(closed) => (closed_task(asked, &closed), closed),
        None => (asked.clone(), any_tour),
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

/// What can quickly be proved of the tour that has this `record`.
pub fn proof(asked: &BestPathTask, record: &Record, limits: &Limits) -> Proof {
    if is_unbeaten(&asked.question, record, limits) {
        Proof::Complete
    } else if record.is_closed
        && !asked.question.must_close()
        && is_unbeaten(&closed_question(&asked.question), record, limits)
    {
        Proof::AmongClosedTours
    } else {
        Proof::None
    }
}

/// Whether the bound, or the exhaustive search, shows that no tour beats `record`.
fn is_unbeaten(question: &Question, record: &Record, limits: &Limits) -> bool {
    record.figure() <= lower_bound(question, record.goal)
        || exhaustive::is_unbeaten(question, record.goal, record.figure(), limits)
}

/// The same question, for closed tours only.
fn closed_question(question: &Question) -> Question {
    let conditions = Conditions { closed: true, ..question.conditions.clone() };
    Question { conditions, start: question.start }
}

/// `any_tour` if it is closed, or else a closed tour that meets the question if one is soon found.
fn closed_tour(asked: &BestPathTask, any_tour: &Tour, limits: &Limits) -> Option<Tour> {
    if any_tour.closes(asked.question.conditions.board.leaper()) {
        return Some(any_tour.clone());
    }
    let limits = limits.for_reports(REPORTS_FOR_AN_OPTIONAL_TOUR);
    Task::answer(&closed_question(&asked.question), &limits).into_tour().ok()
}

/// The task of improving the closed `tour`. With no square fixed, a closed tour can begin anywhere,
/// and so keeps the start that it has.
fn closed_task(asked: &BestPathTask, tour: &Tour) -> BestPathTask {
    let mut question = closed_question(&asked.question);
    if question.conditions.may_renumber() {
        question.start = tour.square_at(1);
    }
    BestPathTask { question, goal: asked.goal }
}

/// Improves on the tour `first`. Returns the best that is found, and whether it is proved the best.
fn improve(task: &BestPathTask, first: Tour, seed: u64, limits: &Limits) -> (Tour, bool) {
    let BestPathTask { question, goal } = task;
    let bound = lower_bound(question, *goal);
    if task.record(&first).figure() <= bound {
        return (first, true);
    }
    let mut best = first;
    if exhaustive::takes(question) {
        // The better the tour to beat, the more of the search is cut off.
        let quick = task.anneal(&[best.squares().collect()], bound, Budget::Quick, seed, limits);
        let (tour, is_settled) = task.settle(task.better_of(best, quick), limits);
        if is_settled {
            return (tour, true);
        }
        best = tour;
    }
    let mut paths: Vec<Vec<Square>> = vec![best.squares().collect()];
    paths.extend(symmetric::tours_of_other_foldings(question, &paths[0], seed, limits));

    let annealed = task.anneal(&paths, bound, full_budget(limits), seed, limits);
    let best = task.better_of(best, annealed);
    let is_settled = task.record(&best).figure() <= bound;
    (best, is_settled)
}

/// A figure that no tour can beat. None is known for crossings but 0.
fn lower_bound(question: &Question, goal: Goal) -> u64 {
    if goal != Goal::Turns {
        return 0;
    }
    // A tour turns on each square that it cannot pass straight through, unless it ends there.
    let graph = MoveGraph::new(&question.conditions.board);
    let corners = graph.vertices().filter(|&vertex| !can_go_straight(&graph, vertex)).count();
    let ends = if question.must_close() { 0 } else { 2 };
    corners.saturating_sub(ends) as u64
}

/// Whether `vertex` lies in a line between two of its neighbours.
fn can_go_straight(graph: &MoveGraph, vertex: Vertex) -> bool {
    let neighbours = graph.neighbours(vertex);
    let is_straight = |before: Vertex, after: Vertex| {
        before != after && !turns_on([before, vertex, after].map(|each| graph.square(each)))
    };
    neighbours.iter().any(|&before| neighbours.iter().any(|&after| is_straight(before, after)))
}
