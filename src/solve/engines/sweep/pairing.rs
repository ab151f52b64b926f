//! Which loose ends belong together, and how one square's choice changes that.

use super::pattern::{LOW_BITS, Pattern, bits};
use crate::solve::Stop;

/// The loose ends of a pattern are numbered in the order of their slots. Four bits for each hold
/// the number of its partner.
pub type Pairing = u64;

pub const MOST_ENDS: usize = 16;

/// Before the first stage of an open tour, when the anchors are the only ends.
pub const ANCHORS_PAIRED: Pairing = 0x01;

/// The change from one pattern to another. It is worked out once, and serves all their pairings.
pub struct Rewiring {
    /// For each old end, its new number.
    renumbered: [u8; MOST_ENDS],
    /// The old numbers of the ends that stay.
    kept: [u8; MOST_ENDS],
    kept_count: usize,
    /// The two ways out of the square, unless it had both its moves already.
    sides: Option<[Side; 2]>,
    may_close: bool,
}

#[derive(Clone, Copy)]
enum Side {
    /// To a vertex that had no move, and is now the end with this number.
    NewEnd(u8),
    /// Along the piece of path that had its end with this number here.
    Piece(u8),
}

impl Rewiring {
    pub fn new(source: Pattern, target: Pattern, may_close: bool) -> Result<Self, Stop> {
        let (before, after) = (source & LOW_BITS, target & LOW_BITS);
        if after.count_ones() as usize > MOST_ENDS {
            return Err(Stop::TooWide);
        }
        let (mut renumbered, mut kept, mut kept_count) = ([0; MOST_ENDS], [0; MOST_ENDS], 0);
        let (mut old, mut new) = (0, 0);
        for slot in bits(before | after) {
            let (was_end, is_end) = (before & slot != 0, after & slot != 0);
            // Written always and kept only if needed: a branch here would be mispredicted.
            renumbered[usize::from(old) % MOST_ENDS] |= new * u8::from(was_end && is_end);
            kept[kept_count % MOST_ENDS] |= old * u8::from(was_end && is_end);
            kept_count += usize::from(was_end && is_end);
            old += u8::from(was_end);
            new += u8::from(is_end);
        }
        let mut sides = bits(before ^ after).map(|slot| {
            let number = |ends: u64| (ends & (slot - 1)).count_ones() as u8;
            if after & slot != 0 {
                Side::NewEnd(number(after))
            } else {
                Side::Piece(number(before))
            }
        });
        let sides = sides.next().zip(sides.next()).map(Into::into);
        Ok(Self { renumbered, kept, kept_count, sides, may_close })
    }

    /// `None` if it would close a loop that leaves vertices out.
    #[inline]
    pub fn apply(&self, pairing: Pairing) -> Option<Pairing> {
        let Some(sides) = self.sides else { return Some(pairing) };
        let partner = |end: u8| (pairing >> (4 * end)) as u8 % MOST_ENDS as u8;
        let renumbered = |end: u8| self.renumbered[usize::from(end) % MOST_ENDS];
        if let [Side::Piece(a), Side::Piece(b)] = sides
            && partner(a) == b
        {
            return self.may_close.then_some(0);
        }
        let pointing = |from: u8, to: u8| u64::from(to) << (4 * from);
        // An end whose partner has gone points at 0, until the last line puts it right.
        let kept = self.kept[..self.kept_count]
            .iter()
            .fold(0, |all, &end| all | pointing(renumbered(end), renumbered(partner(end))));
        let [a, b] = sides.map(|side| match side {
            Side::NewEnd(end) => end,
            Side::Piece(end) => renumbered(partner(end)),
        });
        Some(kept | pointing(a, b) | pointing(b, a))
    }
}
