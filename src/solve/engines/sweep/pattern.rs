//! How many moves each vertex has been given, and how one square's choice changes that.

use super::order::SweepOrder;

/// Two bits for each *slot*, holding 0, 1 or 2 moves. Slot 0 is the square to be taken next, slot 1
/// the one after it, and so on. The anchors have the last two.
pub type Pattern = u64;

/// The low bit of every slot. In a pattern, these are the loose ends.
pub const LOW_BITS: u64 = u64::MAX / 3;

pub const FIRST_ANCHOR: usize = 30;
const ANCHORS: u64 = u64::MAX << (2 * FIRST_ANCHOR);

/// What happens as one square is taken. Sets of slots are their low bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    /// Where its moves lead.
    links: u64,
    /// Those of the links that cannot have one move before this stage, or two.
    below_one: u64,
    below_two: u64,
    /// The most moves that the square itself can have from earlier ones.
    most_own: u8,
    /// The vertices that come after it, up to one more than there are slots.
    left: u8,
}

/// The links that a square takes.
#[derive(Clone, Copy)]
pub struct Choice {
    pub links: u64,
    /// What it adds to a pattern, the square's own slot included.
    pub gain: u64,
}

/// A pattern at the end of a stage, seen from within it.
#[derive(Clone, Copy)]
pub struct Target {
    /// With the square still in slot 0, which has its two moves.
    pub pattern: Pattern,
    required: u64,
    allowed: u64,
}

/// Before the first stage, only the anchors have a move: the one that joins them.
pub fn first(order: &SweepOrder) -> Pattern {
    if order.is_open() { ANCHORS & LOW_BITS } else { 0 }
}

/// After the last, they have two.
pub fn last(order: &SweepOrder) -> Pattern {
    2 * first(order)
}

/// Moves the squares back up a slot. Patterns keep their order.
pub fn unshifted(pattern: Pattern) -> Pattern {
    (pattern & !ANCHORS) << 2 | pattern & ANCHORS
}

impl Stage {
    /// `None` if a move reaches past the slots.
    pub fn all(order: &SweepOrder) -> Option<Vec<Self>> {
        let squares = order.squares.len();
        let mut most = Vec::from_iter((0..order.vertex_count()).map(|it| u8::from(it >= squares)));
        let stages = order.later.iter().enumerate().map(|(vertex, later)| {
            let left = (order.vertex_count() - vertex - 1).min(33) as u8;
            let mut stage =
                Self { links: 0, below_one: 0, below_two: 0, most_own: most[vertex], left };
            for other in later.iter().map(|&other| other as usize) {
                let slot = match other.checked_sub(squares) {
                    Some(anchor) => FIRST_ANCHOR + anchor,
                    None => Some(other - vertex).filter(|&slot| slot < FIRST_ANCHOR)?,
                };
                stage.links |= 1 << (2 * slot);
                stage.below_one |= u64::from(most[other] < 1) << (2 * slot);
                stage.below_two |= u64::from(most[other] < 2) << (2 * slot);
                most[other] = 2.min(most[other] + 1);
            }
            Some(stage)
        });
        stages.collect()
    }

    pub fn choices(&self) -> Vec<Choice> {
        let mut subsets = vec![0_u64];
        for link in bits(self.links) {
            let with = subsets.iter().filter(|it| it.count_ones() < 2).map(|it| it | link);
            subsets.extend(Vec::from_iter(with));
        }
        let fills = |links: &u64| links.count_ones() + u32::from(self.most_own) >= 2;
        let choice = |links: u64| Choice { links, gain: links + u64::from(links.count_ones()) };
        subsets.into_iter().filter(fills).map(choice).collect()
    }

    pub fn target(&self, after: Pattern) -> Target {
        let pattern = unshifted(after) | 2;
        let (ones, twos) = (pattern & LOW_BITS, pattern >> 1 & LOW_BITS);
        Target {
            pattern,
            required: ones & self.below_one | twos & self.below_two,
            allowed: ones & !ANCHORS | twos,
        }
    }

    /// Whether every vertex has its two moves, so that the loop may close.
    pub fn completes(&self, after: Pattern) -> bool {
        after & LOW_BITS == 0 && after.count_ones() == u32::from(self.left)
    }
}

impl Target {
    /// The pattern from which this choice leads here, if there is one.
    #[inline]
    pub fn source(self, choice: Choice) -> Option<Pattern> {
        let fits = self.required & !choice.links | choice.links & !self.allowed == 0;
        fits.then(|| self.pattern - choice.gain)
    }
}

/// Each bit that is set, from the lowest.
pub fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
