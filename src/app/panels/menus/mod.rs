//! The menus of the top bar.

mod entries;
mod examples;
mod file;
mod recent;
mod view;

use std::borrow::Cow;

use egui::{Button, Frame, Label, RichText, Ui};

use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets;
use crate::messages::Language;
use crate::state::{Command, State, ViewName};
use entries::{heading, item, menu};

/// The keys of the menus' titles, from left to right.
const TITLES: [&str; 4] = ["menu.file", "menu.examples", "menu.view", "menu.help"];

/// The switch is as wide in both languages, so that it stays under the pointer.
pub const LANGUAGE_WIDTH: f32 = 70.0;

pub fn width(ui: &Ui) -> f32 {
    TITLES.map(|key| widgets::button_width(ui, &t!(key))).iter().sum::<f32>() + LANGUAGE_WIDTH
}

pub fn show(ui: &mut Ui, state: &State, shows_keys: &mut bool, out: &mut Vec<Command>) {
    let [file, examples, view, help] = TITLES;
    menu(ui, file, |ui| file::show(ui, state, out));
    menu(ui, examples, |ui| examples::show(ui, out));
    menu(ui, view, |ui| view::show(ui, state, out));
    menu(ui, help, |ui| {
        ui.set_width(320.0);
        guide(ui, state.view());
        ui.separator();
        if item(ui, Button::new(t!("keys.title")).shortcut_text("?")) {
            *shows_keys = true;
        }
        ui.separator();
        sentences(
            ui,
            RichText::new(format!("{} {}", t!("title"), env!("CARGO_PKG_VERSION"))).weak(),
        );
    });
}

pub fn language_switch(ui: &mut Ui, out: &mut Vec<Command>) {
    let (language, name) = other_language();
    if ui
        .add_sized([LANGUAGE_WIDTH, CONTROL_HEIGHT], Button::new(name).frame_when_inactive(false))
        .clicked()
    {
        out.push(Command::SetLanguage(language));
    }
}

/// A few sentences on a view.
fn guide(ui: &mut Ui, view: ViewName) {
    heading(ui, &t!(format!("tab.{}", view.key())));
    sentences(ui, t!(format!("guide.{}", view.key())).into());
}

/// The sentences are set in as far as a menu's entries, and not stretched to its width.
fn sentences(ui: &mut Ui, text: RichText) {
    Frame::new().inner_margin(8).show(ui, |ui| ui.vertical(|ui| ui.add(Label::new(text).wrap())));
}

/// The language is named in itself, for those who cannot read the present one.
fn other_language() -> (Language, Cow<'static, str>) {
    let other = match Language::current() {
        Language::English => Language::Chinese,
        Language::Chinese => Language::English,
    };
    (other, t!("language", locale = other.key()))
}
