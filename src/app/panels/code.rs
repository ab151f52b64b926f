//! The recursive function that a search carries out, with its running line lit.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::theme::{self, palette};
use crate::app::widgets::heading;
use crate::board::Conditions;
use crate::playback::{CodeLine, listing};
use crate::solve::MoveChoice;

/// The width of the longest line in a font of size 1: 34 characters of 0.6 each.
const WIDEST: f32 = 34.0 * 0.6;

/// `size` is that of the font, if there is room for it.
pub fn code(
    ui: &mut Ui,
    conditions: &Conditions,
    choice: MoveChoice,
    running: Option<CodeLine>,
    size: f32,
) {
    heading(ui, &t!("code.title"));
    let palette = palette(ui);
    let size = size.min((ui.available_width() / WIDEST).floor());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (text, line) in listing(conditions, choice) {
            let is_lit = line.is_some() && line == running;
            let room = vec2(ui.available_width(), (1.4 * size).round());
            let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
            if is_lit {
                ui.painter().rect_filled(rect.expand2(vec2(6.0, 0.0)), 4.0, palette.selection());
            }
            response.widget_info(|| {
                let line = text.trim();
                let said = if is_lit { t!("code.running", line = line) } else { line.into() };
                WidgetInfo::labeled(Role::Label, true, said)
            });
            let ink = if is_lit { palette.text } else { palette.weak_text };
            let font = theme::code(size);
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, text, font, ink.into());
        }
    });
}
