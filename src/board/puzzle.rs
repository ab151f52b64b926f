use std::collections::HashMap;

use super::{BadInput, Board, Conditions, MAX_SYMMETRIC_SQUARES, Numbering, Square, Symmetry};

/// The most squares that a board with given numbers may span.
pub const MAX_SQUARES_WITH_GIVENS: u64 = 2500;

/// A question to answer: is there a tour of this board from this start?
///
/// ```
/// use knights_tour::{Outcome, Puzzle, Size, Square, Symmetry, solve};
///
/// let any = Puzzle::new(Size::new(6, 6)?, Square::new(0, 0))?;
/// let across = any.clone().ending_at(Some(Square::new(0, 5)))?;
/// for puzzle in [across, any.clone().closed(true), any.symmetric(Symmetry::Quarter)?] {
///     assert!(matches!(solve(&puzzle), Outcome::Found(_)));
/// }
/// # Ok::<(), knights_tour::BadInput>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) conditions: Conditions,
    pub(crate) start: Square,
}

/// Why a step may not be on a square, however the piece gets there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    WrongStart,
    EndTooEarly,
    /// Either the step or the square is that of this given number.
    NotAsGiven(u64, Square),
}

impl Conditions {
    /// With these numbers given in place of any others. One number may be on two squares, which
    /// leaves no tour.
    pub fn with_givens(
        self,
        givens: impl IntoIterator<Item = (u64, Square)>,
    ) -> Result<Self, BadInput> {
        let (size, last) = (self.board.size(), self.board.square_count());
        let mut numbers = HashMap::new();
        for (number, square) in givens {
            if size.area() > MAX_SQUARES_WITH_GIVENS {
                return Err(BadInput::GivensTooLarge(size));
            } else if self.board.is_hole(size.require(square)?) {
                return Err(BadInput::GivenOnHole(number, square, size));
            } else if !(1..=last).contains(&number) {
                return Err(BadInput::GivenOutOfRange { number, square, size, last });
            } else if let Some(other) = numbers.insert(square, number).filter(|&it| it != number) {
                return Err(BadInput::TwoGivens([other, number], square, size));
            }
        }
        let givens =
            Numbering::from_iter(numbers.into_iter().map(|(square, number)| (number, square)));
        Ok(Self { givens, ..self })
    }

    pub fn starting_at(&self, start: Square) -> Result<Puzzle, BadInput> {
        let Self { board, end, closed: _, symmetry, givens } = self;
        let size = board.size();
        if board.square_count() == 0 {
            return Err(BadInput::EmptyBoard);
        }
        if board.is_hole(size.require(start)?) {
            return Err(BadInput::StartOnHole(start, size));
        }
        if symmetry.is_some() && size.area() > MAX_SYMMETRIC_SQUARES {
            return Err(BadInput::SymmetricTooLarge(size));
        }
        if symmetry.is_some() && !givens.is_empty() {
            return Err(BadInput::GivensWithSymmetry);
        }
        if let Some(end) = *end {
            self.allow_end(end, Some(start))?;
        }
        Ok(Puzzle { conditions: self.clone(), start })
    }

    /// With a fixed end: the puzzle whose tours are theirs from every start, walked backwards.
    pub fn walked_backwards(&self) -> Option<Puzzle> {
        let Self { board, end, closed, symmetry, givens } = self.clone();
        let givens =
            givens.iter().map(|(step, at)| (board.square_count() + 1 - step, at)).collect();
        Some(Puzzle {
            conditions: Self { board, end: None, closed, symmetry, givens },
            start: end?,
        })
    }
}

impl Puzzle {
    /// Asks for any tour from `start`. A [`Size`](crate::Size) stands for the full rectangle.
    pub fn new(board: impl Into<Board>, start: Square) -> Result<Self, BadInput> {
        Conditions::from(board.into()).starting_at(start)
    }

    /// Says whether the last square must be one move from the start. `false` also drops a symmetry.
    #[must_use]
    pub fn closed(self, closed: bool) -> Self {
        Self { conditions: self.conditions.with_closed(closed), ..self }
    }

    /// Names the square on which the tour must end, or leaves it free.
    pub fn ending_at(self, end: Option<Square>) -> Result<Self, BadInput> {
        Conditions { end, ..self.conditions }.starting_at(self.start)
    }

    /// Asks for a closed tour with this symmetry, on a board that spans up to 40,000 squares.
    pub fn symmetric(self, symmetry: Symmetry) -> Result<Self, BadInput> {
        self.conditions.with_symmetry(Some(symmetry)).starting_at(self.start)
    }

    /// Asks that these steps, counted from 1, be on these squares, as in a newspaper's puzzle. The
    /// board may span up to 2,500 squares, and there can be no symmetry as well.
    pub fn giving(self, steps: impl IntoIterator<Item = (u64, Square)>) -> Result<Self, BadInput> {
        self.conditions.with_givens(steps)?.starting_at(self.start)
    }

    /// The steps that are given, from the lowest up.
    pub fn givens(&self) -> impl Iterator<Item = (u64, Square)> {
        self.conditions.givens.iter()
    }

    /// Whether the conditions forbid this step, counted from 1, on this square of the board.
    #[inline]
    pub(crate) fn misstep(&self, step: u64, square: Square) -> Option<Misstep> {
        let Conditions { board, end, closed: _, symmetry: _, givens } = &self.conditions;
        if step == 1 && square != self.start {
            Some(Misstep::WrongStart)
        } else if Some(square) == *end && step < board.square_count() {
            Some(Misstep::EndTooEarly)
        } else if givens.is_empty() {
            None
        } else {
            let elsewhere = givens.squares_of(step).find(|&it| it != square).map(|it| (step, it));
            let other = || givens.number_on(square).filter(|&it| it != step).map(|it| (it, square));
            elsewhere.or_else(other).map(|(number, square)| Misstep::NotAsGiven(number, square))
        }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.conditions.board
    }

    pub(crate) fn end(&self) -> Option<Square> {
        self.conditions.end
    }

    pub(crate) fn must_close(&self) -> bool {
        self.conditions.closed
    }

    /// The side of the last square: sides alternate, so the count of squares settles it.
    pub(crate) fn last_side(&self) -> bool {
        self.board().leaper().side(self.start) == (self.board().square_count() % 2 == 1)
    }
}
