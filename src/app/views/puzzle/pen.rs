//! Turns clicks, drags and keys on the board into numbers, pencil marks and links.

use egui::{Event, Key, Ui};

use super::digits::{self, PendingNumber};
use super::slip::Slip;
use crate::app::board::Gesture;
use crate::app::cards::is_within;
use crate::app::keys;
use crate::board::{Conditions, Square};
use crate::draw::{Note, NoteKind};
use crate::state::{Attempt, Command, PuzzleCommand, Way};

/// For this long after a digit of a given number, the next is expected and nothing is judged.
const SECONDS_FOR_A_DIGIT: f64 = 0.7;

#[derive(Default)]
pub struct Pen {
    pub selected: Option<Square>,
    /// Whether numbers are pencilled in, and not written.
    pub makes_marks: bool,
    /// Why the last thing that the user did wrote nothing.
    pub slip: Option<Slip>,
    pending: Option<PendingNumber>,
    /// The entry of the last frame, which may have closed a gap.
    landing: Option<Landing>,
    /// Where the keyboard's cursor is to go.
    jump: Option<Square>,
    /// The puzzle that all this is about. `None` for one whose numbers are being typed in.
    puzzle: Option<Conditions>,
    /// Where the keyboard's cursor was in the last frame.
    cursor: Option<Square>,
}

#[derive(Clone, Copy)]
struct Landing {
    square: Square,
    way: Way,
    /// Someone who types numbers steers the cursor for each, and would lose track if it jumped.
    takes_cursor: bool,
}

impl Pen {
    pub fn follow(&mut self, attempt: &Attempt) {
        let puzzle = (!attempt.is_typing()).then(|| attempt.conditions.clone());
        if puzzle != self.puzzle {
            *self = Self { puzzle, cursor: self.cursor, ..Self::default() };
        }
        self.selected.take_if(|square| !attempt.conditions.board.contains(*square));
        if attempt.is_typing() {
            // Undo may have taken the first digit back.
            self.pending.take_if(|typed| attempt.number_on(typed.square) != Some(typed.number));
        } else if let Some(Landing { square, way, takes_cursor }) = self.landing.take()
            && self.selected == Some(square)
            && let Some(end) = attempt.end_of_run(square, way)
        {
            self.selected = Some(end);
            self.jump = takes_cursor.then_some(end);
        }
    }

    /// Selects a square from outside the board. The keyboard's cursor goes there too.
    pub fn go_to(&mut self, square: Square) {
        self.selected = Some(square);
        self.jump = Some(square);
        self.slip = None;
        self.pending = None;
    }

    pub fn take_jump(&mut self) -> Option<Square> {
        let square = self.jump.take()?;
        self.cursor = self.cursor.and(Some(square));
        Some(square)
    }

    /// The square that digits and Delete go to.
    pub fn target(&self) -> Option<Square> {
        self.cursor.or(self.selected)
    }

    /// The digits so far of a number that may have more.
    pub fn typed(&self) -> Option<(u64, Square)> {
        self.pending.map(|typed| (typed.number, typed.square))
    }

    /// Whether a given number was begun a moment ago, so that a verdict on it would be hasty.
    pub fn awaits_given_digit(&self, ui: &Ui, attempt: &Attempt) -> bool {
        attempt.is_typing()
            && self
                .pending
                .is_some_and(|typed| is_within(ui.ctx(), typed.time, SECONDS_FOR_A_DIGIT))
    }

    /// The empty squares that are a move from the selected one.
    pub fn reachable(&self, attempt: &Attempt) -> Vec<Square> {
        let Some(from) = self.selected else { return Vec::new() };
        let board = &attempt.conditions.board;
        let leaps = board.leaper().classic_leaps();
        board.reached(from, &leaps).filter(|&square| attempt.number_on(square).is_none()).collect()
    }

    /// A dot on each square that a click would write to.
    pub fn notes(&self, attempt: &Attempt) -> Vec<Note> {
        let has_gap = self.selected.is_some_and(|from| !attempt.missing_beside(from).is_empty());
        if !has_gap || self.pending.is_some() {
            return Vec::new();
        }
        let kind = NoteKind::Candidate { figure: None, is_chosen: false };
        self.reachable(attempt).into_iter().map(|square| Note { square, kind }).collect()
    }

    /// Takes the digits so far for the whole number.
    pub fn finish(&mut self, attempt: &Attempt, out: &mut Vec<Command>) {
        out.extend(self.finish_number(attempt).map(Command::Puzzle));
    }

    /// `ui` is the panel that has the board. Returns whether the user did anything there.
    pub fn read(
        &mut self,
        ui: &Ui,
        attempt: &Attempt,
        gesture: Option<Gesture>,
        cursor: Option<Square>,
        out: &mut Vec<Command>,
    ) -> bool {
        if self.slip.is_some() && ui.input(|input| input.events.iter().any(is_press)) {
            self.slip = None;
            ui.ctx().request_repaint();
        }
        // A button acts when it is let go, and by then the number must be on the board.
        if ui.input(|input| input.pointer.any_pressed()) && !ui.rect_contains_pointer(ui.max_rect())
        {
            self.finish(attempt, out);
        }
        let [enters, escapes] = [Key::Enter, Key::Escape].map(|key| keys::pressed(ui, key));
        let erases = keys::pressed(ui, Key::Delete) || keys::pressed(ui, Key::Backspace);
        let [early, late] = digits::of_frame(ui);
        let has_moved = self.cursor != cursor;
        if gesture.is_none() && early.is_empty() && !(has_moved || enters || escapes || erases) {
            return false;
        }
        self.slip = None;
        let now = ui.ctx().time();
        let mut commands = Vec::new();
        for digit in early {
            commands.extend(self.add_digit(attempt, digit, now));
        }
        self.cursor = cursor;
        match self.pending {
            Some(_) if escapes || erases => commands.extend(self.drop_number(attempt)),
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
        for digit in late {
            commands.extend(self.add_digit(attempt, digit, now));
        }
        out.extend(commands.into_iter().map(Command::Puzzle));
        true
    }

    fn erase(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let square = self.target()?;
        if is_given(attempt, square) && !attempt.has_erasable(square) {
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
        let (from, to) = match gesture {
            Gesture::Pick(square) | Gesture::PickOther(square) => (self.selected, square),
            Gesture::Join([from, to]) if attempt.number_on(to).is_some() => (Some(to), from),
            Gesture::Join([from, to]) => (Some(from), to),
            Gesture::Drop(_) | Gesture::Drag(_) => return None,
        };
        let is_other = matches!(gesture, Gesture::PickOther(_));
        let is_drag = matches!(gesture, Gesture::Join(_));
        self.selected = attempt.conditions.board.contains(to).then_some(to);
        if attempt.number_on(to).is_some() {
            return is_other.then_some(PuzzleCommand::Erase(to));
        }
        if !may_write {
            return None;
        }
        let Some(from) = from.filter(|&from| attempt.is_move([from, to])) else {
            if is_drag {
                self.slip = from.map(|from| Slip::NoMove([from, to]));
            }
            let has_marks = !attempt.pencil_marks_on(to).is_empty();
            return (is_other && has_marks).then_some(PuzzleCommand::Erase(to));
        };
        let is_from_empty = attempt.number_on(from).is_none();
        match attempt.missing_beside(from)[..] {
            [] if is_from_empty && (is_drag || is_other) => Some(self.link([from, to])),
            // A drag has no second button to say which way the numbers run.
            [_, _] if is_drag => Some(self.link([from, to])),
            [_, previous] if is_other => self.step(attempt, previous, [from, to]),
            [number, ..] => self.step(attempt, number, [from, to]),
            [] => None,
        }
    }

    fn link(&mut self, [from, to]: [Square; 2]) -> PuzzleCommand {
        self.landing = Some(Landing { square: to, way: Way::Up, takes_cursor: true });
        PuzzleCommand::ToggleLink([from, to])
    }

    /// Goes on from a number to an empty neighbour. A pencil mark leaves the number selected, so
    /// that its other neighbours can be marked too.
    fn step(
        &mut self,
        attempt: &Attempt,
        number: u64,
        [from, to]: [Square; 2],
    ) -> Option<PuzzleCommand> {
        if self.makes_marks {
            self.selected = Some(from);
            return self.mark(attempt, number, to);
        }
        let is_next = attempt.beside(number, Way::Down) == attempt.number_on(from);
        let way = if is_next { Way::Up } else { Way::Down };
        self.landing = Some(Landing { square: to, way, takes_cursor: true });
        Some(PuzzleCommand::Write(number, to))
    }

    fn mark(&mut self, attempt: &Attempt, number: u64, square: Square) -> Option<PuzzleCommand> {
        self.slip = Slip::of_mark(number, square, attempt);
        self.slip.is_none().then_some(PuzzleCommand::TogglePencilMark(number, square))
    }

    /// An entry is written as soon as no more digits can be meant. A given number is written digit
    /// by digit, so that it counts whatever the user does next.
    fn add_digit(&mut self, attempt: &Attempt, digit: u32, time: f64) -> Vec<PuzzleCommand> {
        let board = &attempt.conditions.board;
        let Some(square) = self.target().filter(|&square| board.contains(square)) else {
            return Vec::new();
        };
        if is_given(attempt, square) {
            self.slip = Some(Slip::Given(square));
            return Vec::new();
        }
        if self.makes_marks && attempt.number_on(square).is_some() {
            self.slip = Some(Slip::Filled(square));
            return Vec::new();
        }
        let earlier = self.pending.take();
        let number = 10 * earlier.map_or(0, |typed| typed.number) + u64::from(digit);
        if number == 0 {
            return Vec::new();
        }
        let replaced = earlier.map_or(attempt.number_on(square), |typed| typed.replaced);
        self.pending = Some(PendingNumber { number, square, replaced, time });
        let mut commands = Vec::new();
        if attempt.is_typing() {
            commands.push(match earlier {
                Some(_) => PuzzleCommand::Retype(Some(number), square),
                None => PuzzleCommand::Write(number, square),
            });
        }
        if !digits::may_go_on(number, attempt) {
            commands.extend(self.finish_number(attempt));
        }
        commands
    }

    fn finish_number(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let PendingNumber { number, square, .. } = self.pending?;
        if !self.makes_marks {
            self.selected = Some(square);
        }
        if number > attempt.last_number() {
            self.slip = Some(Slip::OutOfRange(number, square));
            return self.drop_number(attempt);
        }
        self.pending = None;
        if attempt.is_typing() {
            None
        } else if self.makes_marks {
            self.mark(attempt, number, square)
        } else {
            self.landing = Some(Landing { square, way: Way::Up, takes_cursor: false });
            Some(PuzzleCommand::Write(number, square))
        }
    }

    /// Leaves the square as it was before the first digit.
    fn drop_number(&mut self, attempt: &Attempt) -> Option<PuzzleCommand> {
        let PendingNumber { square, replaced, .. } = self.pending.take()?;
        attempt.is_typing().then_some(PuzzleCommand::Retype(replaced, square))
    }
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
}

fn is_given(attempt: &Attempt, square: Square) -> bool {
    attempt.conditions.board.contains(square) && !attempt.is_open(square)
}
