//! Finds a list that has one step to a line, where no line alone shows that it names a square.
//!
//! `2 1 3` could be a row of a grid. But in `1 0 1 ⏎ 2 1 3 ⏎ 3 2 1` the first column counts the
//! steps, and the other two move as a knight does.

use std::collections::HashSet;

use super::found::SMALLEST_TOUR;
use super::places::{Place, Places, count_linked_moves, is_walk};
use crate::board::Leaper;

/// The fewest lines that show a column of move numbers. Two numbers may count up by chance.
const FEWEST_COUNTED_LINES: usize = 3;

/// A column of move numbers may fail to count up on one line in this many, since a faulty program
/// may skip or repeat a number: `1 ⏎ 2 ⏎ 3 ⏎ 5 ⏎ 6`.
const MISCOUNTED_ONE_IN: usize = 4;

/// Pairs that are no walk need this many numbers above 0 for their repeats to show a list. Three
/// lines of typed input have fewer: `5 5 ⏎ 1 1 ⏎ 5 5`.
const FEWEST_NUMBERS_WITHOUT_WALK: usize = 7;

/// The columns of one square, and of a move that is written "from, to".
const SQUARE_COLUMNS: usize = 2;
const MOVE_COLUMNS: usize = 4;

/// Where the pairs are among the numbers of each line.
#[derive(Clone, Copy)]
pub struct PairColumns {
    move_number: Option<usize>,
    /// The first column of the pairs, counted without the column of move numbers.
    first: usize,
    /// [`SQUARE_COLUMNS`] or [`MOVE_COLUMNS`].
    count: usize,
}

impl PairColumns {
    /// `table` has the numbers of some lines, equally many for each. `has_words` is whether those
    /// lines also have words.
    pub fn find(table: &[Vec<i32>], has_words: bool, leaper: Leaper) -> Option<Self> {
        let all_columns = table.first()?.len();
        debug_assert!(table.iter().all(|row| row.len() == all_columns));
        let mut move_number = None;
        if all_columns > SQUARE_COLUMNS && table.len() >= FEWEST_COUNTED_LINES {
            move_number = (0..all_columns).find(|&column| counts_up(table, column));
        }
        let width = if move_number.is_some() { all_columns - 1 } else { all_columns };
        // Plain rows of a grid are never searched for pairs.
        let may_have_other_columns =
            has_words || (move_number.is_some() && table.len() >= SMALLEST_TOUR);

        for count in [MOVE_COLUMNS, SQUARE_COLUMNS] {
            let fits = count == width || (count < width && may_have_other_columns);
            if !fits {
                continue;
            }
            for first in 0..=width - count {
                let columns = Self { move_number, first, count };
                if columns.hold_list(table, has_words, leaper) {
                    return Some(columns);
                }
            }
        }
        None
    }

    /// The places among the `numbers` of one line.
    pub fn read(self, numbers: &[i32]) -> Places {
        let others = (0..).zip(numbers).filter(|&(column, _)| Some(column) != self.move_number);
        let coordinates: Vec<i32> =
            others.map(|(_, &number)| number).skip(self.first).take(self.count).collect();
        let move_number = self.move_number.and_then(|column| numbers.get(column));
        Places {
            is_chess: false,
            places: coordinates.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect(),
            move_number: move_number.and_then(|&number| u32::try_from(number).ok()),
        }
    }

    /// Whether these columns of `table` are the squares of a list.
    fn hold_list(self, table: &[Vec<i32>], has_words: bool, leaper: Leaper) -> bool {
        let places: Vec<Place> = table.iter().flat_map(|row| self.read(row).places).collect();
        let is_walk = is_walk(&places, leaper);
        if self.count == MOVE_COLUMNS {
            return is_walk && 2 * count_linked_moves(&places) >= table.len();
        }
        if has_words {
            return is_walk;
        }
        // A list repeats its numbers, and a grid two wide does not, except for its zeros.
        let positive = || places.as_flattened().iter().filter(|&&number| number > 0);
        let count = positive().count();
        let distinct = positive().collect::<HashSet<_>>().len();
        if is_walk {
            return distinct < count || self.move_number.is_some();
        }
        let column_count = if self.move_number.is_some() { self.count + 1 } else { self.count };
        let has_other_columns = table[0].len() > column_count;
        !has_other_columns && count >= FEWEST_NUMBERS_WITHOUT_WALK && 2 * distinct <= count
    }
}

/// Whether `column` of `table` nearly always goes up by one from a row to the next.
fn counts_up(table: &[Vec<i32>], column: usize) -> bool {
    let miscounts = table.windows(2).filter(|rows| rows[0][column] + 1 != rows[1][column]).count();
    MISCOUNTED_ONE_IN * miscounts < table.len()
}
