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

/// The first stages are short, so that the first gains can be watched one by one. A stage has at
/// most this share of a sum: the steps made so far for each walker, plus the number of vertices.
const EARLY_STAGE_SHARE: f64 = 0.25;

/// How often in a round the walkers are compared, and the worst replaced.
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
    to_mend: Option<(Cycle, i32)>,
    /// The steps that all walkers together have made.
    steps_made: f64,
    /// The steps that all walkers together may make.
    most_steps: f64,
}

impl<'a> Annealer<'a> {
    /// `best` is the best path of the graphs before this one. Only a path that beats it is reported
    /// to `limits`.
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
            to_mend: None,
            steps_made: 0.0,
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
        let steps_before = self.steps_made;
        self.cool_the_whole(&pattern, steps, SHARE_OF_THE_WHOLE)?;
        self.mend(&pattern, patch_schedule, WORK_FOR_MENDING * (self.steps_made - steps_before))
    }

    /// One round of about `steps` steps over the whole board. It takes at most `share` of the work
    /// and of the time that are left.
    fn cool_the_whole(&mut self, pattern: &Pattern, steps: f64, share: f64) -> ControlFlow<()> {
        let is_closed = self.input.question.conditions.closed;
        let paths = self.input.paths.iter();
        let steps_left = (self.most_steps - self.steps_made) * share;
        let is_first_round = self.steps_made == 0.0;
        self.to_mend = None;
        self.cool(&AnnealRound {
            schedule: self.schedule,
            patch: AnnealPatch::whole(self.graph),
            pattern,
            cycles: paths.filter_map(|path| self.graph.cycle_of(path, is_closed)).collect(),
            // The paths that were given may be good ones, and so the first round does not melt
            // them.
            melts: !is_first_round,
            // What would be too little for the next round is added to this one.
            steps: if steps_left < 2.0 * steps { steps_left } else { steps },
            time: self.limits.time_left().map(|left| left.mul_f64(share)),
        })
    }

    /// Cools one patch after another by `schedule`, for about `steps` steps in all.
    fn mend(&mut self, pattern: &Pattern, schedule: Schedule, steps: f64) -> ControlFlow<()> {
        let last_step = self.steps_made + steps;
        while self.steps_made < last_step
            && let Some((cycle, _)) = &self.to_mend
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
            self.steps_made += round.steps.max(1.0);
            return self.collect_finds(&mut walkers);
        }
        let walker_count = walkers.len() as f64;
        let longest_stage = (round.steps / walker_count / LEAST_STAGES)
            .min(MOST_STEPS_IN_A_STAGE / self.schedule.slowness);
        let steps_before = self.steps_made;
        let mut part_done = 0.0;
        let mut selections = 0.0;
        while part_done < 1.0 {
            self.collect_finds(&mut walkers)?;
            let steps_of_a_walker = self.steps_made / walker_count;
            let early_stage =
                (steps_of_a_walker + round.schedule.vertices as f64) * EARLY_STAGE_SHARE;
            let stage_steps = longest_stage.min(early_stage).ceil().max(1.0);
            let climate = round.schedule.climate(part_done, round.melts);
            walk_side_by_side(&mut walkers, stage_steps as u64, &climate);
            self.steps_made += stage_steps * walker_count;

            part_done = (self.steps_made - steps_before) / round.steps.max(1.0);
            if let Some(time) = round.time {
                part_done = part_done.max(began.elapsed().div_duration_f64(time));
            }
            let is_selection_due = part_done * SELECTIONS_IN_A_ROUND > selections + 1.0;
            if is_selection_due {
                selections += 1.0;
                self.replace_the_worst(&mut walkers);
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
        let mut originals = Vec::new();
        for cycle in &round.cycles {
            if let Some(walker) =
                Walker::new(self.graph, &round.patch, round.pattern, prices, cycle)
            {
                originals.push(walker);
            }
        }
        let dealt = originals.iter().cycle().take(round.schedule.walkers());
        dealt.map(|original| original.with_rng(self.rng.fork())).collect()
    }

    /// Replaces the worst of the walkers by copies of the best.
    fn replace_the_worst(&mut self, walkers: &mut [Walker<'_>]) {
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
        // The 1 is added so that a cycle of equal cost is kept too. It may open the way to a
        // better.
        let to_beat = self.to_mend.as_ref().map_or(i32::MAX, |&(_, cost)| cost + 1);
        for walker in walkers {
            walker.to_beat = to_beat;
        }

        let Range { start, end } = self.progress;
        let part_done = start + (end - start) * self.steps_made / self.most_steps;
        let is_over = self.steps_made >= self.most_steps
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
        if self.to_mend.as_ref().is_none_or(|&(_, old_cost)| cost <= old_cost) {
            self.to_mend = Some((cycle, cost));
        }
    }

    fn has_reached_the_bound(&self) -> bool {
        let Some(best) = &self.best else { return false };
        // In units, the cost of a tour is its crossings or turns, and that of a long path is minus
        // its squares.
        let figure = u64::from((best.cost / UNIT).unsigned_abs());
        !self.input.goal.prefers(self.input.bound, figure)
    }
}

/// Has each of `walkers` make `steps` steps, on all cores.
fn walk_side_by_side(walkers: &mut [Walker<'_>], steps: u64, climate: &Climate) {
    // A walk cannot fail, so the pattern always matches.
    let Ok(_) = on_all_cores(walkers, |walker| {
        walker.walk(steps, climate);
        Ok::<_, Infallible>(())
    });
}
