//! Each phase of the work asks its limits, and a stop is never taken for a "no".

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use knights_tour::board::{Conditions, Question};
use knights_tour::solve::puzzles::{appraise, deductions, next_deduction};
use knights_tour::solve::{Limits, Outcome, Stop, Task, Unanswered, count};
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
