//! How many moves each vertex has been given, and how one square's choice changes that.

use super::order::SweepOrder;

/// Two bits for each *slot*, holding 0, 1 or 2 moves. Slot 0 is the square to be taken next, slot 1
/// the one after it, and so on. The anchors have the last two.
pub type DegreePattern = u64;

/// The low bit of every slot. In a pattern, these are the loose ends.
pub const LOW_BITS: u64 = u64::MAX / 3;

/// The slot of the first anchor. The squares have the slots below it.
pub const FIRST_ANCHOR: usize = 30;

/// Both bits of the anchors' slots.
const ANCHORS: u64 = u64::MAX << (2 * FIRST_ANCHOR);

/// One more than there are slots. Stages that have more vertices after them need not be told apart,
/// so those along a regular board are equal.
const MOST_LEFT: usize = 33;

/// What happens as one square is taken. A set of slots is given by their low bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    /// The slots to which the square's moves lead.
    links: u64,
    /// The links whose vertex can have no move before this stage.
    below_one: u64,
    /// The links whose vertex cannot have two moves before this stage.
    below_two: u64,
    /// The most moves that the square itself can have from earlier ones.
    most_own: u8,
    /// The number of vertices that come after the square, up to [`MOST_LEFT`].
    left: u8,
}

/// The links that a square takes.
#[derive(Clone, Copy)]
pub struct LinkChoice {
    pub links: u64,
    /// What the choice adds to a pattern, the square's own slot included.
    pub gain: u64,
}

/// A pattern at the end of a stage, seen from within that stage.
#[derive(Clone, Copy)]
pub struct StageTarget {
    /// The pattern with the square still in slot 0, which has its two moves.
    pub pattern: DegreePattern,
    /// The links that a choice must take, since earlier squares cannot have given all their moves.
    required: u64,
    /// The slots that have a move which a choice may have given.
    allowed: u64,
}

/// The pattern before the first stage. Only the anchors have a move: the one that joins them.
pub fn first(order: &SweepOrder) -> DegreePattern {
    if order.is_open() { ANCHORS & LOW_BITS } else { 0 }
}

/// The pattern after the last stage, in which the anchors have two moves each.
pub fn last(order: &SweepOrder) -> DegreePattern {
    2 * first(order)
}

/// Undoes the shift at the end of a stage: each square of `pattern` moves up a slot, and slot 0 is
/// left empty. Patterns keep their order.
pub fn unshifted(pattern: DegreePattern) -> DegreePattern {
    ((pattern & !ANCHORS) << 2) | (pattern & ANCHORS)
}

impl Stage {
    /// A stage for each square of `order`, or `None` if a move reaches past the slots.
    pub fn all(order: &SweepOrder) -> Option<Vec<Self>> {
        let square_count = order.squares.len();
        // The most moves that each vertex can have so far. The anchors begin with one.
        let mut most_moves = vec![0_u8; order.vertex_count()];
        most_moves[square_count..].fill(1);
        let mut stages = Vec::new();
        for (vertex, later) in order.later.iter().enumerate() {
            let left = (order.vertex_count() - vertex - 1).min(MOST_LEFT) as u8;
            let most_own = most_moves[vertex];
            let mut stage = Self { links: 0, below_one: 0, below_two: 0, most_own, left };
            for other in later.iter().map(|&other| other as usize) {
                let slot = if order.is_anchor(other) {
                    FIRST_ANCHOR + other - square_count
                } else if other - vertex < FIRST_ANCHOR {
                    other - vertex
                } else {
                    return None;
                };
                let link = 1 << (2 * slot);
                stage.links |= link;
                if most_moves[other] < 1 {
                    stage.below_one |= link;
                }
                if most_moves[other] < 2 {
                    stage.below_two |= link;
                    most_moves[other] += 1;
                }
            }
            stages.push(stage);
        }
        Some(stages)
    }

    /// Every set of up to two links that could bring the square to its two moves.
    pub fn choices(&self) -> Vec<LinkChoice> {
        let mut subsets = vec![0_u64];
        for link in bits(self.links) {
            for index in 0..subsets.len() {
                if subsets[index].count_ones() < 2 {
                    subsets.push(subsets[index] | link);
                }
            }
        }
        let is_enough = |links: &u64| links.count_ones() + u32::from(self.most_own) >= 2;
        let choice = |links: u64| LinkChoice { links, gain: links + u64::from(links.count_ones()) };
        subsets.into_iter().filter(is_enough).map(choice).collect()
    }

    /// What it takes for this stage to end in the pattern `after`.
    pub fn target(&self, after: DegreePattern) -> StageTarget {
        let pattern = unshifted(after) | 2;
        let with_one_move = pattern & LOW_BITS;
        let with_two_moves = (pattern >> 1) & LOW_BITS;
        StageTarget {
            pattern,
            required: (with_one_move & self.below_one) | (with_two_moves & self.below_two),
            // An anchor's first move is to the other anchor.
            allowed: (with_one_move & !ANCHORS) | with_two_moves,
        }
    }

    /// Whether every vertex has its two moves in the pattern `after`, so that the loop may close.
    pub fn completes(&self, after: DegreePattern) -> bool {
        after & LOW_BITS == 0 && after.count_ones() == u32::from(self.left)
    }
}

impl StageTarget {
    /// The pattern from which `choice` leads to this target, if there is one.
    #[inline]
    pub fn source(self, choice: LinkChoice) -> Option<DegreePattern> {
        let missing = self.required & !choice.links;
        let forbidden = choice.links & !self.allowed;
        if (missing | forbidden) == 0 { Some(self.pattern - choice.gain) } else { None }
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
