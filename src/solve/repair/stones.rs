//! Joins loops that lie apart, with stepping stones.
//!
//! A link of one loop is carried over vacant squares, a leap at a time, until it lands on a link of
//! another. Its two ends leave two parallel rails of stones: a *ladder*.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::iter;

use arrayvec::ArrayVec;

use super::grid::Grid;
use super::loops::{Loops, Rung};
use super::web::Web;
use crate::board::{Leap, Square};
use crate::solve::{Limits, Stop};

/// A loop of fewer squares is a speck, which is worth no more stones than it has squares.
const FEWEST_WORTH_ANY_LADDER: usize = 8;

/// Of the shortest ladders the lowest is taken, so that letters are joined along their baseline.
/// But one with a bend less may lie this many rows higher.
const ROWS_PER_BEND: i64 = 4;

/// The last rung of a ladder that is being tried.
#[derive(Clone, Copy)]
struct LadderEnd {
    rung: Rung,
    /// The place in the search of the ladder without this rung, and the leap from there.
    shorter: Option<(usize, Leap)>,
    bends: u32,
}

/// Joins each loop to its nearest, from the smallest up, until one is left. A loop that cannot be
/// joined is cut.
pub fn join_all(web: &mut Web, loops: &mut Loops, limits: &Limits) -> Result<(), Stop> {
    let entry = |loops: &Loops, label| Reverse((loops.members(label).len(), label));
    let mut queue: BinaryHeap<_> = loops.labels().map(|label| entry(loops, label)).collect();
    let mut search = LadderSearch { ends: Vec::new(), places: Grid::new(web.size) };
    let mut loops_left = queue.len();
    while loops_left > 1
        && let Some(Reverse((length, label))) = queue.pop()
    {
        let is_outdated = length != loops.members(label).len();
        if is_outdated {
            continue;
        }
        let ladder = search.shortest(web, loops, label, limits)?;
        let ways = ladder.into_iter().chain(two_stones(web, loops, label));
        match ways.min_by_key(Vec::len) {
            Some(rungs) => {
                loops.join(web, &rungs);
                queue.push(entry(loops, loops.label(rungs[0][0])));
            }
            None => loops.cut(web, label),
        }
        loops_left -= 1;
    }
    Ok(())
}

/// The lowest way from a link of this loop to a link of another over two stones, which need not lie
/// abreast. A stroke four squares wide always holds two loops, and only this joins them neatly.
fn two_stones(web: &Web, loops: &Loops, label: usize) -> Option<Vec<Rung>> {
    let stones_beside = |square: Square| {
        let reached = web.leaps.iter().map(move |&leap| square.after(leap));
        reached.filter(|&stone| web.is_vacant(stone))
    };
    let mut ways = Vec::new();
    for &from in loops.members(label) {
        for stone in stones_beside(from) {
            for to in web.neighbours(stone).into_iter().filter(|&to| loops.label(to) != label) {
                for &other_from in web.links(from) {
                    for other_stone in stones_beside(other_from) {
                        let mut landings = web.neighbours(other_stone).into_iter();
                        if let Some(other_to) = landings.find(|&end| web.are_linked(to, end)) {
                            ways.push([[from, other_from], [stone, other_stone], [to, other_to]]);
                        }
                    }
                }
            }
        }
    }
    ways.into_iter().max_by_key(|[_, stones, _]| stones[0].row + stones[1].row).map(Vec::from)
}

/// A breadth-first search from every link of a loop.
struct LadderSearch {
    ends: Vec<LadderEnd>,
    /// The places in `ends` of the rungs of stones that begin on each square, one for each slope.
    places: Grid<ArrayVec<u32, 4>>,
}

impl LadderSearch {
    fn shortest(
        &mut self,
        web: &Web,
        loops: &Loops,
        label: usize,
        limits: &Limits,
    ) -> Result<Option<Vec<Rung>>, Stop> {
        let squares = loops.members(label);
        let is_speck = squares.len() < FEWEST_WORTH_ANY_LADDER;
        let most_rungs_of_stones = if is_speck { squares.len() / 2 } else { usize::MAX };

        self.begin(web, squares);
        let mut layer = 0..self.ends.len();
        for _ in 0..=most_rungs_of_stones {
            limits.check_interruption()?;
            let mut landings = Vec::new();
            for place in layer.clone() {
                for &leap in &web.leaps {
                    let end = self.ends[place].extended(place, leap);
                    let [one, other] = end.rung;
                    if web.is_vacant(one) && web.is_vacant(other) {
                        self.offer(end, layer.end);
                    } else if web.are_linked(one, other) && loops.label(one) != label {
                        landings.push(end);
                    }
                }
            }
            landings.sort_by_key(LadderEnd::ugliness);
            let mut ladders = landings.into_iter().map(|landing| landing.rungs(&self.ends));
            let ladder = ladders.find(|rungs| rails_keep_apart(rungs));
            layer = layer.end..self.ends.len();
            if ladder.is_some() || layer.is_empty() {
                return Ok(ladder);
            }
        }
        Ok(None)
    }

    fn begin(&mut self, web: &Web, squares: &[Square]) {
        for end in self.ends.drain(..) {
            self.places[end.rung[0]].clear();
        }
        for &square in squares {
            for &partner in web.links(square).iter().filter(|&&partner| square < partner) {
                self.ends.push(LadderEnd { rung: [square, partner], shorter: None, bends: 0 });
            }
        }
    }

    /// Keeps `end` unless a shorter or straighter ladder has its rung. The ladders as long as this
    /// one begin at the place `first_as_long`.
    fn offer(&mut self, end: LadderEnd, first_as_long: usize) {
        let places = &mut self.places[end.rung[0]];
        let mut rivals = places.iter().map(|&place| place as usize);
        match rivals.find(|&place| self.ends[place].rung == end.rung) {
            None => {
                places.push(self.ends.len() as u32);
                self.ends.push(end);
            }
            Some(rival) if rival >= first_as_long && end.bends < self.ends[rival].bends => {
                self.ends[rival] = end;
            }
            Some(_) => {}
        }
    }
}

impl LadderEnd {
    /// One leap further from this end, which is at `place` in the search.
    fn extended(self, place: usize, leap: Leap) -> Self {
        let is_bend = self.shorter.is_some_and(|(_, last_leap)| last_leap != leap);
        Self {
            rung: self.rung.map(|square| square.after(leap)),
            shorter: Some((place, leap)),
            bends: self.bends + u32::from(is_bend),
        }
    }

    fn ugliness(&self) -> i64 {
        ROWS_PER_BEND * i64::from(self.bends) - i64::from(self.rung[1].row)
    }

    fn rungs(self, ends: &[Self]) -> Vec<Rung> {
        let shorter = |end: &Self| end.shorter.map(|(place, _)| ends[place]);
        iter::successors(Some(self), shorter).map(|end| end.rung).collect()
    }
}

fn rails_keep_apart(rungs: &[Rung]) -> bool {
    let mut squares = HashSet::new();
    rungs.as_flattened().iter().all(|square| squares.insert(square))
}
