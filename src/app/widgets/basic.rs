//! Labels and buttons in the proportions of the panels.

use egui::{
    Align, Button, CollapsingHeader, ComboBox, CursorIcon, Direction, Label, Layout, Rect,
    Response, RichText, Sides, Ui, UiBuilder, WidgetText, vec2,
};

use super::usable::{Usable, if_usable};
use crate::app::theme::{self, CONTROL_HEIGHT};

pub fn heading(ui: &mut Ui, title: &str) -> Response {
    let is_first = ui.cursor().top() <= ui.max_rect().top();
    ui.add_space(if is_first { 10.0 } else { 14.0 });
    let label = ui.label(heading_text(title));
    ui.add_space(2.0);
    label
}

/// A heading with a small control at its right end, which takes no height of its own.
pub fn heading_with(ui: &mut Ui, title: &str, control: impl FnOnce(&mut Ui)) {
    let middle = heading(ui, title).rect.center().y;
    let line = ui.max_rect().with_min_y(middle - 11.0).with_max_y(middle + 11.0);
    let builder = UiBuilder::new().max_rect(line).layout(Layout::right_to_left(Align::Center));
    let mut ui = ui.new_child(builder);
    ui.spacing_mut().interact_size.y = line.height();
    ui.spacing_mut().button_padding.y = 0.0;
    control(&mut ui);
}

/// A button that is only its words.
pub fn link(ui: &mut Ui, text: &str, size: f32) -> Response {
    let palette = theme::palette(ui);
    let colour = if ui.is_enabled() { palette.link } else { palette.weak_text };
    let button = Button::new(RichText::new(text).size(size).color(colour)).frame(false);
    ui.add(button).on_hover_cursor(CursorIcon::PointingHand)
}

/// A section that is folded at first, and again whenever `id` changes.
pub fn fold(ui: &mut Ui, title: &str, id: (&str, u64), contents: impl FnOnce(&mut Ui)) {
    CollapsingHeader::new(RichText::new(title).weak()).id_salt(id).show_unindented(ui, contents);
}

pub fn heading_text(title: &str) -> RichText {
    theme::bold_text(title.to_uppercase(), 11.5).extra_letter_spacing(0.6).weak()
}

pub const NAME_WIDTH: f32 = 50.0;

/// A name, and beside it the controls that it names.
pub fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(NAME_WIDTH, CONTROL_HEIGHT), layout, |ui| {
            ui.set_min_width(NAME_WIDTH);
            ui.label(name);
        });
        contents(ui);
    });
}

/// A row with a list to choose from. Returns the choice if it is another than `present`.
pub fn named_choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    title: &str,
    tip: &str,
    present: T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Option<T> {
    let mut chosen = present;
    row(ui, title, |ui| {
        let list = ComboBox::from_id_salt(title).width(ui.available_width()).truncate();
        let list = list.selected_text(name(present)).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for option in options {
                // The list closes by itself at a click, but not at Enter.
                if ui.selectable_value(&mut chosen, option, name(option)).clicked() {
                    ui.close();
                }
            }
        });
        list.response.accessible_name(title).on_hover_text(tip);
    });
    (chosen != present).then_some(chosen)
}

/// A name on the left and its value on the right.
pub fn pair(ui: &mut Ui, name: impl Into<WidgetText>, value: impl Into<WidgetText>) {
    let sides = Sides::new().height(18.0).shrink_left().truncate();
    sides.show(ui, |ui| ui.label(name), |ui| ui.label(value));
}

/// Shows a value beside its dimmed name, which is given by its key.
pub fn fact(ui: &mut Ui, key: &str, value: String) {
    pair(ui, RichText::new(t!(key)).weak(), value);
}

pub fn wide_button(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    ui.add_sized([ui.available_width(), CONTROL_HEIGHT], Button::new(text.into()))
}

pub fn wide_button_if(ui: &mut Ui, usable: &Usable, text: impl Into<WidgetText>) -> Response {
    if_usable(ui, usable, |ui| wide_button(ui, text))
}

/// A button in a place of its own. It is known by `name`, whatever comes and goes beside it.
pub fn placed(ui: &mut Ui, name: &str, place: Rect, button: Button<'_>) -> Response {
    let builder = UiBuilder::new().scope_id(ui.make_persistent_id(name)).max_rect(place);
    ui.new_child(builder.layout(Layout::centered_and_justified(Direction::TopDown))).add(button)
}

/// A button that stays down.
pub fn wide_toggle(ui: &mut Ui, is_on: bool, text: impl Into<WidgetText>) -> Response {
    ui.add_sized([ui.available_width(), CONTROL_HEIGHT], Button::new(text.into()).selected(is_on))
}

/// The sentence beside a field that was filled in wrongly.
pub fn complaint(ui: &mut Ui, sentence: &str) {
    ui.add(Label::new(RichText::new(sentence).small().color(ui.visuals().error_fg_color)).wrap());
}

/// The width that a button with this text will take.
pub fn button_width(ui: &Ui, text: &str) -> f32 {
    text_width(ui, text) + 2.0 * ui.spacing().button_padding.x
}

pub fn text_width(ui: &Ui, text: &str) -> f32 {
    let font = egui::TextStyle::Body.resolve(ui.style());
    ui.painter().layout_no_wrap(text.into(), font, egui::Color32::PLACEHOLDER).size().x.ceil()
}

/// The usual font, or a smaller one if the text needs it.
pub fn shrunk_to_fit(ui: &Ui, text: &str, width: f32) -> egui::FontId {
    let size = theme::TEXT_SIZE * (width / text_width(ui, text)).clamp(0.65, 1.0);
    theme::regular((2.0 * size).floor() / 2.0)
}

/// Has a screen reader say a label whenever it changes.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// A button under the board, by the key of its name.
pub fn bar_button(ui: &mut Ui, key: &str) -> Response {
    ui.add(Button::new(t!(key)).min_size(vec2(56.0, CONTROL_HEIGHT + 2.0)))
}

pub fn bar_button_if(ui: &mut Ui, usable: &Usable, key: &str) -> Response {
    if_usable(ui, usable, |ui| bar_button(ui, key))
}
