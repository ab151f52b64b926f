use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Key, Margin, TextEdit, Ui, vec2};

use super::basic::{complaint, shrunk_to_fit};
use super::stepper::{STEPPER_WIDTH, stepper};
use crate::app::theme::CONTROL_HEIGHT;

/// Why a text was refused. It stays a value, so that it follows a change of language.
pub type Complaint = Box<dyn std::error::Error>;

/// A text field that shows a value, and changes it only on Enter or on leaving. So the `2` on the
/// way to `26` does not disturb the board.
#[derive(Default)]
pub struct Field {
    text: String,
    /// The value that `text` was last set to.
    value: String,
    complaint: Option<Complaint>,
    hint: Option<String>,
    /// The names of the two steppers, if it has them.
    steppers: Option<[String; 2]>,
    nudge: i32,
}

impl Field {
    /// A field that may be emptied, and then shows this hint.
    pub fn hinted(&mut self, hint: impl Into<String>) -> &mut Self {
        self.hint = Some(hint.into());
        self
    }

    pub fn with_steppers(&mut self, more: &str, fewer: &str) -> &mut Self {
        self.steppers = Some([more.into(), fewer.into()]);
        self
    }

    /// The steps up that the arrow keys or the steppers asked for when it was last shown.
    pub fn nudge(&self) -> i32 {
        self.nudge
    }

    /// Shows `value`, and returns what `read` makes of an edited text. Its error is kept for display.
    pub fn show<T>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        width: f32,
        value: String,
        read: impl FnOnce(&str) -> Result<T, Complaint>,
    ) -> Option<T> {
        let is_renewed = self.value != value;
        if is_renewed {
            self.reset(value);
        }
        let right = if self.steppers.is_some() { STEPPER_WIDTH } else { 4.0 };
        let font = shrunk_to_fit(ui, &self.text, width - 6.0 - right);
        let mut edit = TextEdit::singleline(&mut self.text)
            .font(font)
            .id_salt(name)
            .align(Align2::CENTER_CENTER)
            .margin(Margin { right: right as i8, ..Margin::same(4) })
            .min_size(vec2(width, CONTROL_HEIGHT))
            .desired_width(width)
            .hint_text(self.hint.clone().unwrap_or_default())
            .char_limit(160);
        if self.complaint.is_some() {
            edit = edit.text_color(ui.visuals().error_fg_color);
        }
        let response = ui.add(edit).accessible_name(name);

        let presses = |key| {
            if response.has_focus() { ui.input(|input| input.num_presses(key)) as i32 } else { 0 }
        };
        let steppers = self.steppers.as_ref();
        let stepped = steppers.map_or(0, |[more, fewer]| stepper(ui, response.rect, [more, fewer]));
        self.nudge = presses(Key::ArrowUp) - presses(Key::ArrowDown) + stepped;
        // What is typed next should replace a nudged value too.
        if response.gained_focus() || (is_renewed && response.has_focus()) {
            select_all(ui, response.id, &self.text);
        }
        if response.changed() {
            self.complaint = None;
        }
        if !response.lost_focus() {
            self.review_complaint(read);
            return None;
        }
        let is_abandoned = ui.input(|input| input.key_pressed(Key::Escape))
            || (self.text.trim().is_empty() && self.hint.is_none());
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
        let is_wanted = !is_abandoned && (is_entered || self.text != self.value);
        if !is_wanted {
            self.reset(self.value.clone());
            return None;
        }
        match read(&self.text) {
            Ok(value) => {
                self.reset(self.value.clone());
                Some(value)
            }
            Err(error) => {
                self.complaint = Some(error);
                None
            }
        }
    }

    /// A complaint goes when its cause does, as when the board grows to have the square. The text
    /// goes with it, since nobody expects it to be acted on so late.
    fn review_complaint<T>(&mut self, read: impl FnOnce(&str) -> Result<T, Complaint>) {
        if self.complaint.is_some() {
            match read(&self.text) {
                Ok(_) => self.reset(self.value.clone()),
                Err(complaint) => self.complaint = Some(complaint),
            }
        }
    }

    pub fn complaint(&self) -> Option<String> {
        self.complaint.as_ref().map(|error| error.to_string())
    }

    pub fn show_complaint(&self, ui: &mut Ui) {
        if let Some(words) = self.complaint() {
            complaint(ui, &words);
        }
    }

    fn reset(&mut self, value: String) {
        self.text = value.clone();
        self.value = value;
        self.complaint = None;
    }
}

pub fn select_all(ui: &Ui, field: egui::Id, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(all));
    state.store(ui.ctx(), field);
}
