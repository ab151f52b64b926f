//! Which loop each square lies on, and joining the loops that touch.

use std::mem;

use super::grid::Grid;
use super::linker::Linker;
use super::web::Web;
use crate::board::Square;
use crate::solve::{Limits, PortableRng, Stop};

/// Rounds of shaking without a new low in the number of loops, after which stones must do the rest.
const FRUITLESS_ROUNDS: u32 = 24;

/// The two ends of a link, or two stepping stones abreast. They are one move apart.
pub type Rung = [Square; 2];

/// The loops of a web in which every square has two links.
pub struct Loops {
    labels: Grid<u32>,
    /// The squares with each label. A loop that was joined to another, or cut, has none.
    members: Vec<Vec<Square>>,
}

impl Loops {
    /// Finds the loops through `squares`, and joins those that touch as far as it can.
    pub fn joined(
        web: &mut Web,
        squares: &[Square],
        linker: &mut Linker,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let mut fewest = usize::MAX;
        let mut fruitless_rounds = 0;
        loop {
            limits.check_interruption()?;
            let mut loops = Self::of(web, squares);
            loops.join_parallel_links(web, squares);
            let count = loops.labels().count();
            fruitless_rounds = if count < fewest { 0 } else { fruitless_rounds + 1 };
            fewest = fewest.min(count);
            // A round can also split loops, and it is worth some more rounds to undo that.
            let patience = if count == fewest { FRUITLESS_ROUNDS } else { 2 * FRUITLESS_ROUNDS };
            if fruitless_rounds >= patience || !loops.shake(web, linker) {
                return Ok(loops);
            }
        }
    }

    fn of(web: &Web, squares: &[Square]) -> Self {
        // Label 0 is for the squares on no loop.
        let mut loops = Self { labels: Grid::new(web.size), members: vec![Vec::new()] };
        for &square in squares {
            if web.contains(square) && loops.labels[square] == 0 {
                loops.members.push(Vec::new());
                loops.enrol(loops.members.len() - 1, web.loop_from(square));
            }
        }
        loops
    }

    pub fn labels(&self) -> impl Iterator<Item = usize> {
        (0..self.members.len()).filter(|&label| !self.members[label].is_empty())
    }

    pub fn label(&self, square: Square) -> usize {
        self.labels[square] as usize
    }

    pub fn members(&self, label: usize) -> &[Square] {
        &self.members[label]
    }

    pub fn cut(&mut self, web: &mut Web, label: usize) {
        for square in mem::take(&mut self.members[label]) {
            web.cut(square);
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

    /// Joins loops wherever a link of one lies a move from a parallel link of another.
    fn join_parallel_links(&mut self, web: &mut Web, squares: &[Square]) {
        for &square in squares {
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

    /// Forces a random move out of each loop that touches another, which leaves the labels out of
    /// date. Returns `false`, with nothing changed, if no loops touch.
    fn shake(&self, web: &mut Web, linker: &mut Linker) -> bool {
        let largest = self.labels().max_by_key(|&label| self.members[label].len());
        let mut loops_touch = false;
        for label in self.labels().filter(|&label| Some(label) != largest) {
            let mut ways_out = Vec::new();
            for &square in &self.members[label] {
                let mut outside = web.neighbours(square);
                outside.retain(|neighbour| self.label(*neighbour) != label);
                ways_out.extend(outside.into_iter().map(|neighbour| (square, neighbour)));
            }
            if let Some((square, neighbour)) = linker.rng.pick(ways_out) {
                loops_touch = true;
                if !web.are_linked(square, neighbour) {
                    linker.force(web, square, neighbour);
                }
            }
        }
        loops_touch
    }
}
