//! Repair: cuts and adds a few squares, so that a drawn board has a tour.

use std::sync::Arc;

use egui::Context;

use super::animator::Animator;
use crate::app::panels::{Pressed, Status};
use crate::app::wake::waker;
use crate::draw::{Note, NoteKind, Scene};
use crate::jobs::Pending;
use crate::messages;
use crate::playback::Timeline;
use crate::solve::repair::{NotRepaired, Repair, after_repair, repair, starting_near};
use crate::solve::{ImpossibleStarts, Outcome};
use crate::state::{BoardCommand, Command, Setup, State};

/// A repair that is under way or has failed. Any change of the setup ends it.
pub struct Repairing {
    setup: Setup,
    work: Pending<Result<Arc<Repair>, NotRepaired>>,
}

impl Repairing {
    pub fn start(context: &Context, state: &State) -> Self {
        let board = state.conditions().board.clone();
        let seed = state.setup().methods.tour_seed();
        let start = state.question().start;
        let work = Pending::start(&waker(context), move |limits| {
            let mut repaired = repair(&board, seed, limits)?;
            if let Some(start) = start {
                let wanted = after_repair(start, &repaired);
                repaired = starting_near(repaired, wanted);
            }
            Ok(Arc::new(repaired))
        });
        Self { setup: state.setup().clone(), work }
    }

    /// Hands the board its repair, once that is ready. Returns `None` when all is over.
    pub fn update(mut self, state: &State, out: &mut Vec<Command>) -> Option<Self> {
        if self.setup != *state.setup() {
            return None;
        }
        self.work.receive();
        if let Some(Ok(repair)) = self.work.result() {
            out.push(BoardCommand::Repair(Arc::clone(repair)).into());
            return None;
        }
        Some(self)
    }

    pub fn status(&self) -> Status {
        let failure = match (self.work.result(), self.work.crash()) {
            (Some(Err(why)), _) => Status::new(t!("writing.not_repaired"), why.to_string()),
            (_, Some(crash)) => Status::new(t!("status.crashed"), &crash.0),
            _ => {
                let status = Status::new(t!("writing.repairing"), "");
                return status.offering(t!("status.stop"), Pressed::Stop);
            }
        };
        failure.offering(t!("file.dismiss"), Pressed::Stop)
    }
}

/// Adds the Repair button to a status, or else what the last repair did.
pub fn extend_status(
    status: Status,
    animator: &Animator,
    state: &State,
    impossible: &ImpossibleStarts,
) -> Status {
    if let Some(repair) = state.board_document().repair() {
        let mut status = status.adding(messages::repair::summary(repair));
        if !repair.cut.is_empty() {
            status = status.adding(t!("writing.legend_cut"));
        }
        if !repair.added.is_empty() {
            status = status.adding(t!("writing.legend_added"));
        }
        status
    } else if is_drawing_without_tour(animator, state, impossible) {
        status.offering(t!("writing.repair"), Pressed::Repair)
    } else {
        status
    }
}

/// Marks the squares that the last repair cut and added.
pub fn mark(scene: &mut Scene, state: &State) {
    let Some(repair) = state.board_document().repair() else { return };
    for (squares, kind) in [(&repair.cut, NoteKind::Cut), (&repair.added, NoteKind::Added)] {
        scene.notes.extend(squares.iter().map(|&square| Note { square, kind }));
    }
}

/// A fixed end or a symmetry may be the cause instead, and a repair would not keep to either.
fn is_drawing_without_tour(
    animator: &Animator,
    state: &State,
    impossible: &ImpossibleStarts,
) -> bool {
    let conditions = state.conditions();
    let is_only_drawn = conditions.board.holes().next().is_some()
        && conditions.end.is_none()
        && conditions.symmetry.is_none();
    if !is_only_drawn || !state.board_document().source().is_solved() || state.is_seeking() {
        return false;
    }
    match animator.timeline().and_then(Timeline::solution).map(|solution| &solution.outcome) {
        Some(Outcome::Found(_)) => false,
        Some(Outcome::Undecided) => true,
        Some(Outcome::Impossible(proof)) if proof.holds_for_every_start() => true,
        Some(Outcome::Impossible(_)) if state.question().start.is_none() => true,
        _ => impossible.is_every_start(),
    }
}
