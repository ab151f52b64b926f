//! The choices of the Export dialog. The four kinds keep their places, and each has its rows below.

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
    /// It is not remembered, since the next tour has another length.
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
        let kind = KINDS.into_iter().find(|(_, formats)| formats.contains(&choices.format));
        if let Some((_, formats)) = kind.filter(|(_, formats)| formats.len() > 1) {
            let (title, name) =
                (t!("export.format"), |it: Format| t!(format!("export.as.{}", it.key())).into());
            let offered = formats
                .iter()
                .copied()
                .filter(|&it| !material.is_puzzle || !matches!(it, Format::Moves | Format::Coords));
            choices.format = named_choice(ui, &title, &title, choices.format, offered, name)
                .unwrap_or(choices.format);
        }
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
            return self.sheets(ui, choices);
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
        let (name, text) = (t!("export.width"), width.map(|it| it.to_string()).unwrap_or_default());
        row(ui, &name, |ui| {
            let read = |text: &str| {
                Ok((!text.trim().is_empty()).then(|| parse_number(text, WIDTHS)).transpose()?)
            };
            *width = self
                .width
                .hinted(t!("export.automatic"))
                .show(ui, &name, 110.0, text, read)
                .unwrap_or(*width);
            ui.weak(t!("export.pixels"));
        });
        self.width.show_complaint(ui);
    }

    fn steps(&mut self, ui: &mut Ui, all: u64) {
        let (name, text) =
            (t!("export.steps"), self.most_steps.map(|it| it.to_string()).unwrap_or_default());
        row(ui, &name, |ui| {
            let read = |text: &str| {
                Ok((!text.trim().is_empty())
                    .then(|| parse_number(text, 1..=all.max(1)))
                    .transpose()?)
            };
            let field = self.steps.hinted(t!("export.all"));
            self.most_steps = field.show(ui, &name, 110.0, text, read).unwrap_or(self.most_steps);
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
        let (title, words) =
            (t!("export.layout"), |count: usize| t!("export.per_page", n = count).into());
        let per_page = named_choice(ui, &title, &title, choices.per_page, PUZZLES_ON_A_PAGE, words);
        choices.per_page = per_page.unwrap_or(choices.per_page);
        ui.checkbox(&mut choices.has_answers, t!("export.answers"));
    }
}

fn paper(ui: &mut Ui, choices: &mut ExportChoices) {
    let (title, present) = (t!("export.paper"), choices.paper.unwrap_or_else(Paper::of_system));
    choices.paper =
        named_choice(ui, &title, &title, present, Paper::ALL, paper_name).or(choices.paper);
}
