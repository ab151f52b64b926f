//! The cards that speak up by themselves: of work that went into Recent, and of too much flashing.

use egui::{Context, Ui};

use super::cards::{card, is_within, sentence};
use crate::jobs::Job;
use crate::state::{Command, Preferences, RecentItem, State, Work};

const SECONDS_TO_BRING_BACK: f64 = 8.0;

/// WCAG 2.3.1 limits the flashes of an area larger than about this, in pixels a side.
const LARGEST_HARMLESS_SQUARE: f64 = 150.0;

/// Each job's key is the cause of a card.
#[derive(Default)]
pub struct Reminders {
    /// Since when the card shows.
    replaced: Job<Option<RecentItem>, Option<f64>>,
    /// Whether the card shows.
    flashing: Job<bool, bool>,
}

impl Reminders {
    /// `square_side` is that of the squares that flash, in points. Returns whether any card shows.
    pub fn update(&mut self, context: &Context, state: &State, square_side: f64) -> bool {
        self.replaced
            .follow(state.replaced().cloned(), |made, _| made.as_ref().map(|_| context.time()));
        self.replaced.run.take_if(|since| !is_within(context, *since, SECONDS_TO_BRING_BACK));

        let pixels = square_side * f64::from(context.pixels_per_point());
        let is_harmful = pixels > LARGEST_HARMLESS_SQUARE
            && state.timing().flashes_over_three_times_a_second()
            && !state.preferences().reduce_flashing;
        self.flashing.follow(is_harmful, |&is_harmful, _| is_harmful);
        self.replaced.run.is_some() || self.flashing.run
    }

    pub fn show(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if self.flashing.run {
            let calm = Preferences { reduce_flashing: true, ..state.preferences() };
            let offer = ("view.reduce_flashing", Command::SetPreferences(calm));
            self.flashing.run = remind(ui, &t!("animation.flash_warning"), offer, out);
        }
        if self.replaced.run.is_some()
            && let Some(reassurance) = state.replaced().and_then(RecentItem::reassurance)
        {
            let stays = remind(ui, &reassurance, ("recent.bring_back", Command::BringBack), out);
            if !stays {
                self.replaced.run = None;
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
