//! What a run has sent so far.

use std::task::Waker;

use num_bigint::BigUint;

use super::run::{self, Event};
use super::{Extent, Replay};
use crate::board::{Leap, Puzzle};
use crate::draw::Scene;
use crate::jobs::{Crash, Worker};
use crate::solve::{
    Counters, Impossible, Method, OrderedTours, Outcome, PartialTour, Solution, Solver, Task,
};
use crate::tour::{Path, Tour};

pub enum RunStatus {
    Solving(Counters),
    Done(Solution),
    Crashed(Crash),
}

enum Recording {
    /// The placements of a finished tour, once any have come.
    Tour(Option<Tour>),
    Search(Replay),
}

/// One run, and what its events spell out. Dropping it ends the run's thread.
pub struct Timeline {
    task: Task,
    run: Worker<Event>,
    record: Recording,
    status: RunStatus,
}

impl Timeline {
    /// Its steps are those of the tour.
    pub fn of_tour(task: Task, waker: &Waker) -> Self {
        let solved = task.clone();
        Self::new(run::tour(waker, move |limits| solved.run(limits)), Recording::Tour(None), task)
    }

    /// Its task moves to another start if only that has a tour.
    pub fn of_any_start(task: Task, waker: &Waker) -> Self {
        let solved = task.clone();
        Self::new(
            run::tour(waker, move |limits| solved.run_from_any_start(limits).1),
            Recording::Tour(None),
            task,
        )
    }

    /// Its steps are those of a partial tour, and of the rest if there is one.
    pub fn of_finish(task: Task, partial: PartialTour, waker: &Waker) -> Self {
        Self::new(
            run::tour(waker, move |limits| partial.finish(limits)),
            Recording::Tour(None),
            task,
        )
    }

    /// Its steps are those of the tour with this number, from 1, in backtracking's order. It is
    /// undecided if it is stopped, or if there are fewer tours.
    pub fn of_listed(puzzle: Puzzle, order: Vec<Leap>, number: BigUint, waker: &Waker) -> Self {
        let task = Task::automatic(puzzle.clone());
        let run = run::tour(waker, move |limits| {
            let any = Task::automatic(puzzle.clone()).run(limits);
            let Outcome::Found(_) = any.outcome else { return any };
            match OrderedTours::new(&puzzle, &order).map(|mut all| all.nth(number - 1_u8, limits)) {
                Ok(Ok(Some(tour))) => Solution::of_path(tour, true),
                _ => Outcome::Undecided.into(),
            }
        });
        Self::new(run, Recording::Tour(None), task)
    }

    /// Of all solvers, `cover` varies its tours the most with the seed.
    pub fn of_any(puzzle: Puzzle, seed: u64, waker: &Waker) -> Self {
        let method = Method { solver: Solver::Cover, seed, ..Method::default() };
        Self::of_tour(Task::new(puzzle.clone(), method).unwrap_or(Task::automatic(puzzle)), waker)
    }

    /// What needs no solving is complete at once, and plays like any other tour.
    pub fn of_known(task: Task, solution: Solution) -> Self {
        let status = RunStatus::Done(solution);
        Self { task, run: Worker::idle(), record: Recording::Tour(None), status }
    }

    /// Its steps are the search's placements and take-backs.
    pub fn of_search(task: Task, waker: &Waker) -> Self {
        Self::new(
            run::search(waker, task.clone()),
            Recording::Search(Replay::new(task.puzzle().board().size())),
            task,
        )
    }

    fn new(run: Worker<Event>, record: Recording, task: Task) -> Self {
        Self { task, run, record, status: RunStatus::Solving(Counters::default()) }
    }

    /// Takes in the events that are waiting, but leaves those that are not needed for `step`.
    pub fn receive(&mut self, step: u64) {
        while self.extent().last <= step
            && let Some(event) = self.run.receive()
        {
            self.take_in(event);
        }
    }

    /// Waits for the events of a search up to this one, and brings its board there.
    pub fn play_to(&mut self, step: u64) {
        while self.extent().last <= step && self.is_solving() {
            let Some(event) = self.run.wait().next() else { break };
            self.take_in(event);
            // Showing lets the replay forget, which keeps its memory bounded.
            self.show(step);
        }
        self.show(step);
    }

    fn take_in(&mut self, event: Result<Event, Crash>) {
        match (event, &mut self.record) {
            (Ok(Event::Steps(steps)), Recording::Search(replay)) => replay.append(steps),
            (Ok(Event::Steps(steps)), Recording::Tour(recorded)) => {
                let tour = recorded
                    .get_or_insert_with(|| Path::new(self.task.puzzle().board().size()).into());
                if let Some(path) = tour.path_mut() {
                    for step in steps {
                        path.push(step.square());
                    }
                }
            }
            (Ok(Event::Progress(counters)), _) => self.status = RunStatus::Solving(counters),
            (Ok(Event::Finished(solution)), _) => {
                if let Some(start) = solution.outcome.tour().and_then(|tour| tour.square_at(1)) {
                    self.task = self.task.starting_at(start);
                }
                self.status = RunStatus::Done(solution);
            }
            (Err(crash), _) => self.status = RunStatus::Crashed(crash),
        }
    }

    /// Brings a search's board to this step. A tour needs no bringing.
    pub fn show(&mut self, step: u64) {
        if let Recording::Search(replay) = &mut self.record {
            replay.show(step);
        }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn run(&self) -> &Worker<Event> {
        &self.run
    }

    /// What the steps spell out or, where none were sent, the one in the outcome.
    pub fn walk(&self) -> Option<&Tour> {
        match &self.record {
            Recording::Tour(recorded) => recorded.as_ref().or_else(|| self.solution()?.walk()),
            Recording::Search(replay) => Some(replay.walk()),
        }
    }

    /// With all of its walk, of which the caller says how much is shown.
    pub fn tour_scene(&self, blank: Scene) -> Scene {
        let scene =
            Scene { walk: self.walk().cloned(), start: Some(self.task.puzzle().start), ..blank };
        match self.solution() {
            Some(solution) => scene.of_solution(solution),
            None => scene,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Recording::Search(replay) = &self.record { Some(replay) } else { None }
    }

    pub fn status(&self) -> &RunStatus {
        &self.status
    }

    pub fn solution(&self) -> Option<&Solution> {
        if let RunStatus::Done(solution) = &self.status { Some(solution) } else { None }
    }

    /// The tour that was found. A best path counts as one.
    pub fn tour(&self) -> Option<&Tour> {
        self.solution()?.outcome.tour()
    }

    /// Why there is no tour, once that is known.
    pub fn proof(&self) -> Option<&Impossible> {
        self.solution()?.outcome.proof()
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.status, RunStatus::Solving(_))
    }

    pub fn extent(&self) -> Extent {
        let (first, last) = match &self.record {
            Recording::Tour(_) => (1, self.walk().map_or(0, Tour::len)),
            Recording::Search(replay) => (replay.first(), replay.last()),
        };
        Extent { first, last, is_final: !self.is_solving() }
    }
}
