//! Still missing: a button for each gap, and the key that goes from one gap to the next.

use std::ops::RangeInclusive;

use egui::{Button, Key, RichText, Ui, vec2};

use super::pen::Pen;
use crate::app::keys;
use crate::app::theme::{CONTROL_HEIGHT, palette};
use crate::app::widgets::heading;
use crate::state::{Attempt, Command};

const GAPS_IN_A_ROW: usize = 3;

/// A name with more digits than this is set smaller.
const MOST_DIGITS_AT_FULL_SIZE: usize = 5;

/// The gap with the number `in_question` stands out, and so does the one that a click would fill.
pub fn show(ui: &mut Ui, attempt: &Attempt, pen: &mut Pen, in_question: Option<u64>) {
    let gaps = attempt.gaps();
    if attempt.conditions.givens.is_empty() || gaps.is_empty() {
        return;
    }
    heading(ui, &t!("puzzle.missing"));
    let spacing = ui.spacing().item_spacing.x;
    let width = ((ui.available_width() + spacing) / GAPS_IN_A_ROW as f32 - spacing).floor();
    let in_hand = next_number(attempt, pen);
    for row in gaps.chunks(GAPS_IN_A_ROW) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 0.0;
            for gap in row {
                let has = |number: Option<u64>| number.is_some_and(|number| gap.contains(&number));
                let mut button = Button::new(label(gap)).selected(has(in_hand));
                if has(in_question) {
                    button = button.fill(palette(ui).marked[0]);
                }
                let response = ui.add_sized(vec2(width, CONTROL_HEIGHT), button);
                if response.clicked()
                    && let Some(square) = attempt.way_into(gap)
                {
                    pen.go_to(square);
                    // The arrow keys then go on from the selected square.
                    response.surrender_focus();
                    ui.ctx().request_repaint();
                }
                response.on_hover_text(t!("solving.gap_tip"));
            }
        });
    }
}

/// G selects the next gap, and Shift+G the one before.
pub fn read_keys(ui: &Ui, attempt: &Attempt, pen: &mut Pen, out: &mut Vec<Command>) {
    if !keys::pressed(ui, Key::G) {
        return;
    }
    pen.finish(attempt, out);
    let gaps = attempt.gaps();
    let selected = pen.selected.and_then(|square| attempt.number_on(square));
    let here = next_number(attempt, pen).or(selected);
    let mut before = gaps.iter().filter(|gap| here.is_some_and(|here| *gap.end() < here));
    let mut after = gaps.iter().filter(|gap| here.is_some_and(|here| *gap.start() > here));
    let gap = if keys::struck(ui, Key::G).is_some_and(|held| held.shift) {
        // A gap that begins with 1 is entered from its end, where the next gap may begin too.
        before.rfind(|gap| attempt.way_into(gap) != pen.selected).or(gaps.last())
    } else {
        after.next().or(gaps.first())
    };
    if let Some(square) = gap.and_then(|gap| attempt.way_into(gap)) {
        pen.go_to(square);
        ui.ctx().request_repaint();
    }
}

/// The number that a click would write.
fn next_number(attempt: &Attempt, pen: &Pen) -> Option<u64> {
    attempt.missing_beside(pen.selected?).first().copied()
}

fn label(gap: &RangeInclusive<u64>) -> RichText {
    let text = if gap.start() == gap.end() {
        gap.end().to_string()
    } else {
        format!("{}–{}", gap.start(), gap.end())
    };
    let digits = text.chars().filter(char::is_ascii_digit).count();
    RichText::new(text).size(if digits > MOST_DIGITS_AT_FULL_SIZE { 11.0 } else { 13.0 })
}
