use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Key, TextEdit, Ui, vec2};

use super::{complaint, shrunk_to_fit};
use crate::app::theme::CONTROL_HEIGHT;

/// A text field that shows a value, and changes it only on Enter or on leaving. So the `2` on the
/// way to `26` does not disturb the board.
#[derive(Default)]
pub struct Field {
    text: String,
    /// The value that `text` was last set to.
    value: String,
    complaint: Option<String>,
    hint: Option<String>,
}

impl Field {
    /// A field that may be emptied, and then shows this hint.
    pub fn hinted(&mut self, hint: impl Into<String>) -> &mut Self {
        self.hint = Some(hint.into());
        self
    }

    /// Shows `value`, and hands an edited text to `commit`, whose error is kept for display.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        name: &str,
        width: f32,
        value: String,
        commit: impl FnOnce(&str) -> Result<(), String>,
    ) {
        if self.value != value {
            self.reset(value);
        }
        let font = shrunk_to_fit(ui, &self.text, width - 10.0);
        let mut edit = TextEdit::singleline(&mut self.text)
            .font(font)
            .id_salt(name)
            .align(Align2::CENTER_CENTER)
            .margin(vec2(4.0, 4.0))
            .min_size(vec2(width, CONTROL_HEIGHT))
            .desired_width(width)
            .hint_text(self.hint.clone().unwrap_or_default())
            .char_limit(80);
        if self.complaint.is_some() {
            edit = edit.text_color(ui.visuals().error_fg_color);
        }
        let response = ui.add(edit).accessible_name(name);

        if response.gained_focus() {
            self.select_all(ui, response.id);
        }
        if response.lost_focus() {
            let is_abandoned = ui.input(|input| input.key_pressed(Key::Escape))
                || (self.text.trim().is_empty() && self.hint.is_none());
            let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
            let is_wanted = !is_abandoned && (is_entered || self.text != self.value);
            match is_wanted.then(|| commit(&self.text)) {
                Some(Err(sentence)) => self.complaint = Some(sentence),
                _ => self.reset(self.value.clone()),
            }
        }
    }

    pub fn show_complaint(&self, ui: &mut Ui) {
        if let Some(sentence) = &self.complaint {
            complaint(ui, sentence);
        }
    }

    fn reset(&mut self, value: String) {
        (self.text, self.value, self.complaint) = (value.clone(), value, None);
    }

    fn select_all(&self, ui: &Ui, id: egui::Id) {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.text.chars().count()));
        state.cursor.set_char_range(Some(all));
        state.store(ui.ctx(), id);
    }
}
