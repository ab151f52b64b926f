//! What Warnsdorff's rule does where several squares have equally few onward moves.

use std::cmp::Reverse;

use crate::board::{Leap, Size, Square};
use crate::solve::engines::TieBreak;

/// The tie-break of any pass. The later ones measure from a point that is `shifted` from the
/// centre, in half squares, so that each takes another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    First(TieBreak),
    /// The outermost of the square rings around the point. On a square board that is the nearest
    /// edge. On a long one it is the nearest end, where the nearest edge seldom leads to a tour.
    Rings {
        shifted: Leap,
    },
    /// As [`TieBreak::Centre`].
    Diamonds {
        shifted: Leap,
    },
}

/// The least wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TieRank {
    pub to_edge: u32,
    ring: Reverse<u32>,
    distance: Reverse<u32>,
}

impl Ties {
    #[inline]
    pub fn rank(self, Square { row, col }: Square, size: Size) -> TieRank {
        let from = |point: Leap| {
            let down = (2 * row + 1).abs_diff(size.rows.saturating_add_signed(point.down));
            let across = (2 * col + 1).abs_diff(size.cols.saturating_add_signed(point.right));
            (Reverse(down.max(across)), Reverse(down + across))
        };
        let (centre, even) = (Leap::STAY, TieRank::default());
        match self {
            Self::First(TieBreak::Order) => even,
            Self::First(TieBreak::Centre) => TieRank { distance: from(centre).1, ..even },
            Self::First(TieBreak::Edge) => {
                let to_edge = row.min(col).min(size.rows - 1 - row).min(size.cols - 1 - col);
                TieRank { to_edge, distance: from(centre).1, ..even }
            }
            Self::Diamonds { shifted } => TieRank { distance: from(shifted).1, ..even },
            Self::Rings { shifted } => {
                let (ring, distance) = from(shifted);
                TieRank { ring, distance, ..even }
            }
        }
    }
}
