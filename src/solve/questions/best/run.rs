//! Running a search for the best path, and judging a path that came from elsewhere.

use super::{BestPathTask, fewest, longest};
use crate::solve::questions::{Outcome, Record, Solution};
use crate::solve::{Engine, Limits, Solver};
use crate::tour::Tour;

impl BestPathTask {
    /// Seeks the best path, and begins with `begun` if that meets the question. With a time limit,
    /// the search uses all that time.
    pub fn run(&self, seed: u64, begun: Option<&Tour>, limits: &Limits) -> Solution {
        let begun = begun.filter(|path| self.measure(path).is_some());
        let best = if self.goal.needs_tour() {
            fewest::seek(self, seed, begun, limits)
        } else {
            longest::seek(self, seed, begun, limits)
        };
        let (outcome, record) = match best {
            Ok((path, proof)) => {
                let record = self.measure(&path).map(|record| Record { proof, ..record });
                (Outcome::Found(path), record)
            }
            Err(outcome) => (outcome, None),
        };
        Solution {
            engine: Some(Engine::Anneal),
            asked: Some(Solver::Auto),
            record,
            ..outcome.into()
        }
    }

    /// The figures of a legal path, with a proof if one is quickly found. `None` if the path does not
    /// meet the question.
    pub fn judge(&self, path: &Tour, limits: &Limits) -> Option<Record> {
        let record = self.measure(path)?;
        let proof = if self.goal.needs_tour() {
            fewest::proof(self, &record, limits)
        } else {
            longest::proof(self, &record, limits)
        };
        Some(Record { proof, ..record })
    }
}
