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
    /// The square furthest from the point, in rows plus columns, as for [`TieBreak::Centre`].
    Diamonds {
        shifted: Leap,
    },
}

/// How a square fares in a tie-break. The least wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TieRank {
    pub to_edge: u32,
    ring: Reverse<u32>,
    distance: Reverse<u32>,
}

impl Ties {
    /// The rank of `square` on a board of this `size`.
    #[inline]
    pub fn rank(self, square: Square, size: Size) -> TieRank {
        let Square { row, col } = square;
        // In half squares, since the centre may lie between two lines.
        let offsets_from = |shifted: Leap| {
            let down = (2 * row + 1).abs_diff(size.rows.saturating_add_signed(shifted.down));
            let across = (2 * col + 1).abs_diff(size.cols.saturating_add_signed(shifted.right));
            (down, across)
        };
        let by_distance_from = |shifted: Leap| {
            let (down, across) = offsets_from(shifted);
            TieRank { distance: Reverse(down + across), ..TieRank::default() }
        };
        match self {
            Self::First(TieBreak::Order) => TieRank::default(),
            Self::First(TieBreak::Centre) => by_distance_from(Leap::STAY),
            Self::First(TieBreak::Edge) => {
                let to_edge = row.min(col).min(size.rows - 1 - row).min(size.cols - 1 - col);
                TieRank { to_edge, ..by_distance_from(Leap::STAY) }
            }
            Self::Diamonds { shifted } => by_distance_from(shifted),
            Self::Rings { shifted } => {
                let (down, across) = offsets_from(shifted);
                TieRank { ring: Reverse(down.max(across)), ..by_distance_from(shifted) }
            }
        }
    }
}
