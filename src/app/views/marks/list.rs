//! The list of a class's files: a row for each, with its name, its size and its verdict.

use std::path::PathBuf;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Key, Label, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::keys;
use crate::app::panels::Sign;
use crate::app::theme::{self, RADIUS, palette};
use crate::app::widgets::{Usable, heading_with, link, wide_button, wide_button_if};
use crate::board::Size;
use crate::files::{FileMark, FoundTour, Remark};
use crate::messages::{file_name, grouped};
use crate::state::{Class, Command, MarksCommand, Request, State};
use crate::tour::Fault;

const ROW_HEIGHT: f32 = 42.0;

/// From a row's left edge to its words, which leaves room for the sign.
const INDENT: f32 = 30.0;

#[derive(Default)]
pub struct ClassList {
    /// The selected file that was last scrolled into sight.
    revealed: Option<PathBuf>,
}

/// The marks that the list shows.
pub fn rows<'a>(marks: &'a [Arc<FileMark>], state: &State) -> Vec<&'a Arc<FileMark>> {
    let hides_valid = state.marks_document().hides_valid();
    marks.iter().filter(|mark| !hides_valid || !mark.is_valid()).collect()
}

pub fn head(
    ui: &mut Ui,
    class: &Class,
    marks: &[Arc<FileMark>],
    state: &State,
    out: &mut Vec<Command>,
) {
    let valid = grouped(marks.iter().filter(|mark| mark.is_valid()).count() as u64);
    let all = grouped(class.files().len().max(marks.len()) as u64);
    heading_with(ui, &t!("listing.title", valid = valid, all = all), |ui| {
        if link(ui, &t!("marks.close"), 13.0).on_hover_text(t!("marks.close_tip")).clicked() {
            out.push(MarksCommand::Close.into());
        }
    });
    ui.add(Label::new(theme::bold_text(printable(&class.name()), 14.0)).truncate());
    let mut hides_valid = state.marks_document().hides_valid();
    if ui.checkbox(&mut hides_valid, t!("marks.only_not_valid")).changed() {
        out.push(MarksCommand::HideValid(hides_valid).into());
    }
}

pub fn buttons(ui: &mut Ui, can_save: &Usable, out: &mut Vec<Command>) {
    ui.add_space(6.0);
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns_const(|[left, right]| {
        let read = wide_button(left, t!("marks.read_again"));
        if read.on_hover_text(t!("marks.read_again_tip")).clicked() {
            out.push(MarksCommand::ReadAgain.into());
        }
        let save = wide_button_if(right, can_save, t!("marks.save"));
        if save.on_hover_text(t!("marks.save_tip")).clicked() {
            out.push(Command::Request(Request::Save));
        }
    });
    ui.add_space(6.0);
}

impl ClassList {
    /// Up and Down go through the rows, unless a control or the board has the keyboard's focus.
    pub fn follow_keys(
        &self,
        ui: &Ui,
        rows: &[&Arc<FileMark>],
        selected: Option<&FileMark>,
        is_board_focused: bool,
        out: &mut Vec<Command>,
    ) {
        let Some(place) = place_of(rows, selected) else { return };
        if is_board_focused || keys::are_taken(ui) || keys::focused(ui).is_some() {
            return;
        }
        let presses = |key| ui.input(|input| input.num_presses(key));
        let next = (place + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp));
        let next = next.min(rows.len() - 1);
        if next != place {
            out.push(MarksCommand::Select(rows[next].file.clone()).into());
        }
    }

    /// Lays out only the rows that are in sight.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rows: &[&Arc<FileMark>],
        selected: Option<&FileMark>,
        out: &mut Vec<Command>,
    ) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let selected_place = place_of(rows, selected);
        let scroll = ScrollArea::vertical().id_salt("class").auto_shrink(false);
        scroll.show_rows(ui, ROW_HEIGHT, rows.len(), |ui, places| {
            if let (Some(place), Some(mark)) = (selected_place, selected)
                && self.revealed.as_ref() != Some(&mark.file)
            {
                self.revealed = Some(mark.file.clone());
                let top = ui.cursor().top() + (place as f32 - places.start as f32) * ROW_HEIGHT;
                let row = ui.max_rect().with_min_y(top).with_max_y(top + ROW_HEIGHT);
                ui.scroll_to_rect(row, None);
            }
            for place in places {
                if row(ui, rows[place], Some(place) == selected_place) {
                    out.push(MarksCommand::Select(rows[place].file.clone()).into());
                }
            }
        });
    }
}

fn place_of(rows: &[&Arc<FileMark>], selected: Option<&FileMark>) -> Option<usize> {
    let file = &selected?.file;
    rows.iter().position(|mark| mark.file == *file)
}

/// Returns whether it was clicked. Up and Down already go through the rows, so Tab passes over them.
fn row(ui: &mut Ui, mark: &FileMark, is_selected: bool) -> bool {
    let (_, place) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(place, ui.make_persistent_id(&mark.file), Sense::CLICK);
    let name = printable(&file_name(&mark.file));
    let size = mark.leading().map(|tour| own_size(tour).to_string()).unwrap_or_default();
    let verdict = in_few_words(mark);
    response.widget_info(|| {
        let said = t!("read.in_file", path = name, cause = verdict);
        WidgetInfo::selected(Role::Button, true, is_selected, said)
    });

    let palette = palette(ui);
    let painter = ui.painter();
    if is_selected || response.hovered() {
        let fill = if is_selected { palette.selection() } else { palette.control };
        painter.rect_filled(place.shrink2(vec2(0.0, 1.0)), RADIUS, fill);
    }
    let sign = match &mark.tours {
        Ok(_) if mark.is_valid() => Sign::Valid,
        Ok(_) => Sign::Invalid,
        Err(_) => Sign::Impossible,
    };
    sign.paint(painter, place.left_center() + vec2(INDENT / 2.0, 0.0), 7.0, palette);

    let words = place.with_min_x(place.left() + INDENT).shrink2(vec2(0.0, 4.0));
    let words = words.with_max_x(words.right() - 10.0);
    let weak = if is_selected { palette.text } else { palette.weak_text }.into();
    let size = painter.text(words.right_top(), Align2::RIGHT_TOP, size, theme::regular(12.5), weak);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.52);
    one_line(ui, upper.with_max_x(size.left() - 6.0), name, 13.5, palette.text.into());
    one_line(ui, lower, verdict, 12.5, weak);
    response.clicked()
}

/// Paints as much of `text` as fits into `place`.
fn one_line(ui: &Ui, place: Rect, text: String, size: f32, colour: egui::Color32) {
    let mut job = LayoutJob::simple_singleline(text, theme::regular(size), colour);
    job.wrap = TextWrapping::truncate_at_width(place.width());
    ui.painter().galley(place.min, ui.painter().layout_job(job), colour);
}

/// A student's text with a stand-in for each character that would break its line.
pub fn printable(text: &str) -> String {
    text.replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}

/// The size of a whole tour for another board, and else that of the board that it was held to.
fn own_size(tour: &FoundTour) -> Size {
    other_size(tour).unwrap_or(tour.verdict.puzzle.board().size())
}

fn other_size(tour: &FoundTour) -> Option<Size> {
    tour.remarks.iter().find_map(|remark| match remark {
        Remark::OtherSize(size) => Some(*size),
        _ => None,
    })
}

fn in_few_words(mark: &FileMark) -> String {
    let Some(tour) = mark.leading() else {
        return if mark.is_gone() { t!("marks.short.gone") } else { t!("marks.short.unread") }
            .into();
    };
    let step = grouped(tour.verdict.legal_steps + 1);
    let words = match tour.verdict.fault {
        _ if mark.is_valid() => t!("marks.short.valid"),
        _ if other_size(tour).is_some() => t!("marks.short.other_size"),
        None => t!("marks.short.invalid"),
        Some(Fault::IllegalMove { .. }) => t!("marks.short.illegal_move", step = step),
        Some(Fault::VisitedTwice { .. }) => t!("marks.short.twice", step = step),
        Some(Fault::NotOnBoard(_)) => t!("marks.short.off_board", step = step),
        Some(Fault::NotAsGiven { .. }) => t!("marks.short.not_as_given", step = step),
        Some(Fault::NumberMissing(number)) => t!("marks.short.missing", n = grouped(number)),
        Some(Fault::NumberRepeated { number, .. }) => {
            t!("marks.short.repeated", n = grouped(number))
        }
        Some(Fault::WrongStart(_)) => t!("marks.short.wrong_start"),
        Some(Fault::Unfinished) => t!("marks.short.unfinished"),
        Some(Fault::WrongEnd) => t!("marks.short.wrong_end"),
        Some(Fault::NotClosed) => t!("marks.short.not_closed"),
        Some(Fault::NotSymmetric(_)) => t!("marks.short.not_symmetric"),
    };
    words.into()
}
