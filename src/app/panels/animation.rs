//! The Animation section: delay, frequency and speed.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{RichText, Ui};
use rust_i18n::t;

use crate::app::keys;
use crate::app::theme::palette;
use crate::app::widgets::{Slider, heading, pair, wide_button};
use crate::draw::{DELAYS_MS, FREQUENCIES, MIN_SPEED, Timing};
use crate::messages::{counted, decimal, duration, grouped};

const FIT_SECONDS: f64 = 20.0;

/// 11 million events a second at the usual delay and frequency.
const MAX_SEARCH_SPEED: f64 = 2.2e6;

/// What the sliders need to know of the animation that they time.
#[derive(Clone, Copy)]
pub enum Pace {
    /// `seconds_left` is `None` when there is nothing left to play.
    Tour { steps: u64, seconds_left: Option<f64> },
    /// It goes as fast as the player does.
    Game { steps: u64 },
    /// Nobody knows how long it is.
    Search,
}

pub fn animation(ui: &mut Ui, timing: &mut Timing, pace: Pace) {
    heading(ui, &t!("animation.title"));
    let max_speed = if let Pace::Tour { steps, .. } | Pace::Game { steps } = pace {
        Timing::max_speed(steps)
    } else {
        MAX_SEARCH_SPEED
    };
    if keys::typed(ui, &['+', '=']) {
        timing.speed *= 2.0;
    }
    if keys::typed(ui, &['-', '−']) {
        timing.speed /= 2.0;
    }
    timing.speed = timing.speed.clamp(MIN_SPEED, max_speed);

    let delay = t!("time.milliseconds", n = grouped(timing.delay_ms.into()));
    slider(ui, "delay", &delay, &mut timing.delay_ms, DELAYS_MS, true);
    let flashes = counted("count.flashes", timing.frequency.into());
    slider(ui, "frequency", &flashes, &mut timing.frequency, FREQUENCIES, false);
    let speed = format!("{}×", decimal(timing.speed));
    slider(ui, "speed", &speed, &mut timing.speed, MIN_SPEED..=max_speed, true);

    if matches!(pace, Pace::Game { .. }) {
        return;
    }
    let rate = decimal(timing.steps_per_second());
    let Pace::Tour { steps, seconds_left } = pace else {
        let rate = if rate == "1" {
            t!("animation.event_rate_one")
        } else {
            t!("animation.event_rate", n = rate)
        };
        ui.label(RichText::new(rate).small().weak());
        return;
    };
    let rate = if rate == "1" { t!("animation.rate_one") } else { t!("animation.rate", n = rate) };
    let time = match seconds_left {
        Some(seconds) => t!("animation.left", time = duration(seconds)),
        None => {
            t!("animation.total", time = duration(steps as f64 / timing.steps_per_second()))
        }
    };
    ui.label(RichText::new(format!("{rate} · {time}")).small().weak());

    ui.columns_const(|[fit, reset]| {
        if wide_button(fit, t!("animation.fit")).on_hover_text(t!("animation.fit_tip")).clicked() {
            *timing = timing.fitted(steps, FIT_SECONDS);
        }
        if wide_button(reset, t!("animation.reset"))
            .on_hover_text(t!("animation.reset_tip"))
            .clicked()
        {
            *timing = Timing::default();
        }
    });
}

fn slider<N: Numeric>(
    ui: &mut Ui,
    key: &str,
    reading: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    logarithmic: bool,
) {
    let name = t!(format!("animation.{key}")).into_owned();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        pair(ui, &name, RichText::new(reading).weak());
        let rail = Slider { name: &name, colour: palette(ui).blue, logarithmic };
        rail.show(ui, value, range).on_hover_text(t!(format!("animation.{key}_tip")));
        ui.add_space(2.0);
    });
}
