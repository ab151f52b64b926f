//! The pattern of straight lines that a large board is drawn towards.
//!
//! A leap and the one at right angles to it split the board into *lattices*, five for the knight,
//! that neither of them leaves. Each lattice can be filled with lines of either leap. The straightest
//! tours give about half of the lattices to each, like the warp and the weft of a cloth. On a small
//! board the walkers find that by themselves. On a large one they would freeze in clashing pieces.

use fastrand::Rng;

use super::terrain::{Joint, Terrain, WayId};
use crate::board::{Leap, Leaper};

pub struct Weave {
    /// For each edge.
    goes_against: Vec<bool>,
}

impl Weave {
    /// Chance picks the leap, and the lattices that go with it.
    pub fn random(terrain: &Terrain, leaper: Leaper, rng: &mut Rng) -> Self {
        let leaps = leaper.classic_leaps();
        let warp = leaps[rng.usize(..leaps.len())];
        let weft = Leap { down: warp.right, right: -warp.down };
        let lattices = warp.down.pow(2) + warp.right.pow(2);
        let mut lines = Vec::from_iter([warp, weft].into_iter().cycle().take(lattices as usize));
        rng.shuffle(&mut lines);
        let goes_against = |edge: &Joint| {
            edge.moves.iter().any(|&[a, b]| {
                let lattice = warp.down * a.row as i32 + warp.right * a.col as i32;
                let line = lines[lattice.rem_euclid(lattices) as usize];
                a.after(line) != b && b.after(line) != a
            })
        };
        Self { goes_against: terrain.edges.iter().map(goes_against).collect() }
    }

    /// Nothing goes against it.
    pub fn none(terrain: &Terrain) -> Self {
        Self { goes_against: vec![false; terrain.edges.len()] }
    }

    #[inline]
    pub fn is_against(&self, way: WayId) -> bool {
        self.goes_against[way as usize / 2]
    }
}
