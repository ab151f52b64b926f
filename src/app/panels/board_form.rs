//! The Board and Options sections: what is asked, and the way back to the plain board.

use egui::{Label, RichText, Ui, vec2};

use super::chips::Chips;
use super::custom::Custom;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{
    Complaint, Field, NAME_WIDTH, heading, heading_with, if_usable, link, require, row, wide_button,
};
use crate::board::notation::{normalise, parse_size, parse_square, square_name};
use crate::board::{BadInput, MAX_SIDE, Size};
use crate::messages::{BadNumber, grouped};
use crate::solve::ImpossibleStarts;
use crate::state::{BoardCommand, Command, State};

const TIMES_WIDTH: f32 = 10.0;

#[derive(Default)]
pub struct BoardForm {
    rows: Field,
    cols: Field,
    start: Field,
    custom: Custom,
    chips: Chips,
}

impl BoardForm {
    /// The size and the start.
    pub fn show_basics(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        heading_with(ui, &t!("board.title"), |ui| reset_link(ui, "board.reset", state, out));
        self.size(ui, state, field_width(ui), out);
        self.start(ui, state, impossible, field_width(ui), out);
    }

    /// `solver` adds the view's own rows.
    pub fn show_options(
        &mut self,
        ui: &mut Ui,
        state: &State,
        solver: impl FnOnce(&mut Ui, &mut Vec<Command>),
        out: &mut Vec<Command>,
    ) {
        heading(ui, &t!("board.options"));
        let mut closed = state.conditions().closed;
        let checkbox = ui.checkbox(&mut closed, t!("board.closed"));
        if checkbox.on_hover_text(t!("board.closed_tip")).changed() {
            out.push(BoardCommand::SetClosed(closed).into());
        }
        solver(ui, out);
        self.custom.show(ui, state, field_width(ui), out);
        self.chips.show(ui, state, out);
    }

    fn size(&mut self, ui: &mut Ui, state: &State, width: f32, out: &mut Vec<Command>) {
        let size = state.conditions().board.size();
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 10.0));
        let left = line.left() + NAME_WIDTH + ui.spacing().item_spacing.x;
        for (key, left) in [("board.rows", left), ("board.cols", line.right() - width)] {
            let place = line.with_min_x(left).with_max_x(left + width).expand2(vec2(0.0, 3.0));
            ui.place(place, Label::new(RichText::new(t!(key).to_lowercase()).size(11.5).weak()));
        }
        row(ui, &t!("board.size"), |ui| {
            // A square board stays square unless its second field is changed.
            let with_rows =
                |rows| Size { rows, cols: if size.rows == size.cols { rows } else { size.cols } };
            let keys = ["board.rows", "board.more_rows", "board.fewer_rows"];
            let by_rows = side(ui, &mut self.rows, keys, width, size.rows, with_rows);
            ui.add_sized([TIMES_WIDTH, CONTROL_HEIGHT], Label::new("×"));
            let with_cols = |cols| Size { cols, ..size };
            let keys = ["board.cols", "board.more_cols", "board.fewer_cols"];
            let by_cols = side(ui, &mut self.cols, keys, width, size.cols, with_cols);
            if let Some(size) = by_rows.or(by_cols) {
                out.push(BoardCommand::Resize(size, state.preferences().naming).into());
            }
        });
        self.rows.show_complaint(ui);
        self.cols.show_complaint(ui);
    }

    fn start(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        width: f32,
        out: &mut Vec<Command>,
    ) {
        let conditions = state.conditions();
        let size = state.conditions().board.size();
        row(ui, &t!("board.start"), |ui| {
            let name = state.start().map(|start| square_name(start, size)).unwrap_or_default();
            let typed =
                self.start.hinted("").show(ui, &t!("board.start_square"), width, name, |text| {
                    if text.trim().is_empty() {
                        return Ok(BoardCommand::ClearStart);
                    }
                    Ok(BoardCommand::Pick(conditions.starting_at(parse_square(text, size)?)?.start))
                });
            if wide_button(ui, t!("board.random")).clicked()
                && let Some(drawn) = impossible.random_other(state.start())
            {
                out.push(BoardCommand::Pick(drawn).into());
            } else if let Some(command) = typed {
                out.push(command.into());
            }
        });
        self.start.show_complaint(ui);
    }
}

/// The link to the plain board. `key` is that of its words.
pub fn reset_link(ui: &mut Ui, key: &str, state: &State, out: &mut Vec<Command>) {
    let usable = require(!state.is_reset(), "why_not.is_reset");
    let reset = if_usable(ui, &usable, |ui| link(ui, &t!(key), 13.0));
    if reset.on_hover_text(t!("board.reset_tip")).clicked() {
        out.push(BoardCommand::Reset.into());
    }
}

/// Two fields fit beside a name, with a × between them.
fn field_width(ui: &Ui) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.available_width() - NAME_WIDTH - TIMES_WIDTH - 3.0 * gap) / 2.0).floor()
}

/// The field for one side, by the keys of its name and its steppers' names.
fn side(
    ui: &mut Ui,
    field: &mut Field,
    [name, more, fewer]: [&str; 3],
    width: f32,
    length: u32,
    with_side: impl Fn(u32) -> Size,
) -> Option<Size> {
    let read = |text: &str| read_size(text, &with_side);
    let field = field.with_steppers(&t!(more), &t!(fewer));
    let typed = field.show(ui, &t!(name), width, grouped(length.into()), read);
    let nudged = length.saturating_add_signed(field.nudge()).clamp(1, MAX_SIDE);
    if typed.is_none() && nudged != length { Some(with_side(nudged)) } else { typed }
}

/// A single number changes one side, through `with_side`; `6x8` changes both.
fn read_size(text: &str, with_side: impl FnOnce(u32) -> Size) -> Result<Size, Complaint> {
    match parse_size(text) {
        Err(BadInput::NotASize(_)) => Err(BadNumber::count(text, MAX_SIDE.into()).into()),
        size if normalise(text).contains(['x', '×', '*']) => Ok(size?),
        size => Ok(with_side(size?.rows)),
    }
}
