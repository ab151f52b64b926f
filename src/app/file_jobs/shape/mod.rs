//! The dialog that makes a board of a text or a picture.

mod preview;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Key, KeyboardShortcut, Label, Layout, Modifiers, ScrollArea, TextEdit, Ui};

use crate::app::keys;
use crate::app::theme;
use crate::app::widgets::{DialogButton, Field, cancel_or_confirm, dialog, row};
use crate::files::{LONGEST_SHAPE_TEXT, SHAPE_HEIGHTS, ShapeSource};
use crate::messages::{file_name, parse_number};
use crate::solve::repair::Repair;
use preview::{ShapePreview, WantedShape};

const WIDTH: f32 = 560.0;
const PREVIEW_HEIGHTS: (f32, f32) = (60.0, 240.0);

/// The height of all but the preview, with the dialog's margins and some room around it.
const HEIGHT_OF_THE_REST: f32 = 300.0;

#[derive(Default)]
pub struct ShapeDialog {
    text: String,
    /// It takes the text's place.
    picture: Option<PictureFile>,
    /// `None` suits the shape.
    height: Option<u32>,
    height_field: Field,
    has_focused_text: bool,
    /// The user has asked for the board, which may not be ready yet.
    is_confirmed: bool,
    preview: ShapePreview,
}

pub struct PictureFile {
    pub path: PathBuf,
    pub bytes: Arc<[u8]>,
}

pub enum ShapeDecision {
    Write(Box<Repair>),
    ChoosePicture,
    Cancel,
}

impl ShapeDialog {
    pub fn take_picture(&mut self, picture: PictureFile) {
        self.picture = Some(picture);
        self.height = None;
    }

    pub fn show(&mut self, ui: &Ui) -> Option<ShapeDecision> {
        // With a picture there is no text field to take Enter.
        let has_no_focus = ui.memory(|memory| memory.focused().is_none());
        if has_no_focus && keys::struck(ui, Key::Enter).is_some() && self.preview.repair().is_some()
        {
            self.is_confirmed = true;
        }
        let window = ui.ctx().content_rect().size();
        let (lowest, highest) = PREVIEW_HEIGHTS;
        let preview_height = (window.y - HEIGHT_OF_THE_REST).clamp(lowest, highest);
        let modal = dialog(ui, "shape").show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            ui.label(theme::bold_text(t!("writing.title"), 18.0));
            self.source(ui);
            let wants_picture = self.height_and_picture(ui);
            self.preview.follow(ui.ctx(), self.wanted());
            self.preview.show(ui, preview_height);
            let decision = self.buttons(ui);
            if wants_picture { Some(ShapeDecision::ChoosePicture) } else { decision }
        });
        if modal.inner.is_none() && modal.should_close() {
            Some(ShapeDecision::Cancel)
        } else {
            modal.inner
        }
    }

    /// `None` while there is neither a picture nor a text.
    fn wanted(&self) -> Option<WantedShape> {
        let source = match &self.picture {
            Some(picture) => ShapeSource::Picture(Arc::clone(&picture.bytes)),
            None if self.text.trim().is_empty() => return None,
            None => ShapeSource::Text(self.text.clone()),
        };
        Some(WantedShape { source, height: self.height })
    }

    fn source(&mut self, ui: &mut Ui) {
        let Some(picture) = &self.picture else {
            self.text(ui);
            return;
        };
        let name = file_name(&picture.path);
        row(ui, &t!("writing.picture"), |ui| {
            if ui.button(t!("writing.use_text")).clicked() {
                self.picture = None;
                self.height = None;
                self.has_focused_text = false;
            }
            ui.add(Label::new(name).truncate());
        });
    }

    /// The text counts as it is typed. Enter asks for the board, so a new line takes Shift+Enter.
    fn text(&mut self, ui: &mut Ui) {
        let edit = TextEdit::multiline(&mut self.text)
            .id_salt("text")
            .hint_text(t!("writing.hint"))
            .desired_rows(2)
            .desired_width(f32::INFINITY)
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .char_limit(LONGEST_SHAPE_TEXT);
        let lines = ScrollArea::vertical().max_height(48.0).min_scrolled_height(48.0);
        let field = lines.show(ui, |ui| ui.add(edit).accessible_name(t!("writing.text"))).inner;
        if !self.has_focused_text && !ui.is_sizing_pass() {
            field.request_focus();
            self.has_focused_text = true;
        }
        let held = keys::struck(ui, Key::Enter);
        if field.has_focus() && held.is_some_and(|held| !held.shift) {
            self.is_confirmed = true;
        }
    }

    /// Returns whether a picture is to be chosen.
    fn height_and_picture(&mut self, ui: &mut Ui) -> bool {
        let name = t!("writing.height");
        let mut wants_picture = false;
        row(ui, &name, |ui| {
            let automatic = match self.preview.height() {
                Some(rows) if self.height.is_none() => rows.to_string(),
                _ => t!("export.automatic").into(),
            };
            let shown = self.height.map(|rows| rows.to_string()).unwrap_or_default();
            let read = |text: &str| match text.trim() {
                "" => Ok(None),
                number => Ok(Some(parse_number(number, SHAPE_HEIGHTS)?)),
            };
            let field = self.height_field.hinted(automatic);
            if let Some(height) = field.show(ui, &name, 80.0, shown, read) {
                self.height = height;
            }
            ui.weak(t!("writing.rows"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                wants_picture = ui.button(t!("writing.choose_picture")).clicked();
            });
        });
        self.height_field.show_complaint(ui);
        wants_picture
    }

    fn buttons(&mut self, ui: &mut Ui) -> Option<ShapeDecision> {
        let usable = match self.height_field.complaint() {
            Some(complaint) => Err(complaint),
            None => self.preview.usable(),
        };
        match cancel_or_confirm(ui, "writing.write", &usable) {
            Some(DialogButton::Cancel) => return Some(ShapeDecision::Cancel),
            Some(DialogButton::Confirm) => self.is_confirmed = true,
            None => {}
        }
        if usable.is_err() {
            self.is_confirmed = false;
        }
        if !self.is_confirmed {
            return None;
        }
        let repair = self.preview.repair()?;
        Some(ShapeDecision::Write(Box::new(repair.clone())))
    }
}
