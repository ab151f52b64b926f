//! The views' tabs. Those that do not fit go into a menu.

use egui::containers::menu::MenuButton;
use egui::{Button, RichText, Ui};

use crate::app::theme::{self, CONTROL_HEIGHT, TEXT_SIZE, palette};
use crate::app::widgets::button_width;
use crate::state::ViewName;

/// What a tab has beyond a button's width: where there is room, and where there is not.
const ROOMY: f32 = 12.0;
const TIGHT: f32 = 4.0;

pub struct Tabs {
    /// Each tab that is in sight, with its width.
    in_sight: Vec<(ViewName, f32)>,
    in_menu: Vec<ViewName>,
}

impl Tabs {
    pub fn fitting(ui: &Ui, views: &[ViewName], room: f32) -> Self {
        let roomy = Self::all(ui, views, ROOMY);
        if roomy.width(ui) <= room {
            return roomy;
        }
        let mut tabs = Self::all(ui, views, TIGHT);
        while tabs.width(ui) > room
            && let Some((last, _)) = tabs.in_sight.pop()
        {
            tabs.in_menu.insert(0, last);
        }
        tabs
    }

    fn all(ui: &Ui, views: &[ViewName], padding: f32) -> Self {
        let in_sight = views.iter().map(|&view| (view, button_width(ui, &title(view)) + padding));
        Self { in_sight: in_sight.collect(), in_menu: Vec::new() }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        self.in_sight.iter().map(|(_, width)| width).sum::<f32>() + self.menu_width(ui)
    }

    /// The menu's button names the tab in front if that is one of its own, and has room for each.
    fn menu_width(&self, ui: &Ui) -> f32 {
        if self.in_menu.is_empty() {
            return 0.0;
        }
        let labels = self.in_menu.iter().copied().map(Some).chain([None]).map(menu_label);
        labels.map(|label| button_width(ui, &label) + TIGHT).fold(0.0, f32::max)
    }

    /// Returns the tab that was chosen.
    pub fn show(&self, ui: &mut Ui, current: ViewName) -> Option<ViewName> {
        ui.visuals_mut().selection.bg_fill = palette(ui).control_hovered.into();
        let mut chosen = None;
        for &(view, width) in &self.in_sight {
            if ui.add_sized([width, CONTROL_HEIGHT], tab(title(view), view == current)).clicked() {
                chosen = Some(view);
            }
        }
        if self.in_menu.is_empty() { chosen } else { self.menu(ui, current).or(chosen) }
    }

    fn menu(&self, ui: &mut Ui, current: ViewName) -> Option<ViewName> {
        let in_front = self.in_menu.iter().copied().find(|&view| view == current);
        let button = tab(menu_label(in_front), in_front.is_some());
        let mut chosen = None;
        let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.x = 8.0;
            for &view in &self.in_menu {
                if ui.add(Button::selectable(view == current, title(view))).clicked() {
                    chosen = Some(view);
                }
            }
        });
        response.accessible_name(t!("menu.more_tabs"));
        chosen
    }
}

fn tab(title: String, is_in_front: bool) -> Button<'static> {
    let text =
        if is_in_front { theme::bold_text(title, TEXT_SIZE) } else { RichText::new(title).weak() };
    Button::selectable(is_in_front, text)
}

fn title(view: ViewName) -> String {
    t!(format!("tab.{}", view.key())).into()
}

fn menu_label(in_front: Option<ViewName>) -> String {
    format!("{} ▾", in_front.map_or_else(|| t!("menu.more").into(), title))
}
