//! The steps of a puzzle's solution in words.

use super::claims::either;
pub use super::claims::sentences;
use super::paragraph;
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::solve::puzzles::{Deduction, Placed, ReasonPart, Thesis};

/// Where to look, without giving the step away.
pub fn pointer(step: &Deduction, size: Size) -> String {
    let square = square_name(step.square, size);
    let first = step.reason.first().map(|part| part.thesis);
    match (first, step.is_about_its_square()) {
        (Some(stuck @ Thesis::Stuck(_)), _) => headline(stuck, size).into(),
        (Some(Thesis::Suppose(_)), true) => t!("pointer.two_numbers", square = square),
        (Some(Thesis::Suppose(_)), false) => t!("pointer.two_squares", n = step.number),
        (_, true) => t!("pointer.square", square = square),
        (_, false) => t!("pointer.number", n = step.number),
    }
    .into()
}

/// The offer to try one of the `squares`, where no rule applies.
pub fn trial(squares: &[Square], size: Size) -> String {
    let names = squares.iter().map(|&square| square_name(square, size));
    t!("hinting.try_one", squares = either(names)).into()
}

pub fn headline(thesis: Thesis, size: Size) -> String {
    let name = |square| square_name(square, size);
    let about =
        |key, placed: Placed| t!(key, n = placed.number, square = name(placed.square)).into();
    match thesis {
        Thesis::OnlySquare(placed) => about("thesis.only_square", placed),
        Thesis::OnlyNumber(placed) => about("thesis.only_number", placed),
        Thesis::Suppose(placed) => about("thesis.suppose", placed),
        Thesis::Then(placed) => about("thesis.then", placed),
        Thesis::So(placed) => about("thesis.so", placed),
        Thesis::Found(placed) => about("thesis.found", placed),
        Thesis::WrongNumber(placed) => about("thesis.wrong_number", placed),
        Thesis::NoSquare(number) => t!("thesis.no_square", n = number).into(),
        Thesis::NoNumber(square) => t!("thesis.no_number", square = name(square)).into(),
        Thesis::OneSquareForTwo([a, b], square) => {
            t!("thesis.one_for_two", a = a, b = b, square = name(square)).into()
        }
        Thesis::Stuck(number) => t!("thesis.stuck", n = number).into(),
        Thesis::WrongLink([a, b]) => t!("thesis.wrong_link", a = name(a), b = name(b)).into(),
    }
}

/// A `reason`, with each part as one line of text.
pub fn lines(reason: &[ReasonPart], size: Size) -> Vec<String> {
    let line = |part: &ReasonPart| {
        let headline = t!("counting.sentence", text = headline(part.thesis, size));
        paragraph([headline.into(), sentences(&part.claims, size)])
    };
    reason.iter().map(line).collect()
}
