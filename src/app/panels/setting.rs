//! A number that is typed, nudged or slid.

use egui::{Align, Layout, RichText, Ui};

use crate::app::theme::palette;
use crate::app::widgets::{Field, Scale, Slider};
use crate::board::notation::normalise;
use crate::messages::{BadNumber, decimal};

const UNIT_WIDTH: f32 = 56.0;
const FIELD_WIDTH: f32 = 72.0;

/// Its texts are given by their keys.
pub struct Setting {
    pub name: &'static str,
    pub tip: &'static str,
    pub unit: &'static str,
    pub scale: Scale,
}

impl Setting {
    /// Returns the value, changed or not.
    pub fn show(&self, ui: &mut Ui, field: &mut Field, value: f64) -> f64 {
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

            let nudged = match field.nudge() {
                0 => None,
                steps => Some(self.scale.nudged(value, steps)),
            };
            let slid = slid.map(|slid| if is_pointed { self.scale.rounded(slid) } else { slid });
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
        // A comma sets off thousands in 1,250, and is the decimal point in 2,5 and 0,125.
        let is_grouped =
            !bare.starts_with('0') && bare.split(',').skip(1).all(|group| group.len() == 3);
        let value = bare.replace(',', if is_grouped { "" } else { "." }).parse().ok();

        let range = &self.scale.range;
        let is_whole = self.scale.unit >= 1.0;
        value
            .filter(|value: &f64| range.contains(value) && (!is_whole || value.fract() == 0.0))
            .ok_or_else(|| BadNumber {
                text: text.into(),
                limits: [*range.start(), *range.end()].map(decimal),
                is_whole,
            })
    }
}
