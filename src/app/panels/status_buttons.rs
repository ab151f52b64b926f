//! The buttons at the right end of the status line.

use egui::{Button, Rect, Ui, pos2, vec2};

use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{button_width, placed};
use crate::board::Square;
use crate::state::Command;

const GAP: f32 = 4.0;

pub enum Action {
    Return(Pressed),
    Send(Box<Command>),
}

/// A button that concerns a run, and so is left to the view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressed {
    Stop,
    Repair,
    CountExactly,
    WhyNot,
    Reveal,
    BackInHint,
    TrySquare(u64, Square),
}

/// The button that was clicked last, and how all of them stood then.
#[derive(Clone)]
struct Clicked {
    place: Rect,
    labels: Vec<String>,
    right: f32,
}

/// The buttons stand two to a column. Returns the one that was clicked, and their left edge.
pub fn show<'a>(
    ui: &mut Ui,
    area: Rect,
    actions: &'a [(String, Action)],
) -> (Option<&'a Action>, f32) {
    let labels: Vec<_> = actions.iter().map(|(label, _)| label.clone()).collect();
    let width = |ui: &Ui, column: &[String]| {
        column.iter().map(|label| button_width(ui, label)).fold(0.0, f32::max)
    };
    let whole: f32 = labels.chunks(2).map(|column| width(ui, column) + GAP).sum();

    // What follows a click stands clear of the pointer, until that has left the line.
    let id = ui.make_persistent_id("status buttons");
    let last = ui.data_mut(|data| data.remove_temp::<Option<Clicked>>(id)).flatten();
    let mut last = if ui.rect_contains_pointer(area) { last } else { None };
    let right = match &last {
        Some(last) if last.labels == labels => last.right,
        Some(last) if last.place.right() > area.right() - whole => last.place.left() - 2.0 * GAP,
        _ => area.right(),
    };

    let mut clicked = None;
    let mut left = right - whole + GAP;
    for (column, actions) in labels.chunks(2).zip(actions.chunks(2)) {
        let size = vec2(width(ui, column), CONTROL_HEIGHT);
        let mut top = area.center().y - ((size.y + GAP) * column.len() as f32 - GAP) / 2.0;
        for (label, action) in actions {
            let place = Rect::from_min_size(pos2(left, top), size);
            if placed(ui, label, place, Button::new(label)).clicked() {
                clicked = Some(action);
                last = Some(Clicked { place, labels: labels.clone(), right });
            }
            top += size.y + GAP;
        }
        left += size.x + GAP;
    }
    ui.data_mut(|data| data.insert_temp(id, last));
    (clicked, if actions.is_empty() { area.right() } else { right - whole - 2.0 * GAP })
}
