//! How wide a sweep gets, judged from its order alone.

use super::order::SweepOrder;

pub struct Width {
    /// The most patterns that any stage could have.
    pub patterns: f64,
    /// The most loose ends that any stage could have.
    pub loose_ends: usize,
}

/// A vertex's moves to squares that the sweep has taken, and to those that it has not.
#[derive(Clone, Copy, Default)]
struct MoveSplit {
    behind: usize,
    ahead: usize,
}

impl Width {
    pub fn of(order: &SweepOrder) -> Self {
        let square_count = order.squares.len();
        let later = |vertex: usize| order.later[vertex].iter().map(|&other| other as usize);
        let mut moves = vec![MoveSplit::default(); order.vertex_count()];
        for vertex in 0..square_count {
            for other in later(vertex) {
                moves[other].ahead += 1;
                if !order.is_anchor(other) {
                    moves[vertex].ahead += 1;
                }
            }
        }

        // The frontier is the squares that are not taken, but a move from one that is. `bits` is
        // the logarithm of the number of its patterns.
        let mut frontier = 0;
        let mut bits = 0.0;
        let mut most_bits = 0.0_f64;
        let mut most_ends = 0;
        for vertex in 0..square_count {
            bits -= moves[vertex].bits();
            if moves[vertex].behind > 0 {
                frontier -= 1;
            }
            for other in later(vertex) {
                let before = moves[other];
                moves[other] = MoveSplit { behind: before.behind + 1, ahead: before.ahead - 1 };
                if !order.is_anchor(other) {
                    bits += moves[other].bits() - before.bits();
                    if before.behind == 0 {
                        frontier += 1;
                    }
                }
            }
            let open_anchors =
                moves[square_count..].iter().filter(|anchor| anchor.ahead > 0).count();
            most_bits = most_bits.max(bits);
            most_ends = most_ends.max(frontier + open_anchors);
        }
        // Loose ends come in pairs.
        Self { patterns: most_bits.exp2().round(), loose_ends: most_ends / 2 * 2 }
    }
}

impl MoveSplit {
    /// The logarithm of the number of degrees that the vertex can have. It can have no more moves
    /// than are behind it, and must already have those of its two that are not ahead.
    fn bits(self) -> f64 {
        let possibilities = (self.behind.min(2) + self.ahead.min(2)).saturating_sub(1).max(1);
        (possibilities as f64).log2()
    }
}
