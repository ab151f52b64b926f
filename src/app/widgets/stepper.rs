use egui::{Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::app::theme::palette;

pub const STEPPER_WIDTH: f32 = 18.0;

/// Two small arrows at the right end of a field. Tab passes over them, since the arrow keys do the
/// same in the field. Returns 1, −1 or 0.
pub fn stepper(ui: &Ui, field: Rect, names: [&str; 2]) -> i32 {
    let both = field.with_min_x(field.right() - STEPPER_WIDTH).shrink(1.0);
    let (upper, lower) = both.split_top_bottom_at_fraction(0.5);
    let steps = [(upper, 1_i8), (lower, -1)].into_iter().zip(names).map(|((rect, step), name)| {
        let response = ui.interact(rect, ui.make_persistent_id(name), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));

        let palette = palette(ui);
        if response.hovered() {
            ui.painter().rect_filled(rect, 4, palette.control_hovered);
        }
        let points = [(-3.5, 3.0), (0.0, -0.5), (3.5, 3.0)]
            .map(|(x, y)| rect.center() + vec2(x, y * f32::from(step)));
        let ink = if response.hovered() { palette.text } else { palette.weak_text };
        ui.painter().line(points.into(), Stroke::new(1.4, ink));
        i32::from(step) * i32::from(response.clicked())
    });
    steps.sum()
}
