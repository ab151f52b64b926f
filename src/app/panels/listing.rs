//! The tours of one text, each with its verdict.

use std::sync::Arc;

use egui::{Button, ScrollArea, Ui, WidgetInfo, vec2};

use super::sign::Sign;
use crate::app::theme::{CONTROL_HEIGHT, palette};
use crate::app::widgets::heading;
use crate::messages;
use crate::state::{BoardCommand, Command, ImportedTour, OpenedTour, State};

const ROWS_IN_VIEW: f32 = 8.5;

/// Shows nothing for a tour that came alone.
pub fn listing(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let Some(opened) = state.board_document().source().opened() else { return };
    let OpenedTour { listing, tour: shown, .. } = opened;
    let tours = listing.tours();
    if tours.len() < 2 {
        return;
    }
    let valid = tours.iter().filter(|tour| tour.verdict.fault.is_none()).count();
    heading(ui, &t!("listing.title", valid = valid, all = tours.len()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll =
            ScrollArea::vertical().id_salt("listing").max_height(ROWS_IN_VIEW * CONTROL_HEIGHT);
        scroll.show_rows(ui, CONTROL_HEIGHT, tours.len(), |ui, places| {
            for place in places {
                let tour = &tours[place];
                if ui.push_id(place, |ui| row(ui, tour, tour.has_origin_of(shown))).inner {
                    out.push(BoardCommand::ShowListed(Arc::clone(tour)).into());
                }
            }
        });
    });
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, tour: &ImportedTour, is_shown: bool) -> bool {
    let name = tour.lines.to_string();
    let sign = if tour.verdict.fault.is_none() { Sign::Valid } else { Sign::Invalid };
    let room_for_sign = egui::Atom::custom(egui::IdSalt::new("sign"), vec2(16.0, 16.0));
    let button = Button::selectable(is_shown, (room_for_sign, name.as_str(), egui::Atom::grow()));
    let response = ui.add_sized([ui.available_width(), CONTROL_HEIGHT], button.truncate());
    let centre = response.rect.left_center() + vec2(ui.spacing().button_padding.x + 7.0, 0.0);
    sign.paint(ui.painter(), centre, 7.0, palette(ui));

    let said = t!("read.in_file", path = name, cause = messages::verdict(&tour.verdict));
    response.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, is_shown, &said));
    if response.gained_focus() {
        // It scrolls one row more, so that Tab finds the next laid out.
        ui.scroll_to_rect(response.rect.expand2(vec2(0.0, CONTROL_HEIGHT)), None);
    }
    response.on_hover_text(said).clicked()
}
