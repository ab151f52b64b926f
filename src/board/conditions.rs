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
    /// Only a closed tour is asked for one, which [`Self::with_symmetry`] sees to.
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

    /// The name among the texts.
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
    /// What an engine must support to take them. The narrowest comes first.
    pub fn needs(&self) -> impl Iterator<Item = Need> + use<> {
        let Self { board, end, closed, symmetry, givens } = self;
        let needs = [
            (!givens.is_empty()).then_some(Need::Givens),
            symmetry.map(|_| Need::Symmetry),
            end.map(|_| Need::End),
            closed.then_some(Need::Closed),
            (board.leaper() != Leaper::KNIGHT).then_some(Need::Piece),
            (board.square_count() < board.size().area()).then_some(Need::Holes),
        ];
        needs.into_iter().flatten()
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

    /// The next wider conditions on the same board. If they have no tour, these have none.
    pub fn wider(&self) -> Option<Self> {
        let only_narrows = |need: &Need| match need {
            Need::Givens | Need::Symmetry | Need::End | Need::Closed => true,
            Need::Piece | Need::Holes => false,
        };
        self.needs().find(only_narrows).map(|need| self.clone().without(need))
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

    /// Whether both have the same on their squares.
    pub fn has_drawing_of(&self, other: &Self) -> bool {
        let Self { board, end, closed: _, symmetry: _, givens } = self;
        (board, end, givens) == (&other.board, &other.end, &other.givens)
    }

    /// Whether a tour that meets them still does when it is numbered from another of its squares.
    pub fn may_renumber(&self) -> bool {
        let Self { board: _, end, closed, symmetry: _, givens } = self;
        *closed && end.is_none() && givens.is_empty()
    }

    /// Every start, in sets that must have as many tours each.
    pub fn alike_starts(&self) -> Vec<Vec<Square>> {
        let Self { board, end, closed: _, symmetry: _, givens: _ } = self;
        let (size, starts) = (board.size(), board.squares().filter(|&square| Some(square) != *end));
        if self.may_renumber() {
            return vec![starts.collect()];
        }
        let keeps_all = |transform: &Transform| {
            board.holes().all(|hole| board.is_hole(transform.image(hole, size)))
                && self.fixed_steps().all(|(_, square)| transform.image(square, size) == square)
        };
        let transforms = Vec::from_iter(Transform::all(size).filter(keeps_all));
        let sets = starts.filter_map(|start| {
            let images = BTreeSet::from_iter(transforms.iter().map(|it| it.image(start, size)));
            (images.first() == Some(&start)).then(|| Vec::from_iter(images))
        });
        sets.collect()
    }

    /// The squares whose steps are settled, other than by the start.
    pub fn fixed_steps(&self) -> impl Iterator<Item = (u64, Square)> {
        let Self { board, end, closed: _, symmetry: _, givens } = self;
        givens.iter().chain(end.map(|end| (board.square_count(), end)))
    }

    /// The same kind of tour on another board. What was put on the squares stays behind.
    #[must_use]
    pub fn on(&self, board: Board) -> Self {
        let &Self { board: _, end: _, closed, symmetry, givens: _ } = self;
        Self { closed, symmetry, ..board.into() }
    }

    /// With whatever `more` asks, apart from its board. Where both have a say, `more` wins.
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

    /// The square of a given 1, or else the first that can be a start.
    pub fn first_start(&self) -> Square {
        let is_free =
            |&square: &Square| Some(square) != self.end && self.givens.number_on(square).is_none();
        let free = self.givens.square_of(1).or_else(|| self.board.squares().find(is_free));
        free.or_else(|| self.board.squares().next()).unwrap_or_default()
    }
}

/// Any tour of the board will do.
#[doc(hidden)]
impl From<Board> for Conditions {
    fn from(board: Board) -> Self {
        Self { board, ..Self::default() }
    }
}
