//! A student's own text, with the line of the fault marked.

use egui::{Align2, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::list::printable;
use crate::app::theme::{self, palette};
use crate::app::widgets::heading;
use crate::files::Lines;

const FONT_SIZE: f32 = 12.5;
const ROW_HEIGHT: f32 = 19.0;

/// The width of a character of code, in a font of size 1.
const ADVANCE: f32 = 0.6;

/// Of a longer text, only the lines around the fault are kept, and of a longer line its beginning.
const MOST_LINES: usize = 2000;
const MOST_CHARACTERS: usize = 1000;

pub struct Excerpt {
    /// The number of the first of `lines`, from 1.
    first: usize,
    lines: Vec<String>,
    marked: Option<Lines>,
    is_whole: bool,
}

#[derive(Default)]
pub struct TextPanel {
    /// The panel scrolls to the fault once, and then leaves the scrolling to the user.
    has_scrolled: bool,
}

impl Excerpt {
    pub fn new(text: &str, marked: Option<Lines>) -> Self {
        let skipped = marked.map_or(0, |marked| marked.first.saturating_sub(MOST_LINES / 2));
        let shorten =
            |line: &str| printable(&line.chars().take(MOST_CHARACTERS).collect::<String>());
        let lines: Vec<String> = text.lines().skip(skipped).take(MOST_LINES).map(shorten).collect();
        let is_whole = lines.len() == text.lines().count();
        Self { first: skipped + 1, lines, marked, is_whole }
    }

    fn is_marked(&self, number: usize) -> bool {
        self.marked.is_some_and(|marked| (marked.first..=marked.last).contains(&number))
    }
}

impl TextPanel {
    pub fn show(&mut self, ui: &mut Ui, excerpt: Option<&Excerpt>) {
        heading(ui, &t!("marks.text"));
        let Some(excerpt) = excerpt.filter(|excerpt| !excerpt.lines.is_empty()) else {
            ui.weak(t!("marks.no_text"));
            return;
        };
        let last = excerpt.first + excerpt.lines.len() - 1;
        if !excerpt.is_whole {
            ui.weak(t!("marks.only_part", lines = Lines { first: excerpt.first, last }));
        }

        ui.spacing_mut().item_spacing.y = 0.0;
        let mut scroll = ScrollArea::both().id_salt("student's text").auto_shrink(false);
        if !self.has_scrolled {
            self.has_scrolled = true;
            let rows_above = excerpt.marked.map_or(0, |marked| marked.first - excerpt.first);
            let top = rows_above as f32 * ROW_HEIGHT - ui.available_height() / 2.0;
            scroll = scroll.scroll_offset(vec2(0.0, top.max(0.0)));
        }
        let number_width = last.to_string().len() as f32 * ADVANCE * FONT_SIZE + 4.0;
        scroll.show_rows(ui, ROW_HEIGHT, excerpt.lines.len(), |ui, places| {
            for place in places {
                let number = excerpt.first + place;
                line(ui, number, number_width, &excerpt.lines[place], excerpt.is_marked(number));
            }
        });
    }
}

fn line(ui: &mut Ui, number: usize, number_width: f32, text: &str, is_marked: bool) {
    let palette = palette(ui);
    let font = theme::code(FONT_SIZE);
    let galley = ui.painter().layout_no_wrap(text.into(), font.clone(), palette.text.into());
    let indent = number_width + 12.0;
    let width = ui.available_width().max(indent + galley.size().x);
    let (place, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
    response.widget_info(|| {
        let key = if is_marked { "marks.marked_line" } else { "marks.line" };
        WidgetInfo::labeled(Role::Label, true, t!(key, n = number, text = text))
    });

    let painter = ui.painter();
    if is_marked {
        painter.rect_filled(place, 0, palette.error.mix(palette.panel, 0.78));
        // The bar tells the line apart without its colour.
        painter.rect_filled(
            place.with_min_x(place.left() + indent - 7.0).with_max_x(place.left() + indent - 4.0),
            0,
            palette.error,
        );
    }
    let number_end = place.left_center() + vec2(number_width, 0.0);
    painter.text(number_end, Align2::RIGHT_CENTER, number, font, palette.weak_text.into());
    let corner = place.left_center() + vec2(indent, -galley.size().y / 2.0);
    painter.galley(corner, galley, palette.text.into());
}
