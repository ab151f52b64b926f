//! The banner that takes the transport's place while a click edits the board.

use egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::app::theme::{self, CONTROL_HEIGHT, palette};

use crate::state::{Command, State, Tool};

pub fn editing(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let palette = palette(ui);
    let sentence = match (state.complaint(), state.tool()) {
        (Some(complaint), _) => RichText::new(complaint.to_string()).color(palette.error),
        (None, Some(Tool::End)) => theme::bold_text(t!("edit.end_banner"), 14.0),
        (None, _) => theme::bold_text(t!("edit.holes_banner"), 14.0),
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let done =
            Button::new(RichText::new(t!("edit.done")).color(palette.ink)).fill(palette.blue);
        if ui.add_sized(vec2(80.0, CONTROL_HEIGHT + 2.0), done).clicked() {
            out.push(Command::UseTool(None));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(sentence).wrap())
        });
    });
}
