//! The statements of which a reason is made. Each can be checked on the board by itself, and both
//! its sentence and its marks are made from what it holds.
//!
//! A *path* here goes over empty squares, and never straight back to the square that it has just left.

use crate::board::Square;

/// The effort of turning to one more rival or gap, where checking one move is 1.
const EFFORT_OF_A_CASE: u64 = 4;

/// A number on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub number: u64,
    pub square: Square,
}

/// The number at which a gap ends. It has no square if it is an end of the tour, and missing itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GapEnd {
    pub number: u64,
    pub square: Option<Square>,
}

/// A count of moves to the end of a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance {
    pub end: GapEnd,
    pub moves: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardClaim {
    /// `number` must be at these `distances` from placed numbers. Paths of those lengths lead to
    /// exactly these `squares`.
    Squares { number: u64, distances: Vec<Distance>, squares: Vec<Square> },
    /// `square` has one `empty` neighbour at most. So it has one of the missing `tour_ends`, or is
    /// joined to one of the `neighbours` that lack a number beside them. They lack these `numbers`.
    Joins {
        square: Square,
        empty: Option<Square>,
        tour_ends: Vec<u64>,
        neighbours: Vec<Placed>,
        numbers: Vec<u64>,
    },
    /// Each of these `gaps` has too few moves to pass through `square`.
    ShortGaps { square: Square, gaps: Vec<[GapEnd; 2]> },
    /// The `shortest` paths from `square` to the placed ends of `gap` leave it these `numbers` of
    /// that gap, given that every move changes colour.
    InGap { square: Square, gap: [GapEnd; 2], shortest: Vec<Distance>, numbers: Vec<u64> },
    /// No path leads from the `rival` to the end of its gap in the moves that it has.
    CannotReach { rival: Placed, distance: Distance },
    /// Every path from the `rival` to either of the `ends` of its gap begins with the `needed`
    /// square. The two numbers `beside` the rival cannot both be there.
    SameSquare { rival: Placed, ends: [GapEnd; 2], beside: [u64; 2], needed: Square },
    /// The claims before this one leave these two choices, for one number or for one square.
    TwoLeft([Placed; 2]),
    /// This other choice has led to a dead end.
    Failed(Placed),
    /// These `squares` are left for `number`, and no missing number has fewer.
    Fewest { number: u64, squares: Vec<Square> },
    /// The answer has `number` on none of these `squares`.
    Searched { number: u64, squares: Vec<Square> },
    /// This number is on the board.
    Stands(Placed),
    /// These entries are wrong, and the reason takes their squares to be empty.
    Ignoring(Vec<Placed>),
    /// No number that is left for one of these squares is next to one that is left for the other.
    NotInARow([Square; 2]),
}

impl BoardClaim {
    /// Every square that the claim names, or whose number it names.
    pub fn squares(&self) -> Vec<Square> {
        let of_ends = |ends: &[GapEnd]| ends.iter().filter_map(|end| end.square).collect();
        let of_placed = |placed: &[Placed]| placed.iter().map(|placed| placed.square).collect();
        let (mut named, others): (Vec<Square>, Vec<Square>) = match self {
            Self::Squares { distances, squares, .. } => {
                let ends = distances.iter().filter_map(|distance| distance.end.square);
                (squares.clone(), ends.collect())
            }
            Self::Joins { square, empty, neighbours, .. } => {
                ([*square].into_iter().chain(*empty).collect(), of_placed(neighbours))
            }
            Self::ShortGaps { square, gaps } => (vec![*square], of_ends(gaps.as_flattened())),
            Self::InGap { square, gap, .. } => (vec![*square], of_ends(gap)),
            Self::CannotReach { rival, distance } => (vec![rival.square], of_ends(&[distance.end])),
            Self::SameSquare { rival, ends, needed, .. } => {
                (vec![rival.square, *needed], of_ends(ends))
            }
            Self::TwoLeft(choices) => return of_placed(choices),
            Self::Failed(placed) | Self::Stands(placed) => return vec![placed.square],
            Self::Fewest { squares, .. } | Self::Searched { squares, .. } => {
                return squares.clone();
            }
            Self::Ignoring(entries) => return of_placed(entries),
            Self::NotInARow(squares) => return squares.to_vec(),
        };
        named.extend(others);
        named
    }

    /// How much there is to check, in about the effort of checking one move.
    pub(super) fn effort(&self) -> u64 {
        let of_paths = |distances: &[Distance]| -> u64 {
            distances.iter().map(|distance| distance.moves.pow(2)).sum()
        };
        match self {
            Self::Squares { distances, .. } => of_paths(distances),
            Self::Joins { neighbours, .. } => 1 + neighbours.len() as u64,
            Self::ShortGaps { gaps, .. } => EFFORT_OF_A_CASE * gaps.len() as u64,
            Self::InGap { shortest, .. } => EFFORT_OF_A_CASE + of_paths(shortest),
            Self::CannotReach { distance, .. } => EFFORT_OF_A_CASE + of_paths(&[*distance]),
            Self::SameSquare { .. } => 2 * EFFORT_OF_A_CASE,
            _ => 1,
        }
    }
}
