//! Joins loops that lie apart, with stepping stones.
//!
//! A link of one loop is carried over vacant squares, a leap at a time, until it lands on a link of
//! another. Its two ends leave two parallel rails of stones: a *ladder*. Ladders grow from all loops
//! at once and meet half way, so that the shortest are built first, as in Kruskal's algorithm.

use std::collections::HashSet;
use std::iter;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::grid::Grid;
use super::loops::{Loops, Rung};
use super::web::Web;
use crate::board::{Leap, Square};
use crate::solve::{Limits, Stop};

/// A loop of fewer squares is a speck, which is worth only a short ladder.
const FEWEST_WORTH_ANY_LADDER: usize = 8;

/// The rounds of growth within which a ladder counts as short. It then has at most six stones.
const ROUNDS_FOR_A_SPECK: u32 = 2;

/// Of the shortest ladders the lowest is taken, so that letters are joined along their baseline.
/// But one with a bend less may lie this many rows higher.
const ROWS_PER_BEND: i64 = 4;

/// Joins the loops until one is left. A loop that cannot be joined is cut.
pub fn join_all(web: &mut Web, loops: &mut Loops, limits: &Limits) -> Result<(), Stop> {
    if loops.count() > 1 {
        join_over_two_stones(web, loops);
    }
    // One search nearly always joins all, but a ladder that it builds can block another.
    while loops.count() > 1 {
        let count_before = loops.count();
        LadderSearch::new(web).run(web, loops, limits)?;
        if loops.count() == count_before {
            // No ladder joins what is left, so only the largest loop stays.
            loops.cut_smaller_than(web, usize::MAX);
        }
    }
    Ok(())
}

/// Joins loops wherever two stones are enough, from the bottom row up. The two need not lie abreast.
/// A stroke four squares wide always holds two loops, and only this joins them neatly.
fn join_over_two_stones(web: &mut Web, loops: &mut Loops) {
    for square in web.squares().into_iter().rev() {
        while let Some(rungs) = two_stones_from(web, loops, square) {
            loops.join(web, &rungs);
        }
    }
}

fn two_stones_from(web: &Web, loops: &Loops, from: Square) -> Option<[Rung; 3]> {
    for stone in web.vacancies(from) {
        for to in web.neighbours(stone) {
            if loops.label(to) == loops.label(from) {
                continue;
            }
            for &other_from in web.links(from) {
                for other_stone in web.vacancies(other_from) {
                    let mut landings = web.neighbours(other_stone).into_iter();
                    if let Some(other_to) = landings.find(|&end| web.are_linked(to, end)) {
                        return Some([[from, other_from], [stone, other_stone], [to, other_to]]);
                    }
                }
            }
        }
    }
    None
}

/// The part of a ladder that has grown from one loop.
#[derive(Clone, Copy)]
struct HalfLadder {
    /// A square of that loop.
    foot: Square,
    last_rung: Rung,
    /// The place in the search of this half without its last rung, and the leap from there.
    shorter: Option<(u32, Leap)>,
    leaps: u16,
    bends: u16,
}

/// Two halves from different loops, with the same last rung.
struct Meeting([HalfLadder; 2]);

/// A breadth-first search from every link.
struct LadderSearch {
    halves: Vec<HalfLadder>,
    /// The places in `halves` of the last rungs that begin on each square, one for each slope.
    places: Grid<ArrayVec<u32, 4>>,
}

impl LadderSearch {
    fn new(web: &Web) -> Self {
        let mut search = Self { halves: Vec::new(), places: Grid::new(web.size) };
        for foot in web.squares() {
            for &partner in web.links(foot).iter().filter(|&&partner| foot < partner) {
                let last_rung = [foot, partner];
                search.keep(HalfLadder { foot, last_rung, shorter: None, leaps: 0, bends: 0 });
            }
        }
        search
    }

    fn run(mut self, web: &mut Web, loops: &mut Loops, limits: &Limits) -> Result<(), Stop> {
        let mut newest = 0..self.halves.len();
        let mut rounds = 0;
        while loops.count() > 1 && !newest.is_empty() {
            limits.check_interruption()?;
            let mut meetings = self.grow(web, loops, newest.clone());
            meetings.sort_by_key(Meeting::length_and_ugliness);
            for meeting in meetings {
                self.build(web, loops, &meeting);
            }
            newest = newest.end..self.halves.len();
            rounds += 1;
            if rounds == ROUNDS_FOR_A_SPECK {
                loops.cut_smaller_than(web, FEWEST_WORTH_ANY_LADDER);
            }
        }
        Ok(())
    }

    /// Gives each half at the `places` one more rung, in every way. Of the halves that come to the
    /// same rung from one loop, only the shortest and then the straightest is kept.
    fn grow(&mut self, web: &Web, loops: &Loops, places: Range<usize>) -> Vec<Meeting> {
        let mut meetings = Vec::new();
        for place in places {
            let half = self.halves[place];
            if !web.contains(half.foot) {
                continue;
            }
            for &leap in &web.leaps {
                let [one, other] = half.last_rung.map(|square| square.after(leap));
                let is_vacant = web.is_vacant(one) && web.is_vacant(other);
                if !is_vacant && !web.are_linked(one, other) {
                    continue;
                }
                let longer = half.extended(place, leap);
                match self.holder_of(longer.last_rung) {
                    None if is_vacant => self.keep(longer),
                    Some(rival) if loops.label(rival.foot) != loops.label(longer.foot) => {
                        meetings.push(Meeting([longer, *rival]));
                    }
                    Some(rival) if rival.leaps == longer.leaps && longer.bends < rival.bends => {
                        *rival = longer;
                    }
                    _ => {}
                }
            }
        }
        meetings
    }

    fn keep(&mut self, half: HalfLadder) {
        self.places[half.last_rung[0]].push(self.halves.len() as u32);
        self.halves.push(half);
    }

    /// The half that was kept for `rung`.
    fn holder_of(&mut self, rung: Rung) -> Option<&mut HalfLadder> {
        let mut places = self.places[rung[0]].iter().map(|&place| place as usize);
        let place = places.find(|&place| self.halves[place].last_rung == rung)?;
        Some(&mut self.halves[place])
    }

    /// Joins the two loops, unless an earlier ladder has done that or is in the way.
    fn build(&self, web: &mut Web, loops: &mut Loops, Meeting([ours, theirs]): &Meeting) {
        if loops.label(ours.foot) == loops.label(theirs.foot) {
            return;
        }
        let mut rungs: Vec<Rung> = self.rungs_down_from(*ours).collect();
        rungs.reverse();
        rungs.extend(self.rungs_down_from(*theirs).skip(1));
        if can_be_built(web, &rungs) {
            loops.join(web, &rungs);
        }
    }

    fn rungs_down_from(&self, half: HalfLadder) -> impl Iterator<Item = Rung> {
        let shorter =
            |half: &HalfLadder| half.shorter.map(|(place, _)| self.halves[place as usize]);
        iter::successors(Some(half), shorter).map(|half| half.last_rung)
    }
}

impl HalfLadder {
    /// One leap further than this half, which is at `place` in the search.
    fn extended(self, place: usize, leap: Leap) -> Self {
        let is_bend = self.shorter.is_some_and(|(_, last_leap)| last_leap != leap);
        Self {
            foot: self.foot,
            last_rung: self.last_rung.map(|square| square.after(leap)),
            shorter: Some((place as u32, leap)),
            leaps: self.leaps.saturating_add(1),
            bends: self.bends.saturating_add(is_bend.into()),
        }
    }
}

impl Meeting {
    fn length_and_ugliness(&self) -> (u32, i64) {
        let [ours, theirs] = self.0;
        let mut bends = i64::from(ours.bends) + i64::from(theirs.bends);
        if let (Some((_, our_leap)), Some((_, their_leap))) = (ours.shorter, theirs.shorter)
            && (our_leap.down, our_leap.right) != (-their_leap.down, -their_leap.right)
        {
            bends += 1;
        }
        let length = u32::from(ours.leaps) + u32::from(theirs.leaps);
        let row = ours.foot.row.midpoint(theirs.foot.row);
        (length, ROWS_PER_BEND * bends - i64::from(row))
    }
}

/// Whether the two ends are still links, and each stone has a vacant square to itself.
fn can_be_built(web: &Web, rungs: &[Rung]) -> bool {
    let [first, stones @ .., last] = rungs else { unreachable!("a ladder has two ends") };
    let mut taken = HashSet::new();
    web.are_linked(first[0], first[1])
        && web.are_linked(last[0], last[1])
        && stones.as_flattened().iter().all(|&stone| web.is_vacant(stone) && taken.insert(stone))
}
