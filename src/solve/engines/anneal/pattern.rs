//! The pattern that a large board is drawn towards.
//!
//! The best paths of a large board repeat one small figure, like a crystal. On a small board the
//! walkers find it by themselves. On a large one they would freeze in grains that clash, each with
//! the figure turned another way. So a round picks one way by chance, and at first favours its moves.

use fastrand::Rng;

use super::graph::{AnnealGraph, HalfEdgeId};
use crate::board::{Board, Leap, Square};
use crate::solve::PortableRng;

/// The moves that a round favours.
pub struct Pattern {
    /// For each edge, whether it has a move that the pattern lacks.
    goes_against: Vec<bool>,
}

impl Pattern {
    /// The pattern that favours every move alike.
    pub fn none(graph: &AnnealGraph) -> Self {
        Self::of(graph, |_, _| true)
    }

    /// The pattern for few turns.
    ///
    /// A leap and the one at right angles to it split the board into *lattices*, five
    /// for the knight, that neither of them leaves. Each lattice can be filled with lines of either
    /// leap. The straightest tours give about half of the lattices to each, like the warp and the
    /// weft of a cloth.
    pub fn weave(graph: &AnnealGraph, board: &Board, rng: &mut Rng) -> Self {
        let leaps = board.leaper().classic_leaps();
        let warp = leaps[rng.index_below(leaps.len())];
        let weft = Leap { down: warp.right, right: -warp.down };
        let lattices = warp.down.pow(2) + warp.right.pow(2);
        // For each lattice, the leap of its lines.
        let mut lines: Vec<_> = [warp, weft].into_iter().cycle().take(lattices as usize).collect();
        rng.permute(&mut lines);
        Self::of(graph, |a, b| {
            // The warp adds `lattices` to this dot product and the weft nothing, so the remainder
            // names the lattice.
            let along_warp = warp.down * a.row as i32 + warp.right * a.col as i32;
            let lattice = along_warp.rem_euclid(lattices) as usize;
            is_along(lines[lattice], a, b)
        })
    }

    /// The pattern for few crossings: parallel lines, which cross only where they turn at the edge
    /// of the board. That costs least where they meet the edge steeply, so they run across the
    /// longer sides.
    pub fn stripes(graph: &AnnealGraph, board: &Board, rng: &mut Rng) -> Self {
        let leap = leap_across(board, rng);
        Self::of(graph, |a, b| is_along(leap, a, b))
    }

    /// The pattern for uncrossed paths: zigzags of the two leaps beside one diagonal. They nest
    /// without a gap, as stripes do, but waste fewer squares where they turn.
    pub fn herringbone(graph: &AnnealGraph, board: &Board, rng: &mut Rng) -> Self {
        let zig = leap_across(board, rng);
        let zag = Leap { down: zig.right, right: zig.down };
        Self::of(graph, |a, b| is_along(zig, a, b) || is_along(zag, a, b))
    }

    /// The pattern with just the moves for which `has_move` holds.
    fn of(graph: &AnnealGraph, has_move: impl Fn(Square, Square) -> bool) -> Self {
        let edges = graph.edges.iter();
        let goes_against = edges.map(|edge| edge.moves.iter().any(|&[a, b]| !has_move(a, b)));
        Self { goes_against: goes_against.collect() }
    }

    #[inline]
    pub fn is_against(&self, id: HalfEdgeId) -> bool {
        self.goes_against[id.edge()]
    }
}

/// One of the two leaps whose longer part goes across the board's longer sides.
fn leap_across(board: &Board, rng: &mut Rng) -> Leap {
    let long = board.leaper().long as i32;
    let sign = if rng.bool() { 1 } else { -1 };
    let short = sign * board.leaper().short as i32;
    if board.size().rows <= board.size().cols {
        Leap { down: long, right: short }
    } else {
        Leap { down: short, right: long }
    }
}

fn is_along(leap: Leap, a: Square, b: Square) -> bool {
    a.after(leap) == b || b.after(leap) == a
}
