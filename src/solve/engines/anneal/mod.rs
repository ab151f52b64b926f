//! Best paths, by annealing: walkers change a path by chance, and grow choosier as they cool.
//!
//! They work side by side in stages, and between stages the worst give way to copies of the best.
//! Each has its own random numbers, so the result does not depend on the number of cores.

mod crossings;
mod order;
mod schedule;
mod terrain;
mod walker;

use std::time::Instant;

use fastrand::Rng;

use super::symmetric::{Folded, Folding};
use super::{Brief, Diligence, Goal};
use crate::board::Square;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, News, Stop};
use crate::tour::Path;
use crossings::SLOPES;
use schedule::{Schedule, UNIT};
use terrain::{Terrain, WayId};
use walker::Walker;

/// The usual work, in tries for each square, and at most.
const TRIES_FOR_A_SQUARE: f64 = 500_000.0;
const MOST_TRIES: f64 = 4e8;
const TRIES_FOR_A_GLANCE: f64 = 1e6;

/// A walker's stage takes a few milliseconds at most, and a round has at least so many.
const MOST_TRIES_IN_A_STAGE: f64 = 100_000.0;
const STAGES: f64 = 48.0;

/// So often in a round, the walkers are compared.
const SELECTIONS: f64 = 16.0;

/// Each round is so much longer than the one before.
const GROWTH: f64 = 1.06;

/// On more sites, a good pattern is rare enough that every other round goes on from the best.
const MOST_FOR_FRESH_ROUNDS: usize = 700;

/// The moves that can cross a knight's. A longer leap has more, and its tries take longer.
const USUAL_CROSSINGS: f64 = 9.0;

/// What a round begins with.
#[derive(Clone, Copy, PartialEq)]
enum Beginning {
    /// The paths of the brief as they are, since they may be good ones.
    First,
    /// The same, melted.
    Afresh,
    FromBest,
}

struct Annealer<'a> {
    brief: &'a Brief,
    limits: &'a Limits,
    terrain: &'a Terrain,
    schedule: Schedule,
    rng: Rng,
    best: Option<Vec<Square>>,
    best_cost: i32,
    /// Those of each walker: made so far, and allowed.
    tries: f64,
    most_tries: f64,
}

pub fn improve(brief: &Brief, limits: &Limits) -> Option<Vec<Square>> {
    let (terrain, images) = terrain_for(brief, limits)?;
    let schedule = Schedule { goal: brief.goal, sites: terrain.sites.len(), images };
    let squares = brief.question.conditions.board.square_count() as f64;
    let all_tries = match brief.diligence {
        Diligence::Glance => TRIES_FOR_A_GLANCE,
        Diligence::Usual => (TRIES_FOR_A_SQUARE * squares).min(MOST_TRIES) / f64::from(images),
        Diligence::Unending => f64::INFINITY,
    };
    let most_tries = all_tries / schedule.walkers() as f64 / slowness(brief.goal, &terrain);
    let rng = Rng::with_seed(brief.seed);
    let mut annealer = Annealer {
        brief,
        limits,
        terrain: &terrain,
        schedule,
        rng,
        best: None,
        best_cost: i32::MAX,
        tries: 0.0,
        most_tries,
    };
    // However it ends, the best so far is the answer.
    let _ = annealer.run();
    annealer.best
}

/// With how many moves each of its edges stands for.
fn terrain_for(brief: &Brief, limits: &Limits) -> Option<(Terrain, i32)> {
    let (question, board) = (&brief.question, &brief.question.conditions.board);
    let Some(symmetry) = question.conditions.symmetry else {
        return Some((Terrain::plain(question).keeping_ends(question), 1));
    };
    // Only the folding that the first tour has makes one cycle of it.
    symmetry.motions().iter().find_map(|&motion| {
        Folding::all(board, motion).ok()?.into_iter().find_map(|folding| {
            let terrain =
                Terrain::folded(board, &Folded::new(board, folding, &mut limits.clone()).ok()?);
            let fits = terrain.is_cycle(&terrain.ways_of(brief.paths.first()?, true));
            fits.then(|| (terrain.keeping_ends(question), motion.order() as i32))
        })
    })
}

/// How many times as long a try takes as a knight's.
fn slowness(goal: Goal, terrain: &Terrain) -> f64 {
    let counts_crossings = matches!(goal, Goal::Crossings | Goal::Uncrossed);
    if counts_crossings {
        (terrain.crossings.most() as f64 / (4.0 * USUAL_CROSSINGS)).max(1.0)
    } else {
        1.0
    }
}

impl<'a> Annealer<'a> {
    /// It fails once there is no more to do.
    fn run(&mut self) -> Result<(), Stop> {
        let mut length = self.schedule.tries_in_first_round();
        for round in 0_u64.. {
            let left = self.most_tries - self.tries;
            let goes_on = round % 2 == 1 && self.schedule.sites > MOST_FOR_FRESH_ROUNDS;
            let paths = match &self.best {
                Some(best) if goes_on => vec![best.clone()],
                _ => self.brief.paths.clone(),
            };
            let walkers = self.walkers(&paths).ok_or(Stop::Cancelled)?;
            let beginning = match round {
                0 => Beginning::First,
                _ if goes_on => Beginning::FromBest,
                _ => Beginning::Afresh,
            };
            self.cool(walkers, if left < 2.0 * length { left } else { length }, beginning)?;
            length *= GROWTH;
        }
        Ok(())
    }

    fn walkers(&mut self, paths: &[Vec<Square>]) -> Option<Vec<Walker<'a>>> {
        let (prices, is_closed) =
            (self.schedule.prices(0.0, None), self.brief.question.conditions.closed);
        let walker = |ways: Vec<WayId>| Walker::new(self.terrain, prices, &ways);
        let models = Vec::from_iter(
            paths.iter().filter_map(|it| walker(self.terrain.ways_of(it, is_closed))),
        );
        let copies = models.iter().cycle().take(self.schedule.walkers());
        Some(Vec::from_iter(copies.map(|model| model.with_rng(self.rng.fork()))))
            .filter(|it| !it.is_empty())
    }

    /// One round of so many tries, or fewer if the time would run out first.
    fn cool(
        &mut self,
        mut walkers: Vec<Walker<'a>>,
        tries: f64,
        beginning: Beginning,
    ) -> Result<(), Stop> {
        let (began, time) = (Instant::now(), self.limits.time_left());
        let slope =
            (beginning != Beginning::FromBest).then(|| usize::from(self.rng.u8(..SLOPES as u8)));
        let longest_stage =
            (tries / STAGES).min(MOST_TRIES_IN_A_STAGE / slowness(self.brief.goal, self.terrain));
        let (mut done, mut part, mut selections) = (0.0, 0.0, 1.0);
        while part < 1.0 {
            self.take_best(&mut walkers)?;
            // The first stages are short, so that the first gains can be watched one by one.
            let stage =
                longest_stage.min(self.tries / 4.0 + self.schedule.sites as f64).ceil().max(1.0);
            let (prices, odds) = (
                self.schedule.prices(part, slope),
                self.schedule.odds(part, beginning == Beginning::Afresh),
            );
            on_all_cores(&mut walkers, |walker| {
                walker.walk(stage as u64, prices, &odds);
                Ok::<_, Stop>(())
            })?;
            self.tries += stage;
            done += stage;
            part = time
                .map_or(0.0, |time| began.elapsed().div_duration_f64(time))
                .max(done / tries.max(1.0));
            if part * SELECTIONS > selections {
                selections += 1.0;
                self.select(&mut walkers);
            }
        }
        self.take_best(&mut walkers)
    }

    fn select(&mut self, walkers: &mut [Walker<'a>]) {
        walkers.sort_by_key(|walker| walker.burden);
        for place in 0..walkers.len() / 4 {
            let mut copy = walkers[place].with_rng(self.rng.fork());
            let worst = &mut walkers[walkers.len() - 1 - place];
            copy.found = worst.found.take();
            copy.to_beat = worst.to_beat;
            *worst = copy;
        }
        walkers.iter_mut().for_each(|walker| walker.burden = 0);
    }

    /// Tells of any better path. It fails once the work should end.
    fn take_best(&mut self, walkers: &mut [Walker<'a>]) -> Result<(), Stop> {
        let finds =
            walkers.iter_mut().filter_map(|walker| Some((walker.found.take()?, walker.to_beat)));
        if let Some((cycle, cost)) =
            finds.min_by_key(|&(_, cost)| cost).filter(|it| it.1 < self.best_cost)
        {
            let path = self.terrain.path_of(&cycle, &self.brief.question);
            let size = self.brief.question.conditions.board.size();
            self.limits
                .tell(News::BetterPath(Path::from_squares(size, path.iter().copied()).into()));
            self.best = Some(path);
            self.best_cost = cost;
        }
        walkers.iter_mut().for_each(|walker| walker.to_beat = self.best_cost);
        let sign = if self.brief.goal.needs_tour() { 1 } else { -1 };
        if self.tries >= self.most_tries
            || i64::from(self.best_cost / UNIT) <= sign * self.brief.bound as i64
        {
            return Err(Stop::Cancelled);
        }
        self.limits.report(News::PartDone(self.tries / self.most_tries))
    }
}
