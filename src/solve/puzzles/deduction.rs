//! One step of a solution, with what a person needs in order to believe it.

use super::{BoardClaim, Placed, Rule};
use crate::board::Square;

/// That `number` is on `square`, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub number: u64,
    pub square: Square,
    pub rule: Rule,
    /// For [`Rule::Suppose`], the wrong choice and then each number that follows from it.
    pub chain: Vec<Placed>,
    /// The parts in the order in which they are read. There is at least one.
    pub reason: Vec<ReasonPart>,
}

/// A part of a reason: what it shows, and the claims that show it. They hold on the board with
/// the numbers that earlier parts have supposed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReasonPart {
    pub thesis: Thesis,
    pub claims: Vec<BoardClaim>,
}

/// What a part of a reason shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thesis {
    /// The number has no other square.
    OnlySquare(Placed),
    /// The square has no other number.
    OnlyNumber(Placed),
    /// This is one of two choices, and is tried.
    Suppose(Placed),
    /// This follows from what was supposed.
    Then(Placed),
    /// A dead end: the number has no square.
    NoSquare(u64),
    /// A dead end: the square has no number.
    NoNumber(Square),
    /// A dead end: both numbers have only this square.
    OneSquareForTwo([u64; 2], Square),
    /// This is the choice that is left.
    So(Placed),
    /// No rule applies, and this is the number to try.
    Stuck(u64),
    /// This is taken from the answer.
    Found(Placed),
    /// The player's entry is wrong.
    WrongNumber(Placed),
    /// The player's link is wrong.
    WrongLink([Square; 2]),
}

impl Deduction {
    /// A step that supposes nothing.
    pub(super) fn new(placed: Placed, rule: Rule, reason: Vec<ReasonPart>) -> Self {
        Self { number: placed.number, square: placed.square, rule, chain: Vec::new(), reason }
    }

    /// Whether the step asks which number a square has, rather than where a number goes.
    pub fn is_about_its_square(&self) -> bool {
        match self.chain.first() {
            Some(supposed) => supposed.square == self.square,
            None => self.rule == Rule::OnlyNumber,
        }
    }

    /// The squares among which a person must choose, if no rule applies. There are none otherwise.
    pub fn squares_to_try(&self) -> &[Square] {
        for claim in self.reason.iter().flat_map(|part| &part.claims) {
            if let BoardClaim::Fewest { squares, .. } = claim {
                return squares;
            }
        }
        &[]
    }
}

impl ReasonPart {
    /// How much there is to check, in about the effort of checking one move.
    pub(super) fn effort(&self) -> u64 {
        self.claims.iter().map(BoardClaim::effort).sum()
    }
}
