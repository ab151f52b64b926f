//! What helps to solve the puzzle in hand: pencil marks, Try and Show me how, and their keys.

use egui::{Align, Button, Key, Layout, Response, Ui};

use super::help::Help;
use super::panel::{half_button, halves};
use super::pen::Pen;
use crate::app::keys;
use crate::app::panels::{self, Status};
use crate::app::theme::{CONTROL_HEIGHT, palette};
use crate::app::widgets::{Usable, if_usable, require, wide_button_if};
use crate::state::{Attempt, Command, PuzzleCommand, State};

pub fn show(
    ui: &mut Ui,
    state: &State,
    attempt: &Attempt,
    pen: &mut Pen,
    help: &mut Help,
    can_help: &Usable,
    out: &mut Vec<Command>,
) {
    let is_open = require(!attempt.is_typing(), "why_not.is_typing")
        .and(require(!attempt.is_solved(), "why_not.is_solved"));
    let can_help = &is_open.clone().and(can_help.clone());
    halves(ui, |ui, width| {
        let pencil = Button::new(t!("solving.pencil")).selected(pen.makes_marks);
        let pencil = half_button(ui, width, &is_open, pencil);
        if pencil.on_hover_text(t!("solving.pencil_tip")).clicked() {
            toggle_pencil(ui, attempt, pen, out);
        }
        if show_how_button(ui, width, help, can_help).clicked() {
            if help.is_showing() {
                help.stop_showing();
            } else {
                help.show_how(out);
            }
            ui.ctx().request_repaint();
        }
    });
    if let Some(command) = try_buttons(ui, attempt, &is_open) {
        pen.finish(attempt, out);
        out.push(command.into());
    }
    ui.horizontal(|ui| {
        panels::edit_preferences(state, out, |preferences| {
            ui.checkbox(&mut preferences.puzzle.shows_clock, t!("puzzle.clock"))
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let can_restart = require(attempt.is_begun(), "why_not.not_begun");
            let restart = Button::new(t!("play.restart")).min_size([0.0, CONTROL_HEIGHT].into());
            if if_usable(ui, &can_restart, |ui| ui.add(restart)).clicked() {
                out.push(PuzzleCommand::Restart.into());
            }
        });
    });
}

pub fn read_keys(ui: &Ui, attempt: &Attempt, pen: &mut Pen, out: &mut Vec<Command>) {
    if attempt.is_typing() {
        return;
    }
    if keys::pressed(ui, Key::P) {
        toggle_pencil(ui, attempt, pen, out);
    }
    let bindings = [
        (Key::T, PuzzleCommand::BeginTry),
        (Key::K, PuzzleCommand::KeepTry),
        (Key::B, PuzzleCommand::TakeBackTry),
    ];
    for (key, command) in bindings {
        if keys::pressed(ui, key) {
            pen.finish(attempt, out);
            out.push(command.into());
        }
    }
}

/// Present has no panel, so there the status line has the buttons that end a try.
pub fn for_presenter(status: Status, state: &State, attempt: &Attempt) -> Status {
    if !state.is_presenting() || !attempt.is_trying() {
        return status;
    }
    let status = status.with(t!("solving.keep"), PuzzleCommand::KeepTry);
    status.with(t!("solving.take_back"), PuzzleCommand::TakeBackTry)
}

fn toggle_pencil(ui: &Ui, attempt: &Attempt, pen: &mut Pen, out: &mut Vec<Command>) {
    pen.finish(attempt, out);
    pen.makes_marks = !pen.makes_marks;
    ui.ctx().request_repaint();
}

fn show_how_button(ui: &mut Ui, width: f32, help: &Help, can_help: &Usable) -> Response {
    let label = if help.is_showing() { t!("puzzle.stop_showing") } else { t!("puzzle.show_how") };
    half_button(ui, width, can_help, Button::new(label)).on_hover_text(t!("puzzle.show_how_tip"))
}

/// Try, or in its place the two ways to end a try. Returns what was asked for.
fn try_buttons(ui: &mut Ui, attempt: &Attempt, is_open: &Usable) -> Option<PuzzleCommand> {
    let mut asked = None;
    halves(ui, |ui, width| {
        if !attempt.is_trying() {
            let begin = wide_button_if(ui, is_open, t!("solving.try"));
            if begin.on_hover_text(t!("solving.try_tip")).clicked() {
                asked = Some(PuzzleCommand::BeginTry);
            }
            return;
        }
        let endings = [
            ("solving.keep", "solving.keep_tip", PuzzleCommand::KeepTry),
            ("solving.take_back", "solving.take_back_tip", PuzzleCommand::TakeBackTry),
        ];
        for (name, tip, command) in endings {
            let button = Button::new(t!(name)).fill(palette(ui).tried[1]);
            if half_button(ui, width, is_open, button).on_hover_text(t!(tip)).clicked() {
                asked = Some(command);
            }
        }
    });
    asked
}
