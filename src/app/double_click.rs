//! Keeps the second half of a double-click from landing on something else. A menu, a list or a card
//! is gone after the first half, and another button or a square is under the pointer.

use egui::{Context, Event, Id, Plugin, Pos2, RawInput, Ui};

/// The most time and distance between the halves of a double-click, as on most desktops.
const SECONDS: f64 = 0.5;
const POINTS: f32 = 6.0;

#[derive(Default)]
pub struct DoubleClickGuard {
    last: Option<Click>,
}

#[derive(Clone, Copy)]
struct Click {
    control: Id,
    point: Pos2,
    time: f64,
}

impl Plugin for DoubleClickGuard {
    fn debug_name(&self) -> &'static str {
        "double-click guard"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let clicked = ui.ctx().interaction_snapshot(|snapshot| snapshot.clicked);
        if let Some(control) = clicked
            && ui.input(|input| input.pointer.any_click())
            && let Some(point) = ui.input(|input| input.pointer.interact_pos())
        {
            self.last = Some(Click { control, point, time: ui.ctx().time() });
        }
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| context.time());
        self.last.take_if(|last| now > last.time + SECONDS);
        let Some(Click { control, point, .. }) = self.last else { return };
        let place = context.read_response(control).map(|response| response.rect.expand(POINTS));
        let is_still_there = place.is_some_and(|place| place.contains(point));
        if !is_still_there {
            input.events.retain(|event| {
                !matches!(event, Event::PointerButton { pos, pressed: true, .. } if pos.distance(point) < POINTS)
            });
        }
    }
}
