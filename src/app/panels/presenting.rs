//! What a presenter needs under the board, since the panels are gone.

use egui::{Button, Label, Ui, vec2};

use crate::app::keys::speed_times;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::bar_button;
use crate::messages::decimal;
use crate::state::{Command, State};

/// Shows nothing outside Present.
pub fn presenter_controls(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    if !state.is_presenting() {
        return;
    }
    out.extend(bar_button(ui, "present.leave", true).clicked().then_some(Command::Present(false)));
    let size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT) + vec2(2.0, 2.0);
    let mut scale = |ui: &mut Ui, sign: &str, key: &str, factor| {
        let button = ui.add_sized(size, Button::new(sign)).accessible_name(t!(key));
        out.extend(button.on_hover_text(t!(key)).clicked().then(|| speed_times(factor, state)));
    };
    scale(ui, "−", "present.slower", 0.5);
    let speed = format!("{}{}", decimal(state.timing().speed), t!("unit.times"));
    ui.add_sized([76.0, size.y], Label::new(speed).truncate());
    scale(ui, "+", "present.faster", 2.0);
    ui.add_space(10.0);
}
