//! What each engine answers, and which conditions it keeps to. Nothing else decides that.
//!
//! [`Engine::capabilities`] has a row for each engine. [`Asker::admits`] adds the few limits that
//! belong to a kind of question rather than to an engine.

use fastrand::Rng;
use num_bigint::BigUint;

use super::{
    AnnealInput, Emit, Enumeration, Estimator, Goal, Method, MoveChoice, SearchResult, Solver,
    anneal, backtrack, blocks, cover, givens, sweep, symmetric, warnsdorff,
};
use crate::board::{
    BadInput, Conditions, Leap, MAX_CUSTOM_SQUARES, MAX_SQUARES_WITH_GIVENS, MAX_SYMMETRIC_SQUARES,
    Need, Puzzle, Question, Size, Square,
};
use crate::solve::{Limits, Stop};

/// The most squares that a depth-first search may store.
const MOST_TO_SEARCH: u64 = 25_000_000;

/// On more squares, no run of an estimate would reach the end in any reasonable time.
const MOST_TO_ESTIMATE: u64 = 10_000;

/// Each step of the first tour costs a search, so the time grows with the square of this.
const MOST_TO_LIST: u64 = 10_000;

/// On more squares, not counting holes, a tour would not settle within minutes.
pub const MOST_TO_IMPROVE: u64 = 10_000;

/// Each core of the annealer keeps counts for the whole rectangle, holes included.
pub const MOST_SPANNED_TO_IMPROVE: u64 = 250_000;

/// A count for each start is only of use on a board that can be looked at whole.
const MOST_TO_COUNT_BY_START: u64 = 10_000;

/// The most squares of a new puzzle, not counting holes. The setter solves the puzzle again for each
/// number that it takes out.
const MOST_TO_SET: u64 = 400;

/// The most squares of a new fiendish puzzle, whose one answer has to be proved by a search.
const MOST_TO_SET_FIENDISH: u64 = 64;

/// An algorithm that answers one or more kinds of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Cover,
    Symmetric,
    Sweep,
    Backtrack,
    Warnsdorff,
    Blocks,
    Estimate,
    Enumerate,
    Givens,
    Anneal,
}

/// Searches for one tour.
type SolveFn = fn(&Puzzle, &Method, &Limits) -> SearchResult;

/// Finds a square on which some tour starts, for conditions that leave both ends free.
type FindStartFn = fn(&Conditions, &Limits) -> Result<Option<Square>, Stop>;

/// Counts the orders in which the squares can be visited.
type CountFn = fn(&Question, &Limits) -> Result<BigUint, Stop>;

/// Draws `count` tours, independently and each equally likely.
type SampleFn = fn(&Puzzle, count: u64, seed: u64, &Limits, Emit<'_>) -> Result<(), Stop>;

/// Returns the best path that it has met when its work is done, or the limits end it.
type ImproveFn = fn(&AnnealInput, &Limits) -> Option<Vec<Square>>;

/// One row of the table: what an engine takes, and its function for each question that it answers.
#[derive(Default)]
pub struct Capabilities {
    /// The name by which a user can choose the engine.
    pub solver: Option<Solver>,
    /// The kinds of condition that the engine keeps to.
    supports: &'static [Need],
    /// The largest area of the rectangle that the board spans, holes included.
    pub most_squares: u64,
    /// Set for a depth-first engine, which takes a move order and can be watched step by step.
    move_choice: Option<MoveChoice>,

    pub solve: Option<SolveFn>,
    pub find_start: Option<FindStartFn>,
    pub count: Option<CountFn>,
    pub estimate: Option<fn(&Question, Rng) -> Estimator>,
    pub list: Option<fn(&Puzzle, &[Leap]) -> Enumeration>,
    pub sample: Option<SampleFn>,
    pub improve: Option<ImproveFn>,
}

/// The kind of question for which an engine is wanted. A refusal names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Solver(Solver),
    Count,
    CountByStart,
    Estimate,
    List,
    Sample,
    Best(Goal),
    Explain,
    Puzzle,
    FiendishPuzzle,
}

/// Why no work was begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unmet { asker: Asker, need: Need },
    TooLarge { asker: Asker, size: Size, limit: u64 },
    MoveOrder(BadInput),
}

impl Engine {
    /// Where several could answer a question, the first is taken.
    pub const ALL: [Self; 10] = [
        Self::Cover,
        Self::Symmetric,
        Self::Sweep,
        Self::Backtrack,
        Self::Warnsdorff,
        Self::Blocks,
        Self::Estimate,
        Self::Enumerate,
        Self::Givens,
        Self::Anneal,
    ];

    /// The engine's row of the table.
    pub fn capabilities(self) -> Capabilities {
        let usual = Capabilities {
            supports: &[Need::Holes, Need::Piece, Need::End, Need::Closed],
            most_squares: MAX_CUSTOM_SQUARES,
            ..Capabilities::default()
        };
        let with_givens = &[Need::Holes, Need::Piece, Need::End, Need::Closed, Need::Givens];
        match self {
            Self::Cover => Capabilities {
                solver: Some(Solver::Cover),
                solve: Some(|puzzle, method, limits| cover::search(puzzle, method.seed, limits)),
                find_start: Some(cover::find_start),
                ..usual
            },
            Self::Symmetric => Capabilities {
                supports: &[Need::Holes, Need::Piece, Need::End, Need::Closed, Need::Symmetry],
                most_squares: MAX_SYMMETRIC_SQUARES,
                solve: Some(|puzzle, method, limits| {
                    symmetric::search(puzzle, &[puzzle.start], method.seed, limits)
                }),
                ..usual
            },
            Self::Sweep => Capabilities {
                solve: Some(sweep::search),
                find_start: Some(sweep::find_start),
                count: Some(sweep::count),
                sample: Some(sweep::sample),
                ..usual
            },
            Self::Backtrack => Capabilities {
                solver: Some(Solver::Backtrack),
                most_squares: MOST_TO_SEARCH,
                move_choice: Some(MoveChoice::FirstInOrder),
                solve: Some(backtrack::search),
                ..usual
            },
            Self::Warnsdorff => Capabilities {
                solver: Some(Solver::Warnsdorff),
                most_squares: MOST_TO_SEARCH,
                move_choice: Some(MoveChoice::FewestOnward),
                solve: Some(|puzzle, method, limits| {
                    warnsdorff::search(puzzle, method, usize::MAX, limits)
                }),
                ..usual
            },
            Self::Blocks => Capabilities {
                solver: Some(Solver::Blocks),
                supports: &[Need::Closed],
                most_squares: u64::MAX,
                solve: Some(|puzzle, method, _| blocks::search(puzzle, method.seed)),
                ..usual
            },
            Self::Estimate => Capabilities {
                most_squares: MOST_TO_ESTIMATE,
                estimate: Some(Estimator::new),
                ..usual
            },
            Self::Enumerate => Capabilities {
                supports: with_givens,
                most_squares: MOST_TO_LIST,
                list: Some(Enumeration::new),
                ..usual
            },
            Self::Anneal => Capabilities {
                supports: &[Need::Holes, Need::Piece, Need::End, Need::Closed, Need::Symmetry],
                most_squares: MOST_SPANNED_TO_IMPROVE,
                improve: Some(anneal::improve),
                ..usual
            },
            Self::Givens => Capabilities {
                supports: with_givens,
                most_squares: MAX_SQUARES_WITH_GIVENS,
                solve: Some(givens::search),
                find_start: Some(givens::find_start),
                count: Some(givens::count),
                ..usual
            },
        }
    }

    /// Checks that the engine takes `conditions`. It does not look at the squares, so a refusal
    /// allocates nothing.
    pub fn admits(self, asker: Asker, conditions: &Conditions) -> Result<(), Refusal> {
        let Capabilities { supports, most_squares: limit, .. } = self.capabilities();
        if let Some(need) = conditions.needs().find(|need| !supports.contains(need)) {
            return Err(Refusal::Unmet { asker, need });
        }
        let size = conditions.board.size();
        if size.area() > limit {
            return Err(Refusal::TooLarge { asker, size, limit });
        }
        Ok(())
    }
}

impl Asker {
    /// Checks the limits that this kind of question has of its own, whichever engine answers it.
    pub fn admits(self, conditions: &Conditions) -> Result<(), Refusal> {
        if let Some(need) = conditions.needs().find(|&need| !self.supports(need)) {
            return Err(Refusal::Unmet { asker: self, need });
        }
        let board = &conditions.board;
        let (squares, limit) = match self {
            Self::CountByStart => (board.size().area(), MOST_TO_COUNT_BY_START),
            Self::Best(_) => (board.square_count(), MOST_TO_IMPROVE),
            Self::Puzzle => (board.square_count(), MOST_TO_SET),
            Self::FiendishPuzzle => (board.square_count(), MOST_TO_SET_FIENDISH),
            _ => return Ok(()),
        };
        if squares > limit {
            return Err(Refusal::TooLarge { asker: self, size: board.size(), limit });
        }
        Ok(())
    }

    fn supports(self, need: Need) -> bool {
        match self {
            // A symmetry is that of a whole tour.
            Self::Best(goal) => goal.needs_tour() || need != Need::Symmetry,
            // The setter stirs a tour at random, which would undo any other condition.
            Self::Puzzle | Self::FiendishPuzzle => {
                matches!(need, Need::Holes | Need::Piece | Need::Closed)
            }
            Self::Solver(_)
            | Self::Count
            | Self::CountByStart
            | Self::Estimate
            | Self::List
            | Self::Sample
            | Self::Explain => true,
        }
    }
}

/// The first engine that takes `conditions` and has a function for the question, and that function.
/// `function_in` picks the function from an engine's row.
///
/// If no engine will do, a limit on size is the better refusal, since its engine supports every need.
pub fn choose<F>(
    asker: Asker,
    conditions: &Conditions,
    function_in: impl Fn(Capabilities) -> Option<F>,
) -> Result<(Engine, F), Refusal> {
    let mut first_too_large = None;
    let mut first_unmet = None;
    for engine in Engine::ALL {
        let Some(function) = function_in(engine.capabilities()) else { continue };
        match engine.admits(asker, conditions) {
            Ok(()) => {
                asker.admits(conditions)?;
                return Ok((engine, function));
            }
            Err(refusal @ Refusal::Unmet { .. }) => first_unmet = first_unmet.or(Some(refusal)),
            Err(refusal) => first_too_large = first_too_large.or(Some(refusal)),
        }
    }
    let Some(refusal) = first_too_large.or(first_unmet) else {
        unreachable!("the table has no engine for {asker:?}")
    };
    Err(refusal)
}

#[doc(hidden)]
impl Solver {
    /// The engine that goes by this name. `None` for the automatic solver, which picks among them.
    pub fn engine(self) -> Option<Engine> {
        Engine::ALL.into_iter().find(|engine| engine.capabilities().solver == Some(self))
    }

    /// Checks that the solver takes `conditions`.
    pub fn admits(self, conditions: &Conditions) -> Result<(), Refusal> {
        let asker = Asker::Solver(self);
        match self.engine() {
            Some(engine) => engine.admits(asker, conditions),
            None => choose(asker, conditions, |row| row.solve).map(drop),
        }
    }

    /// How the solver picks its next move. `None` unless it searches depth first.
    pub fn move_choice(self) -> Option<MoveChoice> {
        self.engine()?.capabilities().move_choice
    }

    /// The solvers whose every step can be watched.
    pub fn watchable() -> Vec<Self> {
        Self::ALL.into_iter().filter(|solver| solver.move_choice().is_some()).collect()
    }

    /// Whether another seed can give another tour.
    pub fn uses_seed(self) -> bool {
        self.move_choice() != Some(MoveChoice::FirstInOrder)
    }

    /// Whether the solver tries moves, and so has placements and backtracks to count.
    pub fn searches(self) -> bool {
        self != Self::Blocks
    }
}
