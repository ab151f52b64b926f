//! Symmetric tours: fold the board so that each square lies on its images, and find a cycle there.
//!
//! A quick walk finds nearly all that exist. An exact search takes turns with it, so that a "no"
//! is a proof.

mod advice;
mod exact;
mod fold;
mod obstacle;
mod walk;

use std::ops::ControlFlow::{self, Break, Continue};

use fastrand::Rng;

use fold::{Folded, Folding};
pub use obstacle::{Cause, Obstacle};

use super::graph::Edge;
use super::rules::{EdgeStatus, Rules};
use super::{
    Counters, Ending, Impatient, Impossible, Observer, Outcome, Reason, Reporter, Solution, Solver,
    Task,
};
use crate::board::{Puzzle, Square, Symmetry};
use crate::tour::Path;

/// Reports of progress for which an argument against every closed tour is looked for.
const PATIENCE: u64 = 200;

/// So few squares have one closed tour at most, which then has every symmetry of its board.
const TOO_FEW_TO_FOLD: u64 = 4;

/// What one round of a search on a folded board came to.
enum Round {
    Found(Vec<Edge>),
    Exhausted,
    OutOfBudget,
}

/// With the sizes that would do, where a full rectangle has no such tour.
pub fn solve(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    seed: u64,
    observer: &mut dyn Observer,
) -> Solution {
    let mut solution = finish(puzzle, symmetry, &[puzzle.start], seed, observer);
    if let Outcome::Impossible(impossible) = &mut solution.outcome {
        impossible.advice = advice::sizes(puzzle, symmetry, observer);
    }
    solution
}

/// `begun` is a legal path from the start, with which the tour must begin.
pub fn finish(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    begun: &[Square],
    seed: u64,
    observer: &mut dyn Observer,
) -> Solution {
    let no = |reason| {
        Outcome::Impossible(Impossible { reason, advice: Vec::new(), puzzle: puzzle.clone() })
    };
    let solution =
        |outcome, counters| Solution { outcome, solver: Solver::Auto, counters, longest: None };
    let motions = symmetry.motions().iter();
    let options =
        Vec::from_iter(motions.map(|&motion| (motion, Folding::all(puzzle.board(), motion))));
    let obstacles = Vec::from_iter(options.iter().map(|(motion, foldings)| Obstacle {
        motion: *motion,
        cause: foldings.as_ref().err().cloned().unwrap_or(Cause::Exhausted),
    }));

    // The simplest reason comes first: the board's shape, then whatever rules out all closed tours.
    if !obstacles.iter().all(|it| it.cause.is_about_the_shape()) {
        let any = Task::automatic(puzzle.clone().without_symmetry());
        match any.run(&mut Impatient::new(observer, PATIENCE)).outcome {
            Outcome::Impossible(proof) => return solution(no(proof.reason), Counters::default()),
            Outcome::Found(tour) if tour.len() <= TOO_FEW_TO_FOLD => {
                let mut squares = Vec::from_iter(tour.squares());
                if !squares.starts_with(begun) {
                    squares[1..].reverse();
                }
                return Solution::given(Path::from_squares(tour.size(), squares).into());
            }
            _ => {}
        }
    }

    let foldings = Vec::from_iter(options.into_iter().filter_map(|it| it.1.ok()).flatten());
    let mut reporter = Reporter::new(observer);
    match search(puzzle, begun, &foldings, seed, &mut reporter) {
        Continue(squares) => {
            let (length, backtracks) = (squares.len() as u64, reporter.counters.backtracks);
            let tour = Path::from_squares(puzzle.board().size(), squares).into();
            let counters =
                Counters { placements: length + backtracks, backtracks, longest: length };
            solution(Outcome::Found(tour), counters)
        }
        Break(Ending::Exhausted) => {
            solution(no(Reason::Symmetry(obstacles).into()), reporter.counters)
        }
        Break(_) => solution(Outcome::Undecided, reporter.counters),
    }
}

/// Each folding gets rounds with a growing budget, so that a hard one cannot hide an easy one.
fn search(
    puzzle: &Puzzle,
    begun: &[Square],
    foldings: &[Folding],
    seed: u64,
    reporter: &mut Reporter<'_>,
) -> ControlFlow<Ending, Vec<Square>> {
    let mut boards = Vec::new();
    for &folding in foldings {
        boards.push(Folded::new(puzzle.board(), folding, reporter)?);
    }
    let closing = puzzle.end().map(|end| [end, puzzle.start]);
    let required = Vec::from_iter(begun.array_windows().copied().chain(closing));
    let with_rules = boards.iter().filter_map(|folded| Some((folded, rules(folded, &required)?)));
    let mut hopeful = Vec::from_iter(with_rules);
    let mut rng = Rng::with_seed(seed);
    rng.shuffle(&mut hopeful);

    let mut budget = 100 + puzzle.board().square_count();
    while !hopeful.is_empty() {
        for (folded, mut rules) in std::mem::take(&mut hopeful) {
            let round = match walk::search(folded, &rules, budget, &mut rng, reporter)? {
                Some(cycle) => Round::Found(cycle),
                None => exact::search(folded, &mut rules, budget, &mut rng, reporter)?,
            };
            match round {
                Round::Found(cycle) => {
                    return Continue(folded.unfold(&cycle, puzzle, begun.get(1).copied()));
                }
                Round::Exhausted => {}
                Round::OutOfBudget => hopeful.push((folded, rules)),
            }
        }
        budget = budget.saturating_add(budget / 2);
    }
    Break(Ending::Exhausted)
}

/// With the required moves forced. `None` if that, or the board itself, rules out a cycle.
fn rules<'a>(folded: &'a Folded, required: &[[Square; 2]]) -> Option<Rules<'a>> {
    let mut rules = Rules::new(&folded.graph, true);
    rules.propagate().ok()?;
    for &ends in required {
        let edge = folded.edge_of(ends)?;
        match rules.status(edge) {
            EdgeStatus::Open => rules.guess(edge, EdgeStatus::Forced).ok()?,
            EdgeStatus::Forced => {}
            EdgeStatus::Banned => return None,
        }
    }
    folded.may_unfold().then_some(rules)
}
