//! The title, the views' tabs, and the menus.

use egui::{Align, Button, Layout, Margin, Panel, RichText, Ui, UiBuilder, ViewportCommand};

use super::menus;
use crate::app::theme::{self, palette};
use crate::app::{keys, widgets};
use crate::messages::Language;
use crate::state::{Command, State, ViewName};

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
            let tab_titles =
                ViewName::ALL.map(|view| t!(format!("tab.{}", view.key())).into_owned());
            let tabs_width: f32 =
                tab_titles.iter().map(|title| widgets::button_width(ui, title) + 12.0).sum();
            let menus_left = bar.right() - menus::width(ui);
            let tabs_left = (bar.center().x - tabs_width / 2.0).min(menus_left - tabs_width - 24.0);

            // Each part is laid out from the left, so that Tab visits them in reading order.
            let mut part = |left: f32| {
                let builder = UiBuilder::new().max_rect(bar.with_min_x(left));
                let mut part = ui.new_child(builder.layout(Layout::left_to_right(Align::Center)));
                part.spacing_mut().item_spacing.x = 0.0;
                part
            };
            title(&mut part(bar.left()), tabs_left - bar.left());
            out.extend(tabs(&mut part(tabs_left), state.tab(), &tab_titles).map(Command::Show));
            menus::show(&mut part(menus_left), state, &mut self.shows_keys, out);
            menus::language_switch(&mut part(bar.right() - menus::LANGUAGE_WIDTH), out);
        });
        if self.titled_in.replace(Language::current()) != self.titled_in {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(t!("title").into()));
        }
        // Screen readers name the window by this, not by its title.
        ui.ctx()
            .accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label(t!("title")));
        self.shows_keys ^= keys::typed(ui, &['?', '？']);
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

fn tabs(ui: &mut Ui, current: ViewName, titles: &[String]) -> Option<ViewName> {
    let palette = palette(ui);
    ui.visuals_mut().selection.bg_fill = palette.control_hovered.into();
    let mut chosen = None;
    for (view, title) in ViewName::ALL.into_iter().zip(titles) {
        let text = if view == current {
            theme::bold_text(title, 14.0)
        } else {
            RichText::new(title).weak()
        };
        let size = [widgets::button_width(ui, title) + 12.0, theme::CONTROL_HEIGHT];
        if ui.add_sized(size, Button::selectable(view == current, text)).clicked() {
            chosen = Some(view);
        }
    }
    chosen
}
