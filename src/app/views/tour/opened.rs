//! A tour that came from a file or the clipboard, as the Tour view shows it.

use std::collections::HashSet;

use egui::Context;

use super::animator::Animator;
use crate::app::panels::{Sign, Status};
use crate::app::wake::waker;
use crate::draw::{Note, NoteKind, Scene};
use crate::files::{Blanks, Provenance, Remark, passed_over};
use crate::messages;
use crate::playback::Timeline;
use crate::solve::{Outcome, PartialTour, Solution, Task};
use crate::state::{BoardCommand, ImportedTour, OpenedTour, Review, State};
use crate::tour::{Fault, Tour, Verdict};

/// Plays the tour as far as it is legal or, with `is_finishing`, has a solver carry it on.
pub fn start(context: &Context, tour: &ImportedTour, is_finishing: bool, animator: &mut Animator) {
    let Verdict { puzzle, walk, fault, .. } = tour.verdict.clone();
    let Provenance { method, engine, asked, counters, goal: _ } =
        tour.provenance.clone().unwrap_or_default();
    let task = Task::new(puzzle.clone(), method).unwrap_or_else(|_| Task::automatic(puzzle));
    let timeline = if is_finishing
        && let Some(walk) = &walk
        && let Ok(partial) = PartialTour::new(task.puzzle(), walk.clone())
    {
        Timeline::of_finish(task, partial, &waker(context))
    } else {
        let (outcome, longest) = match walk {
            Some(tour) if fault.is_none() => (Outcome::Found(tour), None),
            walk => (Outcome::Undecided, walk),
        };
        let solution = Solution { outcome, engine, asked, counters, longest, record: None };
        Timeline::of_known(task, solution)
    };
    animator.board.begin_run();
    animator.load(context, Some(timeline));
}

/// The opened tour, unless one of our solvers has had a part in it.
pub fn from_elsewhere(state: &State) -> Option<&ImportedTour> {
    let OpenedTour { tour, review, .. } = state.board_document().source().opened()?;
    let names_engine = tour.provenance.as_ref().is_some_and(|saved| saved.engine.is_some());
    if *review == Review::Finishing || names_engine { None } else { Some(tour) }
}

/// Returns `None` while the solver that finishes it has more to say.
pub fn status(opened: &OpenedTour, timeline: &Timeline) -> Option<Status> {
    match opened.review {
        Review::Verdict => Some(verdict_status(&opened.tour)),
        Review::Finishing => finishing_status(&opened.tour.verdict, timeline),
        Review::Outdated => {
            let status = Status::new(t!("status.unread"), t!("status.unread_detail"));
            Some(status.signed(Sign::Impossible))
        }
    }
}

fn finishing_status(verdict: &Verdict, timeline: &Timeline) -> Option<Status> {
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
        status = status.with(t!("action.finish"), BoardCommand::FinishOpened);
    }
    let Some(blanks) = tour.other_blanks() else { return status };
    let label = match blanks {
        Blanks::Holes => t!("action.blanks_are_holes"),
        Blanks::Unvisited => t!("action.blanks_are_unvisited"),
    };
    status.with(label, BoardCommand::ReadBlanksAs(blanks))
}

/// `is_at_fault` says that all of the tour's legal steps are on the board.
pub fn mark(scene: &mut Scene, tour: &ImportedTour, is_at_fault: bool) {
    if is_at_fault {
        scene.notes = notes(tour);
    }
    // Only beside a fault do the numbers have to match the student's own.
    scene.counts_from_zero =
        !tour.after_fault.is_empty() && tour.remarks.contains(&Remark::ZeroIsFirstStep);
}

/// Marks the tour's numbers from the fault on, and the fault itself.
fn notes(tour: &ImportedTour) -> Vec<Note> {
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
