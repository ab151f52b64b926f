//! What a presenter needs under the board, since the panels are gone.

use egui::{Button, Label, RichText, Ui, vec2};

use crate::app::keys::speed_times;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{bar_button, shrunk_to_fit};
use crate::messages::decimal;
use crate::state::{Command, State};

const SPEED_WIDTH: f32 = 76.0;

/// Shows nothing outside Present.
pub fn presenter_controls(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    if !state.is_presenting() {
        return;
    }
    if bar_button(ui, "present.leave").clicked() {
        out.push(Command::Present(false));
    }
    let size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT) + vec2(2.0, 2.0);
    let mut scale = |ui: &mut Ui, sign: &str, key: &str, factor| {
        let button = ui.add_sized(size, Button::new(sign)).accessible_name(t!(key));
        if button.on_hover_text(t!(key)).clicked() {
            out.push(speed_times(factor, state));
        }
    };
    scale(ui, "−", "present.slower", 0.5);
    let speed = if state.view().shows_searches() {
        t!("unit.per_second", n = decimal(state.timing().steps_per_second())).into()
    } else {
        format!("{}{}", decimal(state.timing().speed), t!("unit.times"))
    };
    let font = shrunk_to_fit(ui, &speed, SPEED_WIDTH);
    ui.add_sized([SPEED_WIDTH, size.y], Label::new(RichText::new(speed).font(font)).truncate());
    scale(ui, "+", "present.faster", 2.0);
    ui.add_space(10.0);
}
