//! Gives every square two links, as in bipartite matching. A square that is one too many is cut, or
//! gets a partner from the rim.

use fastrand::Rng;

use super::grid::Grid;
use super::rim::Rim;
use super::web::Web;
use crate::board::{Size, Square};
use crate::solve::{Limits, PortableRng, Stop};

/// The most squares searched for a way to mend what [`Linker::force`] broke. A longer way would
/// split as many loops as it joins.
const MOST_TO_MEND: usize = 200;

/// A square to which the lack of a link can be passed on.
#[derive(Clone, Copy)]
struct Handover {
    square: Square,
    /// The earlier handover whose square lacked the link, and the partner that it takes from
    /// `square`. `None` where the search began.
    cause: Option<(usize, Square)>,
}

/// A breadth-first search for augmenting paths.
pub struct Linker {
    pub rng: Rng,
    handovers: Vec<Handover>,
    /// Marks the squares of `handovers`.
    is_reached: Grid<bool>,
}

impl Linker {
    pub fn new(size: Size, rng: Rng) -> Self {
        Self { rng, handovers: Vec::new(), is_reached: Grid::new(size) }
    }

    /// Links or cuts each square, so that those left lie on loops.
    pub fn cover(&mut self, web: &mut Web, rim: &mut Rim, limits: &Limits) -> Result<(), Stop> {
        let mut waiting = web.squares();
        while let Some(square) = waiting.pop() {
            limits.check_interruption()?;
            while web.lacks_link(square) {
                if self.find_link(web, square, None, usize::MAX) {
                    continue;
                }
                if !rim.prefers_cutting()
                    && let Some(partner) = rim.add_partner(web, |other| self.is_reached[other])
                {
                    waiting.push(partner);
                } else {
                    let weakest = self.hand_over_to_weakest(web);
                    waiting.extend(rim.cut(web, weakest));
                }
            }
        }
        Ok(())
    }

    /// Links two neighbours, and changes links nearby so that every square has two again. Changes
    /// nothing if that fails.
    pub fn force(&mut self, web: &mut Web, one: Square, other: Square) {
        let left_by_one = web.links(one)[self.rng.index_below(2)];
        let left_by_other = web.links(other)[self.rng.index_below(2)];
        web.unlink(one, left_by_one);
        web.unlink(other, left_by_other);
        web.link(one, other);
        if !self.find_link(web, left_by_one, Some((one, other)), MOST_TO_MEND) {
            web.unlink(one, other);
            web.link(one, left_by_one);
            web.link(other, left_by_other);
        }
    }

    /// Gives `first` one more link, and no square fewer. The link `kept` stays as it is. Returns
    /// `false` if there is no way, and then `is_reached` marks the squares that are short of partners.
    fn find_link(
        &mut self,
        web: &mut Web,
        first: Square,
        kept: Option<(Square, Square)>,
        most_searched: usize,
    ) -> bool {
        for handover in self.handovers.drain(..) {
            self.is_reached[handover.square] = false;
        }
        self.reach(Handover { square: first, cause: None });
        let mut index = 0;
        while index < self.handovers.len().min(most_searched) {
            let square = self.handovers[index].square;
            // Beginning at a random leap gives each seed its own cover.
            let (later, sooner) = web.leaps.split_at(self.rng.index_below(web.leaps.len()));
            for partner in sooner.iter().chain(later).map(|&leap| square.after(leap)) {
                if !web.contains(partner) || web.are_linked(square, partner) {
                    continue;
                }
                if web.lacks_link(partner) {
                    self.hand_over(web, index);
                    web.link(square, partner);
                    return true;
                }
                for &rival in web.links(partner) {
                    if !self.is_reached[rival] && kept != Some((partner, rival)) {
                        self.reach(Handover { square: rival, cause: Some((index, partner)) });
                    }
                }
            }
            index += 1;
        }
        false
    }

    fn reach(&mut self, handover: Handover) {
        self.is_reached[handover.square] = true;
        self.handovers.push(handover);
    }

    /// Passes the lack of a link from the search's first square to that of the handover at `index`.
    fn hand_over(&self, web: &mut Web, mut index: usize) {
        let mut new_links = Vec::new();
        while let Handover { square, cause: Some((earlier, partner)) } = self.handovers[index] {
            web.unlink(square, partner);
            new_links.push((self.handovers[earlier].square, partner));
            index = earlier;
        }
        for (square, partner) in new_links {
            web.link(square, partner);
        }
    }

    /// The squares that a failed search reached have too few partners between them, so one must go.
    /// The one with the fewest moves lies on the rim, where it is missed least. Returns that square,
    /// which then is the one to lack a link.
    fn hand_over_to_weakest(&self, web: &mut Web) -> Square {
        let moves_of = |&index: &usize| web.neighbours(self.handovers[index].square).len();
        let weakest = (0..self.handovers.len()).min_by_key(moves_of).unwrap_or(0);
        self.hand_over(web, weakest);
        self.handovers[weakest].square
    }
}
