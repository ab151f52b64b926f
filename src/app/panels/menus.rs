//! The menus of the top bar.

use std::borrow::Cow;

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Align, Button, Frame, Key, KeyboardShortcut, Layout, Margin, Modifiers, PopupCloseBehavior,
    Theme, ThemePreference, Ui, vec2,
};
use rust_i18n::t;

use super::Choice;
use crate::app::examples::{Example, WITH_TOUR, WITHOUT_TOUR};
use crate::app::filing::{Purpose, Request};
use crate::app::lessons::LESSONS;
use crate::app::settings::Preferences;
use crate::app::{theme, widgets};
use crate::files::Format;
use crate::messages::Language;

/// The keys of the menus' titles, from left to right.
const TITLES: [&str; 4] = ["menu.file", "menu.examples", "menu.view", "menu.help"];

pub fn width(ui: &Ui) -> f32 {
    let titles = TITLES.map(|key| t!(key)).into_iter().chain([other_language().1]);
    titles.map(|title| widgets::button_width(ui, &title)).sum()
}

/// Named in itself, for those who cannot read the present one.
fn other_language() -> (Language, Cow<'static, str>) {
    let other = if Language::current() == Language::English {
        Language::Chinese
    } else {
        Language::English
    };
    (other, t!("language", locale = other.key()))
}

pub fn show(ui: &mut Ui, preferences: &mut Preferences, shows_keys: &mut bool) -> Option<Choice> {
    let [file, examples, view, help] = TITLES;
    let mut chosen = None;
    menu(ui, file, |ui| chosen = file_menu(ui, preferences).map(Choice::File));
    menu(ui, examples, |ui| chosen = examples_menu(ui));
    menu(ui, view, |ui| view_menu(ui, preferences));
    menu(ui, help, |ui| {
        *shows_keys |= item(ui, Button::new(t!("keys.title")).shortcut_text("?"));
        ui.separator();
        ui.weak(format!("{} {}", t!("title"), env!("CARGO_PKG_VERSION")));
    });
    let (language, name) = other_language();
    if ui.add(Button::new(name).frame_when_inactive(false)).clicked() {
        preferences.language = Some(language);
        language.adopt();
    }
    chosen
}

fn menu(ui: &mut Ui, key: &str, contents: impl FnOnce(&mut Ui)) {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let button = Button::new(t!(key)).frame_when_inactive(false);
    MenuButton::from_button(button).config(config).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.visuals_mut().widgets.inactive.bg_fill = theme::palette(ui).control_hovered.into();
        contents(ui);
    });
}

/// An entry that closes its menu when clicked.
fn item(ui: &mut Ui, button: Button<'_>) -> bool {
    let is_clicked = ui.add(button).clicked();
    if is_clicked {
        ui.close();
    }
    is_clicked
}

fn heading(ui: &mut Ui, key: &str) {
    let margin = Margin { left: 8, right: 8, top: 8, bottom: 4 };
    Frame::new().inner_margin(margin).show(ui, |ui| ui.label(widgets::heading_text(&t!(key))));
}

fn file_menu(ui: &mut Ui, preferences: &mut Preferences) -> Option<Request> {
    let mut chosen = None;
    let mut entry = |ui: &mut Ui, name: &str, key: Option<Key>, request| {
        let shortcut = key
            .map(|key| ui.ctx().format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key)));
        if item(
            ui,
            Button::new(t!(format!("file.{name}"))).shortcut_text(shortcut.unwrap_or_default()),
        ) {
            chosen = Some(request);
        }
    };
    entry(ui, "open", Some(Key::O), Request::File(Purpose::Open));
    entry(ui, "paste", Some(Key::V), Request::Paste);
    entry(ui, "save", Some(Key::S), Request::File(Purpose::Write(Format::Json)));
    ui.separator();
    entry(ui, "copy_moves", Some(Key::C), Request::Copy(Format::Moves));
    entry(ui, "copy_picture", None, Request::Copy(Format::Png));
    heading(ui, "file.export");
    for format in Format::ALL.into_iter().rev().filter(|&format| format != Format::Json) {
        entry(ui, &format!("as.{}", format.key()), None, Request::File(Purpose::Write(format)));
    }
    ui.separator();
    ui.checkbox(&mut preferences.type_paths, t!("file.type_paths"));
    chosen
}

fn examples_menu(ui: &mut Ui) -> Option<Choice> {
    let column = |ui: &mut Ui, contents: &mut dyn FnMut(&mut Ui) -> Option<Choice>| {
        ui.allocate_ui_with_layout(
            vec2(236.0, 0.0),
            Layout::top_down_justified(Align::Min),
            contents,
        )
        .inner
    };
    let boards = |ui: &mut Ui, key, examples: &[Example]| {
        heading(ui, key);
        let clicked = examples
            .iter()
            .filter(|example| item(ui, Button::new(t!(format!("example.{}", example.key)))));
        clicked.fold(None, |_, example| example.puzzle()).map(Choice::Example)
    };
    ui.set_max_width(500.0);
    let chosen = ui.horizontal_top(|ui| {
        let board = column(ui, &mut |ui| {
            boards(ui, "example.with_tour", WITH_TOUR).or(boards(
                ui,
                "example.without_tour",
                WITHOUT_TOUR,
            ))
        });
        board.or(column(ui, &mut |ui| {
            heading(ui, "lesson.heading");
            let clicked = LESSONS
                .iter()
                .filter(|lesson| item(ui, Button::new(t!(format!("lesson.{}.title", lesson.key)))));
            clicked.fold(None, |_, lesson| Some(Choice::Lesson(lesson)))
        }))
    });
    chosen.inner
}

fn view_menu(ui: &mut Ui, preferences: &mut Preferences) {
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
        if ui.radio_value(&mut preferences.theme, theme, t!(name)).clicked() {
            ui.ctx().set_theme(theme.map_or(ThemePreference::System, Into::into));
        }
    }
}
