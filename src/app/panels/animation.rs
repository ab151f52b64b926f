//! The Animation section: delay, frequency and speed.

use std::ops::RangeInclusive;

use egui::{Popup, RichText, Ui};

use super::setting::Setting;
use crate::app::widgets::{Field, Icon, Scale, fold, heading_with, icon_button, link};
use crate::draw::{DELAYS_MS, FREQUENCIES, MIN_SPEED, Timing};
use crate::messages::{decimal, duration};
use crate::state::{Command, State};

const FIT_SECONDS: f64 = 20.0;

/// A tour that takes longer than this has *Fit in 20 s* in sight.
const LONG_SECONDS: f64 = 120.0;

/// What the sliders need to know of the animation that they time.
#[derive(Clone, Copy)]
pub enum Pace {
    /// `seconds_left` is `None` when there is nothing left to play.
    Tour { seconds_left: Option<f64> },
    /// Nobody knows how long it is, and its flashes matter less than its events.
    Search,
}

#[derive(Default)]
pub struct Animation {
    delay: Field,
    frequency: Field,
    speed: Field,
}

impl Animation {
    pub fn show(&mut self, ui: &mut Ui, state: &State, pace: Pace, out: &mut Vec<Command>) {
        let steps = state.board().square_count();
        let mut timing = state.timing();
        heading_with(ui, &t!("animation.title"), |ui| presets(ui, &mut timing, pace, steps));
        match pace {
            Pace::Tour { seconds_left } => {
                self.flashes(ui, &mut timing);
                self.speed_as_factor(ui, &mut timing, state.max_speed());
                summary(ui, timing, seconds_left, steps);
            }
            Pace::Search => {
                self.speed_in_events(ui, &mut timing, state.max_speed());
                fold(ui, &t!("animation.flashes"), ("flashes", state.fresh_starts()), |ui| {
                    self.flashes(ui, &mut timing);
                });
            }
        }
        if timing != state.timing() {
            out.push(Command::SetTiming(timing));
        }
    }

    fn flashes(&mut self, ui: &mut Ui, timing: &mut Timing) {
        let delay = Setting {
            name: "animation.delay",
            tip: "animation.delay_tip",
            unit: "unit.milliseconds",
            scale: Scale { is_logarithmic: true, ..whole_numbers(DELAYS_MS) },
        };
        timing.delay_ms = delay.show(ui, &mut self.delay, timing.delay_ms.into()) as u32;

        let frequency = Setting {
            name: "animation.frequency",
            tip: "animation.frequency_tip",
            unit: if timing.frequency == 1 { "unit.flash" } else { "unit.flashes" },
            scale: whole_numbers(FREQUENCIES),
        };
        timing.frequency = frequency.show(ui, &mut self.frequency, timing.frequency.into()) as u32;
    }

    fn speed_as_factor(&mut self, ui: &mut Ui, timing: &mut Timing, max_speed: f64) {
        let factor = Setting {
            name: "animation.speed",
            tip: "animation.speed_tip",
            unit: "unit.times",
            scale: Scale { range: MIN_SPEED..=max_speed, is_logarithmic: true, unit: 0.1 },
        };
        timing.speed = factor.show(ui, &mut self.speed, timing.speed);
    }

    fn speed_in_events(&mut self, ui: &mut Ui, timing: &mut Timing, max_speed: f64) {
        let usual_rate = Timing { speed: 1.0, ..*timing }.steps_per_second();
        let range = MIN_SPEED * usual_rate..=max_speed * usual_rate;
        let events = Setting {
            name: "animation.speed",
            tip: "animation.events_tip",
            unit: "unit.events",
            scale: Scale { range, is_logarithmic: true, unit: 0.001 },
        };
        let rate = timing.speed * usual_rate;
        let chosen = events.show(ui, &mut self.speed, rate);
        if chosen != rate {
            timing.speed = (chosen / usual_rate).clamp(MIN_SPEED, max_speed);
        }
    }
}

fn whole_numbers(range: RangeInclusive<u32>) -> Scale {
    let range = f64::from(*range.start())..=f64::from(*range.end());
    Scale { range, is_logarithmic: false, unit: 1.0 }
}

/// A small menu of whole timings. For a long tour, the one that it needs stands beside the menu.
fn presets(ui: &mut Ui, timing: &mut Timing, pace: Pace, steps: u64) {
    let is_tour = matches!(pace, Pace::Tour { .. });
    let is_long = is_tour && steps as f64 / timing.steps_per_second() > LONG_SECONDS;
    let fitted = timing.fitted(steps, FIT_SECONDS);
    let mut entries = vec![("animation.reset", "animation.reset_tip", Timing::default())];
    if is_tour && !is_long {
        entries.insert(0, ("animation.fit", "animation.fit_tip", fitted));
    }

    let button = icon_button(ui, Icon::More, &t!("animation.more"));
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        for (name, tip, preset) in entries {
            if ui.button(t!(name)).on_hover_text(t!(tip)).clicked() {
                *timing = preset;
                ui.close();
            }
        }
    });
    if is_long
        && link(ui, &t!("animation.fit"), 13.0).on_hover_text(t!("animation.fit_tip")).clicked()
    {
        *timing = fitted;
    }
}

/// How fast the tour is, and how long it takes.
fn summary(ui: &mut Ui, timing: Timing, seconds_left: Option<f64>, steps: u64) {
    let rate = decimal(timing.steps_per_second());
    let rate = if rate == "1" { t!("animation.rate_one") } else { t!("animation.rate", n = rate) };
    let time = match seconds_left {
        Some(seconds) => t!("animation.left", time = duration(seconds)),
        None => t!("animation.total", time = duration(steps as f64 / timing.steps_per_second())),
    };
    ui.label(RichText::new(format!("{rate} · {time}")).small().weak());
}
