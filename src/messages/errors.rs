//! Bad input and refusals in words, and how a message quotes what a user wrote.

use std::error::Error;
use std::fmt;
use std::path::Path;

use super::grouped;
use crate::board::notation::{Naming, column_letters, square_name};
use crate::board::{
    BadInput, MAX_CUSTOM_SQUARES, MAX_SIDE, MAX_SQUARES_WITH_GIVENS, MAX_SYMMETRIC_SQUARES, Size,
};
use crate::solve::engines::{MOST_SPANNED_TO_IMPROVE, MOST_TO_IMPROVE};
use crate::solve::{Asker, Refusal};

/// The most characters that a message quotes, which leaves the rest of it room on a line.
const LONGEST_QUOTE: usize = 60;

/// What a user wrote, made fit to stand in a message: short, and unable to steer a terminal.
pub fn quoted(text: &str) -> String {
    let mut shown: String =
        text.chars().take(LONGEST_QUOTE).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST_QUOTE).is_some() {
        shown.push('…');
    }
    format!("“{shown}”")
}

/// Quotes a path. A long one is cut down to its file's name, which is the part that people know.
pub fn quoted_path(path: &Path) -> String {
    if path.as_os_str().len() > LONGEST_QUOTE
        && let Some(name) = path.file_name()
    {
        return quoted(&format!("…/{}", name.display()));
    }
    quoted(&path.to_string_lossy())
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// Says that `what`, which is a command, an option or a view, takes only `limit` squares.
pub fn too_large(what: &str, limit: u64, size: Size) -> String {
    t!("bad.too_large", what = what, limit = grouped(limit), size = size).into()
}

impl Error for BadInput {}

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = grouped(MAX_SIDE.into());
        f.write_str(&match self {
            Self::NotASize(text) => t!("bad.not_a_size", text = quoted(text)),
            Self::ZeroSide => t!("bad.zero_side"),
            Self::SideTooLong => t!("bad.side_too_long", limit = side),
            Self::NotASquare(text) => t!("bad.not_a_square", text = quoted(text)),
            Self::OffBoard(text, size) => {
                let origin = Naming::current().origin();
                t!(
                    "bad.off_board",
                    text = quoted(text),
                    size = size,
                    last = format!("{}{}", column_letters(size.cols - 1), size.rows),
                    first = origin,
                    rows = size.rows - 1 + origin,
                    cols = size.cols - 1 + origin
                )
            }
            Self::CountsFromZero(text) => t!("bad.counts_from_zero", text = quoted(text)),
            Self::NotALeaper(text) => t!("bad.not_a_leaper", text = quoted(text)),
            Self::NotAMove(text) => t!("bad.not_a_move", text = quoted(text)),
            Self::RepeatedMove(leap) => t!("bad.repeated_move", leap = leap),
            Self::MissingMove(leap) => t!("bad.missing_move", leap = leap),
            Self::StillLeaper => t!("bad.still_leaper"),
            Self::LeapTooLong => t!("bad.leap_too_long", limit = side),
            Self::CustomTooLarge(size) => {
                t!("bad.custom_too_large", size = size, limit = grouped(MAX_CUSTOM_SQUARES))
            }
            Self::SymmetricTooLarge(size) => {
                t!("bad.symmetric_too_large", size = size, limit = grouped(MAX_SYMMETRIC_SQUARES))
            }
            Self::EmptyBoard => t!("bad.empty_board"),
            Self::StartOnHole(square, size) => {
                t!("bad.start_on_hole", square = square_name(*square, *size))
            }
            Self::EndOnHole(square, size) => {
                t!("bad.end_on_hole", square = square_name(*square, *size))
            }
            Self::GivensTooLarge(size) => {
                t!("givens.too_large", size = size, limit = grouped(MAX_SQUARES_WITH_GIVENS))
            }
            Self::GivensWithSymmetry => t!("givens.with_symmetry"),
            Self::GivenOnHole(number, square, size) => {
                t!("givens.on_hole", n = number, square = square_name(*square, *size))
            }
            Self::GivenOutOfRange { number, square, size, last } => {
                t!(
                    "givens.out_of_range",
                    n = number,
                    square = square_name(*square, *size),
                    last = last
                )
            }
            Self::TwoGivens([a, b], square, size) => {
                t!("clash.shared", a = a, b = b, square = square_name(*square, *size))
            }
            Self::EndIsStart(square, size) => {
                t!("bad.end_is_start", square = square_name(*square, *size))
            }
        })
    }
}

impl Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::MoveOrder(error) => error.to_string().into(),
            Self::Unmet { asker, need } => {
                let need = t!(format!("need.{}.noun", need.key()));
                match asker {
                    Asker::Solver(solver) => {
                        t!("refusal.solver", solver = solver.key(), need = need)
                    }
                    Asker::Count | Asker::CountByStart => t!("refusal.count", need = need),
                    Asker::Estimate => t!("refusal.estimate", need = need),
                    Asker::List => t!("refusal.list", need = need),
                    Asker::Sample => t!("refusal.sample", need = need),
                    Asker::Best(goal) => t!("refusal.best", goal = goal.key(), need = need),
                    Asker::Explain => t!("refusal.explain", need = need),
                    Asker::Puzzle | Asker::FiendishPuzzle => t!("refusal.puzzle", need = need),
                }
            }
            &Self::TooLarge { asker, size, limit } => match asker {
                Asker::Solver(solver) => {
                    let solver = solver.key();
                    let limit = grouped(limit);
                    t!("bad.too_large_to_search", solver = solver, size = size, limit = limit)
                }
                Asker::Count => too_large("count", limit, size).into(),
                Asker::CountByStart => too_large("--by-start", limit, size).into(),
                Asker::Estimate => too_large("--estimate", limit, size).into(),
                Asker::List | Asker::Sample => too_large("list", limit, size).into(),
                Asker::Best(_) => t!(
                    "best.too_large",
                    limit = grouped(MOST_TO_IMPROVE),
                    spanned = grouped(MOST_SPANNED_TO_IMPROVE),
                    size = size
                ),
                Asker::Explain => too_large("explain", limit, size).into(),
                Asker::Puzzle => t!("setting.too_large", limit = limit, size = size),
                Asker::FiendishPuzzle => {
                    t!("setting.too_large_for_fiendish", limit = limit, size = size)
                }
            },
        })
    }
}
