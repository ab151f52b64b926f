//! How the window sits on the screen: its scale, and full screen for presenting.

use egui::{Context, Key, Ui, Vec2, ViewportCommand};

use super::keys;
use crate::jobs::Job;
use crate::state::{Command, INTERFACE_SCALES, Preferences, State};

/// The least room in points that the window works in. A screen of 1366×768 at 150% has more.
pub const SMALLEST: Vec2 = Vec2::new(700.0, 420.0);

#[derive(Clone, Copy)]
pub enum Zoom {
    In,
    Out,
    Reset,
}

#[derive(Default)]
pub struct Screen {
    is_full: Job<bool, ()>,
}

impl Screen {
    pub fn follow(&mut self, context: &Context, state: &State) {
        // egui's own keys would change the scale without the state knowing.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        context.set_zoom_factor(state.preferences().scale());
        self.is_full.follow(state.is_presenting(), |&is_full, ()| {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(is_full))
        });
    }
}

pub fn read_keys(ui: &Ui, state: &State, out: &mut Vec<Command>) {
    let zooms = [
        (Key::Plus, Zoom::In),
        (Key::Equals, Zoom::In),
        (Key::Minus, Zoom::Out),
        (Key::Num0, Zoom::Reset),
    ];
    let zoom =
        zooms.into_iter().find(|&(key, _)| keys::struck(ui, key).is_some_and(|held| held.command));
    out.extend(zoom.map(|(_, zoom)| zoomed(ui.ctx(), state, zoom)));

    let leaves = state.is_presenting() && state.tool().is_none() && keys::pressed(ui, Key::Escape);
    if leaves || ui.input(|input| input.key_pressed(Key::F11)) {
        out.push(Command::Present(!state.is_presenting()));
    }
    if keys::chord(ui, Key::Q, false) {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

/// It grows only for as long as the controls still fit the window.
pub fn zoomed(context: &Context, state: &State, zoom: Zoom) -> Command {
    let preferences = state.preferences();
    let present = preferences.scale_percent;
    let room = (context.content_rect().size() / SMALLEST).min_elem() * f32::from(present);
    let wanted = match zoom {
        Zoom::In if f32::from(present + 10) <= room => present + 10,
        Zoom::In => present,
        Zoom::Out => present - 10,
        Zoom::Reset => 100,
    };
    let scale_percent = wanted.clamp(*INTERFACE_SCALES.start(), *INTERFACE_SCALES.end());
    Command::SetPreferences(Preferences { scale_percent, ..preferences })
}
