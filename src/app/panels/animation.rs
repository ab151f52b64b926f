//! The Animation section: delay, frequency and speed.

use egui::{Align, Layout, Popup, RichText, Ui};

use crate::app::theme::palette;
use crate::app::widgets::{Field, Icon, Scale, Slider, heading_with, icon_button};
use crate::board::notation::normalise;
use crate::draw::{DELAYS_MS, FREQUENCIES, MIN_SPEED, Timing};
use crate::messages::{BadNumber, decimal, duration};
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

#[derive(Default)]
pub struct Animation {
    delay: Field,
    frequency: Field,
    speed: Field,
}

/// A number that is typed, nudged or slid. Its texts are given by their keys.
struct Setting {
    name: &'static str,
    tip: &'static str,
    unit: &'static str,
    scale: Scale,
}

impl Animation {
    pub fn show(&mut self, ui: &mut Ui, state: &State, pace: Pace, out: &mut Vec<Command>) {
        let (steps, mut preset) = (state.board().square_count(), None);
        heading_with(ui, &t!("animation.title"), |ui| {
            preset = presets(ui, state.timing(), pace, steps)
        });
        let timing = self.settings(ui, state);
        summary(ui, timing, pace, steps);
        let timing = preset.unwrap_or(timing);
        out.extend((timing != state.timing()).then_some(Command::SetTiming(timing)));
    }

    fn settings(&mut self, ui: &mut Ui, state: &State) -> Timing {
        let whole = |range: std::ops::RangeInclusive<u32>, is_logarithmic| Scale {
            range: f64::from(*range.start())..=f64::from(*range.end()),
            is_logarithmic,
            unit: 1.0,
        };
        let Timing { delay_ms, frequency, speed } = state.timing();
        let flashes = if frequency == 1 { "unit.flash" } else { "unit.flashes" };
        let speeds =
            Scale { range: MIN_SPEED..=state.max_speed(), is_logarithmic: true, unit: 0.1 };

        let delay = Setting {
            name: "animation.delay",
            tip: "animation.delay_tip",
            unit: "unit.milliseconds",
            scale: whole(DELAYS_MS, true),
        };
        let times = Setting {
            name: "animation.frequency",
            tip: "animation.frequency_tip",
            unit: flashes,
            scale: whole(FREQUENCIES, false),
        };
        let factor = Setting {
            name: "animation.speed",
            tip: "animation.speed_tip",
            unit: "unit.times",
            scale: speeds,
        };
        Timing {
            delay_ms: delay.show(ui, &mut self.delay, delay_ms.into()) as u32,
            frequency: times.show(ui, &mut self.frequency, frequency.into()) as u32,
            speed: factor.show(ui, &mut self.speed, speed),
        }
    }
}

impl Setting {
    /// Returns the value, changed or not.
    fn show(&self, ui: &mut Ui, field: &mut Field, value: f64) -> f64 {
        const UNIT_WIDTH: f32 = 48.0;
        const FIELD_WIDTH: f32 = 72.0;
        let name = t!(self.name);
        let shown = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = [6.0, 1.0].into();
            let typed = ui.horizontal(|ui| {
                ui.label(&*name);
                ui.add_space(ui.available_width() - FIELD_WIDTH - UNIT_WIDTH - 6.0);
                let typed =
                    field.show(ui, &name, FIELD_WIDTH, decimal(value), |text| Ok(self.read(text)?));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.label(RichText::new(t!(self.unit)).size(13.0).weak())
                });
                typed
            });
            let slider = Slider { name: &name, colour: palette(ui).blue, scale: &self.scale };
            let (response, slid) = slider.show(ui, value);
            let is_pointed = response.interact_pointer_pos().is_some();
            response.on_hover_text(t!(self.tip));
            field.show_complaint(ui);

            let nudged = (field.nudge() != 0).then(|| self.scale.nudged(value, field.nudge()));
            let slid = slid.map(|it| if is_pointed { self.scale.rounded(it) } else { it });
            slid.or(nudged).or(typed.inner)
        });

        shown.inner.unwrap_or(value)
    }

    /// Takes the number as the field shows it, with or without its unit.
    fn read(&self, text: &str) -> Result<f64, BadNumber> {
        let plain = normalise(text);
        let letter_x = if self.scale.unit < 1.0 { "x" } else { "" };
        let units = [&*t!(self.unit), &*t!(self.unit, locale = "en"), letter_x];
        let bare = units.iter().find_map(|unit| plain.strip_suffix(unit)).unwrap_or(&plain).trim();
        let is_grouped =
            !bare.starts_with('0') && bare.split(',').skip(1).all(|group| group.len() == 3);
        let value = bare.replace(',', if is_grouped { "" } else { "." }).parse().ok();

        let (range, is_whole) = (&self.scale.range, self.scale.unit >= 1.0);
        value
            .filter(|value: &f64| range.contains(value) && (!is_whole || value.fract() == 0.0))
            .ok_or_else(|| BadNumber {
                text: text.into(),
                limits: [*range.start(), *range.end()].map(decimal),
                is_whole,
            })
    }
}

/// A small menu of whole timings.
fn presets(ui: &mut Ui, timing: Timing, pace: Pace, steps: u64) -> Option<Timing> {
    let button = icon_button(ui, Icon::More, &t!("animation.more"));
    let fit = matches!(pace, Pace::Tour { .. })
        .then(|| ("animation.fit", "animation.fit_tip", timing.fitted(steps, FIT_SECONDS)));
    let usual = ("animation.reset", "animation.reset_tip", Timing::default());
    let mut chosen = None;
    Popup::menu(&button).show(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        for (name, tip, timing) in fit.into_iter().chain([usual]) {
            if ui.button(t!(name)).on_hover_text(t!(tip)).clicked() {
                chosen = Some(timing);
                ui.close();
            }
        }
    });
    chosen
}

/// How fast it all is.
fn summary(ui: &mut Ui, timing: Timing, pace: Pace, steps: u64) {
    let rate = decimal(timing.steps_per_second());
    let sentence = match pace {
        Pace::Game => return,
        Pace::Search if rate == "1" => t!("animation.event_rate_one").into(),
        Pace::Search => t!("animation.event_rate", n = rate).into(),
        Pace::Tour { seconds_left } => {
            let rate =
                if rate == "1" { t!("animation.rate_one") } else { t!("animation.rate", n = rate) };
            let time = match seconds_left {
                Some(seconds) => t!("animation.left", time = duration(seconds)),
                None => {
                    t!("animation.total", time = duration(steps as f64 / timing.steps_per_second()))
                }
            };
            format!("{rate} · {time}")
        }
    };
    ui.label(RichText::new(sentence).small().weak());
}
