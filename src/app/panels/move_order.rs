//! The order in which a solver tries its moves: dragged, clicked or typed.

use egui::{Button, CollapsingHeader, RichText, Sense, Stroke, StrokeKind, Ui};
use rust_i18n::t;

use crate::app::theme::{CONTROL_HEIGHT, RADIUS, palette};
use crate::app::widgets::{Field, wide_button, wide_button_if};
use crate::board::notation::{order_text, parse_order};
use crate::board::{Leap, Leaper};

#[derive(Default)]
pub struct MoveOrder {
    field: Field,
}

impl MoveOrder {
    /// `chosen` is `None` for the solver's `usual` order.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        chosen: &mut Option<Vec<Leap>>,
        usual: Vec<Leap>,
        leaper: Leaper,
    ) {
        let title = if chosen.is_some() { t!("order.changed") } else { t!("order.title") };
        CollapsingHeader::new(RichText::new(title).weak()).id_salt("order").show_unindented(
            ui,
            |ui| {
                let before = chosen.clone().unwrap_or_else(|| usual.clone());
                let mut order = before.clone();
                ui.label(RichText::new(t!("order.how")).small().weak());
                if let Some((from, to)) = chips(ui, &order) {
                    let leap = order.remove(from);
                    order.insert(to, leap);
                }
                self.field.show(
                    ui,
                    &t!("order.as_text"),
                    ui.available_width(),
                    order_text(&before),
                    |text| {
                        parse_order(text, leaper)
                            .map(|typed| order = typed)
                            .map_err(|error| error.to_string())
                    },
                );
                self.field.show_complaint(ui);
                ui.columns_const(|[textbook, reset]| {
                    if wide_button(textbook, t!("order.textbook")).clicked() {
                        order = leaper.textbook_leaps();
                    }
                    if wide_button_if(reset, chosen.is_some(), t!("order.usual")).clicked() {
                        order.clone_from(&usual);
                    }
                });
                if order != before {
                    *chosen = (order != usual).then_some(order);
                }
            },
        );
    }
}

/// Returns the place that a move was taken from, and its new one.
fn chips(ui: &mut Ui, order: &[Leap]) -> Option<(usize, usize)> {
    let mut change = None;
    let list = ui.scope_id();
    ui.spacing_mut().button_padding.x = 2.0;
    for (row, leaps) in order.chunks(4).enumerate() {
        ui.columns(4, |columns| {
            for ((ui, leap), place) in columns.iter_mut().zip(leaps).zip(4 * row..) {
                let chip = Button::new(leap.to_string()).sense(Sense::click_and_drag()).truncate();
                let chip = ui.add_sized([ui.available_width(), CONTROL_HEIGHT], chip);
                chip.dnd_set_drag_payload((list, place));
                if chip.dragged() || chip.dnd_hover_payload::<(egui::Id, usize)>().is_some() {
                    ui.painter().rect_stroke(
                        chip.rect,
                        RADIUS,
                        Stroke::new(2.0, palette(ui).blue),
                        StrokeKind::Inside,
                    );
                }
                if let Some(dropped) = chip
                    .dnd_release_payload::<(egui::Id, usize)>()
                    .filter(|dropped| dropped.0 == list)
                {
                    change = Some((dropped.1, place));
                } else if chip.clicked() {
                    change = Some((place, 0));
                }
            }
        });
    }
    change
}
