//! The steps of a puzzle's solution in words.

use super::{counted, listed, paragraph};
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::solve::puzzles::{Anchor, Contradiction, Deduction, Rule, Why};

/// `two moves`. Small counts are words, so that they do not look like the puzzle's numbers.
pub(super) fn moves(count: u64) -> String {
    let words = t!("moves_in_words");
    let word = usize::try_from(count - 1).ok().and_then(|place| words.split('|').nth(place));
    word.map_or_else(|| counted("count.moves", count), Into::into)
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

/// What is deduced.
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
    let [supposed, right] = [*square, step.square].map(|square| square_name(square, size));
    let choices = match *number == step.number {
        true => t!("deduction.two_squares", n = number, a = supposed, b = right),
        false => t!("deduction.two_numbers", square = right, a = number, b = step.number),
    };
    let because =
        Some(distances(anchors)).filter(|_| *number == step.number && !anchors.is_empty());
    let because = because.map(|it| t!("why.distances", distances = it).into());
    let choices = paragraph(because.into_iter().chain([choices.into()]));
    let opening = [t!("deduction.suppose", n = number, square = supposed).into(), choices];
    let links = chain.iter().map(|link| {
        let square = square_name(link.square, size);
        [t!("deduction.then", n = link.number, square = square).into(), reason(link, size)]
    });
    let cause = match contradiction {
        Contradiction::NoSquareFor { anchors, .. } => {
            t!("impasse.would_be", distances = distances(anchors))
        }
        Contradiction::NoNumberFor { .. } => t!("impasse.no_gap"),
        _ => "".into(),
    };
    let moral = [
        t!("deduction.so", n = step.number, square = right),
        t!("deduction.other_failed", n = number, square = supposed),
    ];
    let ending = [[impasse(contradiction, size), cause.into()], moral.map(Into::into)];
    [opening].into_iter().chain(links).chain(ending).collect()
}

/// The same as lines of text.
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
            let rivals = (!rivals.is_empty())
                .then(|| t!("why.rival_squares", squares = listed(rivals.iter().map(name))).into());
            let rule = t!("why.distances", distances = distances(anchors));
            paragraph([rule.into()].into_iter().chain(rivals))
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
            let moral = match rivals[..] {
                [] => t!("why.only_missing", n = step.number),
                _ => {
                    t!("why.others_fail", n = step.number, rivals = either(rivals.iter().copied()))
                }
            };
            paragraph([t!(key, square = square, besides = besides).into(), moral.into()])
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

/// `12, 14 or 30`.
fn either(numbers: impl Iterator<Item = u64>) -> String {
    let mut numbers = Vec::from_iter(numbers.map(|number| number.to_string()));
    let last = numbers.pop().unwrap_or_default();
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
    let distance = |it: &Anchor| t!("why.distance", moves = moves(it.moves), n = it.number).into();
    Vec::<String>::from_iter(anchors.iter().map(distance)).join(&t!("why.and"))
}
