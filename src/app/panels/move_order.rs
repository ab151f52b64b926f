//! The order in which a solver tries its moves: a small board to rearrange, or a text.

use egui::{Button, Rect, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::theme::{self, palette};
use crate::app::widgets::{Field, fold, shrunk_to_fit, wide_toggle};
use crate::board::notation::{order_text, parse_order};
use crate::board::{Leap, Leaper};
use crate::solve::Method;
use crate::state::{BoardCommand, Command, Role, State};

/// Points from square to square of the small board.
const PITCH: f32 = 24.0;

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
        state: &State,
    ) -> Option<Command> {
        let leaper = state.conditions().board.leaper();
        let usual = method.solver.move_choice()?.usual_order(leaper);
        let present = method.move_order.as_ref().unwrap_or(&usual);
        let title = if *present == usual { t!("order.title") } else { t!("order.changed") };
        let mut order = present.clone();
        fold(ui, &title, ("order", state.fresh_starts()), |ui| self.edit(ui, &mut order, leaper));
        if order == *present {
            return None;
        }
        let order = if order == usual { None } else { Some(order) };
        Some(BoardCommand::SetOrder(role, order).into())
    }

    fn edit(&mut self, ui: &mut Ui, order: &mut Vec<Leap>, leaper: Leaper) {
        ui.horizontal(|ui| {
            diagram(ui, order, leaper);
            ui.vertical(|ui| presets(ui, order, leaper));
        });
        let name = t!("order.as_text");
        let width = ui.available_width();
        let read = |text: &str| Ok(parse_order(text, leaper)?);
        if let Some(typed) = self.field.show(ui, &name, width, order_text(order), read) {
            *order = typed;
        }
        self.field.show_complaint(ui);
        ui.label(RichText::new(t!("order.how")).small().weak());
    }
}

fn presets(ui: &mut Ui, order: &mut Vec<Leap>, leaper: Leaper) {
    ui.spacing_mut().button_padding.x = 3.0;
    for (key, preset) in leaper.named_orders() {
        let name = t!(format!("preset.{key}.name"));
        let font = shrunk_to_fit(ui, &name, ui.available_width() - 12.0);
        let button = wide_toggle(ui, *order == preset, RichText::new(name).font(font));
        if button.on_hover_text(t!(format!("preset.{key}.tip"))).clicked() {
            *order = preset;
        }
    }
}

/// The board is five by five for any piece: the short leap is drawn as one square, and the long as two.
fn diagram(ui: &mut Ui, order: &mut [Leap], leaper: Leaper) {
    let (board_id, board) = ui.allocate_space(Vec2::splat(5.0 * PITCH));
    let palette = palette(ui);
    let tile = |down: i32, right: i32| {
        let centre = board.center() + PITCH * vec2(right as f32, down as f32);
        Rect::from_center_size(centre, Vec2::splat(PITCH - 2.0))
    };
    for (down, right) in (-2..=2).flat_map(|down| (-2..=2).map(move |right| (down, right))) {
        ui.painter().rect_filled(tile(down, right), 3.0, palette.control);
    }
    let middle = egui::Align2::CENTER_CENTER;
    let font = theme::regular(18.0);
    ui.painter().text(board.center(), middle, "♞", font, palette.text.into());

    let drawn =
        |change: i32| change.signum() * if change.unsigned_abs() == leaper.long { 2 } else { 1 };
    let present = order.to_vec();
    ui.scope(|ui| {
        let spacing = ui.spacing_mut();
        spacing.button_padding = Vec2::ZERO;
        spacing.interact_size = Vec2::ZERO;
        // The buttons come in a fixed order, so that the focus stays on its square.
        for leap in leaper.clockwise_leaps() {
            let Some(place) = present.iter().position(|&listed| listed == leap) else {
                unreachable!("an order has every move of its piece")
            };
            let number = theme::bold_text((place + 1).to_string(), 13.0);
            let target = Button::new(number.color(palette.ink)).fill(palette.blue).corner_radius(3);
            let rect = tile(drawn(leap.down), drawn(leap.right));
            let target = ui.place(rect, target.sense(Sense::click_and_drag()));
            let target = target.accessible_name(t!("order.move", leap = leap, n = place + 1));
            target.dnd_set_drag_payload((board_id, place));
            if target.dragged() || target.dnd_hover_payload::<(egui::Id, usize)>().is_some() {
                let stroke = Stroke::new(2.0, palette.text);
                ui.painter().rect_stroke(rect, 3.0, stroke, StrokeKind::Inside);
            }
            match target.dnd_release_payload::<(egui::Id, usize)>().as_deref() {
                Some(&(from_board, from)) if from_board == board_id && from < order.len() => {
                    order.swap(from, place);
                }
                _ if target.clicked() => order[..=place].rotate_right(1),
                _ => {}
            }
            target.on_hover_text(leap.to_string());
        }
    });
}
