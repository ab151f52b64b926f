//! The turns and mirrors that may leave a tour's moves unchanged.

use serde::{Deserialize, Serialize};

use super::{Board, Size, Square, Transform};

/// The most squares that a board may span if a symmetric tour is asked for.
pub const MAX_SYMMETRIC_SQUARES: u64 = 40_000;

/// What leaves the moves of a symmetric tour unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn.
    Half,
    /// A quarter turn.
    Quarter,
    /// A mirror from left to right, or from top to bottom.
    Mirror,
}

/// The turn or mirror by which a tour has a [`Symmetry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    HalfTurn,
    QuarterTurn,
    LeftRight,
    TopBottom,
}

/// A motion about the middle of a board's squares, wherever in its rectangle they are drawn.
#[derive(Clone, Copy)]
pub struct Images {
    pub motion: Motion,
    /// The top left of the smallest rectangle that holds the board's squares.
    corner: Square,
    /// The size of that rectangle.
    span: Size,
}

impl Symmetry {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Half, Self::Quarter, Self::Mirror];

    /// The symmetry's name on the command line, in files and in `assets/locales`.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
        }
    }

    /// A tour has the symmetry if any one of these motions keeps its moves.
    pub(crate) fn motions(self) -> &'static [Motion] {
        match self {
            Self::Half => &[Motion::HalfTurn],
            Self::Quarter => &[Motion::QuarterTurn],
            Self::Mirror => &[Motion::LeftRight, Motion::TopBottom],
        }
    }
}

impl Motion {
    /// How often the motion must be applied to bring every square back.
    pub fn order(self) -> u64 {
        if self == Self::QuarterTurn { 4 } else { 2 }
    }

    fn transform(self) -> Transform {
        match self {
            Self::HalfTurn => Transform { flips_rows: true, flips_cols: true, transposes: false },
            Self::QuarterTurn => {
                Transform { flips_rows: true, flips_cols: false, transposes: true }
            }
            Self::LeftRight => Transform { flips_rows: false, flips_cols: true, transposes: false },
            Self::TopBottom => Transform { flips_rows: true, flips_cols: false, transposes: false },
        }
    }
}

impl Images {
    /// `None` for a quarter turn of squares that span more one way than the other.
    pub fn new(board: &Board, motion: Motion) -> Option<Self> {
        let (corner, span) = bounding_box(board)?;
        if motion == Motion::QuarterTurn && span.rows != span.cols {
            return None;
        }
        Some(Self { motion, corner, span })
    }

    /// The image of `square`, which must be on the board. The image may be a hole.
    pub fn of(self, square: Square) -> Square {
        let Square { row: top, col: left } = self.corner;
        let within = Square::new(square.row - top, square.col - left);
        let image = self.motion.transform().image(within, self.span);
        Square::new(image.row + top, image.col + left)
    }

    /// The square, its image, the image of that, and so on once round.
    pub fn orbit(self, square: Square) -> impl Iterator<Item = Square> {
        let images = std::iter::successors(Some(square), move |&square| Some(self.of(square)));
        images.take(self.motion.order() as usize)
    }
}

/// The top left corner and the size of the smallest rectangle that holds the board's squares. `None`
/// if the board has only holes.
fn bounding_box(board: &Board) -> Option<(Square, Size)> {
    let size = board.size();
    // A full board may be far too large to walk over.
    if board.square_count() == size.area() {
        return Some((Square::new(0, 0), size));
    }
    let top = board.squares().map(Square::row).min()?;
    let bottom = board.squares().map(Square::row).max()?;
    let left = board.squares().map(Square::col).min()?;
    let right = board.squares().map(Square::col).max()?;
    Some((Square::new(top, left), Size { rows: bottom - top + 1, cols: right - left + 1 }))
}
