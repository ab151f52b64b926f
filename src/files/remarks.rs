//! How a tour was read, in words.

use std::fmt;

use super::{Blanks, Lines, Remark};
use crate::messages::grouped;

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
                t!(key, first = u8::from(!from_zero))
            }
            Self::FlatGrid => t!("remark.flat_grid"),
            Self::SquareNumbers { from_zero } => {
                t!("remark.square_numbers", first = u8::from(!from_zero))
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

/// `None` if no line was passed over.
pub fn passed_over(stretches: &[Lines]) -> Option<String> {
    let all = Lines { first: stretches.first()?.first, last: stretches.last()?.last };
    if stretches.len() > MOST_NAMED {
        return Some(t!("remark.many_passed_over", lines = all).into());
    }
    let named = Vec::from_iter(stretches.iter().map(Lines::to_string));
    Some(t!("remark.passed_over", lines = named.join(", ")).into())
}
