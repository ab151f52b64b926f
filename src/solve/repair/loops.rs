//! Which loop each square lies on, and joining the loops that touch.

use std::mem;

use super::grid::Grid;
use super::linker::Linker;
use super::web::Web;
use crate::board::Square;
use crate::solve::{Limits, PortableRng, Stop};

/// Rounds of shaking without a new low in the number of loops, after which stones must do the rest.
const FRUITLESS_ROUNDS: u32 = 24;

/// The label of the squares on no loop.
const NO_LABEL: u32 = 0;

/// The two ends of a link, or two stepping stones abreast. They are one move apart.
pub type Rung = [Square; 2];

/// The loops of a web in which every square has two links.
pub struct Loops {
    labels: Grid<u32>,
    /// The squares with each label. A loop that was joined to another, or cut, has none.
    members: Vec<Vec<Square>>,
}

impl Loops {
    /// Finds the loops of `web`, and joins those that touch as far as it can.
    pub fn joined(web: &mut Web, linker: &mut Linker, limits: &Limits) -> Result<Self, Stop> {
        let mut loops = Self { labels: Grid::new(web.size), members: vec![Vec::new()] };
        for component in web.components() {
            loops.join_within(web, &component, linker, limits)?;
        }
        Ok(loops)
    }

    /// Joins the loops of one component, which get the labels that follow those in use.
    fn join_within(
        &mut self,
        web: &mut Web,
        component: &[Square],
        linker: &mut Linker,
        limits: &Limits,
    ) -> Result<(), Stop> {
        let first_label = self.members.len();
        let mut fewest = usize::MAX;
        let mut fruitless_rounds = 0;
        loop {
            limits.check_interruption()?;
            self.label_anew(web, component, first_label);
            for label in self.strays(first_label) {
                self.join_parallel_links(web, label);
            }
            let strays = self.strays(first_label);
            let count = strays.len();
            fruitless_rounds = if count < fewest { 0 } else { fruitless_rounds + 1 };
            fewest = fewest.min(count);
            // A round can also split loops. Rather than stop at such a setback, it tries for longer.
            let patience = if count == fewest { FRUITLESS_ROUNDS } else { 2 * FRUITLESS_ROUNDS };
            if count == 0 || fruitless_rounds >= patience {
                return Ok(());
            }
            for label in strays {
                self.shake(web, label, linker);
            }
        }
    }

    fn label_anew(&mut self, web: &Web, component: &[Square], first_label: usize) {
        self.members.truncate(first_label);
        for &square in component {
            self.labels[square] = NO_LABEL;
        }
        for &square in component {
            if self.labels[square] == NO_LABEL {
                self.members.push(Vec::new());
                self.enrol(self.members.len() - 1, web.loop_from(square));
            }
        }
    }

    /// The labels from `first_label` on of all loops but the largest.
    fn strays(&self, first_label: usize) -> Vec<usize> {
        let mut labels: Vec<usize> = (first_label..self.members.len()).collect();
        labels.retain(|&label| !self.members[label].is_empty());
        labels.sort_by_key(|&label| self.members[label].len());
        labels.pop();
        labels
    }

    pub fn count(&self) -> usize {
        self.members.iter().filter(|members| !members.is_empty()).count()
    }

    pub fn label(&self, square: Square) -> usize {
        self.labels[square] as usize
    }

    /// Cuts the loops that have under `squares` squares, except for the largest loop.
    pub fn cut_smaller_than(&mut self, web: &mut Web, squares: usize) {
        for label in self.strays(0) {
            if self.members[label].len() < squares {
                for square in mem::take(&mut self.members[label]) {
                    web.cut(square);
                }
            }
        }
    }

    /// Makes two loops one. The first and last of `rungs` are a link of each, which are dropped for
    /// the two rails that run through all the rungs.
    pub fn join(&mut self, web: &mut Web, rungs: &[Rung]) {
        let [first, stones @ .., last] = rungs else { unreachable!("a ladder has two ends") };
        web.unlink(first[0], first[1]);
        web.unlink(last[0], last[1]);
        for &stone in stones.as_flattened() {
            web.add(stone);
        }
        for step in rungs.windows(2) {
            web.link(step[0][0], step[1][0]);
            web.link(step[0][1], step[1][1]);
        }

        let mut labels = [self.label(first[0]), self.label(last[0])];
        labels.sort_by_key(|&label| self.members[label].len());
        let [smaller, larger] = labels;
        debug_assert_ne!(smaller, larger);
        let mut newcomers = mem::take(&mut self.members[smaller]);
        newcomers.extend(stones.as_flattened());
        self.enrol(larger, newcomers);
    }

    fn enrol(&mut self, label: usize, squares: Vec<Square>) {
        for &square in &squares {
            self.labels[square] = label as u32;
        }
        self.members[label].extend(squares);
    }

    /// Joins a loop to the others wherever one of its links lies a move from a parallel link.
    fn join_parallel_links(&mut self, web: &mut Web, label: usize) {
        for square in self.members[label].clone() {
            while let Some(rungs) = self.parallel_links_at(web, square) {
                self.join(web, &rungs);
            }
        }
    }

    fn parallel_links_at(&self, web: &Web, square: Square) -> Option<[Rung; 2]> {
        for &partner in web.links(square) {
            for &leap in &web.leaps {
                let beside = [square.after(leap), partner.after(leap)];
                if web.are_linked(beside[0], beside[1])
                    && self.label(beside[0]) != self.label(square)
                {
                    return Some([[square, partner], beside]);
                }
            }
        }
        None
    }

    /// Forces a random move out of a loop, which leaves the labels out of date.
    fn shake(&self, web: &mut Web, label: usize, linker: &mut Linker) {
        let mut ways_out = Vec::new();
        for &square in &self.members[label] {
            let mut outside = web.neighbours(square);
            outside.retain(|neighbour| self.label(*neighbour) != label);
            ways_out.extend(outside.into_iter().map(|neighbour| (square, neighbour)));
        }
        if let Some((square, neighbour)) = linker.rng.pick(ways_out)
            && !web.are_linked(square, neighbour)
        {
            linker.force(web, square, neighbour);
        }
    }
}
