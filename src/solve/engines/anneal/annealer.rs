//! The rounds of cooling on one graph: of the whole board, and then of patches around its flaws.
//!
//! A round is made of *stages*, each at one temperature, in which the walkers work side by side.
//! From time to time the worst give way to copies of the best, as in population annealing. Each
//! walker has its own random numbers, so the result does not depend on the number of cores.

use std::convert::Infallible;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::climate::{Climate, UNIT};
use super::graph::{AnnealGraph, Cycle, HalfEdgeId, edges_along};
use super::patch::AnnealPatch;
use super::pattern::Pattern;
use super::schedule::Schedule;
use super::walker::Walker;
use crate::board::Square;
use crate::solve::engines::AnnealInput;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, News};
use crate::tour::Path;

/// Each round of the whole board is this many times as long as the one before.
const ROUND_GROWTH: f64 = 1.06;

/// The patches get this many times the work of the round that they mend.
const WORK_FOR_MENDING: f64 = 2.0;

/// The most steps of one walker in a stage. They take a few milliseconds, and the limits are only
/// checked between stages.
const MOST_STEPS_IN_A_STAGE: f64 = 20_000.0;

/// The temperature falls from stage to stage, so a round has at least this many.
const LEAST_STAGES: f64 = 48.0;

/// The first stages are short, so that the first gains can be watched one by one. A stage is at most
/// this part of what a walker has done so far, with one step added for each vertex.
const EARLY_STAGE_SHARE: f64 = 0.25;

/// How often in a round the walkers are compared.
const SELECTIONS_IN_A_ROUND: f64 = 16.0;

/// At each comparison, one walker in this many is replaced.
const WALKERS_PER_REPLACEMENT: usize = 4;

/// Of the work or time that is left, at most this share goes to a round of the whole board. The
/// rest is kept for its patches.
const SHARE_OF_THE_WHOLE: f64 = 0.7;

/// The best path that has been met on any graph.
pub struct CheapestPath {
    pub path: Vec<Square>,
    cost: i32,
}

/// One cooling, of the whole board or of a patch.
struct AnnealRound<'a> {
    schedule: Schedule,
    patch: AnnealPatch,
    pattern: &'a Pattern,
    /// The cycles that the walkers begin with.
    cycles: Vec<Vec<HalfEdgeId>>,
    /// Whether the round begins hot enough to undo the pattern that the cycles have.
    melts: bool,
    /// The round ends after this many steps of all walkers together.
    steps: f64,
    /// The round ends after this time at the latest.
    time: Option<Duration>,
}

/// The search on one graph. Its methods return `Break` once there is no more to do.
pub struct Annealer<'a> {
    input: &'a AnnealInput,
    limits: &'a Limits,
    graph: &'a AnnealGraph,
    /// The progress of the whole search, between 0 and 1, as work on this graph begins and ends.
    progress: Range<f64>,
    schedule: Schedule,
    rng: Rng,
    best: Option<CheapestPath>,
    /// The best cycle since the whole board was last cooled, and its cost. Patches are taken from it.
    recent: Option<(Cycle, i32)>,
    /// The steps that all walkers together have made.
    steps: f64,
    /// The steps that all walkers together may make.
    most_steps: f64,
}

impl<'a> Annealer<'a> {
    /// `best` is the best path of the graphs before this one. Only paths that beat it are told of.
    pub fn new(
        input: &'a AnnealInput,
        graph: &'a AnnealGraph,
        progress: Range<f64>,
        best: Option<CheapestPath>,
        limits: &'a Limits,
    ) -> Self {
        let schedule = Schedule::new(input.goal, graph, input.question.conditions.board.leaper());
        Self {
            input,
            limits,
            graph,
            progress,
            schedule,
            rng: Rng::with_seed(input.seed),
            best,
            recent: None,
            steps: 0.0,
            most_steps: schedule.most_steps(input.budget),
        }
    }

    /// Cools again and again, each time for longer, until the work is done.
    pub fn run(mut self) -> Option<CheapestPath> {
        let mut steps = self.schedule.steps_in_a_round();
        while self.cool_and_mend(steps).is_continue() {
            steps *= ROUND_GROWTH;
        }
        self.best
    }

    /// One round of about `steps` steps over the whole board, and then rounds over its patches.
    fn cool_and_mend(&mut self, steps: f64) -> ControlFlow<()> {
        let board = &self.input.question.conditions.board;
        let pattern = self.schedule.pattern(self.graph, board, &mut self.rng);
        let Some(patch_schedule) = self.schedule.for_a_patch() else {
            return self.cool_the_whole(&pattern, steps, 1.0);
        };
        if self.schedule.grows_by_patches() {
            // A round of no length takes up the best of the paths that were given.
            self.cool_the_whole(&pattern, 0.0, 1.0)?;
            return self.mend(&pattern, patch_schedule, f64::INFINITY);
        }
        let steps_before = self.steps;
        self.cool_the_whole(&pattern, steps, SHARE_OF_THE_WHOLE)?;
        self.mend(&pattern, patch_schedule, WORK_FOR_MENDING * (self.steps - steps_before))
    }

    /// One round of about `steps` steps over the whole board. It takes at most `share` of the work
    /// and of the time that are left.
    fn cool_the_whole(&mut self, pattern: &Pattern, steps: f64, share: f64) -> ControlFlow<()> {
        let is_closed = self.input.question.conditions.closed;
        let paths = self.input.paths.iter();
        let steps_left = (self.most_steps - self.steps) * share;
        self.recent = None;
        self.cool(&AnnealRound {
            schedule: self.schedule,
            patch: AnnealPatch::whole(self.graph),
            pattern,
            cycles: paths.filter_map(|path| self.graph.cycle_of(path, is_closed)).collect(),
            // The paths that were given may be good ones, and so get one round as they are.
            melts: self.steps > 0.0,
            // What would be too little for the next round is added to this one.
            steps: if steps_left < 2.0 * steps { steps_left } else { steps },
            time: self.limits.time_left().map(|left| left.mul_f64(share)),
        })
    }

    /// Cools one patch after another by `schedule`, for about `steps` steps in all.
    fn mend(&mut self, pattern: &Pattern, schedule: Schedule, steps: f64) -> ControlFlow<()> {
        let last_step = self.steps + steps;
        while self.steps < last_step
            && let Some((cycle, _)) = &self.recent
            && let Some(patch) =
                AnnealPatch::at_a_flaw(self.graph, cycle, schedule.vertices, &mut self.rng)
        {
            self.cool(&AnnealRound {
                schedule,
                patch,
                pattern,
                cycles: vec![edges_along(cycle).collect()],
                melts: false,
                steps: schedule.steps_in_a_round(),
                time: None,
            })?;
        }
        ControlFlow::Continue(())
    }

    /// Runs `round`, stage by stage.
    fn cool(&mut self, round: &AnnealRound<'_>) -> ControlFlow<()> {
        let began = Instant::now();
        let mut walkers = self.walkers_for(round);
        if walkers.is_empty() {
            // The patch has nothing but fixed edges. It counts as work, so that the search ends.
            self.steps += round.steps.max(1.0);
            return self.collect_finds(&mut walkers);
        }
        let walker_count = walkers.len() as f64;
        let longest_stage = (round.steps / walker_count / LEAST_STAGES)
            .min(MOST_STEPS_IN_A_STAGE / self.schedule.slowness);
        let steps_before = self.steps;
        let mut part_done = 0.0;
        let mut selections = 0.0;
        while part_done < 1.0 {
            self.collect_finds(&mut walkers)?;
            let steps_of_a_walker = self.steps / walker_count;
            let early_stage =
                (steps_of_a_walker + round.schedule.vertices as f64) * EARLY_STAGE_SHARE;
            let stage = longest_stage.min(early_stage).ceil().max(1.0);
            let climate = round.schedule.climate(part_done, round.melts);
            walk_side_by_side(&mut walkers, stage as u64, &climate);
            self.steps += stage * walker_count;

            part_done = (self.steps - steps_before) / round.steps.max(1.0);
            if let Some(time) = round.time {
                part_done = part_done.max(began.elapsed().div_duration_f64(time));
            }
            if part_done * SELECTIONS_IN_A_ROUND > selections + 1.0 {
                selections += 1.0;
                self.select(&mut walkers);
            }
        }
        self.collect_finds(&mut walkers)
    }

    /// The walkers that begin `round`. Its cycles are dealt out to them in turn.
    fn walkers_for<'r>(&mut self, round: &'r AnnealRound<'r>) -> Vec<Walker<'r>>
    where
        'a: 'r,
    {
        let prices = round.schedule.climate(0.0, false).prices;
        let mut models = Vec::new();
        for cycle in &round.cycles {
            if let Some(walker) =
                Walker::new(self.graph, &round.patch, round.pattern, prices, cycle)
            {
                models.push(walker);
            }
        }
        let dealt = models.iter().cycle().take(round.schedule.walkers());
        dealt.map(|model| model.with_rng(self.rng.fork())).collect()
    }

    /// Replaces the worst of the walkers by copies of the best.
    fn select(&mut self, walkers: &mut [Walker<'_>]) {
        walkers.sort_by_key(|walker| walker.cost_sum);
        for place in 0..walkers.len() / WALKERS_PER_REPLACEMENT {
            let mut copy = walkers[place].with_rng(self.rng.fork());
            let worst = &mut walkers[walkers.len() - 1 - place];
            // What the worst has found may not have been collected yet.
            copy.found = worst.found.take();
            copy.to_beat = worst.to_beat;
            *worst = copy;
        }
        for walker in walkers {
            walker.cost_sum = 0;
        }
    }

    /// Collects what the walkers have found, and breaks once the work should end.
    fn collect_finds(&mut self, walkers: &mut [Walker<'_>]) -> ControlFlow<()> {
        let mut finds = Vec::new();
        for walker in walkers.iter_mut() {
            if let Some(cycle) = walker.found.take() {
                finds.push((cycle, walker.to_beat));
            }
        }
        if let Some((cycle, cost)) = finds.into_iter().min_by_key(|&(_, cost)| cost) {
            self.keep(cycle, cost);
        }
        // A cycle that is only as good is welcome too, since it may open the way to a better.
        let to_beat = self.recent.as_ref().map_or(i32::MAX, |&(_, cost)| cost + 1);
        for walker in walkers {
            walker.to_beat = to_beat;
        }

        let Range { start, end } = self.progress;
        let part_done = start + (end - start) * self.steps / self.most_steps;
        let is_over = self.steps >= self.most_steps
            || self.has_reached_the_bound()
            || self.limits.report(News::PartDone(part_done)).is_err();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Keeps `cycle` as the best path, and as the one to take patches from, where it is good enough.
    fn keep(&mut self, cycle: Cycle, cost: i32) {
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            let path = self.graph.path_of(&cycle, &self.input.question);
            // The first is one of the paths that were given, and so no news.
            if self.best.is_some() {
                let size = self.input.question.conditions.board.size();
                self.limits.tell(News::BetterPath(Path::from_squares(size, path.clone()).into()));
            }
            self.best = Some(CheapestPath { path, cost });
        }
        if self.recent.as_ref().is_none_or(|&(_, recent_cost)| cost <= recent_cost) {
            self.recent = Some((cycle, cost));
        }
    }

    fn has_reached_the_bound(&self) -> bool {
        let Some(best) = &self.best else { return false };
        // The cost of a tour is its figure, and that of a long path is minus its squares.
        let figure = u64::from((best.cost / UNIT).unsigned_abs());
        !self.input.goal.prefers(self.input.bound, figure)
    }
}

/// Has each of `walkers` make `steps` steps, on all cores.
fn walk_side_by_side(walkers: &mut [Walker<'_>], steps: u64, climate: &Climate) {
    let Ok(_) = on_all_cores(walkers, |walker| {
        walker.walk(steps, climate);
        Ok::<_, Infallible>(())
    });
}
