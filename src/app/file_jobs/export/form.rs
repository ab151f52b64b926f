//! The choices of the Export dialog. The four kinds keep their places, and each has its rows below.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::Ui;

use crate::app::widgets::{Field, if_usable, named_choice, require, row, wide_toggle};
use crate::files::{Format, PUZZLES_ON_A_PAGE, Paper, WIDTHS, paper_name};
use crate::messages::parse_number;
use crate::state::{ExportChoices, PUZZLE_COUNTS};

/// The key of each kind's name, and its formats.
const KINDS: [(&str, &[Format]); 4] = [
    ("export.page", &[Format::Pdf]),
    ("export.picture", &[Format::Png, Format::Svg]),
    ("export.animation", &[Format::Gif]),
    ("export.text", &Format::TEXTS),
];

/// What there is to export.
#[derive(Clone, Copy)]
pub struct Material {
    pub is_puzzle: bool,
    pub needs_caption: bool,
    pub steps: u64,
}

#[derive(Default)]
pub struct ExportForm {
    /// The steps of a GIF. They are not remembered, since the next tour has another length.
    pub most_steps: Option<u64>,
    width: Field,
    steps: Field,
    puzzles: Field,
}

impl ExportForm {
    pub fn show(&mut self, ui: &mut Ui, choices: &mut ExportChoices, material: Material) {
        for (key, formats) in KINDS {
            let is_on = formats.contains(&choices.format);
            if wide_toggle(ui, is_on, t!(key)).clicked() && !is_on {
                choices.format = formats[0];
            }
        }
        ui.add_space(12.0);
        format_within_kind(ui, choices, material);
        match choices.format {
            Format::Pdf => paper(ui, choices),
            Format::Png | Format::Svg => self.width(ui, &mut choices.width),
            Format::Gif => {
                self.width(ui, &mut choices.gif_width);
                self.steps(ui, material.steps);
            }
            _ => return,
        }
        if choices.format == Format::Pdf && material.is_puzzle {
            self.sheets(ui, choices);
            return;
        }
        let is_worksheet = choices.is_worksheet && choices.format != Format::Gif;
        let has_caption = if material.needs_caption {
            &mut choices.has_needed_caption
        } else {
            &mut choices.has_caption
        };
        let usable = require(!is_worksheet, "why_not.worksheet");
        if_usable(ui, &usable, |ui| ui.checkbox(has_caption, t!("export.caption")));
        if choices.format != Format::Gif {
            ui.checkbox(&mut choices.is_worksheet, t!("export.worksheet"));
        }
    }

    fn width(&mut self, ui: &mut Ui, width: &mut Option<u32>) {
        let name = t!("export.width");
        row(ui, &name, |ui| {
            let field = self.width.hinted(t!("export.automatic"));
            optional_number(ui, field, &name, width, WIDTHS);
            ui.weak(t!("export.pixels"));
        });
        self.width.show_complaint(ui);
    }

    fn steps(&mut self, ui: &mut Ui, all: u64) {
        let name = t!("export.steps");
        row(ui, &name, |ui| {
            let field = self.steps.hinted(t!("export.all"));
            optional_number(ui, field, &name, &mut self.most_steps, 1..=all.max(1));
        });
        self.steps.show_complaint(ui);
    }

    fn sheets(&mut self, ui: &mut Ui, choices: &mut ExportChoices) {
        let name = t!("export.puzzles");
        row(ui, &name, |ui| {
            let read = |text: &str| Ok(parse_number(text, PUZZLE_COUNTS)?);
            let typed = self.puzzles.show(
                ui,
                &name,
                ui.available_width(),
                choices.puzzles.to_string(),
                read,
            );
            choices.puzzles = typed.unwrap_or(choices.puzzles);
        });
        self.puzzles.show_complaint(ui);
        let title = t!("export.layout");
        let words = |count: usize| t!("export.per_page", n = count).into();
        let per_page = named_choice(ui, &title, &title, choices.per_page, PUZZLES_ON_A_PAGE, words);
        choices.per_page = per_page.unwrap_or(choices.per_page);
        ui.checkbox(&mut choices.has_answers, t!("export.answers"));
    }
}

fn paper(ui: &mut Ui, choices: &mut ExportChoices) {
    let title = t!("export.paper");
    let present = choices.paper.unwrap_or_else(Paper::of_system);
    if let Some(chosen) = named_choice(ui, &title, &title, present, Paper::ALL, paper_name) {
        choices.paper = Some(chosen);
    }
}

/// Shows nothing for a kind that has only one format.
fn format_within_kind(ui: &mut Ui, choices: &mut ExportChoices, material: Material) {
    let kind = KINDS.into_iter().find(|(_, formats)| formats.contains(&choices.format));
    let Some((_, formats @ [_, _, ..])) = kind else { return };
    let mut offered = formats.to_vec();
    if material.is_puzzle {
        offered.retain(|format| !matches!(format, Format::Moves | Format::Coords));
    }
    let title = t!("export.format");
    let name = |format: Format| t!(format!("export.as.{}", format.key())).into();
    if let Some(chosen) = named_choice(ui, &title, &title, choices.format, offered, name) {
        choices.format = chosen;
    }
}

/// A field for a number in `range`, which stands for `None` while it is empty.
fn optional_number<N: Copy + Ord + Display + FromStr>(
    ui: &mut Ui,
    field: &mut Field,
    name: &str,
    value: &mut Option<N>,
    range: RangeInclusive<N>,
) {
    let text = value.map(|number| number.to_string()).unwrap_or_default();
    let read = |text: &str| {
        if text.trim().is_empty() { Ok(None) } else { Ok(Some(parse_number(text, range)?)) }
    };
    if let Some(typed) = field.show(ui, name, 110.0, text, read) {
        *value = typed;
    }
}
