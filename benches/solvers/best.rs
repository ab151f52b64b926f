//! Best paths. Each case ends when it reaches the figure that is sought, or its time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use fastrand::Rng;
use knights_tour::board::{Conditions, MoveGraph};
use knights_tour::solve::{BestPathTask, Limits, News, Record, Task};
use knights_tour::{Board, FaultKind, Goal, Leaper, Outcome, Puzzle, Size, Square, check};

use crate::common::quantile;
use crate::{baseline, cases, spread};

const SEEDS: u64 = 5;

/// A search for a longest path uses all this time, unless it proves its answer sooner.
const TIME_TO_PROVE: Duration = Duration::from_millis(400);

/// The goal, whether the path must close, the limit in seconds, and each side with the figure that
/// is sought. With no limit, a search does its usual work.
type Cases<'a> = (Goal, bool, Option<u64>, &'a [(u32, u64)]);

const TURNS: [(u32, u64); 7] =
    [(8, 45), (10, 62), (12, 77), (14, 92), (16, 108), (18, 123), (20, 141)];

/// Uncrossed paths are measured in squares here, which is one more than the moves of an open one.
const SMALL: [Cases<'_>; 4] = [
    (Goal::Crossings, true, Some(5), &[(8, 69)]),
    (Goal::Turns, true, Some(5), &TURNS),
    (Goal::Uncrossed, false, None, &[(9, 48), (10, 62), (11, 77)]),
    (Goal::Uncrossed, true, None, &[(9, 42), (10, 54), (11, 70)]),
];

const LARGE: [Cases<'_>; 2] = [
    (Goal::Crossings, true, Some(60), &[(20, 150), (32, 250), (48, 366), (100, 741)]),
    (Goal::Turns, true, Some(60), &[(24, 173), (32, 238), (48, 366)]),
];

const UNCROSSED: [Cases<'_>; 3] = [
    (Goal::Uncrossed, false, Some(60), &[(12, 95), (14, 136), (16, 184), (20, 303)]),
    (Goal::Uncrossed, true, Some(60), &[(12, 86), (14, 126)]),
    (Goal::Uncrossed, false, None, &[(16, 184), (20, 303)]),
];

pub fn small() {
    run(&SMALL);
}

pub fn large() {
    run(&LARGE);
}

pub fn uncrossed() {
    run(&UNCROSSED);
}

/// Longest loops of boards without a closed tour, beside a square one.
pub fn thin() {
    for (rows, cols, most) in [(99, 99, 9800), (3, 3333, 9998), (4, 2500, 9998), (5, 1999, 9994)] {
        compare_seeds(&best_task(rows, cols, Goal::Length, true), most, None);
    }
}

fn run(table: &[Cases<'_>]) {
    for &(goal, closed, seconds, cases) in table {
        for &(side, sought) in cases {
            compare_seeds(&best_task(side, side, goal, closed), sought, seconds);
        }
    }
}

fn best_task(rows: u32, cols: u32, goal: Goal, closed: bool) -> BestPathTask {
    let board = Board::new(Size::new(rows, cols).unwrap());
    BestPathTask::new(Conditions::from(board).with_closed(closed).into(), goal).unwrap()
}

fn compare_seeds(best_task: &BestPathTask, sought: u64, seconds: Option<u64>) {
    let mut figures = Vec::new();
    let mut times = Vec::new();
    for seed in 0..SEEDS {
        let (record, time) = until(best_task, seed, sought, seconds);
        figures.push(record.figure());
        times.push(time);
    }
    let conditions = &best_task.question.conditions;
    println!(
        "  {} on {}{}, for {sought} in {}: {figures:?} in {times:.2?}, median {:.2?}",
        best_task.goal.key(),
        conditions.board.size(),
        if conditions.closed { ", closed" } else { "" },
        seconds.map_or("the usual work".into(), |seconds| format!("{seconds} s")),
        quantile(&times, 0.5)
    );
}

/// Searches until the figure `sought` is reached, or the `seconds` have passed.
fn until(
    best_task: &BestPathTask,
    seed: u64,
    sought: u64,
    seconds: Option<u64>,
) -> (Record, Duration) {
    let began = Instant::now();
    let is_reached = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_reached);
    let measuring = best_task.clone();
    let limits = Limits::telling(move |news| {
        if let News::BetterPath(path) = news
            && !measuring.goal.prefers(sought, measuring.measure(&path).unwrap().figure())
        {
            flag.store(true, Ordering::Relaxed);
        }
    });
    let limits = limits.cancelled_by(Some(is_reached)).for_time(seconds.map(Duration::from_secs));
    (best_task.run(seed, None, &limits).record.unwrap(), began.elapsed())
}

/// The longest paths of small boards that have no tour. Each is checked, and held against the
/// baseline's.
pub fn longest() {
    let mut proof_times = Vec::new();
    let mut baseline_time = Duration::ZERO;
    let mut matched_by_baseline = 0;
    let mut proved_by_baseline = 0;
    let mut all = 0;
    for (kind, puzzles) in puzzles_without_a_tour() {
        let mut proved = 0;
        for puzzle in &puzzles {
            let (record, time) = checked_longest_path(puzzle);
            if record.is_proved() {
                proved += 1;
                proof_times.push(time);
            }

            let began = Instant::now();
            let finding = baseline::search(&puzzle.clone().into());
            baseline_time += began.elapsed();
            // Neither may beat what the other has proved.
            assert!(!record.is_proved() || finding.longest <= record.squares, "{puzzle:?}");
            if finding.is_decided {
                assert!(record.squares <= finding.longest, "{puzzle:?}");
                proved_by_baseline += 1;
            }
            if finding.longest >= record.squares {
                matched_by_baseline += 1;
            }
        }
        println!("  {} {kind}: {proved} proved within {TIME_TO_PROVE:?}", puzzles.len());
        all += puzzles.len();
    }
    println!("  {} of {all} found and proved, each in {}", proof_times.len(), spread(&proof_times));
    println!(
        "  baseline, Warnsdorff's rule for up to {} placements: {matched_by_baseline} as long, {proved_by_baseline} proved, {baseline_time:.1?} for all",
        baseline::MOST_PLACEMENTS
    );
}

fn checked_longest_path(puzzle: &Puzzle) -> (Record, Duration) {
    let best_task = BestPathTask::new(puzzle.clone().into(), Goal::Length).unwrap();
    let began = Instant::now();
    let solution = best_task.run(0, None, &Limits::default().for_time(Some(TIME_TO_PROVE)));
    let time = began.elapsed();
    let path = solution.walk().unwrap();
    let record = solution.record.unwrap();
    // The path's only fault is that it leaves squares out.
    assert_eq!(check(puzzle, path.squares()).unwrap_err().kind(), FaultKind::Unfinished);
    assert_eq!(record.squares, path.len());
    (record, time)
}

fn puzzles_without_a_tour() -> [(&'static str, Vec<Puzzle>); 3] {
    let mut rng = Rng::with_seed(1);
    let mut with_holes = Vec::new();
    for side in [6, 8, 10, 12] {
        for percent in [10, 20, 30, 40] {
            with_holes.push(holes_without_a_tour(side, percent, &mut rng));
        }
    }

    let mut rectangles = Vec::new();
    for side in [5, 7, 9] {
        // No tour of an odd board starts on a dark square, and none of four rows on an inner row.
        let dark = Square::new(2 * rng.u32(..=side / 2), 2 * rng.u32(..side / 2) + 1);
        let inner = Square::new(1, rng.u32(..side));
        rectangles.push(Puzzle::new(Size::new(side, side).unwrap(), dark).unwrap());
        rectangles.push(Puzzle::new(Size::new(4, side).unwrap(), inner).unwrap());
    }

    // Neither the zebra nor the giraffe has a tour of 8×8.
    let mut other_pieces = Vec::new();
    for (short, long) in [(2, 3), (1, 4)] {
        let board = Board::default().with_leaper(Leaper::new(short, long).unwrap()).unwrap();
        let start = Square::new(rng.u32(..8), rng.u32(..8));
        other_pieces.push(Puzzle::new(board, start).unwrap());
    }
    [("with holes", with_holes), ("rectangles", rectangles), ("for other pieces", other_pieces)]
}

/// Cuts `percent` of the squares out of a square board at random, until the start has a move and
/// no tour.
fn holes_without_a_tour(side: u32, percent: u32, rng: &mut Rng) -> Puzzle {
    let size = Size::new(side, side).unwrap();
    loop {
        let mut holes = cases::shuffled_squares(size, rng);
        let start = holes.pop().unwrap();
        holes.truncate((side * side * percent / 100) as usize);
        let board = Board::new(size).with_holes(holes).unwrap();
        let graph = MoveGraph::new(&board);
        let has_a_move = !graph.neighbours(graph.vertex(start)).is_empty();
        let puzzle = Puzzle::new(board, start).unwrap();
        let outcome = Task::automatic(puzzle.clone()).run(&Limits::default()).outcome;
        if has_a_move && matches!(outcome, Outcome::Impossible(_)) {
            return puzzle;
        }
    }
}
