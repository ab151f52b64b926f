use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Align, Button, Layout, Margin, Panel, PopupCloseBehavior, RichText, Theme, ThemePreference, Ui,
};
use rust_i18n::t;

use crate::app::examples::{WITH_TOUR, WITHOUT_TOUR};
use crate::app::settings::Preferences;
use crate::app::{keys, theme, widgets};
use crate::board::Puzzle;

#[derive(Default)]
pub struct TopBar {
    shows_keys: bool,
}

impl TopBar {
    /// Returns the example that was chosen.
    pub fn show(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Puzzle> {
        let mut chosen = None;
        let panel = Panel::top("top").resizable(false).exact_size(44.0);
        panel.frame(super::frame(ui, Margin::symmetric(16, 0))).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.label(RichText::new("♞").size(22.0));
                ui.label(RichText::new(t!("title")).font(theme::bold(15.5)));
                let rest = ui.available_rect_before_wrap();
                let width = menus_width(ui).min(rest.width());
                ui.add_space(rest.width() - width);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    chosen = self.menus(ui, preferences);
                });
            });
        });
        self.shows_keys ^= keys::typed(ui, &['?', '？']);
        keys::sheet(ui.ctx(), &mut self.shows_keys);
        chosen
    }

    fn menus(&mut self, ui: &mut Ui, preferences: &mut Preferences) -> Option<Puzzle> {
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut chosen = None;
        menu(ui, &t!("menu.examples"), |ui| chosen = examples_menu(ui));
        menu(ui, &t!("menu.view"), |ui| view_menu(ui, preferences));
        menu(ui, &t!("menu.help"), |ui| {
            if ui.add(Button::new(t!("keys.title")).shortcut_text("?")).clicked() {
                self.shows_keys = true;
                ui.close();
            }
            ui.separator();
            ui.weak(format!("{} {}", t!("title"), env!("CARGO_PKG_VERSION")));
        });
        chosen
    }
}

/// The menus are laid out from the left, so that Tab visits them in reading order.
fn menus_width(ui: &Ui) -> f32 {
    let width = |title| widgets::button_width(ui, &t!(title));
    ["menu.examples", "menu.view", "menu.help"].map(width).iter().sum()
}

fn menu(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let button = Button::new(title).frame_when_inactive(false);
    MenuButton::from_button(button).config(config).ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.visuals_mut().widgets.inactive.bg_fill = theme::palette(ui).control_hovered.into();
        contents(ui);
    });
}

fn examples_menu(ui: &mut Ui) -> Option<Puzzle> {
    let mut chosen = None;
    for (title, examples) in
        [("example.with_tour", WITH_TOUR), ("example.without_tour", WITHOUT_TOUR)]
    {
        menu_heading(ui, &t!(title));
        for example in examples {
            if ui.button(t!(format!("example.{}", example.key))).clicked() {
                chosen = example.puzzle();
                ui.close();
            }
        }
    }
    chosen
}

fn menu_heading(ui: &mut Ui, title: &str) {
    let margin = Margin { left: 8, right: 8, top: 8, bottom: 4 };
    egui::Frame::new().inner_margin(margin).show(ui, |ui| ui.label(widgets::heading_text(title)));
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
