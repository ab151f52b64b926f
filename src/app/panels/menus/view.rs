//! The View menu.

use egui::Ui;
use rust_i18n::t;

use crate::app::panels::preferences::edit_preferences;
use crate::draw::Theme;
use crate::state::{Command, State};

pub fn show(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    edit_preferences(state, out, |preferences| {
        let layers = &mut preferences.layers;
        ui.checkbox(&mut layers.knight, t!("view.knight"));
        ui.checkbox(&mut layers.path, t!("view.path"));
        ui.checkbox(&mut layers.star, t!("view.star"));
        ui.checkbox(&mut layers.closing_move, t!("view.closing_move"));
        ui.checkbox(&mut layers.labels, t!("view.labels"));
        ui.checkbox(&mut layers.chequer, t!("view.chequer"));
        ui.checkbox(&mut layers.colour_by_step, t!("view.colour_by_step"));
        ui.separator();
        ui.checkbox(&mut preferences.reduce_flashing, t!("view.reduce_flashing"))
            .on_hover_text(t!("view.reduce_flashing_tip"));
        ui.separator();
        for (theme, name) in [
            (None, "view.system"),
            (Some(Theme::Light), "view.light"),
            (Some(Theme::Dark), "view.dark"),
        ] {
            ui.radio_value(&mut preferences.theme, theme, t!(name));
        }
    });
}
