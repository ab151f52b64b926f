//! What the status line says in the Tour view.

use egui::Context;

use super::animator::Animator;
use super::opened;
use super::source::Source;
use crate::app::panels::Status;
use crate::draw::Style;
use crate::playback::Timeline;
use crate::solve::{ImpossibleStarts, Refusal};
use crate::state::{BoardCommand, NoTask, Role, State};

pub fn of(
    context: &Context,
    source: &Source,
    animator: &Animator,
    state: &State,
    impossible: &ImpossibleStarts,
) -> Status {
    let refusal = match source {
        Source::Seeking(seeking) => return seeking.status(state),
        Source::Sought(sought) => return sought.status(state),
        _ if animator.is_about_to_answer(context) => return Status::default(),
        Source::Drawing(drawing) => drawing.refusal.clone(),
        Source::Solver => state.setup().task(Role::Tour).err(),
        Source::Opened | Source::Written => None,
    };
    let opened = state.board_document().source().opened();
    match (animator.timeline(), opened, refusal) {
        (Some(timeline), Some(opened), _) => {
            opened::status(opened, timeline).unwrap_or_else(|| Status::of(timeline, impossible))
        }
        (Some(timeline), None, _) => answered(timeline, state, impossible),
        (None, _, Some(refusal)) => refused(&refusal),
        // *Another tour* is between two seeds.
        (None, _, None) if state.question().start.is_some() => Status::default(),
        (None, _, None) => waiting(state, impossible),
    }
}

fn answered(timeline: &Timeline, state: &State, impossible: &ImpossibleStarts) -> Status {
    let mut status = Status::of(timeline, impossible);
    if state.is_presenting() && timeline.tour().is_some() {
        // The solver's effort stands under the board.
        status = status.explained("");
    }
    if timeline.proof().is_some() {
        return status.offering_longest(state.question());
    }
    // A symmetry shows best in the Line style.
    let is_symmetric = timeline.tour().is_some() && state.conditions().symmetry.is_some();
    if is_symmetric && state.preferences().style != Style::Line {
        return status.with(t!("action.as_line"), BoardCommand::ShowAsPoster(true));
    }
    status
}

fn refused(why: &NoTask) -> Status {
    let status = Status::of_no_task(why);
    if let NoTask::Refused(Refusal::Unmet { .. }) = why {
        return status.with(t!("action.automatic"), BoardCommand::SolveAutomatically);
    }
    status
}

fn waiting(state: &State, impossible: &ImpossibleStarts) -> Status {
    if state.setup().methods.never_cross {
        Status::new(t!("status.click"), t!("best.never_cross_detail"))
            .with(t!("best.any_start"), BoardCommand::SeekFromAnyStart)
    } else if impossible.is_every_start() {
        Status::waiting(impossible).offering_longest(state.question())
    } else {
        Status::waiting(impossible)
    }
}
