use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Color32, Rect, Response, SliderClamping, Stroke, Ui, lerp, pos2};

use crate::app::theme::palette;
use crate::draw::Rgb;

const HEIGHT: f32 = 20.0;
/// The radius with which egui's slider keeps its handle inside the rail.
const HANDLE: f32 = HEIGHT / 2.5;

/// A slider as wide as the space left. egui's own takes the input; this paints it.
pub struct Slider<'a> {
    pub name: &'a str,
    pub colour: Rgb,
    pub logarithmic: bool,
}

impl Slider<'_> {
    pub fn show<N: Numeric>(
        &self,
        ui: &mut Ui,
        value: &mut N,
        range: RangeInclusive<N>,
    ) -> Response {
        let scale = |value: N| if self.logarithmic { value.to_f64().ln() } else { value.to_f64() };
        let (low, high) = (scale(*range.start()), scale(*range.end()));
        let slider = egui::Slider::new(value, range).logarithmic(self.logarithmic);
        let unpainted = ui.scope(|ui| {
            ui.set_opacity(0.0);
            ui.spacing_mut().slider_width = ui.available_width();
            ui.spacing_mut().interact_size.y = HEIGHT;
            ui.add(slider.clamping(SliderClamping::Edits).show_value(false))
        });
        let response = unpainted.inner.accessible_name(self.name);
        let part = if high > low { (scale(*value) - low) / (high - low) } else { 0.0 };
        self.paint(ui, &response, part.clamp(0.0, 1.0) as f32);
        response
    }

    fn paint(&self, ui: &Ui, response: &Response, part: f32) {
        let (palette, painter) = (palette(ui), ui.painter());
        let middle = response.rect.center().y;
        let rail = Rect::from_x_y_ranges(response.rect.x_range(), middle - 2.0..=middle + 2.0);
        let handle = pos2(lerp(rail.x_range().shrink(HANDLE), part), middle);
        painter.rect_filled(rail, 2, palette.control_hovered);
        painter.rect_filled(rail.with_max_x(handle.x), 2, self.colour);
        let radius = if response.hovered() || response.dragged() { HANDLE } else { HANDLE - 1.0 };
        painter.circle(
            handle,
            radius,
            palette.ink,
            Stroke::new(1.0, Color32::from_black_alpha(70)),
        );
        if response.has_focus() {
            painter.circle_stroke(handle, HANDLE + 2.5, Stroke::new(1.5, palette.text));
        }
    }
}
