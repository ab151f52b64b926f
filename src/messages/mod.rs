//! Puts numbers, reasons and errors into words. The texts themselves are in `assets/locales`.

mod bad_number;
pub mod best;
mod claims;
mod clashes;
mod counts;
pub mod deductions;
mod errors;
mod language;
pub mod memory;
mod moves;
mod numbers;
mod puzzles;
mod reasons;
pub mod repair;
mod symmetry;
mod verdict;

pub use bad_number::{BadNumber, parse_number, parse_ordinal};
pub use clashes::clash;
pub use counts::{
    ALL_DIGITS, amount, diagrams_counted, figures, in_full, margin, plain_amount, share,
    tours_counted,
};
pub use errors::{file_name, quoted, quoted_path, too_large};
pub use language::Language;
pub use numbers::{abridged, counted, decimal, duration, grouped};
pub use puzzles::{answers, grade_name, not_set, puzzle_rule};
pub use symmetry::symmetry;
pub use verdict::{finding, verdict};

use crate::board::{Board, Leaper};
use crate::solve::{Counters, Solver};

// Cargo does not see the translation macro read these, and would not rebuild when they change.
const _: &[&str] = &[
    include_str!("../../assets/locales/best.en.yml"),
    include_str!("../../assets/locales/best.zh.yml"),
    include_str!("../../assets/locales/en.yml"),
    include_str!("../../assets/locales/handouts.en.yml"),
    include_str!("../../assets/locales/handouts.zh.yml"),
    include_str!("../../assets/locales/ink.en.yml"),
    include_str!("../../assets/locales/ink.zh.yml"),
    include_str!("../../assets/locales/marks.en.yml"),
    include_str!("../../assets/locales/marks.zh.yml"),
    include_str!("../../assets/locales/memory.en.yml"),
    include_str!("../../assets/locales/memory.zh.yml"),
    include_str!("../../assets/locales/paper.en.yml"),
    include_str!("../../assets/locales/paper.zh.yml"),
    include_str!("../../assets/locales/posters.en.yml"),
    include_str!("../../assets/locales/posters.zh.yml"),
    include_str!("../../assets/locales/puzzles.en.yml"),
    include_str!("../../assets/locales/puzzles.zh.yml"),
    include_str!("../../assets/locales/reasons.en.yml"),
    include_str!("../../assets/locales/reasons.zh.yml"),
    include_str!("../../assets/locales/repair.en.yml"),
    include_str!("../../assets/locales/repair.zh.yml"),
    include_str!("../../assets/locales/solving.en.yml"),
    include_str!("../../assets/locales/solving.zh.yml"),
    include_str!("../../assets/locales/writing.en.yml"),
    include_str!("../../assets/locales/writing.zh.yml"),
    include_str!("../../assets/locales/zh.yml"),
];

/// The items that a sentence names before it only counts the rest.
const MOST_NAMED: usize = 5;

pub fn solver_name(solver: Solver) -> String {
    t!(format!("solver.{}.name", solver.key())).into()
}

/// `Zebra`, or `Leaper` for a piece without a name.
pub fn piece_name(leaper: Leaper) -> String {
    match Leaper::NAMED.into_iter().find(|&(_, named)| named == leaper) {
        Some((piece, _)) => t!(format!("piece.{piece}")).into(),
        None => t!("piece.other").into(),
    }
}

/// `8×8 with 1 hole`.
pub fn board_name(board: &Board) -> String {
    let size = board.size();
    match size.area() - board.square_count() {
        0 => size.to_string(),
        holes => {
            t!("verdict.with_holes", size = size, holes = counted("count.holes", holes)).into()
        }
    }
}

pub fn counters(counters: Counters) -> String {
    let placements = counted("count.placements", counters.placements);
    let backtracks = counted("count.backtracks", counters.backtracks);
    format!("{placements} · {backtracks}")
}

/// How far the longest path of a search got.
pub fn longest_path(length: u64, squares: u64) -> String {
    t!("outcome.longest", length = grouped(length), squares = grouped(squares)).into()
}

/// `a1, b2 and c3`, or the first few `and 12 more`.
fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len();
    // One item more is named too, since counting it would be no shorter.
    let mut names: Vec<String> = items.take(MOST_NAMED + 1).collect();
    let Some(mut last) = names.pop() else { return String::new() };
    if count > MOST_NAMED + 1 {
        last = t!("list.more", n = grouped((count - MOST_NAMED) as u64)).into();
    }
    if names.is_empty() {
        last
    } else {
        t!("list.and", first = names.join(&t!("list.comma")), last = last).into()
    }
}

/// Joins sentences into a paragraph, leaving out the empty ones.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
    sentences.join(&t!("sentence_gap"))
}
