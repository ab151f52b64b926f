//! Solving where no start is given, so that "no tour" must hold for every square.

use super::automatic::find_start;
use super::solve::turns;
use super::{Outcome, Solution, Task};
use crate::board::{Conditions, Question, Square};
use crate::solve::{Impossible, Limits, Reason, Stop, proofs};

/// The task's own start gets turns this many times as long as all the others together.
const PREFERENCE: u64 = 16;

impl Task {
    /// By the automatic solver, from the question's start or else from any. What cannot be posed is
    /// undecided.
    pub fn answer(question: &Question, limits: &Limits) -> Outcome {
        match (question.first_puzzle().map(Self::automatic), question.start) {
            (Ok(task), Some(_)) => task.run(limits).outcome,
            (Ok(task), None) => task.run_from_any_start(limits).1.outcome,
            (Err(_), _) => Outcome::Undecided,
        }
    }

    /// Keeps its start if a tour begins there, and else takes one on which a tour does. Returns the
    /// task that gives the solution.
    pub fn run_from_any_start(&self, limits: &Limits) -> (Self, Solution) {
        let conditions = &self.puzzle.conditions;
        // Where a rectangle has any tour, it has one from its first square.
        let speaks_for_all = conditions.may_renumber()
            || conditions.givens.square_of(1).is_some()
            || (conditions.is_plain() && self.puzzle.start == conditions.first_start());
        if speaks_for_all || self.method.search_anyway {
            return (self.clone(), self.run(limits));
        }
        match self.look_for_start(limits) {
            Ok(start) => {
                let task = self.starting_at(start);
                let solution = task.run(limits);
                (task, solution)
            }
            Err(solution) => {
                (self.clone(), Solution { asked: Some(self.method.solver), ..*solution })
            }
        }
    }

    /// The start from which to run the task, or else the answer if that is known already.
    fn look_for_start(&self, limits: &Limits) -> Result<Square, Box<Solution>> {
        let (puzzle, is_depth_first) = (&self.puzzle, self.method.solver.move_choice().is_some());
        // A depth-first search could take for ever to learn that a start is hopeless.
        let scout = if is_depth_first { Self::automatic(puzzle.clone()) } else { self.clone() };
        let mut own = Solution::from(Outcome::Undecided);
        for reports in turns(&puzzle.conditions) {
            own = scout.run(&limits.for_reports(reports.saturating_mul(PREFERENCE)));
            let proof = own.outcome.proof();
            if own.outcome.tour().is_some() || proof.is_some_and(Impossible::holds_for_every_start)
            {
                return if is_depth_first { Ok(puzzle.start) } else { Err(own.into()) };
            }
            if let Some(proof) = proof
                && let Some(reason) =
                    proofs::from_any_start(&puzzle.conditions, &proof.reason, &mut limits.clone())
            {
                own.outcome = Outcome::Impossible(Impossible::from_any_start(reason, puzzle));
                return Err(own.into());
            }
            let turn = limits.for_reports(if proof.is_some() { u64::MAX } else { reports });
            match other_start(&puzzle.conditions, &turn) {
                Ok(Some(start)) => return Ok(start),
                Ok(None) => {
                    let proof = Impossible::from_any_start(Reason::Exhausted, puzzle);
                    own.outcome = Outcome::Impossible(proof);
                    return Err(own.into());
                }
                Err(_) if proof.is_some() || limits.check().is_err() => break,
                Err(_) => {}
            }
        }
        Err(Solution { outcome: Outcome::Undecided, ..own }.into())
    }
}

/// One search that decides all starts together.
fn other_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Stop> {
    let Some(backwards) = conditions.walked_backwards() else {
        return find_start(conditions, limits);
    };
    match Task::automatic(backwards).run(limits).outcome {
        Outcome::Found(tour) => Ok(tour.last()),
        Outcome::Impossible(_) => Ok(None),
        Outcome::Undecided => Err(Stop::Cancelled),
    }
}
