//! The buttons under a puzzle. They keep their places, whatever they say.

use egui::{Align, Button, Key, Layout, Ui, vec2};

use super::clock;
use super::help::Help;
use super::pen::Pen;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{
    Usable, bar_button_if, button_width, if_usable, primary_button, require, text_width,
};
use crate::app::{keys, panels};
use crate::playback::TransportCommand;
use crate::state::{Attempt, Command, PuzzleCommand, State};

/// All that the last button may say while a puzzle is being solved.
const MAIN_LABELS: [&str; 5] =
    ["play.hint", "puzzle.why", "puzzle.go_on", "puzzle.fill_in", "puzzle.take_out"];

pub fn show(
    ui: &mut Ui,
    state: &State,
    attempt: &Attempt,
    pen: &Pen,
    help: &mut Help,
    can_help: &Usable,
    out: &mut Vec<Command>,
) {
    let clicker = keys::clicker(ui, state);
    if clicker == Some(TransportCommand::Back) {
        out.push(Command::Undo);
    }
    if !panels::is_wide(ui) {
        // This leaves room for the clock in the smallest window.
        ui.spacing_mut().item_spacing.x = 5.0;
    }
    panels::presenter_controls(ui, state, out);
    panels::undo_and_redo(ui, state, out);
    let filled = pen.target().filter(|&at| attempt.has_erasable(at) && !attempt.is_solved());
    if bar_button_if(ui, &require(filled.is_some(), "why_not.no_entry"), "puzzle.erase").clicked() {
        out.extend(filled.map(|square| Command::Puzzle(PuzzleCommand::Erase(square))));
    }
    if panels::is_wide(ui) {
        ui.add_space(12.0);
    }
    let has_entries = !attempt.written().is_empty() || !attempt.links().is_empty();
    let can_check = can_help.clone().and(require(has_entries, "why_not.not_begun"));
    if bar_button_if(ui, &can_check, "puzzle.check").clicked() {
        help.check();
        ui.ctx().request_repaint();
    }
    if attempt.is_typing() {
        let usable = require(!attempt.conditions.givens.is_empty(), "why_not.no_givens");
        if main_button(ui, "puzzle.solve_it", &usable, can_help.is_ok()) {
            out.push(PuzzleCommand::SetTyping(false).into());
        }
    } else {
        let is_struck = keys::pressed(ui, Key::H) || clicker == Some(TransportCommand::Forward);
        let key = help.button();
        if main_button(ui, key, can_help, key != "play.hint") || (can_help.is_ok() && is_struck) {
            help.hint(out);
            ui.ctx().request_repaint();
        }
    }
    let count = t!("transport.count", step = attempt.numbers().len(), last = attempt.last_number());
    let shows_clock = state.preferences().puzzle.shows_clock && !attempt.is_typing();
    let time = clock::reading(attempt.effort.seconds);
    let wordings =
        if shows_clock { vec![format!("{time} · {count}"), time] } else { vec![count.into()] };
    let fits = |text: &String| text_width(ui, text) <= ui.available_width();
    let Some(figures) = wordings.into_iter().find(fits) else { return };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(figures));
}

fn main_button(ui: &mut Ui, key: &str, usable: &Usable, is_urged: bool) -> bool {
    let labels = MAIN_LABELS.into_iter().chain([key]);
    let width = labels.map(|key| button_width(ui, &t!(key))).fold(0.0, f32::max);
    let button =
        if usable.is_ok() && is_urged { primary_button(ui, key) } else { Button::new(t!(key)) };
    let size = vec2(width, CONTROL_HEIGHT + 2.0);
    if_usable(ui, usable, |ui| ui.add_sized(size, button)).clicked()
}
