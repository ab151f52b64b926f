use super::{BadInput, Board, Square};

/// A question to answer: is there a tour of this board from this start?
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) board: Board,
    pub(crate) start: Square,
    pub(crate) end: Option<Square>,
    pub(crate) closed: bool,
}

impl Puzzle {
    /// Asks for any tour from `start`. A [`Size`](crate::Size) stands for the full rectangle.
    pub fn new(board: impl Into<Board>, start: Square) -> Result<Self, BadInput> {
        let board = board.into();
        if board.square_count() == 0 {
            return Err(BadInput::EmptyBoard);
        }
        if board.is_hole(board.size.require(start)?) {
            return Err(BadInput::StartOnHole(start, board.size));
        }
        Ok(Self { board, start, end: None, closed: false })
    }

    /// Says whether the last square must be one move from the start.
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Names the square on which the tour must end, or leaves it free.
    pub fn ending_at(self, end: Option<Square>) -> Result<Self, BadInput> {
        if let Some(end) = end {
            let size = self.board.size;
            size.allow_custom()?;
            if self.board.is_hole(size.require(end)?) {
                return Err(BadInput::EndOnHole(end, size));
            }
            if end == self.start {
                return Err(BadInput::EndIsStart(end, size));
            }
        }
        Ok(Self { end, ..self })
    }

    /// The side of the last square: sides alternate, so the count of squares settles it.
    pub(crate) fn last_side(&self) -> bool {
        self.board.leaper().side(self.start) == (self.board.square_count() % 2 == 1)
    }

    /// Whether the table of rectangles settles the puzzle.
    pub(crate) fn is_plain(&self) -> bool {
        self.board.is_plain() && self.end.is_none()
    }
}
