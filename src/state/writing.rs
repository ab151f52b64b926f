//! The pace at which the knight writes a text or a picture.

use super::{State, ViewName};
use crate::board::Board;
use crate::draw::Timing;

/// How long the knight takes over a shape.
const WRITING_SECONDS: f64 = 20.0;

/// A timing that is lent to one board. The user's own stays as it is, for every other board.
pub struct WritingPace {
    board: Board,
    pub timing: Timing,
}

impl WritingPace {
    pub fn new(board: &Board, own_timing: Timing) -> Self {
        let timing = own_timing.fitted(board.square_count(), WRITING_SECONDS);
        Self { board: board.clone(), timing }
    }
}

impl State {
    /// The pace of the shape on screen, if one is.
    pub(super) fn writing_pace(&self) -> Option<&WritingPace> {
        let pace = self.writing_pace.as_ref()?;
        let is_on_screen = self.view() == ViewName::Tour && pace.board == self.conditions().board;
        is_on_screen.then_some(pace)
    }
}
