//! Which engines the automatic solver runs.

use super::Task;
use crate::board::{Conditions, Square};
use crate::solve::engines::{Ending, SearchResult, choose, warnsdorff};
use crate::solve::proofs::table;
use crate::solve::{Asker, Engine, Limits, Solver, Stop};

const ASKER: Asker = Asker::Solver(Solver::Auto);

/// On more squares than this, Warnsdorff's rule takes longer than a frame.
const MOST_FOR_WARNSDORFF: u64 = 90_000;

/// A board no wider than this leaves `cover` little room to merge its cycles, while the sweep takes
/// time in step with its length.
const WIDEST_STRIP: u32 = 4;

/// What `cover` is given on a strip before the sweep takes over.
const REPORTS_BEFORE_SWEEP: u64 = 64;

pub fn is_strip(conditions: &Conditions) -> bool {
    let size = conditions.board.size();
    size.rows.min(size.cols) <= WIDEST_STRIP && Engine::Sweep.admits(ASKER, conditions).is_ok()
}

/// For conditions that leave both ends free: a square on which some tour starts.
pub fn find_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Stop> {
    let by_sweep = Engine::Sweep.capabilities().find_start.filter(|_| is_strip(conditions));
    let by_first = choose(ASKER, conditions, |it| it.find_start).ok().map(|(_, find)| find);
    let mut answers = by_sweep.into_iter().chain(by_first).map(|find| find(conditions, limits));
    answers.find(Result::is_ok).unwrap_or(Err(Stop::Cancelled))
}

impl Task {
    /// Runs the solver that was asked for.
    pub(super) fn search(&self, limits: &Limits) -> (Engine, SearchResult) {
        let conditions = &self.puzzle.conditions;
        match self.method.solver.engine() {
            Some(engine) => self.search_by(engine, limits),
            None if conditions.is_plain() => self.search_rectangle(limits),
            None if is_strip(conditions) => self.search_strip(limits),
            None => {
                let first = choose(ASKER, conditions, |it| it.solve).map(|(engine, _)| engine);
                self.search_by(first.unwrap_or(Engine::Cover), limits)
            }
        }
    }

    /// An engine that does not take the puzzle leaves it undecided.
    fn search_by(&self, engine: Engine, limits: &Limits) -> (Engine, SearchResult) {
        let solve = engine.capabilities().solve;
        let solve = solve.filter(|_| engine.admits(ASKER, &self.puzzle.conditions).is_ok());
        (engine, solve.map(|solve| solve(&self.puzzle, &self.method, limits)).unwrap_or_default())
    }

    fn search_rectangle(&self, limits: &Limits) -> (Engine, SearchResult) {
        let (puzzle, size) = (&self.puzzle, self.puzzle.board().size());
        let has_tour = |closed| table::has_tour(size, puzzle.start, closed);
        if !has_tour(puzzle.must_close()) {
            // Searching anyway: what is wanted is the longest path.
            return self.search_by(Engine::Warnsdorff, limits);
        }
        if size.area() <= MOST_FOR_WARNSDORFF {
            // It takes a moment, and a limit that cut it short would change the tour.
            let (closed, unlimited) = (puzzle.clone().closed(has_tour(true)), Limits::default());
            let search = warnsdorff::search(&closed, &self.method, 1, &unlimited);
            if search.ending == Ending::Found {
                return (Engine::Warnsdorff, search);
            }
        }
        self.search_by(Engine::Blocks, limits)
    }

    /// A piece with a long leap makes even a strip too wide to sweep, and then `cover` goes on.
    fn search_strip(&self, limits: &Limits) -> (Engine, SearchResult) {
        let quick = limits.for_reports(REPORTS_BEFORE_SWEEP);
        for (engine, limits) in [(Engine::Cover, &quick), (Engine::Sweep, limits)] {
            let (engine, search) = self.search_by(engine, limits);
            if search.ending != Ending::Unfinished {
                return (engine, search);
            }
        }
        self.search_by(Engine::Cover, limits)
    }
}
