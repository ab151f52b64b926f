//! The right panel before there is a tour: what the colours mean, and three things to try.

use egui::{Id, Rect, Ui, Vec2};

use crate::app::theme::{TEXT_SIZE, palette};
use crate::app::today::todays_puzzle;
use crate::app::widgets::{heading, link};
use crate::state::{Command, LESSONS, Request, ViewName};

/// Returns whether it shows. Even if it is not wanted, it stays for as long as the pointer is on its
/// links, so that no other button comes up in their place.
pub fn welcome(ui: &mut Ui, is_wanted: bool, out: &mut Vec<Command>) -> bool {
    let id = Id::unique("links to try");
    let links = ui.data_mut(|data| data.remove_temp::<Option<Rect>>(id)).flatten();
    if !is_wanted && links.is_none_or(|links| !ui.rect_contains_pointer(links)) {
        return false;
    }
    heading(ui, &t!("welcome.legend"));
    let palette = palette(ui);
    for (colour, key) in [(palette.blue, "welcome.blue"), (palette.red[0], "welcome.red")] {
        ui.horizontal(|ui| {
            let (_, swatch) = ui.allocate_space(Vec2::splat(20.0));
            ui.painter().rect_filled(swatch, 4, colour);
            ui.label(t!(key));
        });
    }
    heading(ui, &t!("welcome.try"));
    let links = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if link(ui, &t!("puzzle.today"), TEXT_SIZE).clicked() {
            out.extend([todays_puzzle(), Command::Show(ViewName::Puzzle)]);
        }
        if link(ui, &t!("writing.welcome"), TEXT_SIZE).clicked() {
            out.push(Command::Request(Request::Shape));
        }
        if link(ui, &t!("welcome.backtracking"), TEXT_SIZE).clicked() {
            out.push(Command::BeginLesson(&LESSONS[0]));
        }
    });
    // A pointer on a dialog above the links is not about to press one.
    if ui.rect_contains_pointer(links.response.rect) {
        ui.data_mut(|data| data.insert_temp(id, Some(links.response.rect)));
    }
    true
}
