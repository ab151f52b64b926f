//! Numbers as they are typed, digit by digit.

use egui::{Event, Key, Ui};

use crate::app::keys;
use crate::board::Square;
use crate::board::notation::normalise;
use crate::state::Attempt;

/// The digits so far of a number that may have more.
#[derive(Clone, Copy)]
pub struct PendingNumber {
    pub number: u64,
    pub square: Square,
    /// What the square had before the first digit.
    pub replaced: Option<u64>,
    /// When the last digit was typed.
    pub time: f64,
}

/// Whether the digits of `number` may be the beginning of a longer number that the player means.
pub fn may_go_on(number: u64, attempt: &Attempt) -> bool {
    if attempt.is_typing() {
        return number.checked_ilog10() < attempt.last_number().checked_ilog10();
    }
    let digits = number.to_string();
    let mut longer = (10 * number..=attempt.last_number())
        .filter(|longer| longer.to_string().starts_with(&digits));
    longer.any(|longer| attempt.is_missing(longer) || !attempt.is_missing(number))
}

/// The digits that were typed in this frame, a Chinese keyboard's too: those before its first arrow
/// or editing key, which belong to the old square, and those after it.
pub fn of_frame(ui: &Ui) -> [Vec<u32>; 2] {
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
