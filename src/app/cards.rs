//! Cards that float in a corner of the window, and so never move the board.

use std::borrow::Cow;

use egui::{Align2, Area, Context, Frame, Label, Order, RichText, Sides, Ui, UiBuilder, vec2};

use crate::app::theme::palette;
use crate::app::widgets::announce;

/// In a window of the usual size, this keeps the cards clear of a square board.
const WIDTH: f32 = 286.0;

/// From the window's corner to the cards' corner. This clears the bar at the bottom.
const OFFSET: egui::Vec2 = vec2(-12.0, -70.0);

pub fn stack(ui: &Ui, cards: impl FnOnce(&mut Ui)) {
    let area = Area::new(ui.make_persistent_id("cards")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::RIGHT_BOTTOM, OFFSET).sense(egui::Sense::CLICK).show(ui.ctx(), cards);
}

/// `name` keeps its controls their focus while other cards come and go.
pub fn card<R>(
    ui: &mut Ui,
    name: impl std::hash::Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let builder = UiBuilder::new().scope_id(ui.make_persistent_id(name));
    let framed = |ui: &mut Ui| {
        let frame = Frame::popup(ui.style()).inner_margin(12).corner_radius(10);
        let shown = frame.show(ui, |ui| {
            ui.set_width(WIDTH);
            contents(ui)
        });
        shown.inner
    };
    ui.scope_builder(builder, framed).inner
}

/// A sentence and its buttons. Returns the place of the one that was clicked.
pub fn sentence(
    ui: &mut Ui,
    text: &str,
    is_error: bool,
    buttons: &[Cow<'_, str>],
) -> Option<usize> {
    let colour = if is_error { palette(ui).error } else { palette(ui).text };
    let label = |ui: &mut Ui| {
        announce(&ui.add(Label::new(RichText::new(text).size(13.0).color(colour)).wrap()));
    };
    let row = |ui: &mut Ui| {
        let mut clicked = None;
        for (place, name) in buttons.iter().enumerate() {
            if ui.button(&**name).clicked() {
                clicked = Some(place);
            }
        }
        clicked
    };
    if let [_] = buttons {
        return Sides::new().shrink_left().wrap().show(ui, label, row).1;
    }
    // Two buttons would leave the sentence no room beside them.
    label(ui);
    Sides::new().show(ui, |_| (), row).1
}

/// Whether fewer than `seconds` have passed `since` a time. If so, a frame comes when they have.
pub fn is_within(context: &Context, since: f64, seconds: f64) -> bool {
    let left = since + seconds - context.time();
    if left > 0.0 {
        context.request_repaint_after_secs(left as f32 + 0.02);
    }
    left > 0.0
}
