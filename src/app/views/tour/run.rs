//! The run behind the Tour view.

use std::sync::Arc;

use egui::Context;

use super::imported;
use crate::app::wake::waker;
use crate::board::{Conditions, Square};
use crate::playback::{Extent, Timeline, Transport, TransportCommand};
use crate::solve::{Method, Outcome, likely_start};
use crate::state::{Command, ImportedTour, NoTask, Role, Setup, State};
use crate::tour::Tour;

/// Small boards have few tours by one rule, and two seeds may give the same.
const SEEDS_TO_TRY: u32 = 30;

/// An answer that comes this soon is not waited for visibly: the status stays empty, and while
/// editing the last answer stays, so that nothing flickers.
const PROMPT_SECONDS: f64 = 0.15;

/// All that a run depends on.
#[derive(PartialEq)]
pub struct RunKey {
    conditions: Conditions,
    start: Option<Square>,
    method: Method,
    imported: Option<Arc<ImportedTour>>,
    is_finishing: bool,
    is_editing: bool,
    round: u64,
}

#[derive(Default)]
pub enum Answer {
    #[default]
    NoStart,
    Refused(NoTask),
    Given(Box<Timeline>),
    /// "Another tour" found the same one, and has asked for the next seed.
    Repeated,
}

#[derive(Default)]
pub struct Run {
    pub answer: Answer,
    pub transport: Transport,
    /// The time until which the answer counts as prompt.
    due: f64,
    /// The answer before the last edit, and the time at which it must go.
    lingering: Option<(Box<Timeline>, f64)>,
    /// After "Another tour": the tour that was on screen, and the seeds left for finding another.
    seen: Option<(Tour, u32)>,
    /// Counts the runs, so that the board can tell one walk from the next.
    number: u64,
}

impl RunKey {
    pub fn of(state: &State) -> Self {
        let Setup { conditions, start, methods } = state.setup();
        Self {
            conditions: conditions.clone(),
            start: *start,
            method: methods.of(Role::Tour, conditions.board.leaper()),
            imported: state.work().imported.clone(),
            is_finishing: state.is_finishing(),
            is_editing: state.tool().is_some(),
            round: state.round(),
        }
    }
}

impl Run {
    pub fn start(context: &Context, state: &State, old: Self) -> Self {
        let (answer, due) = (answer(context, state), context.time() + PROMPT_SECONDS);
        let (seen, last) = match old.answer {
            Answer::Repeated => (old.seen, None),
            Answer::Given(last) if !last.is_solving() => {
                let tour = last.walk().filter(|_| asks_for_another(&last, &answer));
                (tour.map(|tour| (tour.clone(), SEEDS_TO_TRY)), Some((last, due)))
            }
            _ => (None, None),
        };
        let lingering = last.or(old.lingering).filter(|(last, _)| {
            state.tool().is_some() && last.task().puzzle().board().size() == state.board().size()
        });
        Self {
            answer,
            transport: Transport::default(),
            due,
            lingering,
            seen,
            number: old.number + 1,
        }
    }

    pub fn update(&mut self, context: &Context, state: &State, out: &mut Vec<Command>) {
        // The outcome decides where a tour begins to play, so its time waits for that.
        let (seconds, extent) = (context.input(|input| input.stable_dt).into(), self.extent());
        if extent.is_final {
            self.transport.advance(seconds, extent, state.timing(), state.preferences().looping);
        }
        self.receive(state, out);

        let is_solving = matches!(&self.answer, Answer::Given(timeline) if timeline.is_solving());
        self.lingering.take_if(|(_, until)| !is_solving || context.time() > *until);
        if is_solving && context.time() < self.due {
            context.request_repaint_after_secs((self.due - context.time()) as f32);
        }
        if state.tool().is_some() {
            self.transport.apply(TransportCommand::End, self.extent());
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        match (&self.lingering, &self.answer) {
            (Some((timeline, _)), _) | (None, Answer::Given(timeline)) => Some(timeline),
            _ => None,
        }
    }

    pub fn extent(&self) -> Extent {
        self.timeline().map(Timeline::extent).unwrap_or_default()
    }

    /// The number of the run that is on screen.
    pub fn revision(&self) -> u64 {
        self.number - u64::from(self.lingering.is_some())
    }

    pub fn is_about_to_answer(&self, context: &Context) -> bool {
        matches!(self.answer, Answer::Repeated)
            || (self.timeline().is_some_and(Timeline::is_solving) && context.time() < self.due)
    }

    fn receive(&mut self, state: &State, out: &mut Vec<Command>) {
        let Answer::Given(timeline) = &mut self.answer else { return };
        if !timeline.is_solving() {
            return;
        }
        timeline.receive(u64::MAX);
        let (Some(solution), extent) = (timeline.solution(), timeline.extent()) else { return };
        match (&state.work().imported, &solution.outcome, self.seen.take()) {
            (Some(tour), ..) => {
                let first_new = if state.is_finishing() { tour.verdict.legal_steps } else { 1 };
                self.transport.apply(TransportCommand::Seek(first_new), extent);
            }
            (_, Outcome::Found(tour), Some((seen, seeds @ 1..))) if tour.begins_like(&seen) => {
                (self.seen, self.answer) = (Some((seen, seeds - 1)), Answer::Repeated);
                out.push(Command::NextSeed);
            }
            (_, Outcome::Found(_), _) => {}
            // A longest path is a result to look at, not a tour to wait for.
            _ => self.transport.apply(TransportCommand::End, extent),
        }
    }
}

fn answer(context: &Context, state: &State) -> Answer {
    let waker = waker(context);
    if let Some(tour) = &state.work().imported {
        return Answer::Given(Box::new(imported::timeline(tour, state, &waker)));
    }
    // A drawing gets its answer before any start is picked.
    let setup = state.setup();
    let guess = || state.tool().map(|_| likely_start(&setup.conditions).unwrap_or_default());
    match (Setup { start: setup.start.or_else(guess), ..setup.clone() }).task(Role::Tour) {
        Ok(Some(task)) => Answer::Given(Box::new(Timeline::of_tour(task, &waker))),
        Ok(None) => Answer::NoStart,
        Err(why) => Answer::Refused(why),
    }
}

fn asks_for_another(last: &Timeline, answer: &Answer) -> bool {
    matches!(answer, Answer::Given(next) if next.task().puzzle() == last.task().puzzle()
        && next.task().method().seed == last.task().method().seed.wrapping_add(1))
}
