//! Best paths. Each case ends when it reaches its goal, or its time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use knights_tour::board::{Conditions, Question};
use knights_tour::solve::{Limits, News, Quest, Record};
use knights_tour::{Board, Goal, Size};

use super::{listed_puzzles, quantile};

const SEEDS: u64 = 5;

/// The goal, whether it must close, and each side with its figure and its seconds.
type Cases<'a> = (Goal, bool, &'a [(u32, u64, u64)]);

/// Uncrossed paths are measured in squares here, which is one more than the moves of an open one.
const QUICK: [Cases<'_>; 4] = [
    (Goal::Crossings, true, &[(8, 69, 5)]),
    (
        Goal::Turns,
        true,
        &[
            (8, 45, 5),
            (10, 62, 5),
            (12, 77, 5),
            (14, 92, 5),
            (16, 108, 5),
            (18, 123, 5),
            (20, 141, 5),
        ],
    ),
    (Goal::Uncrossed, false, &[(9, 48, 10), (10, 62, 10), (11, 77, 10)]),
    (Goal::Uncrossed, true, &[(9, 42, 10)]),
];

const LARGE: [Cases<'_>; 2] = [
    (Goal::Crossings, true, &[(20, 150, 60), (32, 250, 60), (48, 370, 60), (100, 900, 60)]),
    (Goal::Turns, true, &[(24, 173, 60), (32, 238, 60), (48, 366, 60)]),
];

pub fn small() {
    QUICK.into_iter().for_each(run);
}

pub fn large() {
    LARGE.into_iter().for_each(run);
}

fn run((goal, closed, cases): Cases<'_>) {
    for &(side, wanted, seconds) in cases {
        let conditions =
            Conditions::from(Board::new(Size::new(side, side).unwrap())).with_closed(closed);
        let quest = Quest::new(conditions.into(), goal).unwrap();
        let runs = Vec::from_iter((0..SEEDS).map(|seed| until(&quest, seed, wanted, seconds)));
        let (figures, times): (Vec<_>, Vec<_>) =
            runs.iter().map(|(record, time)| (record.figure(), *time)).unzip();
        println!(
            "  {} on {side}×{side}, for {wanted}: {figures:?} in {times:.2?}, median {:.2?}",
            goal.key(),
            quantile(&times, 0.5)
        );
    }
}

fn until(quest: &Quest, seed: u64, wanted: u64, seconds: u64) -> (Record, Duration) {
    let (is_reached, began) = (Arc::new(AtomicBool::new(false)), Instant::now());
    let (flag, measuring) = (Arc::clone(&is_reached), quest.clone());
    let limits = Limits::telling(move |news| {
        if let News::BetterPath(path) = news {
            let figure = measuring.measure(&path).unwrap().figure();
            flag.store(
                if measuring.goal.needs_tour() { figure <= wanted } else { figure >= wanted },
                Ordering::Relaxed,
            );
        }
    });
    let limits = limits.cancelled_by(Some(is_reached)).for_time(Some(Duration::from_secs(seconds)));
    (quest.run(seed, None, &limits).record.unwrap(), began.elapsed())
}

/// `LONGEST` names a file of boards, each with the squares of its longest path.
pub fn longest() {
    let (mut times, mut proved) = (Vec::new(), 0);
    for (puzzle, case) in listed_puzzles("LONGEST") {
        let quest = Quest::new(Question::from(puzzle), Goal::Length).unwrap();
        let most = case["longest"].as_u64().unwrap();
        let (record, time) = until(&quest, 0, most, 10);
        assert_eq!(record.squares, most);
        times.push(time);
        proved += usize::from(quest.run(0, None, &Limits::default()).record.unwrap().is_proved);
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
