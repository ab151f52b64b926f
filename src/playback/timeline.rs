//! What a run has sent so far.

use super::run::{self, Event, Step};
use super::{Crash, Extent, Worker};
use crate::solve::{Counters, Solution, Task};
use crate::tour::{Path, Tour};

pub enum Progress {
    Solving(Counters),
    Done(Solution),
    Crashed(Crash),
}

/// One run, and the walk that its events spell out. Dropping it ends the run's thread.
pub struct Timeline {
    task: Task,
    run: Worker<Event>,
    recorded: Option<Tour>,
    progress: Progress,
}

impl Timeline {
    pub fn start(task: Task) -> Self {
        let run = run::tour(task.clone());
        Self { task, run, recorded: None, progress: Progress::Solving(Counters::default()) }
    }

    /// Takes in every event that is waiting.
    pub fn receive(&mut self) {
        while let Some(event) = self.run.receive() {
            match event {
                Ok(Event::Steps(steps)) => {
                    let size = self.task.puzzle().board.size();
                    if let Some(path) =
                        self.recorded.get_or_insert_with(|| Path::new(size).into()).path_mut()
                    {
                        steps.into_iter().for_each(|Step::Placed(square)| path.push(square));
                    }
                }
                Ok(Event::Progress(counters)) => self.progress = Progress::Solving(counters),
                Ok(Event::Finished(solution)) => self.progress = Progress::Done(solution),
                Err(crash) => self.progress = Progress::Crashed(crash),
            }
        }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn run(&self) -> &Worker<Event> {
        &self.run
    }

    /// What the steps spell out or, for a tour too large to record, the one in the outcome.
    pub fn walk(&self) -> Option<&Tour> {
        self.recorded.as_ref().or_else(|| self.solution()?.walk())
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn solution(&self) -> Option<&Solution> {
        if let Progress::Done(solution) = &self.progress { Some(solution) } else { None }
    }

    pub fn is_solving(&self) -> bool {
        matches!(self.progress, Progress::Solving(_))
    }

    pub fn extent(&self) -> Extent {
        Extent { first: 1, last: self.walk().map_or(0, Tour::len), is_final: !self.is_solving() }
    }
}
