//! The Board section: size, start, and whether the tour must close.

use egui::{Label, Ui};
use rust_i18n::t;

use super::custom::Custom;
use crate::app::desk::Desk;
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{Field, heading, row, wide_button};
use crate::board::notation::{normalise, parse_size, parse_square, square_name};
use crate::board::{BadInput, MAX_SIDE, Size};
use crate::messages::{grouped, quoted};

const TIMES_WIDTH: f32 = 10.0;

#[derive(Default)]
pub struct BoardForm {
    rows: Field,
    cols: Field,
    start: Field,
    custom: Custom,
}

impl BoardForm {
    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Desk { setup, editor, impossible_starts, .. } = desk;
        heading(ui, &t!("board.title"));
        let mut width = 0.0;
        row(ui, &t!("board.size"), |ui| {
            width =
                ((ui.available_width() - TIMES_WIDTH) / 2.0 - ui.spacing().item_spacing.x).floor();
            let size = setup.board.size();
            self.rows.show(ui, &t!("board.rows"), width, grouped(size.rows.into()), |text| {
                read_size(text, |rows| Size { rows, ..size }).map(|size| setup.resize(size))
            });
            ui.add_sized([TIMES_WIDTH, CONTROL_HEIGHT], Label::new("×"));
            let size = setup.board.size();
            self.cols.show(ui, &t!("board.cols"), width, grouped(size.cols.into()), |text| {
                read_size(text, |cols| Size { cols, ..size }).map(|size| setup.resize(size))
            });
        });
        self.rows.show_complaint(ui);
        self.cols.show_complaint(ui);

        row(ui, &t!("board.start"), |ui| {
            let size = setup.board.size();
            let name = setup.start.map(|start| square_name(start, size)).unwrap_or_default();
            self.start.show(ui, &t!("board.start_square"), width, name, |text| {
                let puzzle = parse_square(text, size).and_then(|start| setup.puzzle_from(start));
                puzzle.map(|puzzle| setup.pick(puzzle.start)).map_err(|error| error.to_string())
            });
            if wide_button(ui, t!("board.random")).clicked() {
                setup.pick_at_random(|square| impossible_starts.is_hopeless(square));
            }
        });
        self.start.show_complaint(ui);

        ui.checkbox(&mut setup.closed, t!("board.closed")).on_hover_text(t!("board.closed_tip"));
        self.custom.show(ui, setup, editor, width);
    }
}

/// A single number changes one side, through `with_side`; `6x8` changes both.
fn read_size(text: &str, with_side: impl FnOnce(u32) -> Size) -> Result<Size, String> {
    let size = parse_size(text).map_err(|error| match error {
        BadInput::NotASize(_) => {
            t!("bad.whole_number", text = quoted(text), min = 1, max = grouped(MAX_SIDE.into()))
                .into()
        }
        error => error.to_string(),
    })?;
    Ok(if normalise(text).contains(['x', '×', '*']) { size } else { with_side(size.rows) })
}
