//! What the dialogs have in common.

use egui::{Button, Frame, Id, Modal, RichText, Ui, vec2};

use super::{Usable, bar_button, if_usable};
use crate::app::theme::{CONTROL_HEIGHT, palette};

pub enum DialogButton {
    Confirm,
    Cancel,
}

pub fn dialog(ui: &Ui, name: &str) -> Modal {
    let frame = Frame::popup(ui.style()).fill(palette(ui).panel.into()).inner_margin(20);
    Modal::new(Id::unique(name)).frame(frame)
}

/// The blue button, for the thing to do next. `key` names its text.
pub fn primary_button(ui: &Ui, key: &str) -> Button<'static> {
    let words = RichText::new(t!(key)).color(palette(ui).ink);
    Button::new(words).fill(palette(ui).blue)
}

/// The last row of a dialog: Cancel, and the button whose text `key` names. Returns the one pressed.
pub fn cancel_or_confirm(ui: &mut Ui, key: &str, usable: &Usable) -> Option<DialogButton> {
    let row = ui.horizontal(|ui| {
        let cancels = bar_button(ui, "file.cancel").clicked();
        let confirm = primary_button(ui, key);
        let size = vec2(ui.available_width(), CONTROL_HEIGHT + 2.0);
        if if_usable(ui, usable, |ui| ui.add_sized(size, confirm)).clicked() {
            Some(DialogButton::Confirm)
        } else if cancels {
            Some(DialogButton::Cancel)
        } else {
            None
        }
    });
    row.inner
}
