//! What each engine answers, and which conditions it keeps to. Nothing else decides that.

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

/// On more squares, a tour would not settle within minutes.
const MOST_TO_IMPROVE: u64 = 10_000;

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

type Solve = fn(&Puzzle, &Method, &Limits) -> SearchResult;
/// For conditions that leave both ends free: a square on which some tour starts.
type FindStart = fn(&Conditions, &Limits) -> Result<Option<Square>, Stop>;
/// The orders in which the squares can be visited.
type Count = fn(&Question, &Limits) -> Result<BigUint, Stop>;
/// So many tours, drawn with a seed, independently and each equally likely.
type Sample = fn(&Puzzle, u64, u64, &Limits, Emit<'_>) -> Result<(), Stop>;

/// The best path that it has met when its work is done, or the limits end it.
type Improve = fn(&AnnealInput, &Limits) -> Option<Vec<Square>>;

/// One row of the table.
#[derive(Default)]
pub struct Capabilities {
    /// The name by which a user can choose it.
    pub solver: Option<Solver>,
    supports: &'static [Need],
    /// Of the rectangle that the board spans.
    pub most_squares: u64,
    /// For a depth-first engine, which takes a move order and can be watched step by step.
    move_choice: Option<MoveChoice>,

    pub solve: Option<Solve>,
    pub find_start: Option<FindStart>,
    pub count: Option<Count>,
    pub estimate: Option<fn(&Question, Rng) -> Estimator>,
    pub list: Option<fn(&Puzzle, &[Leap]) -> Enumeration>,
    pub sample: Option<Sample>,
    pub improve: Option<Improve>,
}

/// Who wanted an engine, for the words of a refusal.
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
                most_squares: MOST_TO_IMPROVE,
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

    /// Decided without a look at the squares, so that a refusal allocates nothing.
    pub fn admits(self, asker: Asker, conditions: &Conditions) -> Result<(), Refusal> {
        let Capabilities { supports, most_squares: limit, .. } = self.capabilities();
        let size = conditions.board.size();
        match conditions.needs().find(|need| !supports.contains(need)) {
            Some(need) => Err(Refusal::Unmet { asker, need }),
            None if size.area() > limit => Err(Refusal::TooLarge { asker, size, limit }),
            None => Ok(()),
        }
    }
}

/// The first engine that has a function for a question and takes the conditions, and that function.
/// Failing that, a limit on size is the better refusal, since its engine supports every need.
pub fn choose<F>(
    asker: Asker,
    conditions: &Conditions,
    function: impl Fn(Capabilities) -> Option<F>,
) -> Result<(Engine, F), Refusal> {
    let able = Engine::ALL.into_iter().filter_map(|it| Some((it, function(it.capabilities())?)));
    let tried = able
        .map(|(engine, function)| engine.admits(asker, conditions).map(|()| (engine, function)));
    let best = tried.min_by_key(|it| (it.is_err(), matches!(it, Err(Refusal::Unmet { .. }))));
    best.unwrap_or(Err(Refusal::TooLarge { asker, size: conditions.board.size(), limit: 0 }))
}

#[doc(hidden)]
impl Solver {
    /// `None` for the automatic one.
    pub fn engine(self) -> Option<Engine> {
        Engine::ALL.into_iter().find(|engine| engine.capabilities().solver == Some(self))
    }

    pub fn admits(self, conditions: &Conditions) -> Result<(), Refusal> {
        let is_meant = |it: &Capabilities| self == Self::Auto || it.solver == Some(self);
        choose(Asker::Solver(self), conditions, |it| it.solve.filter(|_| is_meant(&it))).map(drop)
    }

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

    /// Whether it tries moves, and so has placements and backtracks to count.
    pub fn searches(self) -> bool {
        self != Self::Blocks
    }
}
