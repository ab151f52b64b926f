//! The search for a best path, and what becomes of its result.

use super::{Import, State, ViewName};
use crate::files::Report;
use crate::solve::Goal;

impl State {
    /// The goal that the Tour view is seeking, and how many searches were begun before.
    pub fn seeking(&self) -> Option<(Goal, u64)> {
        let work = self.work();
        let lacks_path =
            self.question().start.is_some() && work.imported.is_none() && self.tool().is_none();
        let uncrossed = (work.setup.methods.never_cross && lacks_path).then_some(Goal::Uncrossed);
        let goal = self.search.goal.or(uncrossed).filter(|_| self.view() == ViewName::Tour)?;
        Some((goal, if self.search.goal.is_some() { self.search.begun } else { 0 }))
    }

    pub(super) fn seek(&mut self, goal: Option<Goal>) {
        self.show(ViewName::Tour);
        self.search.goal = goal;
        self.search.begun += 1;
    }

    /// It is kept as if it had been saved and opened, and so is stored and undone like an opened tour.
    pub(super) fn keep_best(&mut self, report: &Report) {
        let (puzzle, work) = (report.task.puzzle(), &mut self.saved.work);
        let is_asked = puzzle.conditions == work.setup.question.conditions;
        let Some(import) = Import::of_report(report).filter(|_| is_asked) else { return };
        work.setup.question.start = Some(puzzle.start);
        work.listing = import.listing();
        work.imported = import.into_tour();
        work.is_poster = report.solution.record.is_some_and(|record| record.goal.needs_tour());
        self.search.goal = None;
    }
}
