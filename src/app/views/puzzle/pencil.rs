//! Turns clicks, drags and keys on the board into numbers and links.

use egui::{Event, Key, Ui};

use crate::app::board::Gesture;
use crate::app::keys;
use crate::board::notation::normalise;
use crate::board::{Conditions, Square};
use crate::draw::{Note, NoteKind};
use crate::state::{Attempt, Command, PuzzleCommand};

#[derive(Default)]
pub struct Pencil {
    pub selected: Option<Square>,
    /// The digits so far of a number that may have more.
    pub typed: Option<(u64, Square)>,
    /// Why the last thing that the user did wrote nothing.
    pub slip: Option<Slip>,
    /// The puzzle that all this is about. `None` for one whose numbers are being typed in.
    puzzle: Option<Conditions>,
    /// Where the keyboard's cursor was in the last frame.
    cursor: Option<Square>,
}

#[derive(Clone, Copy)]
pub enum Slip {
    OutOfRange(u64, Square),
    Given(Square),
    NoMove([Square; 2]),
}

impl Pencil {
    pub fn follow(&mut self, attempt: &Attempt) {
        let puzzle = (!attempt.is_typing()).then(|| attempt.conditions.clone());
        if puzzle != self.puzzle {
            *self = Self { puzzle, cursor: self.cursor, ..Self::default() };
        }
        self.selected.take_if(|square| !attempt.conditions.board.contains(*square));
    }

    /// The square that digits and Delete go to.
    pub fn target(&self) -> Option<Square> {
        self.cursor.or(self.selected)
    }

    /// A dot on each square that a click would write to.
    pub fn notes(&self, attempt: &Attempt) -> Vec<Note> {
        let Some(from) = self.selected else { return Vec::new() };
        if attempt.is_typing() || self.typed.is_some() || attempt.missing_beside(from).is_empty() {
            return Vec::new();
        }
        let board = &attempt.conditions.board;
        let kind = NoteKind::Candidate { figure: None, is_chosen: false };
        let leaps = board.leaper().classic_leaps();
        let free =
            board.reached(from, &leaps).filter(|&square| attempt.number_on(square).is_none());
        free.map(|square| Note { square, kind }).collect()
    }

    /// Returns whether the user did anything.
    pub fn read(
        &mut self,
        ui: &Ui,
        attempt: &Attempt,
        gesture: Option<Gesture>,
        cursor: Option<Square>,
        out: &mut Vec<Command>,
    ) -> bool {
        let [enters, escapes] = [Key::Enter, Key::Escape].map(|key| keys::pressed(ui, key));
        let erases = keys::pressed(ui, Key::Delete) || keys::pressed(ui, Key::Backspace);
        let [early, late] = digits(ui);
        let has_moved = self.cursor != cursor;
        if gesture.is_none() && early.is_empty() && !(has_moved || enters || escapes || erases) {
            return false;
        }
        self.slip = None;
        let mut commands: Vec<_> =
            early.into_iter().filter_map(|digit| self.add_digit(attempt, digit)).collect();
        self.cursor = cursor;
        match self.typed {
            Some(_) if escapes || erases => self.typed = None,
            Some(_) if enters => commands.extend(self.finish_number(attempt)),
            _ if escapes => self.selected = None,
            _ if erases => commands.extend(self.erase(attempt)),
            _ => {
                if has_moved || gesture.is_some() {
                    commands.extend(self.finish_number(attempt));
                }
                // What a click writes would depend on the number that it has just finished.
                let may_write = commands.is_empty() && !attempt.is_typing();
                commands.extend(gesture.and_then(|gesture| self.act(attempt, gesture, may_write)));
            }
        }
        commands.extend(late.into_iter().filter_map(|digit| self.add_digit(attempt, digit)));
        out.extend(commands.into_iter().map(Command::Puzzle));
        true
    }

    fn erase(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let square = self.target()?;
        let has_links = attempt.links().as_flattened().contains(&square);
        if is_given(attempt, square) && !has_links {
            self.slip = Some(Slip::Given(square));
        }
        Some(PuzzleCommand::Erase(square))
    }

    fn act(
        &mut self,
        attempt: &Attempt,
        gesture: Gesture,
        may_write: bool,
    ) -> Option<PuzzleCommand> {
        let (from, to, is_other) = match gesture {
            Gesture::Pick(square) => (self.selected, square, false),
            Gesture::PickOther(square) => (self.selected, square, true),
            Gesture::Join([from, to]) if attempt.number_on(to).is_some() => (Some(to), from, false),
            Gesture::Join([from, to]) => (Some(from), to, attempt.number_on(from).is_none()),
            Gesture::Drop(_) | Gesture::Drag(_) => return None,
        };
        self.selected = attempt.conditions.board.contains(to).then_some(to);
        if attempt.number_on(to).is_some() {
            return is_other.then_some(PuzzleCommand::Erase(to));
        }
        let from = from?;
        if !may_write || from == to {
            return None;
        }
        if !attempt.is_move([from, to]) {
            if let Gesture::Join(_) = gesture {
                self.slip = Some(Slip::NoMove([from, to]));
            }
            return None;
        }
        let missing = attempt.missing_beside(from);
        match (attempt.number_on(from), is_other) {
            (None, true) => Some(PuzzleCommand::ToggleLink([from, to])),
            (_, true) => missing.last().map(|&previous| PuzzleCommand::Write(previous, to)),
            (_, false) => missing.first().map(|&next| PuzzleCommand::Write(next, to)),
        }
    }

    /// A number is written as soon as no more digits can be meant.
    fn add_digit(&mut self, attempt: &Attempt, digit: u32) -> Option<PuzzleCommand> {
        let square = self.target().filter(|&square| attempt.conditions.board.contains(square))?;
        if is_given(attempt, square) {
            self.slip = Some(Slip::Given(square));
            return None;
        }
        let number = 10 * self.typed.map_or(0, |(digits, _)| digits) + u64::from(digit);
        self.typed = if number > 0 { Some((number, square)) } else { None };
        if may_go_on(number, attempt) { None } else { self.finish_number(attempt) }
    }

    fn finish_number(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let (number, square) = self.typed.take()?;
        self.selected = Some(square);
        self.slip = (number > attempt.last_number()).then_some(Slip::OutOfRange(number, square));
        Some(PuzzleCommand::Write(number, square))
    }
}

/// Whether the digits of `number` may be the beginning of a longer number that the player means.
fn may_go_on(number: u64, attempt: &Attempt) -> bool {
    if attempt.is_typing() {
        return number.checked_ilog10() < attempt.last_number().checked_ilog10();
    }
    let digits = number.to_string();
    let mut longer = (10 * number..=attempt.last_number())
        .filter(|longer| longer.to_string().starts_with(&digits));
    longer.any(|longer| attempt.is_missing(longer) || !attempt.is_missing(number))
}

fn is_given(attempt: &Attempt, square: Square) -> bool {
    attempt.conditions.board.contains(square) && !attempt.is_open(square)
}

/// The digits that were typed in this frame, a Chinese keyboard's too: those before its first arrow
/// or editing key, which belong to the old square, and those after it.
fn digits(ui: &Ui) -> [Vec<u32>; 2] {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, Enter};

    let mut digits = [Vec::new(), Vec::new()];
    if keys::are_taken(ui) {
        return digits;
    }
    let mut part = 0;
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Text(text) => {
                digits[part].extend(normalise(&text).chars().filter_map(|sign| sign.to_digit(10)));
            }
            Event::Key {
                pressed: true,
                key: ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Backspace | Delete | Enter,
                ..
            } => part = 1,
            _ => {}
        }
    }
    digits
}
