use super::{BadInput, Board, MAX_SYMMETRIC_SQUARES, Puzzle, Square, Symmetry};

/// Everything that a tour must meet, apart from its start.
///
/// Whatever has to honour all of them takes this type apart without `..`, so that a new field
/// stops the build in each such place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub board: Board,
    pub end: Option<Square>,
    /// Whether the last square must be one move from the start.
    pub closed: bool,
    /// Only a closed tour is asked for one, which [`Self::with_symmetry`] sees to.
    pub symmetry: Option<Symmetry>,
}

impl Conditions {
    pub fn starting_at(&self, start: Square) -> Result<Puzzle, BadInput> {
        let (board, size) = (&self.board, self.board.size);
        if board.square_count() == 0 {
            return Err(BadInput::EmptyBoard);
        }
        if board.is_hole(size.require(start)?) {
            return Err(BadInput::StartOnHole(start, size));
        }
        if self.symmetry.is_some() && size.area() > MAX_SYMMETRIC_SQUARES {
            return Err(BadInput::SymmetricTooLarge(size));
        }
        if let Some(end) = self.end {
            self.allow_end(end, Some(start))?;
        }
        Ok(Puzzle { conditions: self.clone(), start })
    }

    /// A symmetric tour is a closed one.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, closed: self.closed || symmetry.is_some(), ..self }
    }

    /// An open tour has no symmetry.
    #[must_use]
    pub fn with_closed(self, closed: bool) -> Self {
        Self { closed, symmetry: self.symmetry.filter(|_| closed), ..self }
    }

    /// Whether a tour of this board could be asked to end on the square.
    pub fn allow_end(&self, end: Square, start: Option<Square>) -> Result<(), BadInput> {
        let size = self.board.size;
        size.allow_custom()?;
        if self.board.is_hole(size.require(end)?) {
            Err(BadInput::EndOnHole(end, size))
        } else if start == Some(end) {
            Err(BadInput::EndIsStart(end, size))
        } else {
            Ok(())
        }
    }

    /// The start to take when none is given: the first square that can be one.
    pub fn first_start(&self) -> Square {
        let free = self.board.squares().find(|&square| Some(square) != self.end);
        free.or(self.end).unwrap_or_default()
    }

    /// Whether it has holes or an end.
    pub fn is_drawn(&self) -> bool {
        self.end.is_some() || self.board.square_count() < self.board.size.area()
    }

    /// Whether the table of rectangles settles every start.
    pub fn is_plain(&self) -> bool {
        let Self { board, end, closed: _, symmetry } = self;
        board.is_plain() && end.is_none() && symmetry.is_none()
    }
}

/// Any tour of the board will do.
#[doc(hidden)]
impl From<Board> for Conditions {
    fn from(board: Board) -> Self {
        Self { board, ..Self::default() }
    }
}
