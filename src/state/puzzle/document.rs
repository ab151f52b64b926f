//! The puzzle as a document, and what each command does to it.

use super::{Attempt, BestTimes, Origin, PuzzleRequest};
use crate::board::{Conditions, MAX_SQUARES_WITH_GIVENS, Square};
use crate::files::Guess;
use crate::messages::board_name;
use crate::state::document::{Document, UndoStep, Work};

/// The clock alone has the state stored no more often than this.
const SECONDS_BETWEEN_STORES: u64 = 15;

#[derive(Clone, Debug, Default)]
pub struct PuzzleDocument {
    /// `None` until the first puzzle is set.
    attempt: Option<Attempt>,
    best_times: BestTimes,
    /// The puzzle that the view is setting.
    request: Option<PuzzleRequest>,
    /// The puzzle that was opened last, and the guesses that its reading took.
    reading: Option<(Conditions, Vec<Guess>)>,
}

#[derive(Clone, Debug)]
pub enum PuzzleCommand {
    /// Has the view set a puzzle or, with `None`, give that up.
    Request(Option<PuzzleRequest>),
    Begin(Box<Attempt>),
    /// Begins a puzzle from a text, whose reading took these guesses.
    Open(Box<Attempt>, Vec<Guess>),
    /// Begins an empty puzzle on this board, or moves the numbers typed so far to it.
    TypeOneIn(Conditions),
    SetTyping(bool),
    Write(u64, Square),
    /// Changes the given number that is being typed, as part of the step that wrote its first digit.
    Retype(Option<u64>, Square),
    Erase(Square),
    ToggleLink([Square; 2]),
    TogglePencilMark(u64, Square),
    /// Makes all that follows tentative. It does nothing if a try is open already.
    BeginTry,
    KeepTry,
    TakeBackTry,
    Restart,
    CountHint,
    AddSeconds(u64),
    /// Takes in the times from another window.
    AddBestTimes(BestTimes),
}

/// Only what is stored is compared.
impl PartialEq for PuzzleDocument {
    fn eq(&self, other: &Self) -> bool {
        self.attempt == other.attempt && self.best_times == other.best_times
    }
}

impl Document for PuzzleDocument {
    type Command = PuzzleCommand;
    type Work = Attempt;

    fn apply(&mut self, command: PuzzleCommand) {
        match command {
            PuzzleCommand::Request(request) => self.request = request,
            PuzzleCommand::Begin(attempt) => self.begin(*attempt),
            PuzzleCommand::Open(attempt, guesses) => {
                self.reading = Some((attempt.conditions.clone(), guesses));
                self.begin(*attempt);
            }
            PuzzleCommand::TypeOneIn(board) => self.type_one_in(board),
            PuzzleCommand::SetTyping(is_typing) => self.in_attempt(|attempt| {
                attempt.clear();
                attempt.origin = if is_typing { Origin::Typing } else { Origin::Typed };
            }),
            PuzzleCommand::Write(number, square) => {
                self.fill_in(|attempt| attempt.write(number, square));
            }
            PuzzleCommand::Retype(number, square) => self.in_attempt(|attempt| match number {
                _ if !attempt.is_typing() => {}
                Some(number) => attempt.write(number, square),
                None => attempt.erase(square),
            }),
            PuzzleCommand::Erase(square) => self.fill_in(|attempt| attempt.erase(square)),
            PuzzleCommand::ToggleLink(link) => self.fill_in(|attempt| attempt.toggle_link(link)),
            PuzzleCommand::TogglePencilMark(number, square) => {
                self.in_attempt(|attempt| attempt.toggle_pencil_mark(number, square));
            }
            PuzzleCommand::BeginTry => self.in_attempt(Attempt::begin_try),
            PuzzleCommand::KeepTry => self.in_attempt(Attempt::keep_try),
            PuzzleCommand::TakeBackTry => self.in_attempt(Attempt::take_back_try),
            PuzzleCommand::Restart => self.in_attempt(Attempt::clear),
            PuzzleCommand::CountHint => self.in_attempt(|attempt| {
                attempt.effort.hints = attempt.effort.hints.saturating_add(1);
            }),
            PuzzleCommand::AddSeconds(seconds) => self.in_attempt(|attempt| {
                attempt.effort.seconds = attempt.effort.seconds.saturating_add(seconds);
            }),
            PuzzleCommand::AddBestTimes(others) => self.best_times.merge(&others),
        }
    }

    fn step_of(command: &PuzzleCommand) -> UndoStep {
        match command {
            PuzzleCommand::Request(_)
            | PuzzleCommand::CountHint
            | PuzzleCommand::AddSeconds(_)
            | PuzzleCommand::AddBestTimes(_) => UndoStep::Passing,
            PuzzleCommand::Retype(..) => UndoStep::Continued,
            _ => UndoStep::Own,
        }
    }

    /// The first puzzle is no step, since the view would only set another in its place.
    fn is_a_step_from(&self, earlier: &Self) -> bool {
        match (&self.attempt, &earlier.attempt) {
            (Some(ours), Some(theirs)) => ours.position() != theirs.position(),
            _ => false,
        }
    }

    fn work(&self) -> Vec<Attempt> {
        self.attempt.iter().filter(|attempt| attempt.is_work()).cloned().collect()
    }

    fn edits(command: &PuzzleCommand, _: &Attempt) -> bool {
        matches!(
            command,
            PuzzleCommand::Write(..)
                | PuzzleCommand::Retype(..)
                | PuzzleCommand::Erase(_)
                | PuzzleCommand::ToggleLink(_)
                | PuzzleCommand::TogglePencilMark(..)
                | PuzzleCommand::KeepTry
                | PuzzleCommand::TakeBackTry
        )
    }

    /// A puzzle that is solved is no longer work, but it has all that was filled in on the way.
    fn holds(&self, work: &Attempt) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.includes(work))
    }

    fn inherit(&mut self, replaced: &Self) {
        self.best_times = replaced.best_times.clone();
        self.request = None;
        if let (Some(attempt), Some(replaced)) = (&mut self.attempt, &replaced.attempt)
            && attempt.conditions == replaced.conditions
        {
            attempt.effort = replaced.effort;
        }
    }
}

impl PuzzleDocument {
    pub fn new(attempt: Option<Attempt>, best_times: BestTimes) -> Self {
        Self { attempt, best_times, ..Self::default() }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn best_times(&self) -> &BestTimes {
        &self.best_times
    }

    pub fn request(&self) -> Option<&PuzzleRequest> {
        self.request.as_ref()
    }

    /// The guesses that the reading of the puzzle in hand took. `None` unless it was just read.
    pub fn guesses(&self) -> Option<&[Guess]> {
        let (opened, guesses) = self.reading.as_ref()?;
        (self.attempt()?.conditions == *opened).then_some(guesses)
    }

    /// A puzzle that has been begun before, here or among `earlier`, goes on from there.
    pub fn carried_on<'a>(
        &'a self,
        new: &'a Attempt,
        earlier: impl Iterator<Item = &'a Attempt>,
    ) -> Attempt {
        if new.is_begun() {
            return new.clone();
        }
        let begun = self.attempt.iter().chain(earlier).find(|old| old.includes(new));
        begun.unwrap_or(new).clone()
    }

    pub fn is_worth_storing(&self, command: &PuzzleCommand) -> bool {
        let (PuzzleCommand::AddSeconds(seconds), Some(attempt)) = (command, &self.attempt) else {
            return true;
        };
        let since_stored = attempt.effort.seconds % SECONDS_BETWEEN_STORES;
        since_stored.saturating_add(*seconds) >= SECONDS_BETWEEN_STORES
    }

    fn begin(&mut self, attempt: Attempt) {
        self.attempt = Some(attempt);
        self.request = None;
    }

    fn type_one_in(&mut self, board: Conditions) {
        if board.board.size().area() > MAX_SQUARES_WITH_GIVENS {
            return;
        }
        let mut attempt = Attempt::new(board.into());
        attempt.origin = Origin::Typing;
        if let Some(old) = self.attempt().filter(|old| old.is_typing()) {
            for (number, square) in old.conditions.givens.iter() {
                attempt.write(number, square);
            }
        }
        self.begin(attempt);
    }

    fn in_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Some(attempt) = &mut self.attempt {
            change(attempt);
        }
    }

    fn fill_in(&mut self, change: impl FnOnce(&mut Attempt)) {
        self.in_attempt(change);
        if let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.is_solved()) {
            attempt.keep_try();
            self.best_times.record(attempt);
        }
    }
}

impl Work for Attempt {
    /// Whether it is the same puzzle, with all that the other has filled in.
    fn includes(&self, other: &Self) -> bool {
        self.conditions == other.conditions && self.has_all_of(other)
    }

    fn kind(&self) -> &'static str {
        "puzzle"
    }

    fn title(&self) -> String {
        let board = board_name(&self.conditions.board);
        let filled = self.numbers().len();
        t!("puzzle.in_recent", board = board, filled = filled, last = self.last_number()).into()
    }

    fn reassurance(&self) -> Option<String> {
        Some(t!("puzzle.kept").into())
    }
}
