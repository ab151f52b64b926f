//! The menus of the top bar.

mod entries;
mod examples;
mod file;
mod view;

use std::borrow::Cow;

use egui::{Button, Ui};

use crate::app::widgets;
use crate::messages::Language;
use crate::state::{Command, State};
use entries::{item, menu};

/// The keys of the menus' titles, from left to right.
const TITLES: [&str; 4] = ["menu.file", "menu.examples", "menu.view", "menu.help"];

pub fn width(ui: &Ui) -> f32 {
    let titles = TITLES.map(|key| t!(key)).into_iter().chain([other_language().1]);
    titles.map(|title| widgets::button_width(ui, &title)).sum()
}

pub fn show(ui: &mut Ui, state: &State, shows_keys: &mut bool, out: &mut Vec<Command>) {
    let [file, examples, view, help] = TITLES;
    menu(ui, file, |ui| file::show(ui, state, out));
    menu(ui, examples, |ui| examples::show(ui, out));
    menu(ui, view, |ui| view::show(ui, state, out));
    menu(ui, help, |ui| {
        *shows_keys |= item(ui, Button::new(t!("keys.title")).shortcut_text("?"));
        ui.separator();
        ui.weak(format!("{} {}", t!("title"), env!("CARGO_PKG_VERSION")));
    });
    let (language, name) = other_language();
    if ui.add(Button::new(name).frame_when_inactive(false)).clicked() {
        out.push(Command::SetLanguage(language));
    }
}

/// The language is named in itself, for those who cannot read the present one.
fn other_language() -> (Language, Cow<'static, str>) {
    let other = match Language::current() {
        Language::English => Language::Chinese,
        Language::Chinese => Language::English,
    };
    (other, t!("language", locale = other.key()))
}
