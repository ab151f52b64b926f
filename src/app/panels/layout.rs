//! Where the panels are.

use egui::{CentralPanel, Frame, Margin, Panel, Rect, RichText, ScrollArea, Ui};

use crate::app::keys;
use crate::app::theme::palette;
use crate::state::State;

/// In a window narrower than this, the right panel folds away.
const WIDE: f32 = 1040.0;

pub fn is_wide(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() >= WIDE
}

/// Whether every point of height is needed for the board.
pub fn is_short(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < 560.0
}

/// How much larger sentences are set in Present, so that a room can read them.
pub fn presenting_scale(ui: &Ui, state: &State) -> f32 {
    let height = ui.ctx().content_rect().height();
    if state.is_presenting() { (height / 500.0).clamp(1.2, 2.0) } else { 1.0 }
}

pub fn frame(ui: &Ui, margin: Margin) -> Frame {
    Frame::new().fill(palette(ui).panel.into()).inner_margin(margin)
}

pub fn left(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel =
        Panel::left("left").resizable(false).exact_size(if is_wide(ui) { 264.0 } else { 248.0 });
    panel.frame(frame(ui, Margin::ZERO)).show(ui, |ui| {
        let scroll = ScrollArea::vertical().auto_shrink(false);
        scroll.content_margin(Margin::symmetric(16, 8)).show(ui, |ui| {
            contents(ui);
            // Tab may reach a control that is scrolled out of sight.
            if let Some(control) = keys::focused(ui)
                && control.gained_focus()
                && ui.min_rect().contains_rect(control.rect)
            {
                ui.scroll_to_rect(control.rect.expand(8.0), None);
            }
        });
    });
}

/// A strip across the top of a view, as tall as its contents.
pub fn top(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::top("view's top").resizable(false);
    panel.frame(frame(ui, Margin::symmetric(16, 8))).show(ui, contents);
}

/// A panel at the left that does not scroll as a whole, for a list that scrolls by itself.
pub fn list_beside(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let width = if is_wide(ui) { 288.0 } else { 232.0 };
    let panel = Panel::left("list").resizable(false).exact_size(width);
    panel.frame(frame(ui, Margin::symmetric(12, 0))).show(ui, contents);
}

pub fn right(ui: &mut Ui, state: &State, contents: impl FnOnce(&mut Ui)) {
    if is_wide(ui) && !state.is_presenting() {
        beside(ui, 232.0, contents);
    }
}

/// Shows a panel at the right, however narrow the window.
pub fn beside(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::right("right").resizable(false).exact_size(width);
    panel.frame(frame(ui, Margin::symmetric(16, 8))).show(ui, contents);
}

/// The lower part of a panel, as tall as its contents.
pub fn foot(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::bottom("foot").resizable(false).show_separator_line(false);
    panel.frame(Frame::NONE).show(ui, contents);
}

pub fn bottom<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::bottom("bottom").resizable(false).exact_size(58.0);
    let panel = panel.frame(frame(ui, Margin::symmetric(16, 0)));
    panel.show(ui, |ui| ui.horizontal_centered(contents).inner).inner
}

/// A low row under the usual bar. It must be shown before that bar.
pub fn second_bottom(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let panel = Panel::bottom("second bottom").resizable(false).show_separator_line(false);
    let panel = panel.exact_size(36.0).frame(frame(ui, Margin::symmetric(16, 0)));
    panel.show(ui, |ui| ui.horizontal(contents));
}

/// While presenting, a line under the board stands in for the right panel. Returns its place.
pub fn counters(ui: &mut Ui, state: &State, text: impl FnOnce() -> String) -> Option<Rect> {
    state.is_presenting().then(|| {
        let frame = Frame::new().fill(palette(ui).backdrop.into());
        let panel =
            Panel::bottom("counters").resizable(false).show_separator_line(false).exact_size(38.0);
        let label = |ui: &mut Ui| ui.label(RichText::new(text()).size(20.0).weak());
        panel.frame(frame).show(ui, |ui| ui.vertical_centered(label)).response.rect
    })
}

pub fn centre<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(palette(ui).backdrop.into());
    let panel = CentralPanel::no_frame().frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui)
    });
    panel.inner
}
