//! A tour that came from a file or the clipboard, as the Tour view shows it.

use std::collections::HashSet;
use std::task::Waker;

use crate::app::panels::{Sign, Status};
use crate::draw::{Note, NoteKind};
use crate::files::{Blanks, Provenance, Remark, passed_over};
use crate::messages;
use crate::playback::Timeline;
use crate::solve::{Outcome, PartialTour, Quest, Solution, Task};
use crate::state::{Command, ImportedTour, Review, State};
use crate::tour::{Fault, Tour, Verdict};

pub fn timeline(tour: &ImportedTour, state: &State, waker: &Waker) -> Timeline {
    let Verdict { puzzle, walk, fault, .. } = tour.verdict.clone();
    let Provenance { method, engine, asked, counters, goal: _ } =
        tour.provenance.clone().unwrap_or_default();
    let task = Task::new(puzzle.clone(), method).unwrap_or_else(|_| Task::automatic(puzzle));
    if let Some(walk) = walk.as_ref().filter(|_| state.review() == Review::Finishing)
        && let Ok(partial) = PartialTour::new(task.puzzle(), walk.clone())
    {
        return Timeline::of_finish(task, partial, waker);
    }
    let quest = tour.goal().and_then(|goal| Quest::new(task.puzzle().clone().into(), goal).ok());
    let record = quest.zip(walk.as_ref()).and_then(|(quest, walk)| quest.measure(walk));
    let (outcome, longest) = match walk {
        Some(tour) if fault.is_none() || record.is_some() => (Outcome::Found(tour), None),
        walk => (Outcome::Undecided, walk),
    };
    Timeline::of_known(task, Solution { outcome, engine, asked, counters, longest, record }, waker)
}

/// Whether the figures of a solver would mean anything beside it.
pub fn was_solved_here(tour: &ImportedTour, state: &State) -> bool {
    state.review() == Review::Finishing
        || tour
            .provenance
            .as_ref()
            .is_some_and(|saved| saved.engine.is_some() || saved.goal.is_some())
}

/// Returns `None` while the solver that finishes it has more to say.
pub fn status(tour: &ImportedTour, timeline: &Timeline, state: &State) -> Option<Status> {
    let verdict = &tour.verdict;
    if state.review() == Review::Outdated {
        let status = Status::new(t!("status.unread"), t!("status.unread_detail"));
        return Some(status.signed(Sign::Impossible));
    }
    if state.review() != Review::Finishing {
        return Some(verdict_status(tour));
    }
    if let Err(too_large) = verdict.puzzle.board().size().allow_custom() {
        return Some(Status::refused(&too_large));
    }
    match &timeline.solution()?.outcome {
        Outcome::Found(_) => {
            let step = messages::grouped(verdict.legal_steps);
            Some(Status::new(t!("status.finished", step = step), ""))
        }
        Outcome::Impossible(proof) => Some(
            Status::new(t!("status.cannot_finish"), proof.explanation()).signed(Sign::Impossible),
        ),
        Outcome::Undecided => None,
    }
}

fn verdict_status(tour: &ImportedTour) -> Status {
    let verdict = &tour.verdict;
    // The button says what the command line's option would.
    let remarks = tour.remarks.iter().map(|remark| match remark {
        Remark::OtherBlanks(Blanks::Holes) => t!("status.valid_with_holes").into(),
        Remark::OtherBlanks(Blanks::Unvisited) => t!("status.invalid_without_holes").into(),
        Remark::Puzzle => t!("puzzle.looks_like").into(),
        other => other.to_string(),
    });
    let finding = messages::finding(verdict, &tour.properties);
    let detail = messages::paragraph(
        [finding].into_iter().chain(remarks).chain(passed_over(&tour.passed_over)),
    );
    let sign = if verdict.fault.is_none() { Sign::Valid } else { Sign::Invalid };
    let headline = match tour.file.as_deref().map(messages::file_name) {
        Some(name) => t!("read.in_file", path = name, cause = messages::verdict(verdict)).into(),
        None => messages::verdict(verdict),
    };
    let mut status = Status::new(headline, detail).signed(sign);
    if tour.is_unfinished() {
        status = status.with(t!("action.finish"), Command::FinishImported);
    }
    let Some(blanks) = tour.other_blanks() else { return status };
    let label = match blanks {
        Blanks::Holes => t!("action.blanks_are_holes"),
        Blanks::Unvisited => t!("action.blanks_are_unvisited"),
    };
    status.with(label, Command::ReadBlanksAs(blanks))
}

/// Marks the tour's numbers from the fault on, and the fault itself.
pub fn notes(tour: &ImportedTour) -> Vec<Note> {
    let verdict = &tour.verdict;
    let is_free = |square| verdict.walk.as_ref().is_none_or(|walk| walk.step_at(square).is_none());
    let mut taken = HashSet::new();
    let written =
        tour.after_fault.iter().filter(|&&(square, _)| is_free(square) && taken.insert(square));
    let written =
        written.map(|&(square, number)| Note { square, kind: NoteKind::Unchecked(number.into()) });
    written.chain(faults(verdict)).collect()
}

fn faults(verdict: &Verdict) -> Vec<Note> {
    let last = verdict.walk.as_ref().and_then(Tour::last);
    let from = last.filter(|_| {
        matches!(verdict.fault, Some(Fault::IllegalMove { .. } | Fault::VisitedTwice { .. }))
    });
    let kind = NoteKind::Fault { from };
    verdict.culprits().into_iter().map(|square| Note { square, kind }).collect()
}
