//! Which loose ends belong together, and how one square's choice changes that.

use super::pattern::{DegreePattern, LOW_BITS, bits};
use crate::solve::Stop;

/// The loose ends of a pattern are numbered in the order of their slots. Four bits for each hold
/// the number of its partner.
pub type Pairing = u64;

/// The ends for which a pairing has room. Each `% MOST_ENDS` here only spares a bounds check, or
/// takes the four bits of one end.
pub const MOST_ENDS: usize = 16;

/// The pairing before the first stage of an open tour, when the anchors are the only ends.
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
    /// `may_close` says whether `target` gives every vertex its two moves. Fails if `target` has
    /// more loose ends than a pairing holds.
    pub fn new(
        source: DegreePattern,
        target: DegreePattern,
        may_close: bool,
    ) -> Result<Self, Stop> {
        let ends_before = source & LOW_BITS;
        let ends_after = target & LOW_BITS;
        if ends_after.count_ones() as usize > MOST_ENDS {
            return Err(Stop::TooWide);
        }
        let mut renumbered = [0; MOST_ENDS];
        let mut kept = [0; MOST_ENDS];
        let mut kept_count = 0;
        let mut old_number = 0;
        let mut new_number = 0;
        for slot in bits(ends_before | ends_after) {
            let was_end = u8::from(ends_before & slot != 0);
            let is_end = u8::from(ends_after & slot != 0);
            let stays = was_end & is_end;
            // Written always, and as 0 unless the end stays: a branch here would be mispredicted.
            renumbered[usize::from(old_number) % MOST_ENDS] |= new_number * stays;
            kept[kept_count % MOST_ENDS] |= old_number * stays;
            kept_count += usize::from(stays);
            old_number += was_end;
            new_number += is_end;
        }

        let side_at = |slot: u64| {
            let number_among = |ends: u64| (ends & (slot - 1)).count_ones() as u8;
            if ends_after & slot != 0 {
                Side::NewEnd(number_among(ends_after))
            } else {
                Side::Piece(number_among(ends_before))
            }
        };
        let mut changed_slots = bits(ends_before ^ ends_after);
        let sides = match (changed_slots.next(), changed_slots.next()) {
            (Some(one), Some(other)) => Some([side_at(one), side_at(other)]),
            _ => None,
        };
        Ok(Self { renumbered, kept, kept_count, sides, may_close })
    }

    /// What becomes of `pairing`, or `None` if it would close a loop that leaves vertices out.
    #[inline]
    pub fn apply(&self, pairing: Pairing) -> Option<Pairing> {
        let Some(sides) = self.sides else { return Some(pairing) };
        let partner = |end: u8| (pairing >> (4 * end)) as u8 % MOST_ENDS as u8;
        let renumbered = |end: u8| self.renumbered[usize::from(end) % MOST_ENDS];
        if let [Side::Piece(a), Side::Piece(b)] = sides
            && partner(a) == b
        {
            // The loop is closed, so no end is left.
            return if self.may_close { Some(0) } else { None };
        }
        let pointing = |from: u8, to: u8| u64::from(to) << (4 * from);
        // An end whose partner has gone points at 0, until the last line puts it right.
        let mut rewired = 0;
        for &end in &self.kept[..self.kept_count] {
            rewired |= pointing(renumbered(end), renumbered(partner(end)));
        }
        // The square joins its two sides into one piece of path, which has these ends.
        let [a, b] = sides.map(|side| match side {
            Side::NewEnd(end) => end,
            Side::Piece(end) => renumbered(partner(end)),
        });
        Some(rewired | pointing(a, b) | pointing(b, a))
    }
}
