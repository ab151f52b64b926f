//! The choices of the Export dialog. The four kinds keep their places, and each has its rows below.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use egui::{Align2, Label, RichText, TextEdit, Ui, vec2};

use super::appearance::Appearance;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{Field, if_usable, named_choice, require, row, wide_toggle};
use crate::files::{Format, PUZZLES_ON_A_PAGE, Paper, TraceExercise, WIDTHS, paper_name};
use crate::messages::{grade_name, parse_number};
use crate::solve::MOST_TRACED_EVENTS;
use crate::solve::puzzles::Grade;
use crate::state::{ExportChoices, PUZZLE_COUNTS};

/// The key of each kind's name, and its formats.
const KINDS: [(&str, &[Format]); 4] = [
    ("export.page", &[Format::Pdf]),
    ("export.picture", &[Format::Png, Format::Svg]),
    ("export.animation", &[Format::Gif]),
    ("export.text", &Format::TEXTS),
];

/// In characters. A longer title would be cut short on a page.
const LONGEST_TITLE: usize = 300;

/// What there is to export.
#[derive(Clone, Copy)]
pub struct Material {
    pub is_puzzle: bool,
    /// Whether there is one search, which can be traced.
    pub is_search: bool,
    /// Whether that search has begun, and so has a call stack.
    pub has_recursion: bool,
    pub needs_caption: bool,
    pub steps: u64,
}

#[derive(Default)]
pub struct ExportForm {
    /// The steps of a GIF. They are not remembered, since the next tour has another length.
    pub most_steps: Option<u64>,
    /// The title is not remembered either, since the next picture is of something else.
    pub title: String,
    events: Field,
    width: Field,
    steps: Field,
    puzzles: Field,
    grades: [Field; Grade::ALL.len()],
}

impl ExportForm {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        choices: &mut ExportChoices,
        appearance: &mut Appearance,
        material: Material,
    ) {
        for (key, formats) in KINDS {
            let is_on = formats.contains(&choices.format);
            if wide_toggle(ui, is_on, t!(key)).clicked() && !is_on {
                choices.format = formats[0];
            }
        }
        ui.add_space(12.0);
        if !choices.format.is_picture() {
            self.text(ui, choices, material);
            return;
        }
        format_within_kind(ui, choices, material);
        self.title(ui);
        match choices.format {
            Format::Pdf => paper(ui, choices),
            Format::Gif => {
                self.width(ui, &mut choices.gif_width);
                self.steps(ui, material.steps);
            }
            _ => self.width(ui, &mut choices.width),
        }
        if choices.format == Format::Pdf && material.is_puzzle {
            self.sheets(ui, choices);
            return;
        }
        self.switches(ui, choices, material);
        let has_appearance = !material.is_puzzle && !choices.asks_for_worksheet();
        if has_appearance {
            appearance.show(ui, choices);
        }
        if !(has_appearance && appearance.is_poster(choices.format)) {
            caption(ui, choices, material);
        }
    }

    fn text(&mut self, ui: &mut Ui, choices: &mut ExportChoices, material: Material) {
        format_within_kind(ui, choices, material);
        if material.is_search {
            ui.checkbox(&mut choices.is_trace, t!("export.trace"));
            if choices.is_trace {
                self.events(ui, choices);
            }
        }
    }

    /// What a picture has besides its board, or in its place.
    fn switches(&mut self, ui: &mut Ui, choices: &mut ExportChoices, material: Material) {
        if material.has_recursion {
            let usable = require(!choices.asks_for_worksheet(), "why_not.worksheet");
            let has_recursion = &mut choices.has_recursion;
            if_usable(ui, &usable, |ui| ui.checkbox(has_recursion, t!("export.recursion")));
        }
        let name = match choices.format {
            Format::Gif => return,
            Format::Pdf if material.is_search => t!("export.worksheet_with_key"),
            Format::Pdf => t!("export.worksheet"),
            _ => t!("export.blank_board"),
        };
        ui.checkbox(&mut choices.is_worksheet, name);
        if choices.is_worksheet && choices.format == Format::Pdf && material.is_search {
            self.events(ui, choices);
        }
    }

    /// Unlike a number, the title counts as it is typed, so that the preview follows it.
    fn title(&mut self, ui: &mut Ui) {
        let name = t!("export.own_title");
        row(ui, &name, |ui| {
            let size = vec2(ui.available_width(), CONTROL_HEIGHT);
            let edit = TextEdit::singleline(&mut self.title)
                .id_salt("title")
                .align(Align2::LEFT_CENTER)
                .min_size(size)
                .desired_width(size.x)
                .char_limit(LONGEST_TITLE);
            ui.add(edit).accessible_name(name.as_ref());
        });
    }

    fn events(&mut self, ui: &mut Ui, choices: &mut ExportChoices) {
        let name = t!("export.events");
        number_row(ui, &mut self.events, &name, &mut choices.events, 1..=MOST_TRACED_EVENTS);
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

    /// A field for each grade, side by side under their names.
    fn grades(&mut self, ui: &mut Ui, counts: &mut [usize]) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
            ui.columns(Grade::ALL.len(), |columns| {
                for (index, ui) in columns.iter_mut().enumerate() {
                    let name = grade_name(Grade::ALL[index]);
                    let label = Label::new(RichText::new(&name).size(11.0).weak()).truncate();
                    ui.vertical_centered(|ui| ui.add(label));
                    let read = |text: &str| Ok(parse_number(text, 0..=*PUZZLE_COUNTS.end())?);
                    let shown = counts[index].to_string();
                    if let Some(typed) =
                        self.grades[index].show(ui, &name, ui.available_width(), shown, read)
                    {
                        counts[index] = typed;
                    }
                }
            });
        });
        for field in &self.grades {
            field.show_complaint(ui);
        }
    }

    fn sheets(&mut self, ui: &mut Ui, choices: &mut ExportChoices) {
        ui.checkbox(&mut choices.is_booklet, t!("export.booklet"));
        if choices.is_booklet {
            self.grades(ui, &mut choices.of_each_grade);
        } else {
            let name = t!("export.puzzles");
            number_row(ui, &mut self.puzzles, &name, &mut choices.puzzles, PUZZLE_COUNTS);
        }
        let title = t!("export.layout");
        let words = |count: usize| t!("export.per_page", n = count).into();
        let per_page = named_choice(ui, &title, &title, choices.per_page, PUZZLES_ON_A_PAGE, words);
        choices.per_page = per_page.unwrap_or(choices.per_page);
        ui.checkbox(&mut choices.has_answers, t!("export.answers"));
    }
}

fn caption(ui: &mut Ui, choices: &mut ExportChoices, material: Material) {
    let usable = require(!choices.asks_for_worksheet(), "why_not.worksheet");
    let has_caption = if material.needs_caption {
        &mut choices.has_needed_caption
    } else {
        &mut choices.has_caption
    };
    if_usable(ui, &usable, |ui| ui.checkbox(has_caption, t!("export.caption")));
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
    let is_trace = material.is_search && choices.is_trace && !choices.format.is_picture();
    if is_trace {
        offered = TraceExercise::TEXTS.into();
        if !offered.contains(&choices.format) {
            choices.format = Format::Grid;
        }
    }
    let title = t!("export.format");
    let name = |format: Format| match format {
        Format::Grid if is_trace => t!("export.table").into(),
        _ => t!(format!("export.as.{}", format.key())).into(),
    };
    if let Some(chosen) = named_choice(ui, &title, &title, choices.format, offered, name) {
        choices.format = chosen;
    }
}

/// A named field for a number in `range`, with any complaint under it.
fn number_row(
    ui: &mut Ui,
    field: &mut Field,
    name: &str,
    value: &mut usize,
    range: RangeInclusive<usize>,
) {
    row(ui, name, |ui| {
        let read = |text: &str| Ok(parse_number(text, range)?);
        if let Some(typed) = field.show(ui, name, ui.available_width(), value.to_string(), read) {
            *value = typed;
        }
    });
    field.show_complaint(ui);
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
