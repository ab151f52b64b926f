//! Everything that a tour must meet, apart from its start, and what follows from it.
//!
//! Whatever has to consider every condition takes [`Conditions`] apart without `..`, so that a new
//! field stops the build in each such place.

use std::collections::BTreeSet;

use super::{BadInput, Board, Leaper, Numbering, Square, Symmetry, Transform};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub board: Board,
    pub end: Option<Square>,
    /// Whether the last square must be one move from the start.
    pub closed: bool,
    /// A symmetry implies `closed`, which [`Self::with_symmetry`] sees to.
    pub symmetry: Option<Symmetry>,
    /// The steps that must be on certain squares.
    pub givens: Numbering,
}

/// One way to ask for more than any knight's tour of a full rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Givens,
    Symmetry,
    End,
    Closed,
    Piece,
    Holes,
}

impl Need {
    pub const ALL: [Self; 6] =
        [Self::Givens, Self::Symmetry, Self::End, Self::Closed, Self::Piece, Self::Holes];

    /// The need's name in `assets/locales`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Givens => "givens",
            Self::Symmetry => "symmetry",
            Self::End => "end",
            Self::Closed => "closed",
            Self::Piece => "piece",
            Self::Holes => "holes",
        }
    }
}

impl Conditions {
    /// What an engine must support to take these conditions. The narrowest need comes first.
    pub fn needs(&self) -> impl Iterator<Item = Need> + use<> {
        let Self { board, end, closed, symmetry, givens } = self;
        let needs = [
            (Need::Givens, !givens.is_empty()),
            (Need::Symmetry, symmetry.is_some()),
            (Need::End, end.is_some()),
            (Need::Closed, *closed),
            (Need::Piece, board.leaper() != Leaper::KNIGHT),
            (Need::Holes, board.square_count() < board.size().area()),
        ];
        needs.into_iter().filter(|&(_, applies)| applies).map(|(need, _)| need)
    }

    #[must_use]
    pub fn without(self, need: Need) -> Self {
        match need {
            Need::Givens => Self { givens: Numbering::default(), ..self },
            Need::Symmetry => self.with_symmetry(None),
            Need::End => Self { end: None, ..self },
            Need::Closed => self.with_closed(false),
            Need::Piece => Self { board: Board { leaper: Leaper::KNIGHT, ..self.board }, ..self },
            Need::Holes => {
                Self { board: Board { holes: None, hole_count: 0, ..self.board }, ..self }
            }
        }
    }

    /// The next wider conditions on the same board. If those have no tour, `self` has none.
    pub fn wider(&self) -> Option<Self> {
        let only_narrows = |need: &Need| match need {
            Need::Givens | Need::Symmetry | Need::End | Need::Closed => true,
            Need::Piece | Need::Holes => false,
        };
        let narrowest = self.needs().find(only_narrows)?;
        Some(self.clone().without(narrowest))
    }

    /// Whether the table of rectangles settles every start.
    pub fn is_plain(&self) -> bool {
        self.needs().all(|need| need == Need::Closed)
    }

    /// Whether a person has put something on the board's squares, which is work to be kept.
    pub fn is_drawn(&self) -> bool {
        let Self { board, end, closed: _, symmetry: _, givens } = self;
        end.is_some() || !givens.is_empty() || board.square_count() < board.size().area()
    }

    /// Whether `other` has the same board, end and given numbers.
    pub fn has_drawing_of(&self, other: &Self) -> bool {
        let Self { board, end, closed: _, symmetry: _, givens } = self;
        (board, end, givens) == (&other.board, &other.end, &other.givens)
    }

    /// Whether a tour still meets these conditions when it is numbered from another of its squares.
    pub fn may_renumber(&self) -> bool {
        let Self { board: _, end, closed, symmetry: _, givens } = self;
        *closed && end.is_none() && givens.is_empty()
    }

    /// Every start, in sets whose squares must have equally many tours. A set is an orbit under the
    /// turns and mirrors that keep the holes and the fixed steps.
    pub fn alike_starts(&self) -> Vec<Vec<Square>> {
        let Self { board, end, closed: _, symmetry: _, givens: _ } = self;
        let size = board.size();
        let starts = board.squares().filter(|&square| Some(square) != *end);
        if self.may_renumber() {
            return vec![starts.collect()];
        }

        let keeps_conditions = |transform: &Transform| {
            board.holes().all(|hole| board.is_hole(transform.image(hole, size)))
                && self.fixed_steps().all(|(_, square)| transform.image(square, size) == square)
        };
        let transforms: Vec<Transform> = Transform::all(size).filter(keeps_conditions).collect();
        let mut orbits = Vec::new();
        for start in starts {
            let orbit: BTreeSet<Square> =
                transforms.iter().map(|transform| transform.image(start, size)).collect();
            // Each orbit is taken once, at its first square.
            if orbit.first() == Some(&start) {
                orbits.push(orbit.into_iter().collect());
            }
        }
        orbits
    }

    /// The steps that must be on a certain square, apart from the start: given numbers, and the end.
    pub fn fixed_steps(&self) -> impl Iterator<Item = (u64, Square)> {
        let Self { board, end, closed: _, symmetry: _, givens } = self;
        let last_step = end.map(|end| (board.square_count(), end));
        givens.iter().chain(last_step)
    }

    /// The same kind of tour on another board. What was put on the squares stays behind.
    #[must_use]
    pub fn on(&self, board: Board) -> Self {
        let &Self { board: _, end: _, closed, symmetry, givens: _ } = self;
        Self { closed, symmetry, ..board.into() }
    }

    /// Adds whatever `more` asks, apart from its board. Where both have a say, `more` wins.
    #[must_use]
    pub fn and(self, more: &Self) -> Self {
        let Self { board: _, end, closed, symmetry, givens } = more;
        Self {
            board: self.board,
            end: end.or(self.end),
            closed: *closed || self.closed,
            symmetry: symmetry.or(self.symmetry),
            givens: if givens.is_empty() { self.givens } else { givens.clone() },
        }
    }

    /// Asking for a symmetry also asks for a closed tour.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, closed: self.closed || symmetry.is_some(), ..self }
    }

    /// Allowing an open tour also drops the symmetry.
    #[must_use]
    pub fn with_closed(self, closed: bool) -> Self {
        let symmetry = if closed { self.symmetry } else { None };
        Self { closed, symmetry, ..self }
    }

    /// Fails unless a tour of this board from `start` can be asked to finish on `end`.
    pub fn allow_end(&self, end: Square, start: Option<Square>) -> Result<(), BadInput> {
        let size = self.board.size;
        size.allow_custom()?;
        size.require(end)?;
        if self.board.is_hole(end) {
            Err(BadInput::EndOnHole(end, size))
        } else if start == Some(end) {
            Err(BadInput::EndIsStart(end, size))
        } else {
            Ok(())
        }
    }

    /// The square of a given 1, or else the first square that can be a start. Where none can, it is
    /// a square that [`Self::starting_at`] or the solver will find fault with.
    pub fn first_start(&self) -> Square {
        if let Some(square) = self.givens.square_of(1) {
            return square;
        }
        let is_free =
            |&square: &Square| Some(square) != self.end && self.givens.number_on(square).is_none();
        let first_free = self.board.squares().find(is_free);
        first_free.or_else(|| self.board.squares().next()).unwrap_or_default()
    }
}

/// Any tour of the board will do.
#[doc(hidden)]
impl From<Board> for Conditions {
    fn from(board: Board) -> Self {
        Self { board, ..Self::default() }
    }
}
