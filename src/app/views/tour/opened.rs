//! A tour that came from a file or the clipboard, as the Tour view shows it.

use egui::Context;

use super::animator::Animator;
use crate::app::panels::{Sign, Status};
use crate::app::views::verdict;
use crate::app::wake::waker;
use crate::files::Blanks;
use crate::messages;
use crate::playback::Timeline;
use crate::solve::{Outcome, PartialTour};
use crate::state::{BoardCommand, ImportedTour, OpenedTour, Review, State};
use crate::tour::Verdict;

/// Plays the tour as far as it is legal or, with `is_finishing`, has a solver carry it on.
pub fn start(context: &Context, tour: &ImportedTour, is_finishing: bool, animator: &mut Animator) {
    let timeline = if is_finishing
        && let Some(walk) = &tour.verdict.walk
        && let Ok(partial) = PartialTour::new(&tour.verdict.puzzle, walk.clone())
    {
        Timeline::of_finish(verdict::task(tour), partial, &waker(context))
    } else {
        verdict::timeline(tour)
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
    let mut status = verdict::status(tour);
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
