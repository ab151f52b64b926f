//! Asks for a path where the system has no dialog, or the user would rather type.

use std::path::PathBuf;

use egui::{Align, Align2, Key, Layout, TextEdit, Ui};

use super::request::Purpose;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::select_all;

/// No system takes a longer path.
const LONGEST_PATH: usize = 4096;

pub struct PathPrompt {
    pub purpose: Purpose,
    text: String,
    /// A path that was entered once and names an existing file.
    taken: Option<String>,
    wants_focus: bool,
}

pub enum Reply {
    Path(PathBuf),
    Cancel,
}

impl PathPrompt {
    pub fn new(purpose: Purpose) -> Self {
        let name = purpose.wanted().target().map(|(_, name)| name).unwrap_or_default();
        let text = std::env::current_dir().unwrap_or_default().join(name).display().to_string();
        Self { purpose, text, taken: None, wants_focus: true }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Reply> {
        let is_taken = self.taken.as_ref() == Some(&self.text);
        ui.label(if is_taken { t!("file.exists") } else { t!("file.path") });
        let is_entered = self.field(ui);

        let action = match self.purpose {
            Purpose::Open | Purpose::OpenFolder | Purpose::OpenPicture => t!("file.confirm_open"),
            _ if is_taken => t!("file.replace"),
            _ => t!("file.confirm_save"),
        };
        let row = [ui.available_width(), CONTROL_HEIGHT].into();
        let buttons = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            [action, t!("file.cancel")].map(|name| ui.button(name).clicked())
        });
        let [is_confirmed, is_cancelled] = buttons.inner;
        if is_cancelled || ui.input(|input| input.key_pressed(Key::Escape)) {
            return Some(Reply::Cancel);
        }
        if !(is_confirmed || is_entered) || self.text.trim().is_empty() {
            return None;
        }
        let path = expand(&self.text);
        self.taken = Some(self.text.clone());
        let would_replace = self.purpose.wanted().target().is_some() && path.is_file();
        if would_replace && !is_taken { None } else { Some(Reply::Path(path)) }
    }

    /// Returns whether Enter was pressed in it.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let edit = TextEdit::singleline(&mut self.text)
            .id_salt("path")
            .char_limit(LONGEST_PATH)
            .align(Align2::LEFT_CENTER)
            .min_size([0.0, CONTROL_HEIGHT].into())
            .desired_width(f32::INFINITY);
        let field = ui.add(edit).accessible_name(t!("file.path_field"));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        // The click that asked for the prompt takes the focus away again, so ask until it holds.
        let has_settled = field.has_focus() && !ui.input(|input| input.pointer.any_click());
        self.wants_focus = is_entered || (self.wants_focus && !has_settled);
        if self.wants_focus {
            field.request_focus();
            select_all(ui, field.id, &self.text);
            ui.ctx().request_repaint();
        }
        is_entered
    }
}

/// A path as people paste it: perhaps in quotes, perhaps from `~`.
fn expand(typed: &str) -> PathBuf {
    let path = PathBuf::from(typed.trim().trim_matches('"'));
    let from_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or(path)
}
