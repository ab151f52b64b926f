//! The banner that takes the transport's place while a click edits the board.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::app::theme::{self, CONTROL_HEIGHT, palette};
use crate::app::widgets::bar_button;
use crate::state::{Command, State, Tool};

pub fn editing(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let palette = palette(ui);
    let sentence = match (state.complaint(), state.tool()) {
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
        let clear = bar_button(ui, "edit.clear", state.conditions().is_drawn());
        out.extend(
            clear.on_hover_text(t!("edit.clear_tip")).clicked().then_some(Command::ClearDrawing),
        );
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(sentence).wrap())
        });
    });
}

pub fn undo_and_redo(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    out.extend(bar_button(ui, "edit.undo", state.can_undo()).clicked().then_some(Command::Undo));
    out.extend(bar_button(ui, "edit.redo", state.can_redo()).clicked().then_some(Command::Redo));
}
