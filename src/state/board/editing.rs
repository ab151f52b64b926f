//! Drawing on the board.

use super::Setup;
use crate::board::{BadInput, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Holes,
    End,
}

/// The pointer went down on `from`, or was dragged from there, and is on `to`.
#[derive(Clone, Copy, Debug)]
pub struct PaintStroke {
    pub from: Square,
    pub to: Square,
    pub begins: bool,
}

/// What one part of a drag leaves for the next.
#[derive(Clone, Debug, Default)]
pub struct Editor {
    /// Why the last stroke was refused.
    pub complaint: Option<BadInput>,
    /// Whether the drag under way fills holes, or cuts them.
    is_filling: bool,
}

impl Editor {
    pub fn paint(&mut self, tool: Tool, stroke: PaintStroke, setup: &mut Setup) {
        let PaintStroke { from, to, begins } = stroke;
        let conditions = &mut setup.question.conditions;
        let board = &mut conditions.board;
        if !board.size().contains(from) || !board.size().contains(to) {
            return;
        }
        let painted = match tool {
            Tool::End if begins && conditions.end == Some(to) => setup.set_end(None),
            Tool::End => setup.set_end(Some(to)),
            Tool::Holes => {
                if begins {
                    self.is_filling = board.is_hole(from);
                }
                line(from, to).try_for_each(|square| board.set_hole(square, !self.is_filling))
            }
        };
        self.complaint = painted.err();
        setup.drop_squares_off_the_board();
    }
}

/// The squares from one to another, so that a fast drag leaves no gaps.
fn line(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let length = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
    (0..=length).map(move |step| {
        let part = f64::from(step) / f64::from(length.max(1));
        let between =
            |a: u32, b: u32| (f64::from(a) + part * (f64::from(b) - f64::from(a))).round() as u32;
        Square::new(between(from.row, to.row), between(from.col, to.col))
    })
}
