//! The order in which a solver tries its moves: dragged, clicked or typed.

use egui::{Button, CollapsingHeader, RichText, Sense, Stroke, StrokeKind, Ui};
use rust_i18n::t;

use crate::app::theme::{CONTROL_HEIGHT, RADIUS, palette};
use crate::app::widgets::{Field, wide_button, wide_button_if};
use crate::board::notation::{order_text, parse_order};
use crate::board::{Leap, Leaper};
use crate::solve::Method;
use crate::state::{Command, Role};

#[derive(Default)]
pub struct MoveOrder {
    field: Field,
}

impl MoveOrder {
    /// Shows nothing for a solver that takes no order.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        method: &Method,
        role: Role,
        leaper: Leaper,
    ) -> Option<Command> {
        let usual = method.solver.description().move_choice?.usual_order(leaper);
        let order = self.edit(ui, method.move_order.as_ref().unwrap_or(&usual), &usual, leaper)?;
        Some(Command::SetOrder(role, (order != usual).then_some(order)))
    }

    /// Returns the order if it was changed.
    fn edit(
        &mut self,
        ui: &mut Ui,
        present: &[Leap],
        usual: &[Leap],
        leaper: Leaper,
    ) -> Option<Vec<Leap>> {
        let title = if present == usual { t!("order.title") } else { t!("order.changed") };
        let mut order = present.to_vec();
        CollapsingHeader::new(RichText::new(title).weak()).id_salt("order").show_unindented(
            ui,
            |ui| {
                ui.label(RichText::new(t!("order.how")).small().weak());
                if let Some((from, to)) = chips(ui, present) {
                    let leap = order.remove(from);
                    order.insert(to, leap);
                }
                let (name, width) = (t!("order.as_text"), ui.available_width());
                let read = |text: &str| Ok(parse_order(text, leaper)?);
                if let Some(typed) = self.field.show(ui, &name, width, order_text(present), read) {
                    order = typed;
                }
                self.field.show_complaint(ui);
                ui.columns_const(|[textbook, reset]| {
                    if wide_button(textbook, t!("order.textbook")).clicked() {
                        order = leaper.textbook_leaps();
                    }
                    if wide_button_if(reset, present != usual, t!("order.usual")).clicked() {
                        order = usual.to_vec();
                    }
                });
            },
        );
        (order != present).then_some(order)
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
