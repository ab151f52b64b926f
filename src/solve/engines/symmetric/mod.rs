//! Symmetric tours: fold the board so that each square lies on its images, and find a cycle there.
//!
//! A quick walk finds nearly all that exist. An exact search takes turns with it, so that a "no"
//! is a proof.

mod exact;
mod fold;
mod walk;

use fastrand::Rng;

pub use fold::{Folded, Folding};

use super::graph::{BranchOutcome, EdgeIndex, EdgeStatus, Rules};
use super::{SearchResult, cover};
use crate::board::{Board, Puzzle, Question, Square, Symmetry};
use crate::solve::{Cause, Limits, Obstacle, PortableRng, SearchLog, Stop};
use crate::tour::Path;

/// Up to four squares have one closed tour at most, which then has every symmetry of its board.
const TOO_FEW_TO_FOLD: u64 = 4;

/// The first round may make this many rotations and guesses, and one more for each square.
const FIRST_BUDGET: u64 = 100;

/// The share of the work for each folding in [`tours_of_other_foldings`].
const REPORTS_FOR_ANOTHER_FOLDING: u64 = 2_000;

/// Why each motion of a symmetry leaves no tour unchanged, if none does.
pub fn obstacles(board: &Board, symmetry: Symmetry) -> Vec<Obstacle> {
    let cause = |motion| Folding::all(board, motion).err().unwrap_or(Cause::Exhausted);
    symmetry.motions().iter().map(|&motion| Obstacle { motion, cause: cause(motion) }).collect()
}

/// Searches for a symmetric tour that begins with `begun`, which is a legal path from the start.
pub fn search(puzzle: &Puzzle, begun: &[Square], seed: u64, limits: &Limits) -> SearchResult {
    let Some(symmetry) = puzzle.conditions.symmetry else {
        return cover::search(puzzle, seed, limits);
    };
    let board = puzzle.board();
    let mut foldings = Vec::new();
    let mut shape_is_symmetric = false;
    for &motion in symmetry.motions() {
        match Folding::all(board, motion) {
            Ok(possible) => {
                foldings.extend(possible);
                shape_is_symmetric = true;
            }
            Err(cause) => shape_is_symmetric |= !cause.is_about_the_shape(),
        }
    }
    if shape_is_symmetric && board.square_count() <= TOO_FEW_TO_FOLD {
        return only_loop(puzzle, begun, limits);
    }
    let mut log = SearchLog::default();
    let found = tour(puzzle, begun, &foldings, seed, &mut limits.clone(), &mut log);
    SearchResult::of(found, board.size(), log.counters)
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
    let backwards =
        if question.start.is_none() { question.conditions.walked_backwards() } else { None };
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
        let log = &mut SearchLog::default();
        if let Ok(Some(mut found)) = tour(&puzzle, &[puzzle.start], &[folding], seed, limits, log) {
            if is_backwards {
                found.reverse();
            }
            tours.push(found);
        }
    }
    tours
}

/// The one closed tour of a board that is too small to fold, in the direction of `begun`.
fn only_loop(puzzle: &Puzzle, begun: &[Square], limits: &Limits) -> SearchResult {
    let search = cover::search(puzzle, 0, limits);
    let Some(tour) = &search.walk else { return search };
    let mut squares: Vec<Square> = tour.squares().collect();
    if !squares.starts_with(begun) {
        squares[1..].reverse();
    }
    SearchResult::found(Path::from_squares(tour.size(), squares).into(), 0)
}

/// A tour in one of the `foldings`, or `None` if none has any. Each folding gets rounds with a
/// growing budget, so that a hard one cannot hide an easy one.
fn tour(
    puzzle: &Puzzle,
    begun: &[Square],
    foldings: &[Folding],
    seed: u64,
    limits: &mut Limits,
    log: &mut SearchLog,
) -> Result<Option<Vec<Square>>, Stop> {
    let mut boards = Vec::new();
    for &folding in foldings {
        boards.push(Folded::new(puzzle.board(), folding, limits)?);
    }
    let mut required: Vec<[Square; 2]> = begun.array_windows().copied().collect();
    if let Some(end) = puzzle.end() {
        required.push([end, puzzle.start]);
    }
    let mut undecided = Vec::new();
    for folded in &boards {
        if let Some(rules) = rules_requiring(folded, &required) {
            undecided.push((folded, rules));
        }
    }
    let mut rng = Rng::with_seed(seed);
    rng.permute(&mut undecided);

    let unfold =
        |folded: &Folded, cycle: &[EdgeIndex]| folded.unfold(cycle, puzzle, begun.get(1).copied());
    let mut budget = FIRST_BUDGET + puzzle.board().square_count();
    while !undecided.is_empty() {
        for (folded, mut rules) in std::mem::take(&mut undecided) {
            if let Some(cycle) = walk::search(folded, &rules, budget, &mut rng, limits, log)? {
                return Ok(Some(unfold(folded, &cycle)));
            }
            match exact::search(folded, &mut rules, budget, &mut rng, limits, log)? {
                BranchOutcome::Found => {
                    let cycle: Vec<EdgeIndex> = rules.forced_edges().collect();
                    return Ok(Some(unfold(folded, &cycle)));
                }
                BranchOutcome::Exhausted => {}
                BranchOutcome::OutOfBudget => undecided.push((folded, rules)),
            }
        }
        budget = budget.saturating_add(budget / 2);
    }
    Ok(None)
}

/// The rules of `folded`, with the `required` moves forced. Returns `None` if those moves, or the
/// board itself, rule out a cycle.
fn rules_requiring<'a>(folded: &'a Folded, required: &[[Square; 2]]) -> Option<Rules<'a>> {
    if !folded.may_unfold() {
        return None;
    }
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
    Some(rules)
}
