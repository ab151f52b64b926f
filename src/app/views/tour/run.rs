//! The run behind the Tour view.

use std::sync::Arc;

use egui::Context;

use super::imported;
use crate::app::wake::waker;
use crate::board::Question;
use crate::playback::{Playable, Player, Timeline, TransportCommand};
use crate::solve::proofs::likely_start;
use crate::solve::{Method, Outcome};
use crate::state::{Command, ImportedTour, NoTask, Review, Role, Setup, State};
use crate::tour::Tour;

/// Small boards have few tours by one rule, and two seeds may give the same.
const SEEDS_TO_TRY: u32 = 30;

/// An answer that comes this soon is not waited for visibly: the status stays empty, and while
/// editing the last answer stays, so that nothing flickers.
const PROMPT_SECONDS: f64 = 0.15;

/// All that a run depends on.
#[derive(PartialEq)]
pub struct RunKey {
    question: Question,
    method: Method,
    imported: Option<Arc<ImportedTour>>,
    is_finishing: bool,
    is_editing: bool,
    round: u64,
}

#[derive(Default)]
pub struct Run {
    pub player: Player,
    pub refusal: Option<NoTask>,
    /// While the answer from before an edit stays on screen: the new one, and the time at which it
    /// must take its place.
    coming: Option<(Timeline, f64)>,
    /// The time until which the answer counts as prompt.
    due: f64,
    /// Whether the outcome is still to be acted on.
    is_awaited: bool,
    /// After "Another tour": the tour that was on screen, and the seeds left for finding another.
    seen: Option<(Tour, u32)>,
    /// Counts the runs, so that the board can tell one walk from the next.
    number: u64,
}

impl RunKey {
    pub fn of(state: &State) -> Self {
        let Setup { question, methods } = state.setup();
        Self {
            question: question.clone(),
            method: methods.of(Role::Tour, question.conditions.board.leaper()),
            imported: state.work().imported.clone(),
            is_finishing: state.review() == Review::Finishing,
            is_editing: state.tool().is_some(),
            round: state.round(),
        }
    }
}

impl Run {
    pub fn start(context: &Context, state: &State, old: Self) -> Self {
        let (answer, due) = (answer(context, state), context.time() + PROMPT_SECONDS);
        let (refusal, next) = (answer.as_ref().err().cloned(), answer.ok().flatten());
        let is_repeated = old.is_repeated();
        let last = old.player.timeline.filter(|last| !last.is_solving());
        let seen = match &last {
            _ if !state.wants_another() => None,
            Some(last) => last.walk().map(|tour| (tour.clone(), SEEDS_TO_TRY)),
            _ => old.seen.filter(|_| is_repeated),
        };
        let lingers = |last: &Timeline| {
            state.tool().is_some() && last.task().puzzle().board().size() == state.board().size()
        };
        let (shown, coming) = match (last.filter(lingers), next) {
            (Some(last), Some(next)) => {
                (Some(last), Some((next, old.coming.map_or(due, |it| it.1))))
            }
            (_, next) => (next, None),
        };
        let player = Player::new(shown);
        Self { player, refusal, coming, due, is_awaited: true, seen, number: old.number + 1 }
    }

    pub fn update(&mut self, context: &Context, state: &State, out: &mut Vec<Command>) {
        let seconds = context.input(|input| input.stable_dt).into();
        // A best tour rests as a line until it is played, and then has the usual look.
        let is_resting = state.work().is_poster
            && state.work().imported.as_ref().is_some_and(|it| it.goal().is_some());
        out.extend(
            (is_resting && self.is_ready() && !self.player.is_finished())
                .then_some(Command::ShowAsPoster(false)),
        );
        self.player.advance(seconds, state.timing(), state.preferences().looping);
        let takes_over = |(next, until): &mut (Timeline, f64)| {
            next.receive(u64::MAX);
            !next.is_solving() || context.time() > *until
        };
        if let Some((next, _)) = self.coming.take_if(takes_over) {
            self.player = Player::new(Some(next));
        }

        if self.coming.is_some() || self.timeline().is_some_and(Timeline::is_solving) {
            if context.time() < self.due {
                context.request_repaint_after_secs((self.due - context.time()) as f32);
            }
        } else if std::mem::take(&mut self.is_awaited) {
            self.take_outcome(state, out);
        }
        if state.tool().is_some() {
            self.player.apply(TransportCommand::End);
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.player.timeline.as_ref()
    }

    /// Whether its outcome has come, and been acted on.
    pub fn is_ready(&self) -> bool {
        !self.is_awaited
    }

    /// The number of the run that is on screen.
    pub fn revision(&self) -> u64 {
        self.number - u64::from(self.coming.is_some())
    }

    pub fn is_about_to_answer(&self, context: &Context) -> bool {
        self.is_repeated()
            || (self.timeline().is_some_and(Timeline::is_solving) && context.time() < self.due)
    }

    /// Whether "Another tour" found the same one, and has asked for the next seed.
    fn is_repeated(&self) -> bool {
        self.seen.is_some() && self.timeline().is_none()
    }

    fn take_outcome(&mut self, state: &State, out: &mut Vec<Command>) {
        let Some(solution) = self.player.timeline.as_ref().and_then(Timeline::solution) else {
            return;
        };
        match (&state.work().imported, &solution.outcome, self.seen.take()) {
            (Some(tour), ..) if !state.work().is_poster => {
                let first_new =
                    if state.review() == Review::Finishing { tour.verdict.legal_steps } else { 1 };
                self.player.apply(TransportCommand::Seek(first_new));
            }
            (_, Outcome::Found(tour), Some((seen, seeds @ 1..))) if tour.begins_like(&seen) => {
                self.seen = Some((seen, seeds - 1));
                self.player = Player::default();
                out.push(Command::SkipSeed);
            }
            (_, Outcome::Found(_), _) if !state.work().is_poster => {}
            // A poster or a longest path is a result to look at, not a tour to wait for.
            _ => self.player.apply(TransportCommand::End),
        }
    }
}

/// Returns `None` until a start is picked.
fn answer(context: &Context, state: &State) -> Result<Option<Timeline>, NoTask> {
    let (waker, setup) = (waker(context), state.setup());
    if let Some(tour) = &state.work().imported {
        return Ok(Some(imported::timeline(tour, state, &waker)));
    }
    if setup.question.start.is_some() || state.tool().is_none() {
        return Ok(setup.task(Role::Tour)?.map(|task| Timeline::of_tour(task, &waker)));
    }
    // A drawing gets its answer before any start is picked.
    let question = Question::from_start(state.conditions(), likely_start(state.conditions()));
    let task = Setup { question, ..setup.clone() }.task(Role::Tour)?;
    Ok(task.map(|task| Timeline::of_any_start(task, &waker)))
}
