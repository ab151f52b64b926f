//! How the window sits on the screen: its scale, and full screen for presenting.

use egui::{Context, Key, Ui, Vec2, ViewportCommand};

use super::keys;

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
    /// What the system was last told, if anything.
    is_full: Option<bool>,
}

impl Screen {
    pub fn follow(&mut self, context: &Context, state: &State) {
        // egui's own keys would change the scale without the state knowing.
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let is_full = state.is_presenting();
        if self.is_full != Some(is_full) {
            self.is_full = Some(is_full);
            context.send_viewport_cmd(ViewportCommand::Fullscreen(is_full));
        }
    }
}

/// Draws the interface at the user's scale, or as near to it as the window has room for.
pub fn fit_scale(context: &Context, state: &State) {
    let percent = state.preferences().scale_percent.min(largest_scale(context));
    context.set_zoom_factor(f32::from(percent) / 100.0);
}

/// The scale, in percent, at which the window would have just the least room.
fn largest_scale(context: &Context) -> u16 {
    // Whole pixels are the same at every scale, so the answer cannot waver.
    let pixels = (context.content_rect().size() * context.pixels_per_point()).round();
    let points = pixels / context.native_pixels_per_point().unwrap_or(1.0);
    let percent = (100.0 * points / SMALLEST).min_elem() as u16;
    percent.max(100)
}

pub fn read_keys(ui: &Ui, state: &State, out: &mut Vec<Command>) {
    let zooms = [
        (Key::Plus, Zoom::In),
        (Key::Equals, Zoom::In),
        (Key::Minus, Zoom::Out),
        (Key::Num0, Zoom::Reset),
    ];
    for (key, zoom) in zooms {
        if keys::struck(ui, key).is_some_and(|held| held.command) {
            out.push(zoomed(ui.ctx(), state, zoom));
        }
    }

    let leaves = state.is_presenting() && state.tool().is_none() && keys::pressed(ui, Key::Escape);
    if leaves || ui.input(|input| input.key_pressed(Key::F11)) {
        out.push(Command::Present(!state.is_presenting()));
    }
    if keys::chord(ui, Key::Q, false) {
        ui.ctx().send_viewport_cmd(ViewportCommand::Close);
    }
}

/// The interface grows only for as long as the controls still fit the window.
pub fn zoomed(context: &Context, state: &State, zoom: Zoom) -> Command {
    let preferences = state.preferences();
    let largest = largest_scale(context) / 10 * 10;
    let present = preferences.scale_percent.min(largest);
    let wanted = match zoom {
        Zoom::In => largest.min(present + 10),
        Zoom::Out => present - 10,
        Zoom::Reset => 100,
    };
    let scale_percent = wanted.clamp(*INTERFACE_SCALES.start(), *INTERFACE_SCALES.end());
    Command::SetPreferences(Preferences { scale_percent, ..preferences })
}
