//! A tour that came from a file or the clipboard, as the Tour view shows it.

use std::task::Waker;

use rust_i18n::t;

use crate::app::panels::{Sign, Status};
use crate::draw::{Note, NoteKind};
use crate::messages;
use crate::playback::Timeline;
use crate::solve::{Outcome, PartialTour, Solution, Solver, Task};
use crate::state::{Command, ImportedTour, State};
use crate::tour::{Fault, Tour, Verdict};

pub fn timeline(tour: &ImportedTour, state: &State, waker: &Waker) -> Timeline {
    let Verdict { puzzle, walk, fault, .. } = tour.verdict.clone();
    let (method, counters) =
        tour.provenance.clone().map(|saved| (saved.method, saved.counters)).unwrap_or_default();
    let task = Task::new(puzzle.clone(), method).unwrap_or_else(|_| Task::automatic(puzzle));
    if let Some(walk) = walk.as_ref().filter(|_| state.is_finishing())
        && let Ok(partial) = PartialTour::new(task.puzzle(), walk.clone())
    {
        return Timeline::of_finish(task, partial, waker);
    }
    let solver = task.method().solver;
    let (outcome, longest) = match (walk, fault) {
        (Some(tour), None) => (Outcome::Found(tour), None),
        (walk, _) => (Outcome::Undecided, walk),
    };
    Timeline::of_known(task, Solution { outcome, solver, counters, longest }, waker)
}

/// Whether the figures of a solver would mean anything beside it.
pub fn was_solved_here(tour: &ImportedTour, state: &State) -> bool {
    state.is_finishing()
        || tour.provenance.as_ref().is_some_and(|saved| saved.method.solver != Solver::Auto)
}

/// `None` while the solver that finishes it has more to say.
pub fn status(tour: &ImportedTour, timeline: &Timeline, state: &State) -> Option<Status> {
    let verdict = &tour.verdict;
    if !state.is_finishing() {
        let sign = if verdict.fault.is_none() { Sign::Valid } else { Sign::Invalid };
        let status =
            Status::new(messages::verdict(verdict), messages::finding(verdict, tour.properties))
                .signed(sign);
        return Some(if tour.is_unfinished() {
            status.with(t!("action.finish"), Command::FinishImported)
        } else {
            status
        });
    }
    if let Err(too_large) = verdict.puzzle.board().size().allow_custom() {
        return Some(Status::refused(&too_large));
    }
    match &timeline.solution()?.outcome {
        Outcome::Found(_) => Some(Status::new(
            t!("status.finished", step = messages::grouped(verdict.legal_steps)),
            "",
        )),
        Outcome::Impossible(proof) => Some(
            Status::new(t!("status.cannot_finish"), proof.explanation()).signed(Sign::Impossible),
        ),
        Outcome::Undecided => None,
    }
}

pub fn faults(verdict: &Verdict) -> Vec<Note> {
    let last = verdict.walk.as_ref().and_then(Tour::last);
    let from = last.filter(|_| {
        matches!(verdict.fault, Some(Fault::IllegalMove { .. } | Fault::VisitedTwice { .. }))
    });
    verdict
        .culprits()
        .into_iter()
        .map(|square| Note { square, kind: NoteKind::Fault { from } })
        .collect()
}
