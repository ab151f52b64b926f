//! Why something that the player did wrote nothing.

use crate::board::Square;
use crate::board::notation::square_name;
use crate::state::{Attempt, MOST_PENCIL_MARKS};

#[derive(Clone, Copy)]
pub enum Slip {
    OutOfRange(u64, Square),
    Given(Square),
    NoMove([Square; 2]),
    /// A pencil mark was meant for a square that has a number.
    Filled(Square),
    /// A pencil mark was meant for a number that is on this square.
    Placed(u64, Square),
    NoCorner(Square),
}

impl Slip {
    /// What keeps a pencil mark from being made or taken away, if anything does.
    pub fn of_mark(number: u64, square: Square, attempt: &Attempt) -> Option<Self> {
        let marks = attempt.pencil_marks_on(square);
        if attempt.number_on(square).is_some() {
            Some(Self::Filled(square))
        } else if let Some(taken) = attempt.square_of(number) {
            Some(Self::Placed(number, taken))
        } else if marks.len() >= MOST_PENCIL_MARKS && !marks.contains(&number) {
            Some(Self::NoCorner(square))
        } else {
            None
        }
    }

    pub fn sentence(self, attempt: &Attempt) -> String {
        let name = |square| square_name(square, attempt.conditions.board.size());
        let last = attempt.last_number();
        match self {
            Self::OutOfRange(number, square) => {
                t!("puzzle.out_of_range", n = number, square = name(square), last = last)
            }
            Self::Given(square) => t!("puzzle.is_given", square = name(square)),
            Self::NoMove([from, to]) => t!("puzzle.no_move", a = name(from), b = name(to)),
            Self::Filled(square) => t!("solving.is_filled", square = name(square)),
            Self::Placed(number, at) => t!("solving.is_placed", n = number, square = name(at)),
            Self::NoCorner(square) => {
                t!("solving.no_corner", square = name(square), most = MOST_PENCIL_MARKS)
            }
        }
        .into()
    }
}
