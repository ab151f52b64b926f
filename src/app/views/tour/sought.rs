//! A best path that has been found.

use std::sync::Arc;

use egui::Context;

use super::animator::Animator;
use super::seeking::show_finished;
use crate::app::panels::{Sign, Status};
use crate::app::wake::waker;
use crate::jobs::Pending;
use crate::messages;
use crate::playback::{Improvement, Playable, TransportCommand};
use crate::solve::{Goal, Proof, Record};
use crate::state::{BestPath, BoardCommand, Command, State};

pub struct Sought {
    best: Arc<BestPath>,
    /// What is proved about it is worked out anew, since no file is believed.
    judged: Pending<Option<Record>>,
    /// The search that has just found it, for the chart.
    pub search: Option<Improvement>,
}

impl Sought {
    pub fn start(
        context: &Context,
        best: &Arc<BestPath>,
        search: Option<Improvement>,
        state: &State,
        animator: &mut Animator,
    ) -> Self {
        animator.board.begin_run();
        show_finished(context, best, state, animator);
        if search.is_some() && !state.board_document().source().is_poster() {
            animator.player.apply(TransportCommand::PlayOrPause);
        }
        let judged = Arc::clone(best);
        let judged = Pending::start(&waker(context), move |limits| {
            judged.best_task().judge(judged.path(), limits)
        });
        Self { best: Arc::clone(best), judged, search }
    }

    /// A best tour rests as a line until it is played, and then has the usual look.
    pub fn update(&mut self, state: &State, animator: &Animator, out: &mut Vec<Command>) {
        self.judged.receive();
        if state.board_document().source().is_poster() && !animator.player.is_finished() {
            out.push(BoardCommand::ShowAsPoster(false).into());
        }
    }

    pub fn status(&self, state: &State) -> Status {
        let Some(Some(record)) = self.judged.result() else { return Status::default() };
        let [headline, detail] = messages::best::record(record, state.question());
        let mut status = Status::new(headline, detail);
        if record.proof == Proof::None {
            let go_on = BoardCommand::Seek(record.goal, Some(self.best.path().clone()));
            status = status.with(t!("best.keep_going"), go_on);
        } else {
            status = status.signed(Sign::Valid);
        }
        if record.goal == Goal::Length && self.best.path().len() < state.board().square_count() {
            status = status.with(t!("writing.cut_out"), BoardCommand::CutOutMissed);
        }
        if state.setup().methods.never_cross && state.question().start.is_some() {
            status = status.with(t!("best.any_start"), BoardCommand::SeekFromAnyStart);
        }
        status
    }
}
