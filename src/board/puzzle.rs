//! Conditions with a start, checked to go together, and what they allow each step to be.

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
    /// Replaces the given numbers with `givens`. One number may be on two squares, which
    /// leaves no tour.
    pub fn with_givens(
        self,
        givens: impl IntoIterator<Item = (u64, Square)>,
    ) -> Result<Self, BadInput> {
        let size = self.board.size();
        let last = self.board.square_count();
        let mut numbers = HashMap::new();
        for (number, square) in givens {
            if size.area() > MAX_SQUARES_WITH_GIVENS {
                return Err(BadInput::GivensTooLarge(size));
            }
            size.require(square)?;
            if self.board.is_hole(square) {
                return Err(BadInput::GivenOnHole(number, square, size));
            }
            if !(1..=last).contains(&number) {
                return Err(BadInput::GivenOutOfRange { number, square, size, last });
            }
            if let Some(earlier) = numbers.insert(square, number)
                && earlier != number
            {
                return Err(BadInput::TwoGivens([earlier, number], square, size));
            }
        }
        let givens: Numbering =
            numbers.into_iter().map(|(square, number)| (number, square)).collect();
        Ok(Self { givens, ..self })
    }

    /// Poses the puzzle from `start`. Fails if the conditions and the start do not go together.
    pub fn starting_at(&self, start: Square) -> Result<Puzzle, BadInput> {
        let Self { board, end, closed: _, symmetry, givens } = self;
        let size = board.size();
        if board.square_count() == 0 {
            return Err(BadInput::EmptyBoard);
        }
        size.require(start)?;
        if board.is_hole(start) {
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

    /// The puzzle that starts on the fixed end, and whose tours are those of these conditions from
    /// every start, walked backwards. `None` without a fixed end.
    pub fn walked_backwards(&self) -> Option<Puzzle> {
        let Self { board, end, closed, symmetry, givens } = self.clone();
        let start = end?;
        let last = board.square_count();
        let givens = givens.iter().map(|(step, square)| (last + 1 - step, square)).collect();
        Some(Puzzle { conditions: Self { board, end: None, closed, symmetry, givens }, start })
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

    /// Why the conditions forbid `step`, counted from 1, on `square`, if they do.
    #[inline]
    pub(crate) fn misstep(&self, step: u64, square: Square) -> Option<Misstep> {
        let Conditions { board, end, closed: _, symmetry: _, givens } = &self.conditions;
        if step == 1 && square != self.start {
            return Some(Misstep::WrongStart);
        }
        if Some(square) == *end && step < board.square_count() {
            return Some(Misstep::EndTooEarly);
        }
        // This runs for every step of a tour, and most puzzles have no given numbers.
        if givens.is_empty() {
            return None;
        }
        if let Some(elsewhere) = givens.squares_of(step).find(|&given| given != square) {
            return Some(Misstep::NotAsGiven(step, elsewhere));
        }
        match givens.number_on(square) {
            Some(number) if number != step => Some(Misstep::NotAsGiven(number, square)),
            _ => None,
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
        let start_side = self.board().leaper().side(self.start);
        if self.board().square_count() % 2 == 1 { start_side } else { !start_side }
    }
}
