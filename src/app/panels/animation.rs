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

use crate::state::{Command, State};

const FIT_SECONDS: f64 = 20.0;

/// What the sliders need to know of the animation that they time.
#[derive(Clone, Copy)]
pub enum Pace {
    /// `seconds_left` is `None` when there is nothing left to play.
    Tour { seconds_left: Option<f64> },
    /// It goes as fast as the player does.
    Game,
    /// Nobody knows how long it is.
    Search,
}

pub fn animation(ui: &mut Ui, state: &State, pace: Pace, out: &mut Vec<Command>) {
    let mut timing = state.timing();
    controls(ui, &mut timing, state, pace);
    out.extend((timing != state.timing()).then_some(Command::SetTiming(timing)));
}

fn controls(ui: &mut Ui, timing: &mut Timing, state: &State, pace: Pace) {
    heading(ui, &t!("animation.title"));
    let (steps, max_speed) = (state.board().square_count(), state.max_speed());
    if keys::typed(ui, &['+', '=']) {
        timing.speed *= 2.0;
    }
    if keys::typed(ui, &['-', '−']) {
        timing.speed /= 2.0;
    }
    timing.speed = timing.speed.clamp(MIN_SPEED, max_speed);

    let delay = t!("time.milliseconds", n = grouped(timing.delay_ms.into()));
    slider(
        ui,
        ["animation.delay", "animation.delay_tip"],
        &delay,
        &mut timing.delay_ms,
        DELAYS_MS,
        true,
    );
    let flashes = counted("count.flashes", timing.frequency.into());
    slider(
        ui,
        ["animation.frequency", "animation.frequency_tip"],
        &flashes,
        &mut timing.frequency,
        FREQUENCIES,
        false,
    );
    let speed = format!("{}×", decimal(timing.speed));
    slider(
        ui,
        ["animation.speed", "animation.speed_tip"],
        &speed,
        &mut timing.speed,
        MIN_SPEED..=max_speed,
        true,
    );

    if matches!(pace, Pace::Game) {
        return;
    }
    let rate = decimal(timing.steps_per_second());
    let Pace::Tour { seconds_left } = pace else {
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
    [name, tip]: [&str; 2],
    reading: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    logarithmic: bool,
) {
    let name = t!(name).into_owned();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        pair(ui, &name, RichText::new(reading).weak());
        let rail = Slider { name: &name, colour: palette(ui).blue, logarithmic };
        rail.show(ui, value, range).on_hover_text(t!(tip));
        ui.add_space(2.0);
    });
}
