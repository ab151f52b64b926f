//! The tours that came together, each with its verdict.

use std::sync::Arc;

use egui::{Button, ScrollArea, Ui, WidgetInfo, vec2};

use super::sign::Sign;
use crate::app::theme::{CONTROL_HEIGHT, palette};
use crate::app::widgets::heading;
use crate::messages::{self, file_name};
use crate::state::{BoardCommand, Command, ImportedTour, Listed, OpenedTour, State};

const ROWS_IN_VIEW: f32 = 8.5;

/// Shows nothing for a tour that came alone.
pub fn listing(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    let Some(opened) = state.board_document().source().opened() else { return };
    let OpenedTour { listing, tour: shown, .. } = opened;
    let entries = listing.entries();
    if entries.len() < 2 {
        return;
    }
    let valid = listing.tours().filter(|tour| tour.verdict.fault.is_none()).count();
    heading(ui, &t!("listing.title", valid = valid, all = entries.len()));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll =
            ScrollArea::vertical().id_salt("listing").max_height(ROWS_IN_VIEW * CONTROL_HEIGHT);
        scroll.show_rows(ui, CONTROL_HEIGHT, entries.len(), |ui, places| {
            for place in places {
                ui.push_id(place, |ui| out.extend(row(ui, entries, place, shown)));
            }
        });
    });
}

fn row(ui: &mut Ui, entries: &[Listed], place: usize, shown: &ImportedTour) -> Option<Command> {
    let (name, sign, verdict, tour) = match &entries[place] {
        Listed::Tour(tour) => {
            let has_same_file = |other_place| matches!(entries.get(other_place), Some(Listed::Tour(other)) if other.file == tour.file);
            let shares_file = has_same_file(place + 1) || (place > 0 && has_same_file(place - 1));
            let name = match tour.file.as_deref().map(file_name) {
                Some(file) if shares_file => format!("{file} · {}", tour.lines),
                Some(file) => file,
                None => tour.lines.to_string(),
            };
            let sign = if tour.verdict.fault.is_none() { Sign::Valid } else { Sign::Invalid };
            (name, sign, messages::verdict(&tour.verdict), Some(tour))
        }
        Listed::NoTour(path, cause) => {
            let cause =
                cause.as_ref().map_or_else(|| t!("listing.no_tour").into(), ToString::to_string);
            (file_name(path), Sign::Impossible, cause, None)
        }
    };
    let is_shown = tour.is_some_and(|tour| tour.has_origin_of(shown));
    let room_for_sign = egui::Atom::custom(egui::IdSalt::new("sign"), vec2(16.0, 16.0));
    let button = Button::selectable(is_shown, (room_for_sign, name.as_str(), egui::Atom::grow()));
    let response = ui.add_sized([ui.available_width(), CONTROL_HEIGHT], button.truncate());
    let centre = response.rect.left_center() + vec2(ui.spacing().button_padding.x + 7.0, 0.0);
    sign.paint(ui.painter(), centre, 7.0, palette(ui));

    let said = t!("read.in_file", path = name, cause = verdict);
    response.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, is_shown, &said));
    if response.gained_focus() {
        // It scrolls one row more, so that Tab finds the next laid out.
        ui.scroll_to_rect(response.rect.expand2(vec2(0.0, CONTROL_HEIGHT)), None);
    }
    let is_clicked = response.on_hover_text(said).clicked();
    if is_clicked { Some(BoardCommand::ShowListed(Arc::clone(tour?)).into()) } else { None }
}
