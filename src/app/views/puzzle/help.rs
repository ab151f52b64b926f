//! Check, Hint and Show me how. All three ask the worker about the position on screen.

use std::time::Duration;

use egui::{Key, Modifiers, Ui};

use super::hint::{Hint, Offer};
use crate::app::keys;
use crate::app::panels::{Pressed, Sign, Status};
use crate::app::wake::waker;
use crate::board::{Size, Square};
use crate::draw::Filling;
use crate::jobs::{Job, Pending};
use crate::messages::counted;
use crate::solve::Stop;
use crate::solve::puzzles::{Answers, Assistance, Mistake, Rule, assist};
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
    /// How far the [`Hint`] has got.
    stage: usize,
    /// A narrower window cuts a reason into more pages.
    window_width: f32,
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
        if keys::pressed(ui, Key::Escape) {
            self.begin(None);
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
        self.window_width = ui.ctx().content_rect().width();
        if let Some(hint) = self.on_screen() {
            self.stage = self.stage.min(hint.last_stage());
        }
        // The key is used up here, since the Hint button would take it for a plain H.
        if !keys::are_taken(ui) && ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::H))
        {
            self.go_back();
        }
        if self.is_showing() {
            self.play(ui, state.timing().speed, out);
        }
    }

    pub fn check(&mut self) {
        self.begin(Some(HelpMode::Check));
    }

    /// Acts on a `button` that [`Self::status`] has offered.
    pub fn press(&mut self, button: Pressed, out: &mut Vec<Command>) {
        match button {
            Pressed::Reveal => {
                self.begin(Some(HelpMode::Mistakes));
                out.push(Command::Puzzle(PuzzleCommand::CountHint));
            }
            Pressed::BackInHint => self.go_back(),
            Pressed::TrySquare(number, square) => try_square(number, square, out),
            _ => {}
        }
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
        self.on_screen().map_or("play.hint", |hint| hint.button())
    }

    pub fn number_in_question(&self) -> Option<u64> {
        self.on_screen()?.number_in_question()
    }

    /// Returns whether there is anything to mark.
    pub fn mark(&self, attempt: &Attempt, filling: &mut Filling) -> bool {
        let hint = self.on_screen();
        if let Some(hint) = &hint {
            filling.hint = hint.marks(attempt);
        }
        let mistakes = match (hint.map(|hint| hint.offer), self.found()) {
            (Some(Offer::Step(_)), _) => return true,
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
        Some(match self.on_screen() {
            Some(hint) => hint.status(size),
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
        self.stage = 0;
        self.since = None;
    }

    fn go_back(&mut self) {
        self.stop_showing();
        self.stage = self.stage.saturating_sub(1);
    }

    fn found(&self) -> Option<&Assistance> {
        self.assistance.run.as_ref()?.result()?.as_ref().ok()
    }

    fn on_screen(&self) -> Option<Hint<'_>> {
        if !matches!(self.mode, Some(HelpMode::Hint | HelpMode::Show)) {
            return None;
        }
        Some(Hint::new(self.found()?, self.stage, self.window_width))
    }

    fn advance(&mut self, out: &mut Vec<Command>) {
        let Some(hint) = self.on_screen() else { return };
        if hint.has_more() {
            self.stage += 1;
        } else if let Some(command) = hint.command() {
            self.has_acted = true;
            out.push(Command::Puzzle(command));
        }
    }

    fn play(&mut self, ui: &Ui, speed: f64, out: &mut Vec<Command>) {
        let Some(hint) = self.on_screen() else { return };
        let seconds = match hint.offer {
            Offer::Nothing => {
                self.stop_showing();
                return;
            }
            Offer::Step(step) if step.rule == Rule::NextDoor => SECONDS_FOR_NEXT_DOOR,
            _ => SECONDS_FOR_A_REASON,
        };
        // Show me how goes straight to the reason.
        self.stage = self.stage.max(hint.first_page_stage());
        let now = ui.ctx().time();
        let left = *self.since.get_or_insert(now) + seconds / speed - now;
        if left <= 0.0 {
            self.since = None;
            self.advance(out);
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
    }
}

/// Begins a try with `number` on the `square` that the player has chosen.
fn try_square(number: u64, square: Square, out: &mut Vec<Command>) {
    out.push(Command::Puzzle(PuzzleCommand::BeginTry));
    out.push(Command::Puzzle(PuzzleCommand::Write(number, square)));
}
