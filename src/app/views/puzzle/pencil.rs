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
        let board = &attempt.conditions.board;
        let from = self
            .selected
            .filter(|&it| !attempt.is_typing() && !attempt.missing_beside(it).is_empty());
        let leaps = board.leaper().classic_leaps();
        let around = from.into_iter().flat_map(|from| board.reached(from, &leaps));
        let free = around.filter(|&it| attempt.number_on(it).is_none() && self.typed.is_none());
        free.map(|square| Note {
            square,
            kind: NoteKind::Candidate { figure: None, is_chosen: false },
        })
        .collect()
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
        let ([early, late], has_moved) = (digits(ui), self.cursor != cursor);
        if gesture.is_none() && early.is_empty() && !(has_moved || enters || escapes || erases) {
            return false;
        }
        self.slip = None;
        let mut commands =
            Vec::from_iter(early.into_iter().filter_map(|it| self.add_digit(attempt, it)));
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
                commands.extend(gesture.and_then(|it| self.act(attempt, it, may_write)));
            }
        }
        commands.extend(late.into_iter().filter_map(|digit| self.add_digit(attempt, digit)));
        out.extend(commands.into_iter().map(Command::Puzzle));
        true
    }

    fn erase(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let square = self.target()?;
        let has_links = attempt.links().as_flattened().contains(&square);
        self.slip = is_given(attempt, square).then_some(Slip::Given(square)).filter(|_| !has_links);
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
        self.selected = Some(to).filter(|&it| attempt.conditions.board.contains(it));
        if attempt.number_on(to).is_some() {
            return is_other.then_some(PuzzleCommand::Erase(to));
        }
        let from = from.filter(|&from| may_write && from != to)?;
        if !attempt.is_move([from, to]) {
            self.slip = matches!(gesture, Gesture::Join(_)).then_some(Slip::NoMove([from, to]));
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
        let square = self.target().filter(|&it| attempt.conditions.board.contains(it))?;
        if is_given(attempt, square) {
            self.slip = Some(Slip::Given(square));
            return None;
        }
        let number = 10 * self.typed.map_or(0, |(digits, _)| digits) + u64::from(digit);
        self.typed = Some((number, square)).filter(|_| number > 0);
        let mut longer = (10 * number..=attempt.last_number())
            .filter(|it| it.to_string().starts_with(&number.to_string()));
        let may_go_on = match attempt.is_typing() {
            true => number.checked_ilog10() < attempt.last_number().checked_ilog10(),
            false => longer.any(|it| attempt.is_missing(it) || !attempt.is_missing(number)),
        };
        if may_go_on { None } else { self.finish_number(attempt) }
    }

    fn finish_number(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let (number, square) = self.typed.take()?;
        self.selected = Some(square);
        self.slip = (number > attempt.last_number()).then_some(Slip::OutOfRange(number, square));
        Some(PuzzleCommand::Write(number, square))
    }
}

fn is_given(attempt: &Attempt, square: Square) -> bool {
    attempt.conditions.board.contains(square) && !attempt.is_open(square)
}

/// Those of this frame, a Chinese keyboard's too: before its first other key, and after.
fn digits(ui: &Ui) -> [Vec<u32>; 2] {
    let is_other_key = |event: &Event| {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, Enter};
        matches!(
            event,
            Event::Key {
                pressed: true,
                key: ArrowDown | ArrowLeft | ArrowRight | ArrowUp | Backspace | Delete | Enter,
                ..
            }
        )
    };
    let text =
        |event: &Event| if let Event::Text(text) = event { normalise(text) } else { String::new() };
    let events = if keys::are_taken(ui) { Vec::new() } else { ui.input(|it| it.events.clone()) };
    let (early, late) =
        events.split_at(events.iter().position(is_other_key).unwrap_or(events.len()));
    [early, late].map(|events| {
        events
            .iter()
            .map(text)
            .collect::<String>()
            .chars()
            .filter_map(|it| it.to_digit(10))
            .collect()
    })
}
