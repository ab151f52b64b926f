//! The buttons under a puzzle. They keep their places, whatever they say.

use egui::{Align, Button, Key, Label, Layout, RichText, Ui, vec2};

use super::clock;
use super::help::Help;
use super::pencil::Pencil;
use crate::app::theme::{CONTROL_HEIGHT, palette};
use crate::app::widgets::{bar_button, button_width};
use crate::app::{keys, panels};
use crate::playback::TransportCommand;
use crate::state::{Attempt, Command, PuzzleCommand, State};

/// All that the last button may say.
const MAIN_LABELS: [&str; 6] = [
    "play.hint",
    "puzzle.why",
    "puzzle.go_on",
    "puzzle.fill_in",
    "puzzle.take_out",
    "puzzle.solve_it",
];

pub fn show(
    ui: &mut Ui,
    state: &State,
    attempt: &Attempt,
    pencil: &Pencil,
    help: &mut Help,
    can_help: bool,
    out: &mut Vec<Command>,
) {
    let clicker = keys::clicker(ui, state);
    out.extend((clicker == Some(TransportCommand::Back)).then_some(Command::Undo));
    panels::presenter_controls(ui, state, out);
    panels::undo_and_redo(ui, state, out);
    let has_entry = |&square: &_| {
        let has_number = attempt.number_on(square).is_some() && attempt.is_open(square);
        !attempt.is_solved() && (has_number || attempt.links().as_flattened().contains(&square))
    };
    let filled = pencil.target().filter(has_entry);
    if bar_button(ui, "puzzle.erase", filled.is_some()).clicked() {
        out.extend(filled.map(|square| Command::Puzzle(PuzzleCommand::Erase(square))));
    }
    ui.add_space(12.0);
    if bar_button(ui, "puzzle.check", can_help && attempt.is_begun()).clicked() {
        help.check();
        ui.ctx().request_repaint();
    }
    if attempt.is_typing {
        let solves =
            main_button(ui, "puzzle.solve_it", !attempt.conditions.givens.is_empty(), can_help);
        out.extend(solves.then_some(Command::Puzzle(PuzzleCommand::SetTyping(false))));
    } else {
        let is_struck = keys::pressed(ui, Key::H) || clicker == Some(TransportCommand::Forward);
        let key = help.button();
        if main_button(ui, key, can_help, key != "play.hint") || (can_help && is_struck) {
            help.hint(out);
            ui.ctx().request_repaint();
        }
    }
    let count = t!("transport.count", step = attempt.numbers().len(), last = attempt.last_number());
    let shows_clock = state.preferences().puzzle.shows_clock && !attempt.is_typing;
    let time = shows_clock.then(|| format!("{} · ", clock::reading(attempt.effort.seconds)));
    let figures = Label::new(time.unwrap_or_default() + &count).truncate();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(figures));
}

fn main_button(ui: &mut Ui, key: &str, is_enabled: bool, is_urged: bool) -> bool {
    let width = MAIN_LABELS.map(|key| button_width(ui, &t!(key))).into_iter().fold(0.0, f32::max);
    let button = match is_enabled && is_urged {
        true => Button::new(RichText::new(t!(key)).color(palette(ui).ink)).fill(palette(ui).blue),
        false => Button::new(t!(key)),
    };
    let size = vec2(width, CONTROL_HEIGHT + 2.0);
    ui.add_enabled_ui(is_enabled, |ui| ui.add_sized(size, button)).inner.clicked()
}
