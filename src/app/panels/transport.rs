//! The bar under the board: buttons, the scrubber and the step count.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::layout::{bottom, is_wide, second_bottom};
use super::preferences::edit_preferences;
use super::presenting::presenter_controls;
use crate::app::keys;
use crate::app::theme::{TEXT_SIZE, palette};
use crate::app::widgets::{Icon, Scale, Slider, icon_button, if_usable, require, text_width};
use crate::draw::{Position, Timing};
use crate::messages::grouped;
use crate::playback::{Extent, Playable, TransportCommand};
use crate::state::{Command, State};

/// Takes the keys too, and asks for frames for as long as they would differ.
pub fn transport(
    ui: &mut Ui,
    player: &mut impl Playable,
    board_has_focus: bool,
    state: &State,
    out: &mut Vec<Command>,
) {
    transport_with(ui, player, board_has_focus, state, out, |_| {});
}

/// `buttons` are added before the transport's own or, on a narrow screen in Present, under them.
pub fn transport_with(
    ui: &mut Ui,
    player: &mut impl Playable,
    board_has_focus: bool,
    state: &State,
    out: &mut Vec<Command>,
    buttons: impl FnOnce(&mut Ui),
) {
    let extras = |ui: &mut Ui, out: &mut Vec<Command>| {
        ui.spacing_mut().item_spacing.x = 6.0;
        presenter_controls(ui, state, out);
        buttons(ui);
    };
    let pressed = if state.is_presenting() && !is_wide(ui) {
        second_bottom(ui, |ui| extras(ui, out));
        bottom(ui, |ui| bar(ui, player, state, out))
    } else {
        bottom(ui, |ui| {
            extras(ui, out);
            bar(ui, player, state, out)
        })
    };
    let by_key = keys::clicker(ui, state).or(keys::transport_command(ui, board_has_focus));
    steer(ui, player, pressed.or(by_key));
    if player.is_busy() {
        ui.ctx().request_repaint();
    }
}

pub fn steer(ui: &Ui, player: &mut impl Playable, command: Option<TransportCommand>) {
    if let Some(command) = command {
        player.apply(command);
        ui.ctx().request_repaint();
    }
}

fn bar(
    ui: &mut Ui,
    player: &impl Playable,
    state: &State,
    out: &mut Vec<Command>,
) -> Option<TransportCommand> {
    let step = player.step();
    let extent = player.extent();
    let is_playing = player.is_playing();
    let usable = require(extent.last > 0, nothing_to_play(state));
    let play =
        if is_playing { (Icon::Pause, "transport.pause") } else { (Icon::Play, "transport.play") };
    let buttons = [
        ((Icon::Start, "transport.start"), TransportCommand::Start),
        ((Icon::Back, "transport.back"), TransportCommand::Back),
        (play, TransportCommand::PlayOrPause),
        ((Icon::Forward, "transport.forward"), TransportCommand::Forward),
        ((Icon::End, "transport.end"), TransportCommand::End),
    ];
    let mut command = None;
    for ((icon, key), action) in buttons {
        if if_usable(ui, &usable, |ui| icon_button(ui, icon, &t!(key))).clicked() {
            command = Some(action);
        }
    }
    edit_preferences(state, out, |preferences| {
        let icon = Icon::Loop { on: preferences.looping };
        if if_usable(ui, &usable, |ui| icon_button(ui, icon, &t!("transport.loop"))).clicked() {
            preferences.looping = !preferences.looping;
        }
    });
    ui.add_space(10.0);
    if usable.is_err() {
        ui.disable();
    }
    scrubber(ui, step, extent, state.timing()).or(command)
}

/// The key of the reason why the buttons are greyed.
fn nothing_to_play(state: &State) -> &'static str {
    if state.is_seeking() { "why_not.seeking" } else { "why_not.nothing_to_play" }
}

fn scrubber(ui: &mut Ui, step: u64, extent: Extent, timing: Timing) -> Option<TransportCommand> {
    // Long counts take two lines.
    let is_long = extent.last >= 100_000;
    let count = |step| {
        let key = match (extent.is_final, is_long) {
            (false, _) => "transport.open_count",
            (true, true) => "transport.long_count",
            (true, false) => "transport.count",
        };
        t!(key, step = grouped(step), last = grouped(extent.last))
    };
    // The widest count has room, so that the rail keeps its length while the number grows.
    let scale = if is_long { 0.88 } else { 1.0 };
    let width = ui.available_width() - scale * text_width(ui, &count(extent.last)) - 20.0;
    let room = vec2(width.max(0.0), 20.0);
    let range = extent.first as f64..=extent.last.max(extent.first) as f64;
    let steps = Scale { range, is_logarithmic: false, unit: 1.0 };
    let slider =
        Slider { name: &t!("transport.scrubber"), colour: palette(ui).red[0], scale: &steps };
    let (response, sought) = ui.allocate_ui(room, |ui| slider.show(ui, step as f64)).inner;
    if extent.last > 0 {
        let text = RichText::new(count(step)).size(scale * TEXT_SIZE);
        let label = Label::new(text).halign(Align::Max).extend();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(label));
    }

    // Where the track is long enough, a drag passes through the hops too. It ends on a whole step.
    let is_fine = response.dragged()
        && f64::from(room.x) > 3.0 * extent.last.saturating_sub(extent.first) as f64;
    sought.map(|sought| {
        if is_fine {
            let done = (sought as u64).saturating_sub(1);
            TransportCommand::Scrub(Position::within(done, sought.fract(), timing))
        } else {
            TransportCommand::Seek(sought.round() as u64)
        }
    })
}
