use egui::{Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::app::theme::palette;

pub const STEPPER_WIDTH: f32 = 18.0;

/// Two small arrows at the right end of a field. Tab passes over them, since the arrow keys do the
/// same in the field. Returns 1, −1 or 0.
pub fn stepper(ui: &Ui, field: Rect, [more, fewer]: [&str; 2]) -> i32 {
    let both = field.with_min_x(field.right() - STEPPER_WIDTH).shrink(1.0);
    let (upper, lower) = both.split_top_bottom_at_fraction(0.5);
    let is_more = arrow(ui, upper, more, 1.0);
    let is_fewer = arrow(ui, lower, fewer, -1.0);
    i32::from(is_more) - i32::from(is_fewer)
}

/// `direction` is 1 for an arrow that points up, and −1 for down. Returns whether it was clicked.
fn arrow(ui: &Ui, place: Rect, name: &str, direction: f32) -> bool {
    let response = ui.interact(place, ui.make_persistent_id(name), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));

    let palette = palette(ui);
    if response.hovered() {
        ui.painter().rect_filled(place, 4, palette.control_hovered);
    }
    let points = [(-3.5, 3.0), (0.0, -0.5), (3.5, 3.0)]
        .map(|(x, y)| place.center() + vec2(x, y * direction));
    let ink = if response.hovered() { palette.text } else { palette.weak_text };
    ui.painter().line(points.into(), Stroke::new(1.4, ink));
    response.clicked()
}
