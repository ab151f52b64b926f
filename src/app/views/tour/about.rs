//! What the panels say of the path on screen, and what they offer to do with it.

use egui::{Context, Ui};

use super::animator::Animator;
use super::another::AnotherTour;
use super::opened;
use crate::app::panels;
use crate::app::wake::waker;
use crate::app::widgets::{Usable, fact, require, wide_button_if};
use crate::jobs::{Job, Pending};
use crate::messages::grouped;
use crate::playback::Timeline;
use crate::solve::{BestPathTask, Goal};
use crate::state::{BoardCommand, Command, State};
use crate::tour::{MOST_TO_MEASURE, Tangle};

#[derive(Default)]
pub struct About {
    /// It stays as it was while an answer is on its way, so that the panel does not flicker.
    subject: Subject,
    /// Its key is the animator's revision, once there is a path to measure.
    tangle: Job<Option<u64>, Option<Pending<Option<Tangle>>>>,
    pub another: AnotherTour,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Subject {
    #[default]
    Nothing,
    /// It leaves squares out, or has a fault.
    Path,
    Tour,
}

impl About {
    /// `is_awaited` says that the path on screen, or the lack of one, is about to be replaced.
    pub fn update(
        &mut self,
        context: &Context,
        animator: &Animator,
        is_awaited: bool,
        state: &State,
    ) {
        let opened = state.board_document().source().opened();
        let timeline = animator.timeline().filter(|timeline| !timeline.is_solving());
        let path = timeline.and_then(Timeline::walk);
        if !is_awaited {
            self.subject = match timeline.and_then(Timeline::tour) {
                Some(tour) if tour.len() == state.board().square_count() => Subject::Tour,
                _ if path.is_some() || opened.is_some() => Subject::Path,
                _ => Subject::Nothing,
            };
        }

        let is_legal = opened.is_none_or(|opened| opened.tour.verdict.faulty_step().is_none());
        let needs_measuring = is_legal && recorded_tangle(animator).is_none();
        let path = path.filter(|path| needs_measuring && path.len() <= MOST_TO_MEASURE);
        self.tangle.follow(path.map(|_| animator.revision()), |_, _| {
            let path = path?.clone();
            let conditions = state.conditions().clone();
            Some(Pending::start(&waker(context), move |_| path.tangle(&conditions)))
        });
        if let Some(tangle) = &mut self.tangle.run {
            tangle.receive();
        }
    }

    pub fn has_subject(&self) -> bool {
        self.subject != Subject::Nothing
    }

    /// The rows are there even before their figures, so that the buttons below hold still.
    pub fn facts(&self, ui: &mut Ui, animator: &Animator, state: &State) {
        match opened::from_elsewhere(state) {
            Some(tour) => panels::imported_facts(ui, &tour.verdict),
            None => panels::facts(ui, animator.timeline(), state),
        }
        let measured = || *self.tangle.run.as_ref()?.result()?;
        let tangle = recorded_tangle(animator).or_else(measured);
        fact(ui, "best.crossings", tangle.map_or("–".into(), |tangle| grouped(tangle.crossings)));
        fact(ui, "best.turns", tangle.map_or("–".into(), |tangle| grouped(tangle.turns)));
    }

    /// Shows nothing unless there is a whole tour.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        animator: &Animator,
        state: &State,
        out: &mut Vec<Command>,
    ) {
        if self.subject != Subject::Tour {
            return;
        }
        let tour = animator.timeline().and_then(Timeline::tour);
        let usable = can_seek(state).and(require(tour.is_some(), "why_not.solving"));
        let goals = [
            (Goal::Crossings, "best.untangle", "best.untangle_tip"),
            (Goal::Turns, "best.straighten", "best.straighten_tip"),
        ];
        ui.columns(2, |columns| {
            for (ui, (goal, name, tip)) in columns.iter_mut().zip(goals) {
                if wide_button_if(ui, &usable, t!(name)).on_hover_text(t!(tip)).clicked() {
                    out.push(BoardCommand::Seek(goal, tour.cloned()).into());
                }
            }
        });
        if opened::from_elsewhere(state).is_none() {
            self.another.show(ui, animator, state, out);
        }
    }
}

/// A best path comes with its figures.
fn recorded_tangle(animator: &Animator) -> Option<Tangle> {
    Some(animator.timeline()?.solution()?.record?.tangle)
}

fn can_seek(state: &State) -> Usable {
    BestPathTask::new(state.question().clone(), Goal::Crossings)
        .map_err(|refusal| refusal.to_string())?;
    require(state.board_document().search().is_none(), "why_not.seeking")?;
    require(state.tool().is_none(), "why_not.drawing")
}
