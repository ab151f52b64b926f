//! The part of the board that walkers may change.
//!
//! Cooling a large board leaves a few flaws, far apart. Cooling it again would mend some and make
//! others, but a patch can be mended while all else is kept.

use fastrand::Rng;

use super::order::SiteId;
use super::terrain::{Cycle, NO_WAY, Terrain};

pub struct Patch {
    sites: Vec<SiteId>,
    is_inside: Vec<bool>,
}

impl Patch {
    pub fn whole(terrain: &Terrain) -> Self {
        let count = terrain.sites.len();
        Self { sites: (0..count as SiteId).collect(), is_inside: vec![true; count] }
    }

    /// So many sites around the one on the cycle that is nearest to some flaw: a site that the
    /// cycle leaves out or, if there is none, a turn.
    pub fn at_a_flaw(
        terrain: &Terrain,
        cycle: &Cycle,
        count: usize,
        rng: &mut Rng,
    ) -> Option<Self> {
        let Self { mut sites, mut is_inside } = Self::whole(terrain);
        let ways = |site: SiteId| cycle[usize::from(site)];
        let is_left_out = |&site: &SiteId| ways(site)[0] == NO_WAY;
        let is_turn = |&site: &SiteId| {
            let [a, b] = ways(site).map(|way| terrain.way(way).leaps);
            terrain.is_turn[usize::from(a ^ b)]
        };
        let mut flaws = Vec::from_iter(sites.iter().copied().filter(is_left_out));
        if flaws.is_empty() {
            flaws.extend(sites.iter().copied().filter(is_turn));
        }
        let flaw = rng.choice(flaws)?;
        let on_path = sites.iter().filter(|&it| !is_left_out(it) && Some(*it) != terrain.hub);
        let centre = *on_path.min_by_key(|&&site| distance(terrain, flaw, site))?;

        sites.sort_by_cached_key(|&site| distance(terrain, centre, site));
        sites.drain(count..).for_each(|site| is_inside[usize::from(site)] = false);
        Some(Self { sites, is_inside })
    }

    #[inline]
    pub fn holds(&self, site: SiteId) -> bool {
        self.is_inside[usize::from(site)]
    }

    #[inline]
    pub fn any_site(&self, rng: &mut Rng) -> SiteId {
        self.sites[rng.usize(..self.sites.len())]
    }
}

/// Squared, and to the nearest image. The hub is near to all.
fn distance(terrain: &Terrain, from: SiteId, to: SiteId) -> u64 {
    let Some(here) = terrain.site(from).squares.first() else { return 0 };
    let square = |a: u32, b: u32| u64::from(a.abs_diff(b)).pow(2);
    let images = terrain.site(to).squares.iter();
    images.map(|it| square(it.row, here.row) + square(it.col, here.col)).min().unwrap_or(0)
}
