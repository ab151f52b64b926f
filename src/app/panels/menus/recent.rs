//! The Recent submenu.

use std::time::Duration;

use egui::{Button, TextWrapMode, Ui};

use super::entries::item;
use crate::messages::{counted, file_name};
use crate::state::{Command, RecentEntry, Work};

pub fn show(ui: &mut Ui, entries: &[RecentEntry], out: &mut Vec<Command>) {
    if entries.is_empty() {
        ui.set_max_width(240.0);
        ui.weak(t!("recent.empty"));
    }
    for entry in entries {
        let name = match &entry.file {
            Some(file) => format!("{} · {}", file_name(file), entry.item.title()),
            None => entry.item.title(),
        };
        let button = Button::new(name).shortcut_text(entry.age().map(ago).unwrap_or_default());
        if item(ui, button.wrap_mode(TextWrapMode::Extend)) {
            out.push(Command::Reopen(entry.item.clone()));
        }
    }
}

fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => t!("recent.just_now").into(),
        minutes @ ..60 => counted("recent.minutes_ago", minutes),
        minutes @ ..1440 => counted("recent.hours_ago", minutes / 60),
        minutes => counted("recent.days_ago", minutes / 1440),
    }
}
