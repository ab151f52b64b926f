//! The cards that speak up by themselves: of work that went into Recent, and of too much flashing.

use egui::{Context, Ui};

use super::cards::{card, is_within, sentence};
use crate::state::{Command, Preferences, RecentItem, State, Work};

const SECONDS_TO_BRING_BACK: f64 = 8.0;

/// WCAG 2.3.1 limits the flashes of an area larger than about this, in pixels a side.
const LARGEST_HARMLESS_SQUARE: f64 = 150.0;

#[derive(Default)]
pub struct Reminders {
    /// The work that was replaced last.
    replaced: Option<RecentItem>,
    /// When the card for that work came up, for as long as it shows.
    replaced_at: Option<f64>,
    is_flashing_harmful: bool,
    /// A dismissed warning comes again only after the flashing has been harmless in between.
    is_warning_dismissed: bool,
}

impl Reminders {
    /// `square_side` is that of the squares that flash, in points. Returns whether any card shows.
    pub fn update(&mut self, context: &Context, state: &State, square_side: f64) -> bool {
        if self.replaced.as_ref() != state.replaced() {
            self.replaced = state.replaced().cloned();
            self.replaced_at = self.replaced.is_some().then(|| context.time());
        }
        self.replaced_at.take_if(|since| !is_within(context, *since, SECONDS_TO_BRING_BACK));

        let pixels = square_side * f64::from(context.pixels_per_point());
        self.is_flashing_harmful = pixels > LARGEST_HARMLESS_SQUARE
            && state.timing().flashes_over_three_times_a_second()
            && !state.preferences().reduce_flashing;
        if !self.is_flashing_harmful {
            self.is_warning_dismissed = false;
        }
        self.replaced_at.is_some() || self.warns_of_flashing()
    }

    fn warns_of_flashing(&self) -> bool {
        self.is_flashing_harmful && !self.is_warning_dismissed
    }

    pub fn show(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if self.warns_of_flashing() {
            let calm = Preferences { reduce_flashing: true, ..state.preferences() };
            let offer = ("view.reduce_flashing", Command::SetPreferences(calm));
            let stays = remind(ui, &t!("animation.flash_warning"), offer, out);
            self.is_warning_dismissed = !stays;
        }
        if self.replaced_at.is_some()
            && let Some(reassurance) = state.replaced().and_then(RecentItem::reassurance)
        {
            let stays = remind(ui, &reassurance, ("recent.bring_back", Command::BringBack), out);
            if !stays {
                self.replaced_at = None;
            }
        }
    }
}

/// The offer is a button, by the key of its name, and its command. Returns whether the card stays.
fn remind(
    ui: &mut Ui,
    text: &str,
    (name, command): (&str, Command),
    out: &mut Vec<Command>,
) -> bool {
    let buttons = [t!("file.dismiss"), t!(name)];
    let clicked = card(ui, name, |ui| sentence(ui, text, false, &buttons));
    if clicked == Some(1) {
        out.push(command);
    }
    clicked.is_none()
}
