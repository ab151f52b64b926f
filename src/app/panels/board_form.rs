//! The Board section: size, start, and whether the tour must close.

use egui::{Label, Ui};

use super::custom::Custom;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{Complaint, Field, heading, row, wide_button};
use crate::board::notation::{normalise, parse_size, parse_square, square_name};
use crate::board::{BadInput, MAX_SIDE, Size};
use crate::messages::{BadNumber, grouped};
use crate::solve::ImpossibleStarts;
use crate::state::{Command, State};

const TIMES_WIDTH: f32 = 10.0;

#[derive(Default)]
pub struct BoardForm {
    rows: Field,
    cols: Field,
    start: Field,
    custom: Custom,
}

impl BoardForm {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        let conditions = state.conditions();
        let size = conditions.board.size();
        heading(ui, &t!("board.title"));

        let mut width = 0.0;
        row(ui, &t!("board.size"), |ui| {
            width =
                ((ui.available_width() - TIMES_WIDTH) / 2.0 - ui.spacing().item_spacing.x).floor();
            // A square board stays square unless its second field is changed.
            let with_rows =
                |rows| Size { rows, cols: if size.rows == size.cols { rows } else { size.cols } };
            let keys = ["board.rows", "board.more_rows", "board.fewer_rows"];
            let by_rows = side(ui, &mut self.rows, keys, width, size.rows, with_rows);
            ui.add_sized([TIMES_WIDTH, CONTROL_HEIGHT], Label::new("×"));
            let with_cols = |cols| Size { cols, ..size };
            let keys = ["board.cols", "board.more_cols", "board.fewer_cols"];
            let by_cols = side(ui, &mut self.cols, keys, width, size.cols, with_cols);
            out.extend(by_rows.or(by_cols).map(Command::Resize));
        });
        self.rows.show_complaint(ui);
        self.cols.show_complaint(ui);

        row(ui, &t!("board.start"), |ui| {
            let name = state.start().map(|start| square_name(start, size)).unwrap_or_default();
            let typed = self.start.show(ui, &t!("board.start_square"), width, name, |text| {
                Ok(conditions.starting_at(parse_square(text, size)?)?.start)
            });
            let is_random = wide_button(ui, t!("board.random")).clicked();
            let drawn = is_random.then(|| impossible.random_other(state.start())).flatten();
            out.extend(drawn.or(typed).map(Command::Pick));
        });
        self.start.show_complaint(ui);

        let mut closed = conditions.closed;
        let checkbox = ui.checkbox(&mut closed, t!("board.closed"));
        if checkbox.on_hover_text(t!("board.closed_tip")).changed() {
            out.push(Command::SetClosed(closed));
        }
        self.custom.show(ui, state, width, out);
    }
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
    typed.or((nudged != length).then(|| with_side(nudged)))
}

/// A single number changes one side, through `with_side`; `6x8` changes both.
fn read_size(text: &str, with_side: impl FnOnce(u32) -> Size) -> Result<Size, Complaint> {
    match parse_size(text) {
        Err(BadInput::NotASize(_)) => Err(BadNumber::count(text, MAX_SIDE.into()).into()),
        size if normalise(text).contains(['x', '×', '*']) => Ok(size?),
        size => Ok(with_side(size?.rows)),
    }
}
