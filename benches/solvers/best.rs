//! Best paths. Each case ends when it reaches the figure that is sought, or its time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use knights_tour::board::{Conditions, Question};
use knights_tour::solve::{BestPathTask, Limits, News, Record};
use knights_tour::{Board, Goal, Size};

use super::{listed_puzzles, quantile};

const SEEDS: u64 = 5;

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
    let runs = (0..SEEDS).map(|seed| until(best_task, seed, sought, seconds));
    let (figures, times): (Vec<_>, Vec<_>) =
        runs.map(|(record, time)| (record.figure(), time)).unzip();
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

fn until(
    best_task: &BestPathTask,
    seed: u64,
    sought: u64,
    seconds: Option<u64>,
) -> (Record, Duration) {
    let began = Instant::now();
    let is_reached = Arc::new(AtomicBool::new(false));
    let (flag, measuring) = (Arc::clone(&is_reached), best_task.clone());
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

/// `LONGEST` names a file of boards, each with the squares of its longest path.
pub fn longest() {
    let (mut times, mut proved) = (Vec::new(), 0);
    for (puzzle, case) in listed_puzzles("LONGEST") {
        let best_task = BestPathTask::new(Question::from(puzzle), Goal::Length).unwrap();
        let most = case["longest"].as_u64().unwrap();
        let (record, time) = until(&best_task, 0, most, Some(10));
        assert_eq!(record.squares, most);
        times.push(time);
        proved +=
            usize::from(best_task.run(0, None, &Limits::default()).record.unwrap().is_proved());
    }
    if !times.is_empty() {
        println!(
            "  the optimum in {:.1?} (slowest {:.1?})",
            quantile(&times, 0.5),
            quantile(&times, 1.0)
        );
        println!("  {proved} of {} are proved", times.len());
    }
}
