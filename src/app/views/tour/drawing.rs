//! The answer for a board that is being drawn.

use egui::Context;

use super::animator::{Animator, PROMPT_SECONDS};
use crate::app::cards::is_within;
use crate::app::wake::waker;
use crate::board::Question;
use crate::playback::Timeline;
use crate::solve::proofs::likely_start;
use crate::state::{NoTask, Role, Setup, State};

/// The answer from before a stroke stays on screen for a moment, so that nothing flickers.
pub struct DrawingAnswer {
    /// The answer that will take its place, and since when the screen has been out of date.
    coming: Option<(Timeline, f64)>,
    pub refusal: Option<NoTask>,
}

impl DrawingAnswer {
    /// `old` is the answer from before the last stroke.
    pub fn start(
        context: &Context,
        state: &State,
        old: Option<Self>,
        animator: &mut Animator,
    ) -> Self {
        let next = match answer(context, state) {
            Ok(next) => next,
            Err(refusal) => {
                animator.load(context, None);
                return Self { coming: None, refusal: Some(refusal) };
            }
        };
        let can_stay = animator.timeline().is_some_and(|shown| {
            !shown.is_solving() && shown.task().puzzle().board().size() == state.board().size()
        });
        if !can_stay || next.is_none() {
            animator.load(context, next);
            return Self { coming: None, refusal: None };
        }
        let since = old.and_then(|old| old.coming).map_or(context.time(), |(_, since)| since);
        Self { coming: next.map(|next| (next, since)), refusal: None }
    }

    pub fn update(&mut self, context: &Context, animator: &mut Animator) {
        let Some((mut next, since)) = self.coming.take() else { return };
        next.receive(u64::MAX);
        if next.is_solving() && is_within(context, since, PROMPT_SECONDS) {
            self.coming = Some((next, since));
        } else {
            animator.load(context, Some(next));
        }
    }
}

/// A drawing gets its answer before any start is picked.
fn answer(context: &Context, state: &State) -> Result<Option<Timeline>, NoTask> {
    let setup = state.setup();
    let waker = waker(context);
    if setup.question.start.is_some() {
        return Ok(setup.task(Role::Tour)?.map(|task| Timeline::of_tour(task, &waker)));
    }
    let question = Question::from_start(state.conditions(), likely_start(state.conditions()));
    let task = Setup { question, ..setup.clone() }.task(Role::Tour)?;
    Ok(task.map(|task| Timeline::of_any_start(task, &waker)))
}
