//! Check, Hint and Show me how. All three ask the worker about the position on screen.

use std::time::Duration;

use egui::Ui;

use super::hint_marks::{self, stages};
use crate::app::panels::{Pressed, Sign, Status};
use crate::app::wake::waker;
use crate::board::Size;
use crate::board::notation::square_name;
use crate::draw::Filling;
use crate::jobs::{Job, Pending};
use crate::messages::{counted, deductions};
use crate::solve::Stop;
use crate::solve::puzzles::{Answers, Assistance, Deduction, Mistake, Rule, assist};
use crate::state::{Attempt, Command, PuzzleCommand, State};

/// How long Show me how leaves a reason to be read, at the usual speed.
const SECONDS_FOR_NEXT_DOOR: f64 = 1.5;
const SECONDS_FOR_A_REASON: f64 = 4.0;

/// With several answers, telling what is wrong takes a search for each entry.
const TIME_TO_ASSIST: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Help {
    mode: Option<HelpMode>,
    /// Its key is the position. It is begun only once help is asked for.
    assistance: Job<Attempt, Option<Pending<Result<Assistance, Stop>>>>,
    /// Stage 0 says where to look, and each later one is a part of the reason.
    stage: usize,
    /// Since when Show me how has had this stage on screen.
    since: Option<f64>,
    /// Whether the next change of the position is its own doing.
    has_acted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum HelpMode {
    Check,
    Mistakes,
    Hint,
    Show,
}

/// What a hint has to offer.
enum Offer<'a> {
    Undo(Mistake),
    Step(&'a Deduction),
    Nothing,
}

impl Help {
    pub fn update(
        &mut self,
        ui: &Ui,
        state: &State,
        attempt: &Attempt,
        answers: Option<&Answers>,
        out: &mut Vec<Command>,
    ) {
        if self.assistance.follow(attempt.position(), |_, _| None) {
            let goes_on =
                std::mem::take(&mut self.has_acted) && self.is_showing() && !attempt.is_solved();
            if goes_on { self.show_how(out) } else { self.begin(None) }
        }
        let (Some(answers), Some(_)) = (answers, self.mode) else { return };
        let assistance = self.assistance.run.get_or_insert_with(|| {
            let attempt = attempt.clone();
            let answers = answers.clone();
            Pending::start(&waker(ui.ctx()), move |limits| {
                let question = attempt.conditions.clone().into();
                let limits = limits.for_time(Some(TIME_TO_ASSIST));
                assist(&question, &answers, attempt.written(), attempt.links(), &limits)
            })
        });
        assistance.receive();
        if self.is_showing() {
            self.play(ui, state.timing().speed, out);
        }
    }

    pub fn check(&mut self) {
        self.begin(Some(HelpMode::Check));
    }

    pub fn reveal(&mut self, out: &mut Vec<Command>) {
        self.begin(Some(HelpMode::Mistakes));
        out.push(Command::Puzzle(PuzzleCommand::CountHint));
    }

    /// Begins a hint, or takes it a stage further.
    pub fn hint(&mut self, out: &mut Vec<Command>) {
        match self.mode {
            Some(HelpMode::Hint | HelpMode::Show) => {
                self.mode = Some(HelpMode::Hint);
                self.advance(out);
            }
            _ => {
                self.begin(Some(HelpMode::Hint));
                out.push(Command::Puzzle(PuzzleCommand::CountHint));
            }
        }
    }

    pub fn show_how(&mut self, out: &mut Vec<Command>) {
        self.begin(Some(HelpMode::Show));
        out.push(Command::Puzzle(PuzzleCommand::CountHint));
    }

    pub fn is_showing(&self) -> bool {
        self.mode == Some(HelpMode::Show)
    }

    /// The reason on screen stays, as a hint.
    pub fn stop_showing(&mut self) {
        if self.is_showing() {
            self.mode = Some(HelpMode::Hint);
        }
    }

    /// The key of what the Hint button would do next.
    pub fn button(&self) -> &'static str {
        match self.offer() {
            Some(Offer::Undo(_)) => "puzzle.take_out",
            Some(Offer::Step(_)) if self.stage == 0 => "puzzle.why",
            Some(Offer::Step(step)) if self.stage < stages(step) => "puzzle.go_on",
            Some(Offer::Step(_)) => "puzzle.fill_in",
            Some(Offer::Nothing) | None => "play.hint",
        }
    }

    pub fn number_in_question(&self) -> Option<u64> {
        let Some(Offer::Step(step)) = self.offer() else { return None };
        hint_marks::number_at(step, self.stage)
    }

    /// Returns whether there is anything to mark.
    pub fn mark(&self, attempt: &Attempt, filling: &mut Filling) -> bool {
        let mistakes = match (self.offer(), self.found()) {
            (Some(Offer::Step(step)), _) => {
                filling.hint = hint_marks::of(step, self.stage, attempt);
                return true;
            }
            (Some(Offer::Undo(mistake)), _) => vec![mistake],
            (_, Some(found)) if self.mode == Some(HelpMode::Mistakes) => found.mistakes.clone(),
            _ => return false,
        };
        for mistake in mistakes {
            match mistake {
                Mistake::Number(_, square) => filling.mistakes.push(square),
                Mistake::Link(squares) => filling.mistakes.extend(squares),
            }
        }
        true
    }

    /// `None` unless help is asked for.
    pub fn status(&self, size: Size) -> Option<Status> {
        let mode = self.mode?;
        let pending = self.assistance.run.as_ref();
        let Some(found) = self.found() else {
            let has_ended = pending
                .is_some_and(|pending| pending.result().is_some() || pending.crash().is_some());
            return Some(
                Status::new(
                    if has_ended { t!("puzzle.no_help") } else { t!("puzzle.thinking") },
                    "",
                )
                .hushed(),
            );
        };
        let wrong = || {
            Status::new(counted("puzzle.wrong", found.mistakes.len() as u64), "")
                .signed(Sign::Invalid)
        };
        Some(match self.offer() {
            Some(Offer::Undo(mistake)) => {
                Status::new(named(mistake, size), t!("puzzle.mistake_detail")).signed(Sign::Invalid)
            }
            Some(Offer::Step(step)) => match deductions::argument(step, size)
                .get(self.stage.wrapping_sub(1))
            {
                Some([headline, detail]) => Status::new(headline, detail),
                None => Status::new(deductions::pointer(step, size), t!("puzzle.pointer_detail")),
            },
            Some(Offer::Nothing) => Status::new(t!("answers.several"), t!("puzzle.choose")),
            None if found.mistakes.is_empty() => {
                Status::new(t!("puzzle.all_right"), "").signed(Sign::Valid)
            }
            None if mode == HelpMode::Check => {
                wrong().offering(t!("puzzle.reveal"), Pressed::Reveal)
            }
            None => wrong().explained(t!("puzzle.revealed")),
        })
    }

    fn begin(&mut self, mode: Option<HelpMode>) {
        self.mode = mode;
        // Show me how goes straight to the reason.
        self.stage = if self.is_showing() { 1 } else { 0 };
        self.since = None;
    }

    fn found(&self) -> Option<&Assistance> {
        self.assistance.run.as_ref()?.result()?.as_ref().ok()
    }

    fn offer(&self) -> Option<Offer<'_>> {
        if !matches!(self.mode, Some(HelpMode::Hint | HelpMode::Show)) {
            return None;
        }
        let found = self.found()?;
        Some(match (found.mistakes.first(), &found.next) {
            (Some(&mistake), _) => Offer::Undo(mistake),
            (None, Some(step)) => Offer::Step(step),
            (None, None) => Offer::Nothing,
        })
    }

    fn advance(&mut self, out: &mut Vec<Command>) {
        let command = match self.offer() {
            Some(Offer::Step(step)) if self.stage < stages(step) => {
                self.stage += 1;
                return;
            }
            Some(Offer::Step(step)) => PuzzleCommand::Write(step.number, step.square),
            Some(Offer::Undo(Mistake::Number(_, square))) => PuzzleCommand::Erase(square),
            Some(Offer::Undo(Mistake::Link(link))) => PuzzleCommand::ToggleLink(link),
            Some(Offer::Nothing) | None => return,
        };
        self.has_acted = true;
        out.push(Command::Puzzle(command));
    }

    fn play(&mut self, ui: &Ui, speed: f64, out: &mut Vec<Command>) {
        let seconds = match self.offer() {
            None => return,
            Some(Offer::Nothing) => {
                self.stop_showing();
                return;
            }
            Some(Offer::Step(step)) if step.rule() == Rule::NextDoor => SECONDS_FOR_NEXT_DOOR,
            Some(_) => SECONDS_FOR_A_REASON,
        };
        let now = ui.ctx().time();
        let left = *self.since.get_or_insert(now) + seconds / speed - now;
        if left <= 0.0 {
            self.since = None;
            self.advance(out);
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
    }
}

fn named(mistake: Mistake, size: Size) -> String {
    let name = |square| square_name(square, size);
    match mistake {
        Mistake::Number(number, square) => {
            t!("puzzle.wrong_number", n = number, square = name(square))
        }
        Mistake::Link([a, b]) => t!("puzzle.wrong_link", a = name(a), b = name(b)),
    }
    .into()
}
