//! A path that was sought for a goal.

use std::path::PathBuf;

use super::ImportedTour;
use crate::board::{Puzzle, Square};
use crate::solve::{BestPathTask, Engine, Method, Outcome, Proof, Record, Solution, Task};
use crate::tour::{Claim, Fault, Tour};

/// A path that meets its task. Its record claims no proof, since the path may come from a file, and
/// what a file claims is not believed.
#[derive(Clone, Debug)]
pub struct BestPath {
    best_task: BestPathTask,
    /// The task's conditions, from the path's first square.
    puzzle: Puzzle,
    path: Tour,
    record: Record,
    /// The file that it came from, if it was opened.
    pub(super) file: Option<PathBuf>,
}

impl BestPath {
    /// `path` must be legal. `None` if it does not meet the task.
    pub fn new(best_task: BestPathTask, path: Tour) -> Option<Self> {
        let record = best_task.measure(&path)?;
        Some(Self::measured(best_task, path, record))
    }

    /// `record` is what the task has measured of the path.
    pub fn measured(best_task: BestPathTask, path: Tour, record: Record) -> Self {
        let Some(start) = path.square_at(1) else { unreachable!("a measured path has a start") };
        let puzzle = Puzzle { conditions: best_task.question.conditions.clone(), start };
        Self {
            best_task,
            puzzle,
            path,
            record: Record { proof: Proof::None, ..record },
            file: None,
        }
    }

    /// `None` unless the squares are a legal path that meets the task.
    pub(super) fn checked(best_task: BestPathTask, squares: Vec<Square>) -> Option<Self> {
        let conditions = best_task.question.conditions.clone();
        let puzzle = Puzzle { conditions, start: *squares.first()? };
        let verdict = Claim::new(puzzle, squares).judge();
        match verdict.fault {
            None | Some(Fault::Unfinished) => Self::new(best_task, verdict.walk?),
            Some(_) => None,
        }
    }

    /// `None` unless its file says what it was sought for, and it meets that goal.
    pub(super) fn of_imported(tour: &ImportedTour) -> Option<Self> {
        let goal = tour.provenance.as_ref()?.goal?;
        let best_task = BestPathTask::new(tour.verdict.puzzle.clone().into(), goal).ok()?;
        match tour.verdict.fault {
            None | Some(Fault::Unfinished) => {
                let best = Self::new(best_task, tour.verdict.walk.clone()?)?;
                Some(Self { file: tour.file.clone(), ..best })
            }
            Some(_) => None,
        }
    }

    pub fn best_task(&self) -> &BestPathTask {
        &self.best_task
    }

    pub fn path(&self) -> &Tour {
        &self.path
    }

    pub fn start(&self) -> Square {
        self.puzzle.start
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.record.beats(&other.record)
    }

    /// The task that the path answers, as a saved file names it.
    pub fn task(&self, seed: u64) -> Task {
        let method = Method { seed, ..Method::default() };
        let automatic = Task::automatic(self.puzzle.clone());
        Task::new(self.puzzle.clone(), method).unwrap_or(automatic)
    }

    /// The path as a solution. That names no solver that would give the path again, since the
    /// result also depends on the path that the search began with.
    pub fn solution(&self) -> Solution {
        Solution {
            engine: Some(Engine::Anneal),
            record: Some(self.record),
            ..Outcome::Found(self.path.clone()).into()
        }
    }
}

impl PartialEq for BestPath {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.best_task == other.best_task && self.path.squares().eq(other.path.squares()))
    }
}
