//! The move list: the steps around the current one.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use super::transport::steer;
use crate::app::theme::{self, RADIUS, palette};
use crate::app::widgets::{heading, shrunk_to_fit, text_width};
use crate::board::Square;
use crate::board::notation::square_name;
use crate::messages::grouped;
use crate::playback::{Playable, Player, Timeline, TransportCommand};
use crate::tour::Tour;

const ROW_HEIGHT: f32 = 24.0;

pub fn played_moves(ui: &mut Ui, player: &mut Player) {
    let walk = player.timeline.as_ref().and_then(Timeline::walk);
    let command = walk.and_then(|walk| moves(ui, walk, player.step()));
    steer(ui, player, command);
}

/// Lays out only the rows that fit, however long the walk is. Under the pointer the list holds
/// still, so that a row can be clicked, and the wheel scrolls it.
pub fn moves(ui: &mut Ui, walk: &Tour, current: u64) -> Option<TransportCommand> {
    heading(ui, &t!("moves.title"));
    let area = ui.available_rect_before_wrap().expand2(vec2(8.0, 0.0));
    let rows = ((area.height() / ROW_HEIGHT) as u64).min(walk.len());
    let id = ui.make_persistent_id("moves");
    let is_held = ui.rect_contains_pointer(area) && ui.input(|input| input.keys_down.is_empty());
    let scrolled = f64::from(ui.input(|input| input.smooth_scroll_delta().y) / ROW_HEIGHT);
    let last_top = (walk.len() - rows) as f64;
    let held = ui.data(|data| data.get_temp::<f64>(id));
    let top = match held {
        // A game grows shorter when a row is clicked, and then the list ends early.
        Some(top) if is_held => {
            (top - scrolled).clamp(0.0, last_top.max(top.min(walk.len() as f64 - 1.0)))
        }
        _ => (current.saturating_sub(rows * 2 / 3) as f64).min(last_top),
    };
    ui.data_mut(|data| data.insert_temp(id, top));

    let steps = top as u64 + 1..=(top as u64 + rows).min(walk.len());
    let widest =
        [grouped(*steps.end()), square_name(Square::new(0, walk.size().cols - 1), walk.size())];
    let size = shrunk_to_fit(ui, &widest.concat(), area.width() - 40.0).size.min(13.5);
    let number_width = text_width(ui, &widest[0]) * size / theme::TEXT_SIZE;
    let palette = palette(ui);
    let mut command = None;
    for ((step, square), place) in steps.clone().zip(walk.between(steps)).zip(0_u16..) {
        let row = area
            .with_max_y(area.top() + ROW_HEIGHT)
            .translate(vec2(0.0, f32::from(place) * ROW_HEIGHT));
        let name = square_name(square, walk.size());
        // The arrow keys already step, so Tab passes over the rows.
        let response = ui.interact(row, id.with(place), Sense::CLICK);
        response.widget_info(|| {
            let said = t!("moves.row", step = step, square = name);
            WidgetInfo::selected(Role::Button, true, step == current, said)
        });
        if response.clicked() {
            command = Some(TransportCommand::Seek(step));
        }
        if step == current || response.hovered() {
            let fill = if step == current { palette.control_hovered } else { palette.control };
            ui.painter().rect_filled(row, RADIUS, fill);
        }
        let column = row.left_center() + vec2(8.0 + number_width.max(18.0), 0.0);
        let ink = if step <= current { palette.text } else { palette.weak_text };
        let font = if step == current { theme::bold(size) } else { theme::regular(size) };
        let number = grouped(step);
        let weak = palette.weak_text.into();
        ui.painter().text(column, Align2::RIGHT_CENTER, number, theme::regular(size), weak);
        ui.painter().text(column + vec2(14.0, 0.0), Align2::LEFT_CENTER, name, font, ink.into());
    }
    command
}
