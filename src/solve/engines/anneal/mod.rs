//! Best paths, by annealing: walkers change a path by chance, and grow choosier as they cool.
//!
//! They work side by side in stages, and between stages the worst give way to copies of the best.
//! Each has its own random numbers, so the result does not depend on the number of cores.

mod crossings;
mod order;
mod patch;
mod schedule;
mod terrain;
mod walker;
mod weave;

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::symmetric::{Folded, Folding};
use super::{Brief, Diligence, Goal};
use crate::board::Square;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, News, Stop};
use crate::tour::Path;
use patch::Patch;
use schedule::{Schedule, UNIT};
use terrain::{Cycle, Terrain, WayId, ways_along};
use walker::Walker;
use weave::Weave;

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

/// The patches get so many times the work of the round that they mend.
const MENDING: f64 = 2.0;

/// Of the last work or time, so much goes to the whole board, and the rest to its patches.
const SHARE_OF_THE_WHOLE: f64 = 0.7;

/// The moves that can cross a knight's. A longer leap has more, and its tries take longer.
const USUAL_CROSSINGS: f64 = 9.0;

/// One cooling, of the whole board or of a patch.
struct Round {
    schedule: Schedule,
    patch: Patch,
    weave: Weave,
    /// The ways of each cycle that walkers begin with.
    cycles: Vec<Vec<WayId>>,
    /// Whether those are melted first.
    melts: bool,
    /// It ends after so many tries, or after this time.
    tries: f64,
    time: Option<Duration>,
}

struct Annealer<'a> {
    brief: &'a Brief,
    limits: &'a Limits,
    terrain: &'a Terrain,
    schedule: Schedule,
    rng: Rng,
    best: Option<Vec<Square>>,
    best_cost: i32,
    /// The best since the whole board was last cooled, and its cost. Patches are taken from it.
    recent: Option<(Cycle, i32)>,
    /// Those of all walkers: made so far, and allowed.
    tries: f64,
    most_tries: f64,
}

pub fn improve(brief: &Brief, limits: &Limits) -> Option<Vec<Square>> {
    let (terrain, images) = terrain_for(brief, limits)?;
    let board = &brief.question.conditions.board;
    let schedule = Schedule::new(brief.goal, terrain.sites.len(), images, board.leaper());
    let squares = board.square_count() as f64;
    let all_tries = match brief.diligence {
        Diligence::Glance => TRIES_FOR_A_GLANCE,
        Diligence::Usual => (TRIES_FOR_A_SQUARE * squares).min(MOST_TRIES) / f64::from(images),
        Diligence::Unending => f64::INFINITY,
    };
    let most_tries = all_tries / slowness(brief.goal, &terrain);
    let rng = Rng::with_seed(brief.seed);
    let mut annealer = Annealer {
        brief,
        limits,
        terrain: &terrain,
        schedule,
        rng,
        best: None,
        best_cost: i32::MAX,
        recent: None,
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
    match goal {
        Goal::Crossings | Goal::Uncrossed => {
            (terrain.crossings.most() as f64 / (4.0 * USUAL_CROSSINGS)).max(1.0)
        }
        Goal::Turns | Goal::Length => 1.0,
    }
}

impl Annealer<'_> {
    /// It fails once there is no more to do.
    fn run(&mut self) -> Result<(), Stop> {
        let mut length = self.schedule.tries_in_first_round();
        loop {
            let began = self.tries;
            match self.schedule.for_a_patch() {
                None => self.cool_the_whole(length, 1.0)?,
                // A long path that is cooled as a whole is never free of crossings all at once. So
                // it only gets a start that way, and grows by patches.
                Some(patch) if patch.goal == Goal::Uncrossed => {
                    self.cool_the_whole(patch.tries_in_first_round(), SHARE_OF_THE_WHOLE)?;
                    self.mend(patch, f64::INFINITY)?;
                }
                Some(patch) => {
                    self.cool_the_whole(length, SHARE_OF_THE_WHOLE)?;
                    self.mend(patch, MENDING * (self.tries - began))?;
                }
            }
            length *= GROWTH;
        }
    }

    /// With about so many tries, and at most this share of the work and the time that are left.
    fn cool_the_whole(&mut self, tries: f64, share: f64) -> Result<(), Stop> {
        let (terrain, schedule) = (self.terrain, self.schedule);
        let (conditions, paths) = (&self.brief.question.conditions, &self.brief.paths);
        let left = (self.most_tries - self.tries) * share;
        let weave = match schedule.has_weave() {
            true => Weave::random(terrain, conditions.board.leaper(), &mut self.rng),
            false => Weave::none(terrain),
        };
        self.recent = None;
        self.cool(&Round {
            schedule,
            patch: Patch::whole(terrain),
            weave,
            cycles: paths.iter().map(|it| terrain.ways_of(it, conditions.closed)).collect(),
            // The paths of the brief may be good ones, and so get one round as they are.
            melts: self.tries > 0.0,
            tries: if left < 2.0 * tries { left } else { tries },
            time: self.limits.time_left().map(|it| it.mul_f64(share)),
        })
    }

    /// Cools one patch after another, for about so many tries.
    fn mend(&mut self, schedule: Schedule, tries: f64) -> Result<(), Stop> {
        let length = schedule.tries_in_first_round();
        for _ in 0..(tries / length).ceil() as u64 {
            let Some((cycle, _)) = &self.recent else { break };
            let Some(patch) = Patch::at_a_flaw(self.terrain, cycle, schedule.sites, &mut self.rng)
            else {
                break;
            };
            self.cool(&Round {
                schedule,
                patch,
                weave: Weave::none(self.terrain),
                cycles: vec![ways_along(cycle).collect()],
                melts: false,
                tries: length,
                time: None,
            })?;
        }
        Ok(())
    }

    fn cool(&mut self, round: &Round) -> Result<(), Stop> {
        let (began, terrain, schedule) = (Instant::now(), self.terrain, round.schedule);
        let models = Vec::from_iter(round.cycles.iter().filter_map(|ways| {
            Walker::new(terrain, &round.patch, &round.weave, schedule.prices(0.0), ways)
        }));
        let copies = models.iter().cycle().take(schedule.walkers());
        let mut walkers = Vec::from_iter(copies.map(|model| model.with_rng(self.rng.fork())));
        if walkers.is_empty() {
            return Err(Stop::Cancelled);
        }
        let count = walkers.len() as f64;
        let longest_stage = (round.tries / count / STAGES)
            .min(MOST_TRIES_IN_A_STAGE / slowness(self.brief.goal, terrain));
        let (mut done, mut part, mut selections) = (0.0, 0.0, 1.0);
        while part < 1.0 {
            self.take_best(&mut walkers)?;
            // The first stages are short, so that the first gains can be watched one by one.
            let stage =
                longest_stage.min(self.tries / count / 4.0 + schedule.sites as f64).ceil().max(1.0);
            let (prices, odds) = (schedule.prices(part), schedule.odds(part, round.melts));
            on_all_cores(&mut walkers, |walker| {
                walker.walk(stage as u64, prices, &odds);
                Ok::<_, Stop>(())
            })?;
            self.tries += stage * count;
            done += stage * count;
            part = round
                .time
                .map_or(0.0, |time| began.elapsed().div_duration_f64(time))
                .max(done / round.tries.max(1.0));
            if part * SELECTIONS > selections {
                selections += 1.0;
                self.select(&mut walkers);
            }
        }
        self.take_best(&mut walkers)
    }

    fn select(&mut self, walkers: &mut [Walker<'_>]) {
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
    fn take_best(&mut self, walkers: &mut [Walker<'_>]) -> Result<(), Stop> {
        let finds =
            walkers.iter_mut().filter_map(|walker| Some((walker.found.take()?, walker.to_beat)));
        let to_match = self.recent.as_ref().map_or(i32::MAX, |&(_, cost)| cost);
        if let Some((cycle, cost)) = finds.min_by_key(|it| it.1).filter(|it| it.1 <= to_match) {
            if cost < self.best_cost {
                let path = self.terrain.path_of(&cycle, &self.brief.question);
                let size = self.brief.question.conditions.board.size();
                self.limits
                    .tell(News::BetterPath(Path::from_squares(size, path.iter().copied()).into()));
                self.best = Some(path);
                self.best_cost = cost;
            }
            self.recent = Some((cycle, cost));
        }
        // One that is only as good is welcome too, since it may open the way to a better.
        let to_beat = self.recent.as_ref().map_or(i32::MAX, |&(_, cost)| cost + 1);
        walkers.iter_mut().for_each(|walker| walker.to_beat = to_beat);
        let sign = if self.brief.goal.needs_tour() { 1 } else { -1 };
        if self.tries >= self.most_tries
            || i64::from(self.best_cost / UNIT) <= sign * self.brief.bound as i64
        {
            return Err(Stop::Cancelled);
        }
        self.limits.report(News::PartDone(self.tries / self.most_tries))
    }
}
