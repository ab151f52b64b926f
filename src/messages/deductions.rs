//! The steps of a puzzle's solution in words.

use super::{counted, listed, paragraph};
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::solve::puzzles::{Anchor, Contradiction, Deduction, Rule, Why};

/// `two moves`. Small counts are words, so that they do not look like the puzzle's numbers.
pub(super) fn moves(count: u64) -> String {
    let words = t!("moves_in_words");
    let word = usize::try_from(count - 1).ok().and_then(|place| words.split('|').nth(place));
    match word {
        Some(word) => word.into(),
        None => counted("count.moves", count),
    }
}

/// Where to look, without giving the step away.
pub fn pointer(step: &Deduction, size: Size) -> String {
    let square = square_name(step.square, size);
    match (step.rule(), step.is_about_its_square()) {
        (Rule::Suppose, true) => t!("pointer.two_numbers", square = square),
        (Rule::Suppose, false) => t!("pointer.two_squares", n = step.number),
        (_, true) => t!("pointer.square", square = square),
        (_, false) => t!("pointer.number", n = step.number),
    }
    .into()
}

/// What `step` deduces, without the reason.
pub fn headline(step: &Deduction, size: Size) -> String {
    let key = match step.rule() {
        Rule::NextDoor | Rule::OnlySquare => "deduction.only_square",
        Rule::OnlyNumber => "deduction.only_number",
        Rule::Suppose | Rule::Search => "deduction.must",
    };
    t!(key, n = step.number, square = square_name(step.square, size)).into()
}

/// The argument in parts, each a headline and the sentences under it. Only a supposition has several.
pub fn argument(step: &Deduction, size: Size) -> Vec<[String; 2]> {
    let Why::Suppose { supposed: (number, square), anchors, chain, contradiction } = &step.why
    else {
        return vec![[headline(step, size), reason(step, size)]];
    };
    let wrong_square = square_name(*square, size);
    let right_square = square_name(step.square, size);

    // The choice is between two squares for one number, or between two numbers for one square.
    let mut choice: Vec<String> = Vec::new();
    if *number == step.number {
        if !anchors.is_empty() {
            choice.push(t!("why.distances", distances = distances(anchors)).into());
        }
        let squares = t!("deduction.two_squares", n = number, a = wrong_square, b = right_square);
        choice.push(squares.into());
    } else {
        let numbers =
            t!("deduction.two_numbers", square = right_square, a = number, b = step.number);
        choice.push(numbers.into());
    }
    let supposition = t!("deduction.suppose", n = number, square = wrong_square);
    let mut parts = vec![[supposition.into(), paragraph(choice)]];

    for link in chain {
        let consequence =
            t!("deduction.then", n = link.number, square = square_name(link.square, size));
        parts.push([consequence.into(), reason(link, size)]);
    }
    parts.push([impasse(contradiction, size), cause_of_impasse(contradiction)]);
    parts.push([
        t!("deduction.so", n = step.number, square = right_square).into(),
        t!("deduction.other_failed", n = number, square = wrong_square).into(),
    ]);
    parts
}

/// The [`argument`] for `step`, with each part as one line of text.
pub fn lines(step: &Deduction, size: Size) -> Vec<String> {
    let line = |[headline, detail]: [String; 2]| {
        paragraph([t!("counting.sentence", text = headline).into(), detail])
    };
    argument(step, size).into_iter().map(line).collect()
}

fn reason(step: &Deduction, size: Size) -> String {
    let name = |square: &Square| square_name(*square, size);
    let square = name(&step.square);
    match &step.why {
        Why::NextDoor(anchors) => t!("why.next_door", numbers = both(anchors)).into(),
        Why::OnlySquare { anchors, rivals } => {
            let mut sentences = vec![t!("why.distances", distances = distances(anchors)).into()];
            if !rivals.is_empty() {
                let squares = listed(rivals.iter().map(name));
                sentences.push(t!("why.rival_squares", squares = squares).into());
            }
            paragraph(sentences)
        }
        Why::OneNeighbour(other) => {
            t!("why.one_neighbour", square = square, other = name(other)).into()
        }
        Why::FewNeighbours { anchors, empty, rivals } => {
            let besides = either(anchors.iter().map(|anchor| anchor.number));
            let key = match (anchors.len(), empty) {
                (1, _) => "why.two_neighbours",
                (_, Some(_)) => "why.one_empty_neighbour",
                (_, None) => "why.no_empty_neighbour",
            };
            let conclusion = if rivals.is_empty() {
                t!("why.only_missing", n = step.number)
            } else {
                t!("why.others_fail", n = step.number, rivals = either(rivals.iter().copied()))
            };
            paragraph([t!(key, square = square, besides = besides).into(), conclusion.into()])
        }
        Why::OnlyNumber { anchors, rivals } => {
            let numbers = listed(rivals.iter().map(u64::to_string));
            let key = if rivals.is_empty() { "why.no_other_number" } else { "why.rival_numbers" };
            let fits = t!(
                "why.number_fits",
                square = square,
                n = step.number,
                distances = distances(anchors)
            );
            paragraph([fits.into(), t!(key, numbers = numbers).into()])
        }
        Why::Suppose { .. } | Why::Search => t!("why.search").into(),
    }
}

/// The headline of the `contradiction` in which a supposition ends.
fn impasse(contradiction: &Contradiction, size: Size) -> String {
    match contradiction {
        Contradiction::NoneNextDoor { number, anchors } => {
            t!("impasse.none_next_door", n = number, numbers = both(anchors))
        }
        Contradiction::NoPath { ends: [(a, _), (b, _)], moves: count } => {
            t!("impasse.no_path", a = a, b = b, moves = moves(*count))
        }
        Contradiction::CutOff(square) => t!("impasse.cut_off", square = square_name(*square, size)),
        Contradiction::NoSquareFor { number, .. } => t!("impasse.no_square", n = number),
        Contradiction::NoNumberFor { square, .. } => {
            t!("impasse.no_number", square = square_name(*square, size))
        }
    }
    .into()
}

/// The sentence under the [`impasse`], which is empty where that says it all.
fn cause_of_impasse(contradiction: &Contradiction) -> String {
    match contradiction {
        Contradiction::NoSquareFor { anchors, .. } => {
            t!("impasse.would_be", distances = distances(anchors)).into()
        }
        Contradiction::NoNumberFor { .. } => t!("impasse.no_gap").into(),
        _ => String::new(),
    }
}

/// `12, 14 or 30`.
fn either(numbers: impl Iterator<Item = u64>) -> String {
    let mut numbers: Vec<String> = numbers.map(|number| number.to_string()).collect();
    let Some(last) = numbers.pop() else { return String::new() };
    if numbers.is_empty() {
        last
    } else {
        t!("why.or", first = numbers.join(&t!("list.comma")), last = last).into()
    }
}

/// `12`, or `both 12 and 14`.
fn both(anchors: &[Anchor]) -> String {
    match anchors {
        [a, b] => t!("why.both", a = a.number, b = b.number).into(),
        _ => listed(anchors.iter().map(|anchor| anchor.number.to_string())),
    }
}

/// `one move from 59 and two moves from 56`.
fn distances(anchors: &[Anchor]) -> String {
    let distance =
        |anchor: &Anchor| t!("why.distance", moves = moves(anchor.moves), n = anchor.number).into();
    let phrases: Vec<String> = anchors.iter().map(distance).collect();
    phrases.join(&t!("why.and"))
}
