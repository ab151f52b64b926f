//! The title, the views' tabs, and the menus.

use egui::{Align, Layout, Margin, Panel, RichText, Ui, UiBuilder, ViewportCommand};

use super::menus;
use super::tabs::Tabs;
use crate::app::{keys, theme};
use crate::messages::Language;
use crate::state::{Command, State};

/// The piece at the left, with the space after it.
const LOGO_WIDTH: f32 = 30.0;

/// Between the tabs and the menus.
const GAP: f32 = 16.0;

#[derive(Default)]
pub struct TopBar {
    shows_keys: bool,
    /// The language of the window's title.
    titled_in: Option<Language>,
}

impl TopBar {
    pub fn show(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let panel = Panel::top("top").resizable(false).exact_size(44.0);

        panel.frame(super::layout::frame(ui, Margin::symmetric(16, 0))).show(ui, |ui| {
            let bar = ui.available_rect_before_wrap();
            let menus_left = bar.right() - menus::width(ui);
            let tabs_right = menus_left - GAP;
            let tabs = Tabs::fitting(ui, &state.tabs(), tabs_right - bar.left() - LOGO_WIDTH);
            let tabs_width = tabs.width(ui);
            let tabs_left = (bar.center().x - tabs_width / 2.0).min(tabs_right - tabs_width);

            // Each part is laid out from the left, so that Tab visits them in reading order.
            let mut part = |left: f32| {
                let builder = UiBuilder::new().max_rect(bar.with_min_x(left));
                let mut part = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
                part.spacing_mut().item_spacing.x = 0.0;
                part
            };
            title(&mut part(bar.left()), tabs_left - bar.left());
            out.extend(tabs.show(&mut part(tabs_left), state.tab()).map(Command::Show));
            menus::show(&mut part(menus_left), state, &mut self.shows_keys, out);
            menus::language_switch(&mut part(bar.right() - menus::LANGUAGE_WIDTH), out);
        });
        if self.titled_in != Some(Language::current()) {
            self.titled_in = Some(Language::current());
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(t!("title").into()));
        }
        // Screen readers name the window by this, not by its title.
        ui.ctx()
            .accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(t!("title")));
        if keys::typed(ui, &['?', '？']) {
            self.shows_keys = !self.shows_keys;
        }
        keys::sheet(ui.ctx(), &mut self.shows_keys);
    }
}

fn title(ui: &mut Ui, room: f32) {
    ui.label(RichText::new("♞").size(22.0));
    ui.add_space(8.0);
    if room > 150.0 {
        ui.label(theme::bold_text(t!("title"), 15.5));
    }
}
