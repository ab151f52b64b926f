//! The banner that takes the transport's place while a click edits the board.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::app::theme::{self, CONTROL_HEIGHT, palette};
use crate::app::widgets::{Usable, bar_button_if, require};
use crate::state::{BoardCommand, Command, State, Tool};

pub fn editing(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let palette = palette(ui);
    let sentence = match (state.board_document().complaint(), state.tool()) {
        (Some(complaint), _) => RichText::new(complaint.to_string()).color(palette.error),
        (None, Some(Tool::End)) => theme::bold_text(t!("edit.end_banner"), 14.0),
        (None, _) => theme::bold_text(t!("edit.holes_banner"), 14.0),
    };
    undo_and_redo(ui, state, out);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let done =
            Button::new(RichText::new(t!("edit.done")).color(palette.ink)).fill(palette.blue);
        if ui.add_sized(vec2(80.0, CONTROL_HEIGHT + 2.0), done).clicked() {
            out.push(Command::UseTool(None));
        }
        let usable = require(state.conditions().is_drawn(), "why_not.nothing_drawn");
        if bar_button_if(ui, &usable, "edit.clear").on_hover_text(t!("edit.clear_tip")).clicked() {
            out.push(BoardCommand::ClearDrawing.into());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(sentence).wrap())
        });
    });
}

pub fn undo_and_redo(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    if bar_button_if(ui, &can_undo(state), "edit.undo").clicked() {
        out.push(Command::Undo);
    }
    if bar_button_if(ui, &can_redo(state), "edit.redo").clicked() {
        out.push(Command::Redo);
    }
}

pub fn can_undo(state: &State) -> Usable {
    require(state.can_undo(), "why_not.nothing_to_undo")
}

pub fn can_redo(state: &State) -> Usable {
    require(state.can_redo(), "why_not.nothing_to_redo")
}
