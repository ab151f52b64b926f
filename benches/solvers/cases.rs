//! Typical questions made from a seed, and the timing and checking of their answers.

use std::time::{Duration, Instant};

use fastrand::Rng;
use knights_tour::board::Question;
use knights_tour::solve::{Limits, Task};
use knights_tour::{Board, Options, Outcome, Puzzle, Size, Square, Tour, check, solve_with};

use crate::{baseline, median, spread};

/// A case that takes longer is counted as undecided, so that one cannot hold up the benchmark.
const TIME_FOR_A_CASE: Duration = Duration::from_millis(500);

pub struct Case {
    pub question: Question,
    /// The answer, where the way in which the case was made settles it.
    pub has_tour: Option<bool>,
}

/// Where a tour has to end.
#[derive(Clone, Copy, PartialEq)]
pub enum TourEnd {
    Free,
    Fixed,
    Closed,
}

pub fn is_light(square: Square) -> bool {
    (square.row() + square.col()).is_multiple_of(2)
}

fn is_knights_move(from: Square, to: Square) -> bool {
    from.row().abs_diff(to.row()) * from.col().abs_diff(to.col()) == 2
}

/// Every square of a rectangle, in a random order.
pub fn shuffled_squares(size: Size, rng: &mut Rng) -> Vec<Square> {
    let row_of_squares = |row| (0..size.cols()).map(move |col| Square::new(row, col));
    let mut squares: Vec<Square> = (0..size.rows()).flat_map(row_of_squares).collect();
    rng.shuffle(&mut squares);
    squares
}

/// A knight's tour of a rectangle that has one from its corner.
///
/// An open one is stirred by Pósa rotations: the last square is joined to one of its neighbours, and
/// the path beyond that is reversed. So it may end anywhere, and loses the solver's habits.
pub fn random_tour(size: Size, closed: bool, rng: &mut Rng) -> Vec<Square> {
    let puzzle = Puzzle::new(size, Square::new(0, 0)).unwrap().closed(closed);
    let Ok(Outcome::Found(tour)) = solve_with(&puzzle, &Options::default().seed(rng.u64(..)))
    else {
        panic!("{size} has no such tour");
    };
    let mut path: Vec<Square> = tour.squares().collect();
    if !closed {
        for _ in 0..2 * path.len() {
            let last = path[path.len() - 1];
            let neighbours: Vec<usize> =
                (0..path.len()).filter(|&place| is_knights_move(path[place], last)).collect();
            let pivot = rng.choice(neighbours).unwrap();
            path[pivot + 1..].reverse();
        }
    }
    path
}

/// How many squares after the first of `path` can be cut out, because one move bridges them.
pub fn bridged_stretch(path: &[Square]) -> Option<usize> {
    let is_bridged = |&length: &usize| {
        path.get(length + 1).is_some_and(|&beyond| is_knights_move(path[0], beyond))
    };
    [2, 4, 6].into_iter().find(is_bridged)
}

/// A board that has a tour, because its holes are stretches cut out of one. It has about
/// `hole_count` of them, or fewer if the tour has too few stretches to cut.
pub fn carved(size: Size, hole_count: usize, end: TourEnd, rng: &mut Rng) -> Case {
    let mut path = random_tour(size, end == TourEnd::Closed, rng);
    let mut holes = Vec::new();
    for _ in 0..10 * path.len() {
        if holes.len() >= hole_count {
            break;
        }
        let from = rng.usize(..path.len());
        if let Some(length) = bridged_stretch(&path[from..]) {
            holes.extend(path.drain(from + 1..=from + length));
        }
    }
    let question = pose(size, holes, path[0], path[path.len() - 1], end);
    Case { question, has_tour: Some(true) }
}

/// A board of even area with about `hole_count` holes at random, which may or may not have a tour.
/// The colours of the holes and the ends are balanced, since counting would otherwise settle it.
pub fn scattered(size: Size, hole_count: usize, end: TourEnd, rng: &mut Rng) -> Case {
    let (light, dark): (Vec<_>, Vec<_>) =
        shuffled_squares(size, rng).into_iter().partition(|&square| is_light(square));
    let of_each_colour = hole_count / 2;
    let holes = [&light[..of_each_colour], &dark[..of_each_colour]].concat();
    let question = pose(size, holes, light[of_each_colour], dark[of_each_colour], end);
    Case { question, has_tour: None }
}

/// The tour must finish on `last` only if `end` is fixed.
fn pose(size: Size, holes: Vec<Square>, start: Square, last: Square, end: TourEnd) -> Question {
    let puzzle = Puzzle::new(Board::new(size).with_holes(holes).unwrap(), start).unwrap();
    match end {
        TourEnd::Free => puzzle.into(),
        TourEnd::Fixed => puzzle.ending_at(Some(last)).unwrap().into(),
        TourEnd::Closed => puzzle.closed(true).into(),
    }
}

#[track_caller]
pub fn assert_answers(question: &Question, tour: &Tour) {
    let start = question.start.or(tour.square_at(1)).unwrap();
    let puzzle = question.conditions.starting_at(start).unwrap();
    if let Err(fault) = check(&puzzle, tour.squares()) {
        panic!("{fault} {question:?}");
    }
}

/// Whether `case` has a tour, or `None` if time ran out. A tour is checked, and the answer is held
/// to the one that the case is known to have.
fn checked_answer(case: &Case) -> Option<bool> {
    let limits = Limits::default().for_time(Some(TIME_FOR_A_CASE));
    let has_tour = match Task::answer(&case.question, &limits) {
        Outcome::Found(tour) => {
            assert_answers(&case.question, &tour);
            true
        }
        Outcome::Impossible(_) => false,
        _ => return None,
    };
    assert!(case.has_tour.is_none_or(|known| known == has_tour), "{:?}", case.question);
    Some(has_tour)
}

/// Solves each named kind of case, and prints how many there were and how long they took. The
/// baseline tries them too, and must agree wherever it decides.
pub fn solve_all(kinds: &[(&str, Vec<Case>)]) {
    let mut times = Vec::new();
    let mut baseline_time = Duration::ZERO;
    let mut decided_by_baseline = 0;
    for (kind, cases) in kinds {
        let mut answers = Vec::new();
        for case in cases {
            let answer = checked_answer(case);
            answers.push(answer);
            if answer.is_some() {
                times.push(median(5, || Task::answer(&case.question, &Limits::default())));
            }

            let began = Instant::now();
            let finding = baseline::search(&case.question);
            baseline_time += began.elapsed();
            if finding.is_decided {
                decided_by_baseline += 1;
                assert_ne!(answer, Some(!finding.has_tour), "{:?}", case.question);
            }
        }
        let count = |wanted| answers.iter().filter(|&&answer| answer == wanted).count();
        println!(
            "  {} {kind}: {} with a tour, {} without, {} undecided after {TIME_FOR_A_CASE:?}",
            cases.len(),
            count(Some(true)),
            count(Some(false)),
            count(None)
        );
    }

    let all: usize = kinds.iter().map(|(_, cases)| cases.len()).sum();
    let total: Duration = times.iter().sum();
    println!("  {} of {all} decided in {total:.1?}, each in {}", times.len(), spread(&times));
    println!(
        "  baseline, Warnsdorff's rule for up to {} placements: {decided_by_baseline} decided, {baseline_time:.1?} for all",
        baseline::MOST_PLACEMENTS
    );
}
