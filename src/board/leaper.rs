//! The piece: a leaper, as fairy chess calls it, and the orders in which its moves are tried.

use super::{BadInput, Leap, MAX_SIDE, Square};

/// A piece that jumps a fixed distance one way and another at right angles. The default is the
/// knight, which jumps 1 and 2.
///
/// ```
/// use knights_tour::{Board, Leaper, Outcome, Puzzle, Size, Square, solve};
///
/// let zebra = Board::new(Size::new(10, 10)?).with_leaper(Leaper::new(2, 3)?)?;
/// assert!(matches!(solve(&Puzzle::new(zebra, Square::new(0, 0))?), Outcome::Found(_)));
/// # Ok::<(), knights_tour::BadInput>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaper {
    pub(crate) short: u32,
    pub(crate) long: u32,
}

impl Leap {
    pub(crate) const STAY: Self = Self { down: 0, right: 0 };

    /// The piece that has this move.
    pub(crate) fn leaper(self) -> Result<Leaper, BadInput> {
        Leaper::new(self.down.unsigned_abs(), self.right.unsigned_abs())
    }
}

impl Leaper {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self { short: 1, long: 2 };

    /// The (0, 1) leaper, which steps to a square beside its own.
    pub(crate) const WAZIR: Self = Self { short: 0, long: 1 };

    /// The pieces that have names, as written on the command line.
    #[doc(hidden)]
    pub const NAMED: [(&str, Self); 5] = [
        ("knight", Self::KNIGHT),
        ("camel", Self { short: 1, long: 3 }),
        ("zebra", Self { short: 2, long: 3 }),
        ("giraffe", Self { short: 1, long: 4 }),
        ("wazir", Self::WAZIR),
    ];

    /// The (a, b) leaper. One of the two may be 0.
    pub fn new(a: u32, b: u32) -> Result<Self, BadInput> {
        match a.max(b) {
            0 => Err(BadInput::StillLeaper),
            long if long > MAX_SIDE => Err(BadInput::LeapTooLong),
            long => Ok(Self { short: a.min(b), long }),
        }
    }

    /// Whether one move leads from one square to the other.
    pub(crate) fn joins(self, from: Square, to: Square) -> bool {
        let rows = from.row.abs_diff(to.row);
        let cols = from.col.abs_diff(to.col);
        rows.min(cols) == self.short && rows.max(cols) == self.long
    }

    pub(crate) fn changes_colour(self) -> bool {
        (self.short + self.long) % 2 == 1
    }

    /// Sorts the squares into two sides, such that every move changes side. For a piece that
    /// changes colour, the sides are the colours and `true` is light.
    pub(crate) fn side(self, square: Square) -> bool {
        // A leap of even lengths is a smaller leap on a coarser board.
        let scale = (self.short | self.long).trailing_zeros();
        let coarse = Square::new(square.row >> scale, square.col >> scale);
        let coarse_leaper = Self { short: self.short >> scale, long: self.long >> scale };
        if coarse_leaper.changes_colour() {
            coarse.is_light()
        } else {
            // Both lengths are odd, so every move goes between an even row and an odd one.
            coarse.row.is_multiple_of(2)
        }
    }

    /// The moves in the classic animator's order: the upward ones from left to right, then the
    /// downward ones.
    pub(crate) fn classic_leaps(self) -> Vec<Leap> {
        let a = self.short as i32;
        let b = self.long as i32;
        distinct([(-a, -b), (-b, -a), (-b, a), (-a, b), (a, -b), (b, -a), (b, a), (a, b)])
    }

    /// The order of most textbooks: anticlockwise, from the move just right of straight down.
    pub(crate) fn textbook_leaps(self) -> Vec<Leap> {
        let a = self.short as i32;
        let b = self.long as i32;
        distinct([(b, a), (a, b), (-a, b), (-b, a), (-b, -a), (-a, -b), (a, -b), (b, -a)])
    }

    /// The move orders that have names, each with its key in `assets/locales`.
    #[doc(hidden)]
    pub fn named_orders(self) -> [(&'static str, Vec<Leap>); 3] {
        [
            ("left_to_right", self.classic_leaps()),
            ("clockwise", self.clockwise_leaps()),
            ("anticlockwise", self.textbook_leaps()),
        ]
    }

    /// Fails unless `order` has each of the piece's moves exactly once.
    pub(crate) fn check_order(self, order: &[Leap]) -> Result<(), BadInput> {
        let moves = self.classic_leaps();
        for (place, leap) in order.iter().enumerate() {
            if !moves.contains(leap) {
                return Err(BadInput::NotAMove(leap.to_string()));
            }
            if order[..place].contains(leap) {
                return Err(BadInput::RepeatedMove(leap.to_string()));
            }
        }
        match moves.iter().find(|leap| !order.contains(leap)) {
            Some(missing) => Err(BadInput::MissingMove(missing.to_string())),
            None => Ok(()),
        }
    }

    /// The moves clockwise, from the one just right of straight up.
    pub(crate) fn clockwise_leaps(self) -> Vec<Leap> {
        let a = self.short as i32;
        let b = self.long as i32;
        distinct([(-b, a), (-a, b), (a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a)])
    }
}

impl Default for Leaper {
    fn default() -> Self {
        Self::KNIGHT
    }
}

/// The leaps without repeats: straight and diagonal leapers have four moves, not eight.
fn distinct(changes: [(i32, i32); 8]) -> Vec<Leap> {
    let mut leaps = Vec::with_capacity(8);
    for (down, right) in changes {
        let leap = Leap { down, right };
        if !leaps.contains(&leap) {
            leaps.push(leap);
        }
    }
    leaps
}
