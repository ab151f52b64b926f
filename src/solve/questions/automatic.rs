//! Which engines the automatic solver runs, and in what order.

use super::{Task, Unanswered};
use crate::board::{Conditions, Square};
use crate::solve::engines::{Ending, SearchResult, choose, warnsdorff};
use crate::solve::proofs::table;
use crate::solve::{Asker, Engine, Limits, Solver};

const ASKER: Asker = Asker::Solver(Solver::Auto);

/// On more squares than this, Warnsdorff's rule takes longer than a frame.
const MOST_FOR_WARNSDORFF: u64 = 90_000;

/// A board no wider than this leaves `cover` little room to merge its cycles, while the sweep takes
/// time in step with its length.
const WIDEST_STRIP: u32 = 4;

/// The work that `cover` is given on a strip before the sweep takes over.
const REPORTS_BEFORE_SWEEP: u64 = 64;

/// Whether the board is a *strip*: so narrow that the sweep, which takes the conditions, suits it
/// best.
pub fn is_strip(conditions: &Conditions) -> bool {
    let size = conditions.board.size();
    size.rows.min(size.cols) <= WIDEST_STRIP && Engine::Sweep.admits(ASKER, conditions).is_ok()
}

/// A square on which some tour starts, or `None` if there is no tour. The conditions must leave both
/// ends free.
pub fn find_start(conditions: &Conditions, limits: &Limits) -> Result<Option<Square>, Unanswered> {
    if is_strip(conditions)
        && let Some(find_by_sweep) = Engine::Sweep.capabilities().find_start
        && let Ok(start) = find_by_sweep(conditions, limits)
    {
        return Ok(start);
    }
    let (_, find) = choose(ASKER, conditions, |row| row.find_start)?;
    Ok(find(conditions, limits)?)
}

impl Task {
    /// Runs the solver that was asked for. Returns the engine that had the last word, and its result.
    pub(super) fn search(&self, limits: &Limits) -> (Engine, SearchResult) {
        let conditions = &self.puzzle.conditions;
        if let Some(engine) = self.method.solver.engine() {
            return self.search_by(engine, limits);
        }
        if conditions.is_plain() {
            return self.search_rectangle(limits);
        }
        if is_strip(conditions) {
            return self.search_strip(limits);
        }
        match choose(ASKER, conditions, |row| row.solve) {
            Ok((engine, solve)) => (engine, solve(&self.puzzle, &self.method, limits)),
            // No engine takes the puzzle, which stays undecided.
            Err(_) => (Engine::Cover, SearchResult::default()),
        }
    }

    /// Runs `engine`. If it does not take the puzzle, the puzzle stays undecided.
    fn search_by(&self, engine: Engine, limits: &Limits) -> (Engine, SearchResult) {
        if let Some(solve) = engine.capabilities().solve
            && engine.admits(ASKER, &self.puzzle.conditions).is_ok()
        {
            return (engine, solve(&self.puzzle, &self.method, limits));
        }
        (engine, SearchResult::default())
    }

    /// Tries one pass of Warnsdorff's rule if the board is small, and else builds the tour from
    /// blocks.
    fn search_rectangle(&self, limits: &Limits) -> (Engine, SearchResult) {
        let puzzle = &self.puzzle;
        let size = puzzle.board().size();
        if !table::has_tour(size, puzzle.start, puzzle.must_close()) {
            // The user has asked to search anyway, and wants to see the longest path.
            return self.search_by(Engine::Warnsdorff, limits);
        }
        if size.area() <= MOST_FOR_WARNSDORFF {
            let can_close = table::has_tour(size, puzzle.start, true);
            let closed_if_possible = puzzle.clone().closed(can_close);
            // The pass takes a moment, and a limit that cut it short would change the tour.
            let unlimited = Limits::default();
            let result = warnsdorff::search(&closed_if_possible, &self.method, 1, &unlimited);
            if result.ending == Ending::Found {
                return (Engine::Warnsdorff, result);
            }
        }
        self.search_by(Engine::Blocks, limits)
    }

    /// Tries `cover` briefly, and then the sweep. A piece with a long leap makes even a strip too
    /// wide to sweep, and then `cover` goes on.
    fn search_strip(&self, limits: &Limits) -> (Engine, SearchResult) {
        let brief = limits.for_reports(REPORTS_BEFORE_SWEEP);
        for (engine, limits) in [(Engine::Cover, &brief), (Engine::Sweep, limits)] {
            let (engine, result) = self.search_by(engine, limits);
            if result.ending != Ending::Unfinished {
                return (engine, result);
            }
        }
        self.search_by(Engine::Cover, limits)
    }
}
