//! Symmetric tours: fold the board so that each square lies on its images, and find a cycle there.
//!
//! A quick walk finds nearly all that exist. An exact search takes turns with it, so that a "no"
//! is a proof.

mod exact;
mod fold;
mod walk;

use fastrand::Rng;

pub use fold::{Folded, Folding};

use super::graph::{EdgeStatus, Round, Rules};
use super::{SearchResult, cover};
use crate::board::{Board, Puzzle, Question, Square, Symmetry};
use crate::solve::{Cause, Limits, Obstacle, PortableRng, Stop};
use crate::tour::Path;

/// So few squares have one closed tour at most, which then has every symmetry of its board.
const TOO_FEW_TO_FOLD: u64 = 4;

const REPORTS_FOR_ANOTHER_FOLDING: u64 = 2_000;

/// Why each motion of a symmetry leaves no tour unchanged, if none does.
pub fn obstacles(board: &Board, symmetry: Symmetry) -> Vec<Obstacle> {
    let cause = |motion| Folding::all(board, motion).err().unwrap_or(Cause::Exhausted);
    symmetry.motions().iter().map(|&motion| Obstacle { motion, cause: cause(motion) }).collect()
}

/// `begun` is a legal path from the start, with which the tour must begin.
pub fn search(puzzle: &Puzzle, begun: &[Square], seed: u64, limits: &Limits) -> SearchResult {
    let (board, limits) = (puzzle.board(), &mut limits.clone());
    let Some(symmetry) = puzzle.conditions.symmetry else {
        return cover::search(puzzle, seed, limits);
    };
    let foldings = Vec::from_iter(symmetry.motions().iter().map(|&it| Folding::all(board, it)));
    let fits_shape = foldings.iter().any(|it| !it.as_ref().is_err_and(Cause::is_about_the_shape));
    if fits_shape && board.square_count() <= TOO_FEW_TO_FOLD {
        return only_loop(puzzle, begun, limits);
    }
    let foldings = Vec::from_iter(foldings.into_iter().flatten().flatten());
    SearchResult::of(tour(puzzle, begun, &foldings, seed, limits), board.size(), limits.counters)
}

/// For each folding that has a tour and is not that of `known`, one tour that meets the question.
/// A folding that is not decided within its share of the work is left out.
pub fn tours_of_other_foldings(
    question: &Question,
    known: &[Square],
    seed: u64,
    limits: &Limits,
) -> Vec<Vec<Square>> {
    let Some(symmetry) = question.conditions.symmetry else { return Vec::new() };
    // With only an end fixed, a tour is one from that square, walked backwards.
    let backwards = question.conditions.walked_backwards().filter(|_| question.start.is_none());
    let is_backwards = backwards.is_some();
    let Some(puzzle) = backwards.or_else(|| question.first_puzzle().ok()) else {
        return Vec::new();
    };
    let mut tours = Vec::new();
    for folding in Folding::every(puzzle.board(), symmetry) {
        if folding.fits(known) {
            continue;
        }
        let limits = &mut limits.for_reports(REPORTS_FOR_ANOTHER_FOLDING);
        if let Ok(Some(mut found)) = tour(&puzzle, &[puzzle.start], &[folding], seed, limits) {
            if is_backwards {
                found.reverse();
            }
            tours.push(found);
        }
    }
    tours
}

fn only_loop(puzzle: &Puzzle, begun: &[Square], limits: &Limits) -> SearchResult {
    let search = cover::search(puzzle, 0, limits);
    let Some(tour) = &search.walk else { return search };
    let mut squares = Vec::from_iter(tour.squares());
    if !squares.starts_with(begun) {
        squares[1..].reverse();
    }
    SearchResult::found(Path::from_squares(tour.size(), squares).into(), 0)
}

/// Each folding gets rounds with a growing budget, so that a hard one cannot hide an easy one.
fn tour(
    puzzle: &Puzzle,
    begun: &[Square],
    foldings: &[Folding],
    seed: u64,
    limits: &mut Limits,
) -> Result<Option<Vec<Square>>, Stop> {
    let mut boards = Vec::new();
    for &folding in foldings {
        boards.push(Folded::new(puzzle.board(), folding, limits)?);
    }
    let closing = puzzle.end().map(|end| [end, puzzle.start]);
    let required = Vec::from_iter(begun.array_windows().copied().chain(closing));
    let with_rules = boards.iter().filter_map(|folded| Some((folded, rules(folded, &required)?)));
    let mut hopeful = Vec::from_iter(with_rules);
    let mut rng = Rng::with_seed(seed);
    rng.permute(&mut hopeful);

    let mut budget = 100 + puzzle.board().square_count();
    while !hopeful.is_empty() {
        for (folded, mut rules) in std::mem::take(&mut hopeful) {
            let cycle = match walk::search(folded, &rules, budget, &mut rng, limits)? {
                Some(cycle) => cycle,
                None => match exact::search(folded, &mut rules, budget, &mut rng, limits)? {
                    Round::Found => rules.forced_edges().collect(),
                    Round::Exhausted => continue,
                    Round::OutOfBudget => {
                        hopeful.push((folded, rules));
                        continue;
                    }
                },
            };
            return Ok(Some(folded.unfold(&cycle, puzzle, begun.get(1).copied())));
        }
        budget = budget.saturating_add(budget / 2);
    }
    Ok(None)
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
