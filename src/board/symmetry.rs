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

/// One way to have a symmetry.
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
    corner: Square,
    span: Size,
}

impl Symmetry {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Half, Self::Quarter, Self::Mirror];

    /// The name on the command line, in files and among the texts.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
        }
    }

    /// Any one of them will do.
    pub(crate) fn motions(self) -> &'static [Motion] {
        match self {
            Self::Half => &[Motion::HalfTurn],
            Self::Quarter => &[Motion::QuarterTurn],
            Self::Mirror => &[Motion::LeftRight, Motion::TopBottom],
        }
    }
}

impl Motion {
    /// How many of it bring every square back.
    pub fn order(self) -> u64 {
        if self == Self::QuarterTurn { 4 } else { 2 }
    }

    fn transform(self) -> Transform {
        let (flips_rows, flips_cols, transposes) = match self {
            Self::HalfTurn => (true, true, false),
            Self::QuarterTurn => (true, false, true),
            Self::LeftRight => (false, true, false),
            Self::TopBottom => (true, false, false),
        };
        Transform { flips_rows, flips_cols, transposes }
    }
}

impl Images {
    /// `None` for a quarter turn of squares that span more one way than the other.
    pub fn new(board: &Board, motion: Motion) -> Option<Self> {
        let size = board.size();
        let (mut corner, mut last) = (Square::new(0, 0), Square::new(size.rows - 1, size.cols - 1));
        if board.square_count() < size.area() {
            let (rows, cols) =
                (|| board.squares().map(|it| it.row), || board.squares().map(|it| it.col));
            corner = Square::new(rows().min()?, cols().min()?);
            last = Square::new(rows().max()?, cols().max()?);
        }
        let span = Size { rows: last.row - corner.row + 1, cols: last.col - corner.col + 1 };
        let fits = motion != Motion::QuarterTurn || span.rows == span.cols;
        fits.then_some(Self { motion, corner, span })
    }

    /// The square must be on the board. Its image may be a hole.
    pub fn of(self, square: Square) -> Square {
        let Square { row: top, col: left } = self.corner;
        let within = Square::new(square.row - top, square.col - left);
        let image = self.motion.transform().image(within, self.span);
        Square::new(image.row + top, image.col + left)
    }

    /// The square, its image, the image of that, and so on once round.
    pub fn orbit(self, square: Square) -> impl Iterator<Item = Square> {
        let images = std::iter::successors(Some(square), move |&it| Some(self.of(it)));
        images.take(self.motion.order() as usize)
    }
}
