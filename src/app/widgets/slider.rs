use std::ops::RangeInclusive;

use egui::accesskit::{Action, ActionData};
use egui::{
    Color32, Key, Rect, Response, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2,
};

use crate::app::keys;
use crate::app::theme::palette;
use crate::draw::Rgb;

const HEIGHT: f32 = 20.0;
const HANDLE_RADIUS: f32 = 8.0;

/// A slider as wide as the space left. Unlike egui's, it also takes a click whose press and
/// release fall into one frame, as a tap on a touchpad does.
pub struct Slider<'a> {
    pub name: &'a str,
    pub colour: Rgb,
    pub scale: &'a Scale,
}

/// The values that a slider and its field can have.
pub struct Scale {
    pub range: RangeInclusive<f64>,
    pub is_logarithmic: bool,
    /// The smallest step of a nudge.
    pub unit: f64,
}

impl Scale {
    /// Moves a value up by `steps` or, if that is negative, down.
    pub fn nudged(&self, value: f64, steps: i32) -> f64 {
        // The step down from 100 is that of the nineties.
        let step = self.step(if steps < 0 { 0.999 * value } else { value });
        self.rounded(value + f64::from(steps) * step)
    }

    /// Rounds to a multiple of the step, within the range.
    pub fn rounded(&self, value: f64) -> f64 {
        let step = self.step(value);
        // Dividing by 10 gives the double nearest to 0.3, and multiplying by 0.1 does not.
        let whole = (value / step).round();
        self.clamped(if step < 1.0 { whole / step.recip().round() } else { whole * step })
    }

    /// The size of a step at `value`. A logarithmic scale keeps two digits.
    fn step(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            10_f64.powf(value.log10().floor() - 1.0).max(self.unit)
        } else {
            self.unit
        }
    }

    fn clamped(&self, value: f64) -> f64 {
        value.min(*self.range.end()).max(*self.range.start())
    }

    fn part_of(&self, value: f64) -> f32 {
        let [low, high, value] = [*self.range.start(), *self.range.end(), value]
            .map(|number| if self.is_logarithmic { number.ln() } else { number });
        if high > low { remap_clamp(value, low..=high, 0.0..=1.0) as f32 } else { 0.0 }
    }

    fn value_at(&self, part: f64) -> f64 {
        let low = *self.range.start();
        let high = *self.range.end();
        if self.is_logarithmic { low * (high / low).powf(part) } else { lerp(low..=high, part) }
    }
}

impl Slider<'_> {
    /// Returns the value that was asked for. From the pointer, it is not rounded.
    pub fn show(&self, ui: &mut Ui, value: f64) -> (Response, Option<f64>) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::click_and_drag());
        let track = rect.x_range().shrink(HANDLE_RADIUS);
        let pointed = response
            .interact_pointer_pos()
            .map(|point| self.scale.value_at(remap_clamp(point.x, track, 0.0..=1.0).into()));
        let asked = if ui.is_enabled() {
            pointed.or_else(|| self.asked_without_pointer(ui, &response, value))
        } else {
            None
        };

        let value = asked.unwrap_or(value);
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), value, self.name));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_min_numeric_value(*self.scale.range.start());
            node.set_max_numeric_value(*self.scale.range.end());
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
        self.paint(ui, &response, lerp(track, self.scale.part_of(value)));
        (response, asked)
    }

    /// Returns the value that the arrow keys or a screen reader asked for.
    fn asked_without_pointer(&self, ui: &Ui, response: &Response, value: f64) -> Option<f64> {
        let has_focus = response.has_focus();
        if has_focus {
            keys::keep_arrows(ui, response);
        }
        ui.input(|input| {
            let count = |keys: [Key; 2], action| {
                let presses = keys.map(|key| if has_focus { input.num_presses(key) } else { 0 });
                (presses[0] + presses[1] + input.num_accesskit_action_requests(response.id, action))
                    as i32
            };
            let steps = count([Key::ArrowRight, Key::ArrowUp], Action::Increment)
                - count([Key::ArrowLeft, Key::ArrowDown], Action::Decrement);
            let set = input.accesskit_action_requests(response.id, Action::SetValue).find_map(
                |request| match request.data {
                    Some(ActionData::NumericValue(value)) => Some(self.scale.clamped(value)),
                    _ => None,
                },
            );
            set.or((steps != 0).then(|| self.scale.nudged(value, steps)))
        })
    }

    fn paint(&self, ui: &Ui, response: &Response, x: f32) {
        let palette = palette(ui);
        let painter = ui.painter();
        let handle = pos2(x, response.rect.center().y);
        let track = Rect::from_x_y_ranges(response.rect.x_range(), handle.y - 2.0..=handle.y + 2.0);
        painter.rect_filled(track, 2, palette.control_hovered);
        painter.rect_filled(track.with_max_x(handle.x), 2, self.colour);

        let radius =
            HANDLE_RADIUS - if response.hovered() || response.dragged() { 0.0 } else { 1.0 };
        let outline = Stroke::new(1.0, Color32::from_black_alpha(70));
        painter.circle(handle, radius, palette.ink, outline);
        if response.has_focus() {
            painter.circle_stroke(handle, HANDLE_RADIUS + 2.5, Stroke::new(1.5, palette.text));
        }
    }
}
