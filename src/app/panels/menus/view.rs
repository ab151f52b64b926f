//! The View menu.

use egui::{Button, Key, Ui};

use super::entries::{item, item_with_key, submenu};
use crate::app::panels::preferences::edit_preferences;
use crate::app::screen::{self, Zoom};
use crate::app::widgets::{if_usable, require};
use crate::board::notation::Naming;
use crate::draw::{Style, Theme};
use crate::state::{Command, Preferences, State};

pub fn show(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    edit_preferences(state, out, |preferences| {
        choices(ui, preferences);
        ui.separator();
        switches(ui, preferences);
    });
    ui.separator();
    for (text_key, key, zoom) in
        [("view.larger", Key::Plus, Zoom::In), ("view.smaller", Key::Minus, Zoom::Out)]
    {
        if item_with_key(ui, text_key, key) {
            out.push(screen::zoomed(ui.ctx(), state, zoom));
        }
    }
    if item(ui, Button::new(t!("view.present")).shortcut_text("F11")) {
        out.push(Command::Present(true));
    }
}

fn choices(ui: &mut Ui, preferences: &mut Preferences) {
    submenu(ui, "view.style", |ui| {
        for style in Style::ALL {
            ui.radio_value(&mut preferences.style, style, t!(format!("style.{}", style.key())));
        }
    });
    submenu(ui, "view.theme", |ui| {
        ui.radio_value(&mut preferences.theme, None, t!("view.system"));
        ui.radio_value(&mut preferences.theme, Some(Theme::Light), t!("view.light"));
        ui.radio_value(&mut preferences.theme, Some(Theme::Dark), t!("view.dark"));
    });
    submenu(ui, "view.naming", |ui| {
        ui.radio_value(&mut preferences.naming, Naming::Chess, t!("view.chess"));
        ui.radio_value(&mut preferences.naming, Naming::FromOne, t!("view.from_one"));
        ui.radio_value(&mut preferences.naming, Naming::FromZero, t!("view.from_zero"));
    });
}

fn switches(ui: &mut Ui, preferences: &mut Preferences) {
    let layers = &mut preferences.layers;
    let is_line = preferences.style == Style::Line;
    ui.checkbox(&mut layers.knight, t!("view.knight"));
    for (is_on, name, in_line_style) in
        [(&mut layers.numbers, "view.numbers", false), (&mut layers.path, "view.path", true)]
    {
        let mut fixed = in_line_style;
        let shown = if is_line { &mut fixed } else { is_on };
        if_usable(ui, &require(!is_line, "why_not.line_style"), |ui| ui.checkbox(shown, t!(name)));
    }
    ui.checkbox(&mut layers.star, t!("view.star"));
    ui.checkbox(&mut layers.closing_move, t!("view.closing_move"));
    ui.checkbox(&mut layers.labels, t!("view.labels"));
    ui.checkbox(&mut layers.chequer, t!("view.chequer"));
    ui.checkbox(&mut preferences.reduce_flashing, t!("view.reduce_flashing"))
        .on_hover_text(t!("view.reduce_flashing_tip"));
}
