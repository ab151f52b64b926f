//! What questions give back.

use crate::solve::engines::{Ending, SearchResult};
use crate::solve::{Counters, Engine, Goal, Impossible, Limits, Refusal, Solver, Stop};
use crate::tour::{Tangle, Tour};

/// The answer to a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outcome {
    /// A tour that meets every condition of the puzzle.
    Found(Tour),
    /// There is none.
    Impossible(Impossible),
    /// The search was stopped before it knew.
    Undecided,
}

/// An outcome, and how it was reached.
#[derive(Clone, Debug)]
pub struct Solution {
    pub outcome: Outcome,
    /// `None` where no engine had to run: for a proof that was known, or a path that a person made.
    pub engine: Option<Engine>,
    /// The solver that gives this again, with the same puzzle and options.
    pub asked: Option<Solver>,
    pub counters: Counters,
    /// The longest path of a search that found no tour.
    pub longest: Option<Tour>,
    /// Set if the path was sought for a goal. It may then leave squares out.
    pub record: Option<Record>,
}

/// How good a path is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub goal: Goal,
    pub squares: u64,
    pub is_closed: bool,
    pub tangle: Tangle,
    pub proof: Proof,
}

/// What is proved about the paths that might be better than a record's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    None,
    /// No closed tour is better. The question allows an open one too, which might be.
    AmongClosedTours,
    /// No path that meets the question, as it was asked, is better.
    Complete,
}

/// Why a count or a list was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unanswered {
    Refused(Refusal),
    Stopped(Stop),
}

impl Outcome {
    pub(crate) fn tour(&self) -> Option<&Tour> {
        if let Self::Found(tour) = self { Some(tour) } else { None }
    }

    /// Fails with any outcome that has no tour.
    pub(crate) fn into_tour(self) -> Result<Tour, Self> {
        if let Self::Found(tour) = self { Ok(tour) } else { Err(self) }
    }

    pub(crate) fn proof(&self) -> Option<&Impossible> {
        if let Self::Impossible(impossible) = self { Some(impossible) } else { None }
    }

    pub(crate) fn is_undecided(&self) -> bool {
        matches!(self, Self::Undecided)
    }

    /// Why a search that ran under `limits` was left undecided.
    pub(crate) fn why_undecided(limits: &Limits) -> Stop {
        match limits.check() {
            Err(stop) => stop,
            // A search counts its placements in its own copy of the limits, so this one cannot see
            // that they are used up.
            Ok(()) => Stop::OutOfWork,
        }
    }
}

impl Record {
    pub fn beats(&self, other: &Self) -> bool {
        self.goal.prefers(self.figure(), other.figure())
    }

    pub fn is_proved(&self) -> bool {
        self.proof == Proof::Complete
    }

    /// The number that the goal is about: crossings, turns or squares.
    pub fn figure(&self) -> u64 {
        match self.goal {
            Goal::Crossings => self.tangle.crossings,
            Goal::Turns => self.tangle.turns,
            Goal::Length | Goal::Uncrossed => self.squares,
        }
    }
}

impl Solution {
    /// The solution for a `path` that no engine searched for. It is undecided unless the path
    /// `is_tour`.
    pub fn of_path(path: Tour, is_tour: bool) -> Self {
        let counters = Counters::of_tour(path.len(), 0);
        if is_tour {
            Self { counters, ..Outcome::Found(path).into() }
        } else {
            Self { counters, longest: Some(path), ..Outcome::Undecided.into() }
        }
    }

    /// The solution that an engine's `search` gives. `disprove` makes the proof, if the search has
    /// tried everything.
    pub(super) fn of_search(
        engine: Engine,
        search: SearchResult,
        disprove: impl FnOnce() -> Impossible,
    ) -> Self {
        let (outcome, longest) = match (search.ending, search.walk) {
            (Ending::Found, Some(tour)) => (Outcome::Found(tour), None),
            (Ending::Exhausted, longest) => (Outcome::Impossible(disprove()), longest),
            (_, longest) => (Outcome::Undecided, longest),
        };
        Self {
            outcome,
            engine: Some(engine),
            asked: None,
            counters: search.counters,
            longest,
            record: None,
        }
    }

    /// What there is to show: the tour, or else the longest path.
    pub fn walk(&self) -> Option<&Tour> {
        self.outcome.tour().or(self.longest.as_ref())
    }

    /// The name under which users know the engine. An engine that cannot be chosen goes by `auto`.
    pub fn solver(&self) -> Solver {
        self.engine
            .and_then(|engine| engine.capabilities().solver)
            .or(self.asked)
            .unwrap_or_default()
    }
}

impl From<Outcome> for Solution {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            engine: None,
            asked: None,
            counters: Counters::default(),
            longest: None,
            record: None,
        }
    }
}

impl From<Refusal> for Unanswered {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Stop> for Unanswered {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}
