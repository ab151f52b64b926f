//! What a repair changed, and why a board was not repaired.

use std::error::Error;
use std::fmt;

use super::{counted, grouped, paragraph};
use crate::solve::repair::{MOST_SPANNED, MOST_SQUARES, NotRepaired, Repair};

/// How many squares were cut and added, and whether a stroke was too thin.
pub fn summary(repair: &Repair) -> String {
    if repair.cut.is_empty() && repair.added.is_empty() {
        return t!("repair.unchanged").into();
    }
    let cut = counted("count.squares", repair.cut.len() as u64);
    let added = counted("repair.stones", (repair.added.len() - repair.added_at_edge) as u64);
    let mut sentences = vec![t!("repair.changed", cut = cut, added = added).into()];
    if repair.added_at_edge > 0 {
        let squares = counted("count.squares", repair.added_at_edge as u64);
        sentences.push(t!("repair.at_edge", squares = squares).into());
    }
    if repair.lost_thin_stroke {
        sentences.push(t!("repair.lost_stroke").into());
    }
    paragraph(sentences)
}

impl Error for NotRepaired {}

impl fmt::Display for NotRepaired {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Empty => t!("bad.empty_board"),
            Self::TooManySquares(count) => {
                t!("repair.too_many", limit = grouped(MOST_SQUARES), n = grouped(count))
            }
            Self::TooWide(size) => {
                t!("repair.too_wide", limit = grouped(MOST_SPANNED), size = size)
            }
            Self::TooThin => t!("repair.too_thin"),
            Self::Stopped => t!("library.stopped"),
        })
    }
}
