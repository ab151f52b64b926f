//! What a puzzle is made of: squares, sizes, pieces and boards, and how people write them.

mod conditions;
mod error;
mod leaper;
mod move_graph;
mod naming;
pub mod notation;
mod numbering;
mod puzzle;
mod question;
mod size;
mod square;
mod symmetry;
mod transform;

use std::sync::Arc;

use fixedbitset::FixedBitSet;

pub use conditions::{Conditions, Need};
pub use error::BadInput;
pub use leaper::Leaper;
pub use move_graph::{Block, MoveGraph, Vertex};
pub use numbering::Numbering;
pub use puzzle::{MAX_SQUARES_WITH_GIVENS, Misstep, Puzzle};
pub use question::Question;
pub use size::{MAX_CUSTOM_SQUARES, MAX_SIDE, Size};
pub use square::{Leap, Square};
pub use symmetry::{Images, MAX_SYMMETRIC_SQUARES, Motion, Symmetry};
pub use transform::Transform;

/// A rectangle, the holes in it, and the piece that moves on it. Cheap to clone.
///
/// With holes or another piece than the knight, it may span up to 1,000,000 squares.
///
/// ```
/// use knights_tour::{Board, Outcome, Puzzle, Size, Square, solve};
///
/// let ring = Board::new(Size::new(3, 3)?).with_holes([Square::new(1, 1)])?;
/// let Outcome::Found(tour) = solve(&Puzzle::new(ring, Square::new(0, 0))?) else { panic!() };
/// assert_eq!((tour.len(), tour.step_at(Square::new(1, 1))), (8, None));
/// # Ok::<(), knights_tour::BadInput>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    size: Size,
    leaper: Leaper,
    /// `None` rather than an empty set, so that a giant board costs no memory.
    holes: Option<Arc<FixedBitSet>>,
    hole_count: u64,
}

impl Board {
    /// A knight's board without holes.
    pub fn new(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// The same board with these holes in place of the ones it had.
    pub fn with_holes(self, holes: impl IntoIterator<Item = Square>) -> Result<Self, BadInput> {
        let size = self.size;
        let mut holes = holes.into_iter().peekable();
        if holes.peek().is_none() {
            return Ok(Self { holes: None, hole_count: 0, ..self });
        }
        size.allow_custom()?;
        let mut bits = FixedBitSet::with_capacity(size.area() as usize);
        for hole in holes {
            size.require(hole)?;
            bits.insert(size.index_of(hole));
        }
        let hole_count = bits.count_ones(..) as u64;
        Ok(Self { holes: Some(Arc::new(bits)), hole_count, ..self })
    }

    /// Cuts a square out, or puts it back.
    pub(crate) fn set_hole(&mut self, square: Square, is_hole: bool) -> Result<(), BadInput> {
        let size = self.size;
        size.allow_custom()?;
        let no_holes = || Arc::new(FixedBitSet::with_capacity(size.area() as usize));
        let holes = self.holes.get_or_insert_with(no_holes);
        let index = size.index_of(square);
        let was_hole = holes.contains(index);
        Arc::make_mut(holes).set(index, is_hole);
        if is_hole && !was_hole {
            self.hole_count += 1;
        } else if was_hole && !is_hole {
            self.hole_count -= 1;
        }
        if self.hole_count == 0 {
            self.holes = None;
        }
        Ok(())
    }

    /// The same board for another piece.
    pub fn with_leaper(self, leaper: Leaper) -> Result<Self, BadInput> {
        if leaper != Leaper::KNIGHT {
            self.size.allow_custom()?;
        }
        Ok(Self { leaper, ..self })
    }

    /// The rectangle that the board spans.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The piece that moves on it.
    pub fn leaper(&self) -> Leaper {
        self.leaper
    }

    /// Whether the square is on the board and no hole.
    pub fn contains(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_hole(square)
    }

    /// How many squares a tour must visit.
    pub fn square_count(&self) -> u64 {
        self.size.area() - self.hole_count
    }

    /// Whether this is a full rectangle for a knight.
    pub(crate) fn is_plain(&self) -> bool {
        self.holes.is_none() && self.leaper == Leaper::KNIGHT
    }

    pub(crate) fn is_hole(&self, square: Square) -> bool {
        self.holes.as_ref().is_some_and(|holes| holes.contains(self.size.index_of(square)))
    }

    pub(crate) fn holes(&self) -> impl Iterator<Item = Square> {
        let indices = self.holes.iter().flat_map(|holes| holes.ones());
        indices.map(|index| self.size.square_at(index))
    }

    /// The squares of the board that `leaps` reach from the square `from`.
    pub(crate) fn reached(&self, from: Square, leaps: &[Leap]) -> impl Iterator<Item = Square> {
        leaps.iter().map(move |&leap| from.after(leap)).filter(|&square| self.contains(square))
    }

    /// Every square but the holes, row by row.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| !self.is_hole(square))
    }
}

impl From<Size> for Board {
    fn from(size: Size) -> Self {
        Self::new(size)
    }
}
