//! How wide a sweep gets, judged from its order alone.

use super::order::SweepOrder;

/// Each is the most that any stage could have.
pub struct Width {
    pub patterns: f64,
    pub loose_ends: usize,
}

/// A vertex's moves to squares that are taken, and to those that are not.
#[derive(Clone, Copy, Default)]
struct Moves {
    behind: usize,
    ahead: usize,
}

impl Width {
    pub fn of(order: &SweepOrder) -> Self {
        let squares = order.squares.len();
        let later = |vertex: usize| order.later[vertex].iter().map(|&other| other as usize);
        let mut moves = vec![Moves::default(); order.vertex_count()];
        for vertex in 0..squares {
            moves[vertex].ahead += later(vertex).filter(|&other| other < squares).count();
            later(vertex).for_each(|other| moves[other].ahead += 1);
        }
        let (mut bits, mut half_done) = (0.0, 0);
        let (mut most_bits, mut most_ends) = (0.0_f64, 0);
        for vertex in 0..squares {
            bits -= moves[vertex].bits();
            half_done -= usize::from(moves[vertex].behind > 0);
            for other in later(vertex) {
                let before = moves[other];
                moves[other] = Moves { behind: before.behind + 1, ahead: before.ahead - 1 };
                if other < squares {
                    bits += moves[other].bits() - before.bits();
                    half_done += usize::from(before.behind == 0);
                }
            }
            let anchors = moves[squares..].iter().filter(|anchor| anchor.ahead > 0).count();
            most_bits = most_bits.max(bits);
            most_ends = most_ends.max(half_done + anchors);
        }
        // Loose ends come in pairs.
        Self { patterns: most_bits.exp2().round(), loose_ends: most_ends / 2 * 2 }
    }
}

impl Moves {
    /// It can have no more moves than are behind it, and must have those that are not ahead.
    fn bits(self) -> f64 {
        let possibilities = (self.behind.min(2) + self.ahead.min(2)).saturating_sub(1).max(1);
        (possibilities as f64).log2()
    }
}
