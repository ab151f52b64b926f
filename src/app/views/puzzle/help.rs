//! Check, Hint and Show me how. All three ask the worker about the position on screen.

use std::time::Duration;

use egui::{Key, Modifiers, Ui};

use super::hint_marks;
use super::hint_pages::{self, HintPage};
use crate::app::keys;
use crate::app::panels::{Pressed, Sign, Status};
use crate::app::wake::waker;
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::draw::Filling;
use crate::jobs::{Job, Pending};
use crate::messages::{counted, deductions};
use crate::solve::Stop;
use crate::solve::puzzles::{Answers, Assistance, Deduction, Mistake, ReasonPart, Rule, assist};
use crate::state::{Attempt, Command, PuzzleCommand, State};

/// How long Show me how leaves a reason to be read, at the usual speed.
const SECONDS_FOR_NEXT_DOOR: f64 = 1.5;
const SECONDS_FOR_A_REASON: f64 = 4.0;

/// With several answers, telling what is wrong takes a search for each entry.
const TIME_TO_ASSIST: Duration = Duration::from_secs(20);

/// The status line has room for this many buttons that try a square, beside the one that goes back.
const MOST_TO_TRY: usize = 5;

#[derive(Default)]
pub struct Help {
    mode: Option<HelpMode>,
    /// Its key is the position. It is begun only once help is asked for.
    assistance: Job<Attempt, Option<Pending<Result<Assistance, Stop>>>>,
    /// Stage 0 says where to look, and each later one is a page of the reason. A mistake is plain
    /// to see, so its stage 0 is its first page.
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
    /// A mistake, and the reason against it if the rules find one.
    Undo(Mistake, &'a [ReasonPart]),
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
        let has_more = self.stage < self.last_stage();
        match self.offer() {
            Some(Offer::Nothing) | None => "play.hint",
            Some(_) if has_more && self.stage == 0 => "puzzle.why",
            Some(_) if has_more => "puzzle.go_on",
            Some(Offer::Undo(..)) => "puzzle.take_out",
            Some(Offer::Step(_)) => "puzzle.fill_in",
        }
    }

    pub fn number_in_question(&self) -> Option<u64> {
        match (self.page(), self.offer()?) {
            (Some((_, page)), _) => hint_marks::number_in(page.thesis),
            (None, Offer::Step(step)) if !step.is_about_its_square() => Some(step.number),
            _ => None,
        }
    }

    /// Returns whether there is anything to mark.
    pub fn mark(&self, attempt: &Attempt, filling: &mut Filling) -> bool {
        if let Some((_, page)) = self.page() {
            filling.hint = hint_marks::of(&page, attempt);
        } else if let Some(Offer::Step(step)) = self.offer() {
            filling.hint = hint_marks::where_to_look(step);
        }
        let mistakes = match (self.offer(), self.found()) {
            (Some(Offer::Step(_)), _) => return true,
            (Some(Offer::Undo(mistake, _)), _) => vec![mistake],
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
            Some(Offer::Undo(mistake, _)) => self.mistake_status(mistake, size),
            Some(Offer::Step(step)) => self.step_status(step, size),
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

    fn mistake_status(&self, mistake: Mistake, size: Size) -> Status {
        let without_reason = || {
            let detail = match mistake {
                Mistake::Number(..) => t!("hinting.no_reason"),
                Mistake::Link(_) => t!("hinting.no_link_reason"),
            };
            Status::new(deductions::headline(mistake.thesis(), size), detail)
        };
        let mut status = self.page_status(size).unwrap_or_else(without_reason);
        let has_chain = self.pages().iter().any(|page| page.thesis != mistake.thesis());
        if self.stage == 0 && has_chain {
            status = status.adding(t!("hinting.follow"));
        }
        if self.stage < self.last_stage() {
            status = status.with(t!("puzzle.take_out"), taking_out(mistake));
        }
        status.signed(Sign::Invalid)
    }

    fn step_status(&self, step: &Deduction, size: Size) -> Status {
        let to_try = step.squares_to_try();
        let where_to_look = || {
            let marks = hint_marks::where_to_look(step);
            let detail = if !to_try.is_empty() {
                deductions::trial(to_try, size)
            } else if marks.asked.is_some() || !marks.framed.is_empty() {
                t!("puzzle.pointer_detail").into()
            } else {
                String::new()
            };
            Status::new(deductions::pointer(step, size), detail)
        };
        let mut status = self.page_status(size).unwrap_or_else(where_to_look);
        // The last page gives the square away.
        if self.stage < self.last_stage() {
            for &square in to_try.iter().take(MOST_TO_TRY) {
                let label = t!("hinting.try", square = square_name(square, size));
                status = status.offering(label, Pressed::TrySquare(step.number, square));
            }
        }
        status
    }

    /// The words of the page on screen, and the way back from it.
    fn page_status(&self, size: Size) -> Option<Status> {
        let (place, page) = self.page()?;
        let headline = deductions::headline(page.thesis, size);
        let detail = deductions::sentences(page.claims, size);
        let pages = self.pages().len();
        if pages == 1 {
            return Some(Status::new(headline, detail));
        }
        let headline = t!("hinting.page", headline = headline, page = place + 1, pages = pages);
        let mut status = Status::new(headline, detail);
        if self.stage > 0 {
            status = status.offering(t!("hinting.back"), Pressed::BackInHint);
        }
        Some(status)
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

    fn pages(&self) -> Vec<HintPage<'_>> {
        match self.offer() {
            Some(Offer::Undo(_, reason)) => hint_pages::of(reason),
            Some(Offer::Step(step)) => hint_pages::of(&step.reason),
            Some(Offer::Nothing) | None => Vec::new(),
        }
    }

    /// The stage that shows the first page.
    fn first_page_stage(&self) -> usize {
        if matches!(self.offer(), Some(Offer::Step(_))) { 1 } else { 0 }
    }

    fn last_stage(&self) -> usize {
        (self.first_page_stage() + self.pages().len()).saturating_sub(1)
    }

    /// The page on screen, and its place among the pages.
    fn page(&self) -> Option<(usize, HintPage<'_>)> {
        let place = self.stage.checked_sub(self.first_page_stage())?;
        self.pages().into_iter().enumerate().nth(place)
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
            (Some(&mistake), _) => Offer::Undo(mistake, &found.refutation),
            (None, Some(step)) => Offer::Step(step),
            (None, None) => Offer::Nothing,
        })
    }

    fn advance(&mut self, out: &mut Vec<Command>) {
        if self.stage < self.last_stage() {
            self.stage += 1;
            return;
        }
        let command = match self.offer() {
            Some(Offer::Step(step)) => PuzzleCommand::Write(step.number, step.square),
            Some(Offer::Undo(mistake, _)) => taking_out(mistake),
            Some(Offer::Nothing) | None => return,
        };
        self.has_acted = true;
        out.push(Command::Puzzle(command));
    }

    fn play(&mut self, ui: &Ui, speed: f64, out: &mut Vec<Command>) {
        // Show me how goes straight to the reason.
        self.stage = self.stage.max(self.first_page_stage());
        let seconds = match self.offer() {
            None => return,
            Some(Offer::Nothing) => {
                self.stop_showing();
                return;
            }
            Some(Offer::Step(step)) if step.rule == Rule::NextDoor => SECONDS_FOR_NEXT_DOOR,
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

fn taking_out(mistake: Mistake) -> PuzzleCommand {
    match mistake {
        Mistake::Number(_, square) => PuzzleCommand::Erase(square),
        Mistake::Link(link) => PuzzleCommand::ToggleLink(link),
    }
}

/// Writes `number` on the `square` that the player has chosen to try.
fn try_square(number: u64, square: Square, out: &mut Vec<Command>) {
    out.push(Command::Puzzle(PuzzleCommand::Write(number, square)));
}
