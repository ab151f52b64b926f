//! One step of a solution, with what a person needs in order to believe it.

use super::Rule;
use crate::board::Square;

/// The effort of seeing why a rival square or number would have to turn back, where checking one move
/// is 1.
const EFFORT_OF_A_RIVAL: u64 = 6;

/// The effort of ruling out a rival number that is next to a neighbour's.
const EFFORT_OF_A_NEAR_RIVAL: u64 = 4;

/// The effort of looking at every other gap, to see that no number from there gets to a square.
const EFFORT_OF_OTHER_GAPS: u64 = 12;

/// The effort of keeping one more supposed number in mind.
const EFFORT_OF_A_SUPPOSED_STEP: u64 = 6;

/// That `number` is on `square`, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub number: u64,
    pub square: Square,
    pub why: Why,
}

/// A placed number that a reason rests on. It is `moves` moves from the number that is deduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    pub number: u64,
    pub square: Square,
    pub moves: u64,
}

/// The reason for a deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// No other empty square is a move from these anchors.
    NextDoor(Vec<Anchor>),
    /// No other square is the right number of moves from the `anchors`, but for the `rivals`, from
    /// which the path would have to turn back.
    OnlySquare { anchors: Vec<Anchor>, rivals: Vec<Square> },
    /// The square has one neighbour left, so the tour begins or ends there.
    OneNeighbour(Square),
    /// The square needs a way in and a way out, and has one `empty` neighbour at most. So its number
    /// is next to that of an anchor. The `rivals` are too, but would not get on from here.
    FewNeighbours { anchors: Vec<Anchor>, empty: Option<Square>, rivals: Vec<u64> },
    /// No other number can get to the square, but for the `rivals`, which would have to turn back.
    OnlyNumber { anchors: Vec<Anchor>, rivals: Vec<u64> },
    /// The only other choice is `supposed`, in the gap between the `anchors`. From there the `chain`
    /// leads to a contradiction.
    Suppose {
        supposed: (u64, Square),
        anchors: Vec<Anchor>,
        chain: Vec<Deduction>,
        contradiction: Contradiction,
    },
    /// No rule applies, but every other square fails in the end.
    Search,
}

/// Why a supposed number cannot be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// No empty square is a move from the `anchors`, as `number` would have to be.
    NoneNextDoor { number: u64, anchors: Vec<Anchor> },
    /// No path over empty squares joins the two `ends` in exactly `moves` moves.
    NoPath { ends: [(u64, Square); 2], moves: u64 },
    /// The square has no way in and out.
    CutOff(Square),
    /// No square is as far from the `anchors` as `number` would have to be.
    NoSquareFor { number: u64, anchors: Vec<Anchor> },
    /// No number fits `square`, which would have to be entered and left by these `neighbours`.
    NoNumberFor { square: Square, neighbours: Vec<Square> },
}

impl Deduction {
    pub fn rule(&self) -> Rule {
        match self.why {
            Why::NextDoor(_) => Rule::NextDoor,
            Why::OnlySquare { .. } => Rule::OnlySquare,
            Why::OneNeighbour(_) | Why::FewNeighbours { .. } | Why::OnlyNumber { .. } => {
                Rule::OnlyNumber
            }
            Why::Suppose { .. } => Rule::Suppose,
            Why::Search => Rule::Search,
        }
    }

    /// Whether the step asks which number a square has, rather than where a number goes.
    pub fn is_about_its_square(&self) -> bool {
        match self.why {
            Why::Suppose { supposed: (_, square), .. } => square == self.square,
            _ => self.rule() == Rule::OnlyNumber,
        }
    }

    /// The placed numbers that the step rests on.
    pub fn anchors(&self) -> &[Anchor] {
        match &self.why {
            Why::NextDoor(anchors)
            | Why::OnlySquare { anchors, .. }
            | Why::FewNeighbours { anchors, .. }
            | Why::OnlyNumber { anchors, .. }
            | Why::Suppose { anchors, .. } => anchors,
            Why::OneNeighbour(_) | Why::Search => &[],
        }
    }

    /// How much there is to follow, in about the effort of checking one move.
    pub fn length(&self) -> u64 {
        let moves: u64 = self.anchors().iter().map(|anchor| anchor.moves.pow(2)).sum();
        match &self.why {
            Why::NextDoor(_) | Why::OneNeighbour(_) | Why::Search => moves,
            Why::OnlySquare { rivals, .. } => moves + EFFORT_OF_A_RIVAL * rivals.len() as u64,
            Why::FewNeighbours { rivals, .. } => {
                moves + EFFORT_OF_A_NEAR_RIVAL * rivals.len() as u64
            }
            Why::OnlyNumber { rivals, .. } => {
                EFFORT_OF_OTHER_GAPS + moves + EFFORT_OF_A_RIVAL * rivals.len() as u64
            }
            Why::Suppose { chain, .. } => {
                chain.iter().map(|step| EFFORT_OF_A_SUPPOSED_STEP + step.length()).sum()
            }
        }
    }
}
