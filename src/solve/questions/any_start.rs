//! Solving where no start is given, so that "no tour" must hold for every square.
//!
//! The task's own start is preferred. A search from there takes turns with one that decides all
//! starts together.

use super::automatic::find_start;
use super::solve::turns;
use super::{Outcome, Solution, Task, Unanswered};
use crate::board::{Conditions, Question, Square};
use crate::solve::{Impossible, Limits, Reason, proofs};

/// The task's own start gets turns this many times as long as all the others together.
const PREFERENCE: u64 = 16;

/// What came of looking for a start.
enum Scouting {
    /// The task is to be run from this square.
    RunFrom(Square),
    /// There is nothing left to run: this is a tour from the task's own start, a proof for every
    /// start, or an undecided outcome.
    Over(Box<Solution>),
}

impl Task {
    /// Solves `question` by the automatic solver, from its start or else from any. A question that
    /// makes no valid puzzle is undecided.
    pub fn answer(question: &Question, limits: &Limits) -> Outcome {
        let Ok(puzzle) = question.first_puzzle() else { return Outcome::Undecided };
        let task = Self::automatic(puzzle);
        if question.start.is_some() {
            return task.run(limits).outcome;
        }
        let (_, solution) = task.run_from_any_start(limits);
        solution.outcome
    }

    /// Keeps the task's start if a tour begins there, and else takes one on which a tour does.
    /// Returns the task that gives the solution, and that solution.
    pub fn run_from_any_start(&self, limits: &Limits) -> (Self, Solution) {
        if self.own_start_decides_all() || self.method.search_anyway {
            return (self.clone(), self.run(limits));
        }
        match self.look_for_start(limits) {
            Scouting::RunFrom(start) => {
                let task = self.starting_at(start);
                let solution = task.run(limits);
                (task, solution)
            }
            Scouting::Over(solution) => {
                (self.clone(), Solution { asked: Some(self.method.solver), ..*solution })
            }
        }
    }

    /// Whether no start can have a tour unless the task's own has one.
    fn own_start_decides_all(&self) -> bool {
        let conditions = &self.puzzle.conditions;
        // Where a rectangle has any tour, it has one from its first square.
        let is_corner_of_rectangle =
            conditions.is_plain() && self.puzzle.start == conditions.first_start();
        conditions.may_renumber()
            || conditions.givens.square_of(1).is_some()
            || is_corner_of_rectangle
    }

    fn look_for_start(&self, limits: &Limits) -> Scouting {
        let puzzle = &self.puzzle;
        // A depth-first search could take for ever to learn that a start is hopeless.
        let scout =
            if self.is_depth_first() { Self::automatic(puzzle.clone()) } else { self.clone() };
        let disproved = |reason: Reason, own: Solution| {
            let outcome = Outcome::Impossible(Impossible::from_any_start(reason, puzzle));
            Scouting::Over(Box::new(Solution { outcome, ..own }))
        };

        // The latest solution for the task's own start.
        let mut own = Solution::from(Outcome::Undecided);
        for reports in turns(&puzzle.conditions) {
            own = scout.run(&limits.for_reports(reports.saturating_mul(PREFERENCE)));
            let proof = own.outcome.proof();
            if own.outcome.tour().is_some() || proof.is_some_and(Impossible::holds_for_every_start)
            {
                if self.is_depth_first() {
                    // The scout has answered, but the user wants the chosen solver's own answer.
                    return Scouting::RunFrom(puzzle.start);
                }
                return Scouting::Over(Box::new(own));
            }
            if let Some(proof) = proof
                && let Some(reason) =
                    proofs::from_any_start(&puzzle.conditions, &proof.reason, &mut limits.clone())
            {
                return disproved(reason, own);
            }

            // Once the own start is ruled out, there is nothing left to take turns with.
            let is_last_turn = proof.is_some();
            let turn = limits.for_reports(if is_last_turn { u64::MAX } else { reports });
            match start_of_any_tour(&puzzle.conditions, &turn) {
                Ok(Some(start)) => return Scouting::RunFrom(start),
                Ok(None) => return disproved(Reason::Exhausted, own),
                Err(_) if is_last_turn || limits.check().is_err() => break,
                Err(_) => {}
            }
        }
        Scouting::Over(Box::new(Solution { outcome: Outcome::Undecided, ..own }))
    }
}

/// Decides all starts together, by one search. `None` if none has a tour.
fn start_of_any_tour(
    conditions: &Conditions,
    limits: &Limits,
) -> Result<Option<Square>, Unanswered> {
    // A tour with a fixed end is found from that end, and starts where that search finishes.
    let Some(backwards) = conditions.walked_backwards() else {
        return find_start(conditions, limits);
    };
    match Task::automatic(backwards).run(limits).outcome {
        Outcome::Found(tour) => Ok(tour.last()),
        Outcome::Impossible(_) => Ok(None),
        Outcome::Undecided => Err(Outcome::why_undecided(limits).into()),
    }
}
