//! Each phase of the work asks its limits, and a stop is never taken for a "no".

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use knights_tour::board::{Conditions, Question};
use knights_tour::solve::puzzles::{appraise, deductions, next_deduction};
use knights_tour::solve::{Limits, Method, News, Outcome, Solver, Stop, Task, Unanswered, count};
use knights_tour::{Board, Puzzle, Size, Square, solve};

fn cancelled() -> Limits {
    Limits::default().cancelled_by(Some(Arc::new(AtomicBool::new(true))))
}

/// Striking out alone solves it, before any search has a choice to make.
fn nearly_full_puzzle() -> Question {
    let board = Board::new(Size::new(8, 8).unwrap());
    let Outcome::Found(tour) = solve(&Puzzle::new(board.clone(), Square::new(0, 0)).unwrap())
    else {
        panic!("8×8 has a tour")
    };
    let givens = (1..).zip(tour.squares()).filter(|(number, _)| number % 8 != 0);
    Conditions::from(board).with_givens(givens).unwrap().into()
}

#[test]
fn striking_out_stops_when_it_is_cancelled() {
    let question = nearly_full_puzzle();
    assert!(matches!(Task::answer(&question, &Limits::default()), Outcome::Found(_)));

    let stopped = |unanswered| matches!(unanswered, Unanswered::Stopped(Stop::Cancelled));
    assert!(matches!(Task::answer(&question, &cancelled()), Outcome::Undecided));
    assert!(count(&question, &cancelled()).is_err_and(stopped));
    assert!(appraise(&question, &cancelled()).is_err_and(stopped));
    assert_eq!(next_deduction(&question, None, &cancelled()).err(), Some(Stop::Cancelled));
    assert_eq!(deductions(&question, None, &cancelled()).err(), Some(Stop::Cancelled));
}

#[test]
fn planning_a_sweep_stops_only_on_a_large_board() {
    let stop_on = |side| {
        let question = Conditions::from(Board::new(Size::new(side, side).unwrap())).into();
        match count(&question, &cancelled()) {
            Err(Unanswered::Stopped(stop)) => Some(stop),
            _ => None,
        }
    };
    assert_eq!(stop_on(30), Some(Stop::TooWide));
    assert_eq!(stop_on(400), Some(Stop::Cancelled));
}

#[test]
fn narrower_limits_keep_the_wider_ones_and_say_why_they_end() {
    let time_is_up = Limits::default().for_time(Some(Duration::ZERO));
    assert_eq!(time_is_up.for_time(Some(Duration::from_secs(3600))).check(), Err(Stop::Cancelled));
    assert_eq!(time_is_up.for_time(None).check(), Err(Stop::Cancelled));

    let whole = Limits::default().for_reports(1);
    let part = whole.for_reports(100);
    assert_eq!(part.report(News::PartDone(0.0)), Ok(()));
    assert_eq!(part.report(News::PartDone(0.5)), Err(Stop::OutOfWork));
    assert_eq!(whole.check(), Err(Stop::OutOfWork));
}

#[test]
fn each_search_ends_at_its_first_report_of_too_many_placements() {
    const MOST_PLACEMENTS: u64 = 50_000;
    // The first board is searched as a bitboard. Backtracking needs millions of placements on both.
    for (side, start) in [(6, Square::new(2, 3)), (20, Square::new(9, 9))] {
        let (sender, told) = mpsc::channel();
        let limits = Limits::telling(move |news| {
            if let News::Counters(counters) = news {
                sender.send(counters.placements).unwrap();
            }
        });
        let limits = limits.for_placements(MOST_PLACEMENTS);
        let puzzle = Puzzle::new(Size::new(side, side).unwrap(), start).unwrap();
        let method = Method { solver: Solver::Backtrack, ..Method::default() };
        let task = Task::new(puzzle, method).unwrap();

        // The second search has a log of its own, and so gets as far as the first.
        for _ in 0..2 {
            let solution = task.run(&limits);
            assert!(matches!(solution.outcome, Outcome::Undecided));
            let too_many: Vec<u64> =
                told.try_iter().filter(|&placements| placements > MOST_PLACEMENTS).collect();
            assert_eq!(too_many, [solution.counters.placements]);
        }
    }
}
