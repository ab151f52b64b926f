//! The Board section: size, start, and whether the tour must close.

use egui::{Align, Label, Layout, Ui, vec2};
use rust_i18n::t;

use crate::app::setup::{MAX_WINDOW_SIDE, Setup};
use crate::app::theme::CONTROL_HEIGHT;
use crate::app::widgets::{Field, heading, wide_button};
use crate::board::notation::{normalise, parse_size, parse_square, square_name};
use crate::board::{BadInput, Size};
use crate::words::quoted;

const NAME_WIDTH: f32 = 44.0;
const TIMES_WIDTH: f32 = 10.0;

#[derive(Default)]
pub struct Form {
    rows: Field,
    cols: Field,
    start: Field,
}

impl Form {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup) {
        heading(ui, &t!("board.title"));
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() - NAME_WIDTH - TIMES_WIDTH - 3.0 * gap) / 2.0).floor();

        row(ui, &t!("board.size"), |ui| {
            let size = setup.board.size();
            self.rows.show(ui, &t!("board.rows"), width, size.rows.to_string(), |text| {
                read_size(text, |rows| Size { rows, ..size }).map(|size| setup.resize(size))
            });
            ui.add_sized([TIMES_WIDTH, CONTROL_HEIGHT], Label::new("×"));
            let size = setup.board.size();
            self.cols.show(ui, &t!("board.cols"), width, size.cols.to_string(), |text| {
                read_size(text, |cols| Size { cols, ..size }).map(|size| setup.resize(size))
            });
        });
        self.rows.show_complaint(ui);
        self.cols.show_complaint(ui);

        row(ui, &t!("board.start"), |ui| {
            let size = setup.board.size();
            let name = setup.start.map(|start| square_name(start, size)).unwrap_or_default();
            self.start.show(ui, &t!("board.start_square"), width, name, |text| {
                parse_square(text, size)
                    .map(|start| setup.pick(start))
                    .map_err(|error| error.to_string())
            });
            if wide_button(ui, t!("board.random")).clicked() {
                setup.pick_at_random();
            }
        });
        self.start.show_complaint(ui);

        ui.checkbox(&mut setup.closed, t!("board.closed")).on_hover_text(t!("board.closed_tip"));
    }
}

fn row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(
            vec2(NAME_WIDTH, CONTROL_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(NAME_WIDTH);
                ui.label(name);
            },
        );
        contents(ui);
    });
}

/// A single number changes one side, through `with_side`; `6x8` changes both.
fn read_size(text: &str, with_side: impl FnOnce(u32) -> Size) -> Result<Size, String> {
    let size = match parse_size(text) {
        Ok(size) if size.rows.max(size.cols) <= MAX_WINDOW_SIDE => size,
        Err(BadInput::ZeroSide) => return Err(BadInput::ZeroSide.to_string()),
        _ => {
            return Err(t!(
                "bad.whole_number",
                text = quoted(text),
                min = 1,
                max = MAX_WINDOW_SIDE
            )
            .into());
        }
    };
    Ok(if normalise(text).contains(['x', '×', '*']) { size } else { with_side(size.rows) })
}
