//! How a tour or a puzzle was read, in words.

use std::fmt;

use super::{Blanks, Guess, Lines, Remark};
use crate::board::Conditions;
use crate::messages::{counted, grouped, paragraph, piece_name, quoted};

/// More stretches than this are named by their first and last line.
const MOST_NAMED: usize = 4;

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = if self.first == self.last { "stretch.one" } else { "stretch.several" };
        f.write_str(&t!(key, first = self.first, last = self.last))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::ZeroIsFirstStep => t!("remark.zero_first"),
            Self::ZeroIsLeftOut => t!("remark.zero_left_out"),
            Self::Pairs { from_zero, column_first } => {
                let key = if column_first { "remark.x_and_y" } else { "remark.row_and_column" };
                t!(key, first = first_number(from_zero))
            }
            Self::FlatGrid => t!("remark.flat_grid"),
            Self::SquareNumbers { from_zero } => {
                t!("remark.square_numbers", first = first_number(from_zero))
            }
            Self::SideBySide { number } => t!("remark.side_by_side", n = number),
            Self::Snapshots { count } => t!("remark.snapshots", n = grouped(count)),
            Self::Puzzle => t!("givens.looks_like"),
            Self::OtherSize(size) => t!("remark.other_size", size = size),
            Self::OtherBlanks(Blanks::Holes) => t!("remark.valid_with_holes"),
            Self::OtherBlanks(Blanks::Unvisited) => t!("remark.invalid_without_holes"),
        })
    }
}

fn first_number(from_zero: bool) -> u8 {
    if from_zero { 0 } else { 1 }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::EmptySign(sign) => t!("as_read.empty_sign", sign = quoted(sign)),
            Self::HoleSign(sign) => t!("as_read.hole_sign", sign = quoted(sign)),
            Self::BlanksAreEmpty => t!("as_read.blanks_empty"),
            Self::NoEmptySquare => t!("as_read.no_empty_square"),
            Self::EdgesKept => t!("as_read.edges_kept"),
            Self::EdgesDropped => t!("as_read.edges_dropped"),
            Self::SizeLine(line) => t!("as_read.size_line", line = line),
            Self::RowLine(line) => t!("as_read.row_line", line = line),
            Self::NoteLine(line) => t!("as_read.note_line", line = line),
            Self::Piece(leaper) => t!("as_read.piece", piece = piece_name(leaper).to_lowercase()),
        })
    }
}

/// The size, the holes and the count of numbers of a puzzle, and then each guess.
pub fn what_was_read(conditions: &Conditions, guesses: &[Guess]) -> String {
    let size = conditions.board.size();
    let holes = match size.area() - conditions.board.square_count() {
        0 => t!("as_read.no_holes").into(),
        holes => counted("count.holes", holes),
    };
    let numbers = counted("count.givens", conditions.givens.len() as u64);
    let puzzle = t!("as_read.puzzle", size = size, holes = holes, numbers = numbers);
    let mut sentences = vec![puzzle.into_owned()];
    sentences.extend(guesses.iter().map(Guess::to_string));
    paragraph(sentences)
}

/// A sentence that names the lines that the reader passed over, or `None` if there are none.
pub fn passed_over(stretches: &[Lines]) -> Option<String> {
    let all = Lines { first: stretches.first()?.first, last: stretches.last()?.last };
    if stretches.len() > MOST_NAMED {
        return Some(t!("remark.many_passed_over", lines = all).into());
    }
    let named: Vec<String> = stretches.iter().map(Lines::to_string).collect();
    Some(t!("remark.passed_over", lines = named.join(", ")).into())
}
