//! The rounds of cooling on one graph: of the whole board, and then of patches around its flaws.
//!
//! Walkers work side by side in stages, and between stages the worst give way to copies of the best.
//! Each has its own random numbers, so the result does not depend on the number of cores.

use std::convert::Infallible;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::climate::UNIT;
use super::graph::{Cycle, Graph, HalfEdgeId, edges_along};
use super::patch::Patch;
use super::pattern::Pattern;
use super::schedule::Schedule;
use super::walker::Walker;
use crate::board::Square;
use crate::solve::engines::AnnealInput;
use crate::solve::machine::on_all_cores;
use crate::solve::{Limits, News};
use crate::tour::Path;

/// Each round of the whole board is this many times as long as the one before.
const GROWTH: f64 = 1.06;

/// The patches get this many times the work of the round that they mend.
const MENDING: f64 = 2.0;

/// A walker's stage takes a few milliseconds at most.
const MOST_STEPS_IN_A_STAGE: f64 = 20_000.0;

/// The temperature falls from stage to stage, so a round has at least this many.
const LEAST_STAGES: f64 = 48.0;

/// How often in a round the walkers are compared.
const SELECTIONS: f64 = 16.0;

/// Of the last work or time, this share goes to the whole board, and the rest to its patches.
const SHARE_OF_THE_WHOLE: f64 = 0.7;

pub struct Best {
    pub path: Vec<Square>,
    cost: i32,
}

/// One cooling, of the whole board or of a patch.
struct Round<'a> {
    schedule: Schedule,
    patch: Patch,
    pattern: &'a Pattern,
    /// The cycles that the walkers begin with.
    cycles: Vec<Vec<HalfEdgeId>>,
    /// Whether those are melted first.
    melts: bool,
    /// The round ends after these steps of all walkers together, or after this time.
    steps: f64,
    time: Option<Duration>,
}

pub struct Annealer<'a> {
    input: &'a AnnealInput,
    limits: &'a Limits,
    graph: &'a Graph,
    /// The part of all the work, from 0 to 1, that this graph has.
    part: Range<f64>,
    schedule: Schedule,
    rng: Rng,
    best: Option<Best>,
    /// The best cycle since the whole board was last cooled, and its cost. Patches are taken from it.
    recent: Option<(Cycle, i32)>,
    /// The steps that all walkers together have made, and the most that they may make.
    steps: f64,
    most_steps: f64,
}

impl<'a> Annealer<'a> {
    /// Only paths that beat `best` are told of.
    pub fn new(
        input: &'a AnnealInput,
        graph: &'a Graph,
        part: Range<f64>,
        best: Option<Best>,
        limits: &'a Limits,
    ) -> Self {
        let schedule = Schedule::new(input.goal, graph, input.question.conditions.board.leaper());
        Self {
            input,
            limits,
            graph,
            part,
            schedule,
            rng: Rng::with_seed(input.seed),
            best,
            recent: None,
            steps: 0.0,
            most_steps: schedule.most_steps(input.budget),
        }
    }

    pub fn run(mut self) -> Option<Best> {
        let mut steps = self.schedule.steps_in_a_round();
        while self.cool_and_mend(steps).is_continue() {
            steps *= GROWTH;
        }
        self.best
    }

    /// One round of about `steps` steps over the whole board, and then its patches. Like the
    /// functions that it calls, it breaks once there is no more to do.
    fn cool_and_mend(&mut self, steps: f64) -> ControlFlow<()> {
        let board = &self.input.question.conditions.board;
        let pattern = self.schedule.pattern(self.graph, board, &mut self.rng);
        let Some(patch) = self.schedule.for_a_patch() else {
            return self.cool_the_whole(&pattern, steps, 1.0);
        };
        if self.schedule.grows_by_patches() {
            // A round of no length takes up the best of the paths that were given.
            self.cool_the_whole(&pattern, 0.0, 1.0)?;
            return self.mend(&pattern, patch, f64::INFINITY);
        }
        let steps_before = self.steps;
        self.cool_the_whole(&pattern, steps, SHARE_OF_THE_WHOLE)?;
        self.mend(&pattern, patch, MENDING * (self.steps - steps_before))
    }

    /// It takes at most `share` of the work and of the time that are left.
    fn cool_the_whole(&mut self, pattern: &Pattern, steps: f64, share: f64) -> ControlFlow<()> {
        let is_closed = self.input.question.conditions.closed;
        let paths = self.input.paths.iter();
        let steps_left = (self.most_steps - self.steps) * share;
        self.recent = None;
        self.cool(&Round {
            schedule: self.schedule,
            patch: Patch::whole(self.graph),
            pattern,
            cycles: paths.filter_map(|path| self.graph.cycle_of(path, is_closed)).collect(),
            // The paths that were given may be good ones, and so get one round as they are.
            melts: self.steps > 0.0,
            // What would be too little for the next round is added to this one.
            steps: if steps_left < 2.0 * steps { steps_left } else { steps },
            time: self.limits.time_left().map(|left| left.mul_f64(share)),
        })
    }

    /// Cools one patch after another, for about `steps` steps in all.
    fn mend(&mut self, pattern: &Pattern, schedule: Schedule, steps: f64) -> ControlFlow<()> {
        let last_step = self.steps + steps;
        while self.steps < last_step
            && let Some((cycle, _)) = &self.recent
            && let Some(patch) =
                Patch::at_a_flaw(self.graph, cycle, schedule.vertices, &mut self.rng)
        {
            self.cool(&Round {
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

    fn cool(&mut self, round: &Round<'_>) -> ControlFlow<()> {
        let began = Instant::now();
        let mut walkers = self.walkers_for(round);
        if walkers.is_empty() {
            // The patch has nothing but fixed edges. It counts as work, so that the search ends.
            self.steps += round.steps.max(1.0);
            return self.take_best(&mut walkers);
        }
        let walker_count = walkers.len() as f64;
        let longest_stage = (round.steps / walker_count / LEAST_STAGES)
            .min(MOST_STEPS_IN_A_STAGE / self.schedule.slowness);
        let steps_before = self.steps;
        let mut part_done = 0.0;
        let mut selections = 0.0;
        while part_done < 1.0 {
            self.take_best(&mut walkers)?;
            // The first stages are short, so that the first gains can be watched one by one.
            let early_stage = (self.steps / walker_count + round.schedule.vertices as f64) / 4.0;
            let stage = longest_stage.min(early_stage).ceil().max(1.0);
            let climate = round.schedule.climate(part_done, round.melts);
            let Ok(_) = on_all_cores(&mut walkers, |walker| {
                walker.walk(stage as u64, &climate);
                Ok::<_, Infallible>(())
            });
            self.steps += stage * walker_count;

            part_done = (self.steps - steps_before) / round.steps.max(1.0);
            if let Some(time) = round.time {
                part_done = part_done.max(began.elapsed().div_duration_f64(time));
            }
            if part_done * SELECTIONS > selections + 1.0 {
                selections += 1.0;
                self.select(&mut walkers);
            }
        }
        self.take_best(&mut walkers)
    }

    /// The round's cycles are dealt out to the walkers in turn.
    fn walkers_for<'r>(&mut self, round: &'r Round<'r>) -> Vec<Walker<'r>>
    where
        'a: 'r,
    {
        let prices = round.schedule.climate(0.0, false).prices;
        let models: Vec<_> = (round.cycles.iter())
            .filter_map(|cycle| Walker::new(self.graph, &round.patch, round.pattern, prices, cycle))
            .collect();
        let dealt = models.iter().cycle().take(round.schedule.walkers());
        dealt.map(|model| model.with_rng(self.rng.fork())).collect()
    }

    /// Replaces the worst quarter of the walkers by copies of the best.
    fn select(&mut self, walkers: &mut [Walker<'_>]) {
        walkers.sort_by_key(|walker| walker.cost_sum);
        for place in 0..walkers.len() / 4 {
            let mut copy = walkers[place].with_rng(self.rng.fork());
            let worst = &mut walkers[walkers.len() - 1 - place];
            copy.found = worst.found.take();
            copy.to_beat = worst.to_beat;
            *worst = copy;
        }
        for walker in walkers {
            walker.cost_sum = 0;
        }
    }

    /// Collects what the walkers have found, and breaks once the work should end.
    fn take_best(&mut self, walkers: &mut [Walker<'_>]) -> ControlFlow<()> {
        let finds =
            walkers.iter_mut().filter_map(|walker| Some((walker.found.take()?, walker.to_beat)));
        if let Some((cycle, cost)) = finds.min_by_key(|&(_, cost)| cost) {
            self.keep(cycle, cost);
        }
        // A cycle that is only as good is welcome too, since it may open the way to a better.
        let to_beat = self.recent.as_ref().map_or(i32::MAX, |&(_, cost)| cost + 1);
        for walker in walkers {
            walker.to_beat = to_beat;
        }

        let Range { start, end } = self.part;
        let part_done = start + (end - start) * self.steps / self.most_steps;
        let is_over = self.steps >= self.most_steps
            || self.has_reached_the_bound()
            || self.limits.report(News::PartDone(part_done)).is_err();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn keep(&mut self, cycle: Cycle, cost: i32) {
        if self.best.as_ref().is_none_or(|best| cost < best.cost) {
            let path = self.graph.path_of(&cycle, &self.input.question);
            // The first is one of the paths that were given, and so no news.
            if self.best.is_some() {
                let size = self.input.question.conditions.board.size();
                self.limits.tell(News::BetterPath(Path::from_squares(size, path.clone()).into()));
            }
            self.best = Some(Best { path, cost });
        }
        if self.recent.as_ref().is_none_or(|&(_, recent_cost)| cost <= recent_cost) {
            self.recent = Some((cycle, cost));
        }
    }

    fn has_reached_the_bound(&self) -> bool {
        // The cost of a tour is its figure, and that of a long path is minus its squares.
        self.best.as_ref().is_some_and(|best| {
            let figure = u64::from((best.cost / UNIT).unsigned_abs());
            !self.input.goal.prefers(self.input.bound, figure)
        })
    }
}
