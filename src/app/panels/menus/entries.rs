//! What all menus are made of.

use egui::containers::menu::{MenuButton, MenuConfig, SubMenuButton};
use egui::{Button, Frame, Key, Margin, PopupCloseBehavior, ScrollArea, Ui};

use crate::app::{keys, theme, widgets};

/// What a menu leaves free of the window's height.
const CLEARANCE: f32 = 70.0;

pub fn menu(ui: &mut Ui, key: &str, contents: impl FnOnce(&mut Ui)) {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let button = Button::new(t!(key)).frame_when_inactive(false);
    MenuButton::from_button(button).config(config).ui(ui, |ui| with_menu_style(ui, contents));
}

pub fn submenu(ui: &mut Ui, key: &str, contents: impl FnOnce(&mut Ui)) {
    SubMenuButton::from_button(Button::new(t!(key)).right_text("›"))
        .ui(ui, |ui| with_menu_style(ui, contents));
}

fn with_menu_style(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding.x = 8.0;
    ui.visuals_mut().widgets.inactive.bg_fill = theme::palette(ui).control_hovered.into();
    let tallest = ui.ctx().content_rect().height() - CLEARANCE;
    ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, contents);
}

/// An entry that closes its menu when clicked.
pub fn item(ui: &mut Ui, button: Button<'_>) -> bool {
    let is_clicked = ui.add(button).clicked();
    if is_clicked {
        ui.close();
    }
    is_clicked
}

/// An entry that Ctrl, or Cmd on a Mac, and a key also choose.
pub fn item_with_key(ui: &mut Ui, text_key: &str, key: Key) -> bool {
    item(ui, button_with_key(ui, text_key, key))
}

pub fn button_with_key(ui: &Ui, text_key: &str, key: Key) -> Button<'static> {
    let shortcut = format!("{}+{}", keys::command_name(ui.ctx()), key.symbol_or_name());
    Button::new(t!(text_key).into_owned()).shortcut_text(shortcut)
}

pub fn heading(ui: &mut Ui, title: &str) {
    let margin = Margin { left: 8, right: 8, top: 8, bottom: 4 };
    Frame::new().inner_margin(margin).show(ui, |ui| ui.label(widgets::heading_text(title)));
}
