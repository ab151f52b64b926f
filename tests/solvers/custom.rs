//! Holes, fixed ends and other leapers.

use std::cell::RefCell;
use std::collections::BTreeMap;

use knights_tour::Outcome;
use knights_tour::solve::{Limits, Method, Solver, Task};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::referee::{Case, Place};
use crate::{proofs, run, seeded};

const LEAPERS: [Place; 12] = [
    (1, 2),
    (1, 2),
    (1, 2),
    (1, 2),
    (1, 2),
    (0, 1),
    (0, 1),
    (0, 1),
    (1, 1),
    (1, 3),
    (2, 3),
    (0, 2),
];

/// Grows a board square by square along the piece's moves, so that few are settled at a glance.
pub fn grown(seed: u64, squares: usize) -> Case {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut case = Case::rectangle(rng.u32(2..8), rng.u32(3..8), (0, 0), rng.u8(..3) == 0);
    case.leaper = rng.choice(LEAPERS).unwrap();
    let mut left = case.places();
    rng.shuffle(&mut left);
    let mut kept = vec![left.pop().unwrap()];
    // Now and then a second seed, so that the board may fall into two parts.
    if rng.u8(..5) == 0 {
        kept.push(left.pop().unwrap());
    }
    while kept.len() < squares {
        let wanted = if rng.u8(..4) == 0 { 1 } else { 2 };
        let links = |at: &Place| kept.iter().filter(|&&other| case.is_move(*at, other)).count();
        let next = left
            .iter()
            .position(|at| links(at) >= wanted)
            .or_else(|| left.iter().position(|at| links(at) > 0));
        let Some(next) = next else { break };
        kept.push(left.remove(next));
    }
    rng.shuffle(&mut kept);
    let end = if kept.len() > 1 && rng.u8(..3) == 0 { Some(kept[1]) } else { None };
    Case { holes: left.into_iter().collect(), start: kept[0], end, ..case }
}

#[test]
fn cover_agrees_with_exhaustive_search_and_proves_each_no() {
    let kinds = RefCell::new(BTreeMap::<String, u32>::new());
    let result =
        TestRunner::new(seeded(12_000)).run(&(any::<u64>(), 1..=24_usize), |(seed, squares)| {
            let case = grown(seed, squares);
            let kind = match run(case.puzzle(), Solver::Cover, seed % 3).outcome {
                Outcome::Impossible(impossible) => {
                    prop_assert!(!case.has_tour(), "{case:?}");
                    prop_assert!(
                        proofs::holds(&case, &impossible),
                        "{:?} for {case:?}",
                        impossible.reason
                    );
                    format!("{:?}", impossible.reason)
                        .chars()
                        .take_while(char::is_ascii_alphabetic)
                        .collect()
                }
                outcome => {
                    case.assert_solved_by(&outcome);
                    "Found".into()
                }
            };
            *kinds.borrow_mut().entry(kind).or_default() += 1;
            Ok(())
        });
    result.unwrap();
    let kinds = kinds.into_inner();
    for kind in [
        "Found",
        "NoWayIn",
        "Colours",
        "DeadEnds",
        "Components",
        "Crowded",
        "ShortCycle",
        "Exhausted",
    ] {
        assert!(
            kinds.get(kind).is_some_and(|&count| count >= 3),
            "too few of {kind} among {kinds:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_classic_solvers_honour_the_whole_puzzle(seed in any::<u64>(), squares in 1..=16_usize) {
        let case = grown(seed, squares);
        for solver in [Solver::Backtrack, Solver::Warnsdorff] {
            let method = Method { solver, seed: seed % 3, search_anyway: true, ..Method::default() };
            match Task::new(case.puzzle(), method).unwrap().run(&Limits::default()).outcome {
                Outcome::Impossible(_) => prop_assert!(!case.has_tour(), "{case:?}"),
                outcome => case.assert_solved_by(&outcome),
            }
        }
    }
}

/// Cuts stretches out of a tour of the full board wherever one move bridges them, so a tour remains.
fn holed(side: u32, seed: u64) -> Case {
    let mut rng = fastrand::Rng::with_seed(seed);
    let full = Case::rectangle(side, side, (0, 0), true);
    let mut path = crate::referee::places(run(full.puzzle(), Solver::Cover, seed).walk().unwrap());
    let mut holes = Vec::new();
    while holes.len() < path.len() / 8 {
        let from = rng.usize(..path.len() - 10);
        let gap = 2 * rng.usize(1..5);
        if full.is_move(path[from], path[from + gap + 1]) {
            holes.extend(path.drain(from + 1..=from + gap));
        }
    }
    let end = if seed % 3 == 1 { path.last().copied() } else { None };
    Case { holes: holes.into_iter().collect(), end, closed: seed % 3 == 2, ..full }
}

#[test]
fn large_boards_with_many_holes_are_toured() {
    for seed in 1..=24 {
        let case = holed(10 + 2 * seed as u32, seed);
        assert!(case.holes.len() as u32 > case.rows);
        case.assert_solved_by(&run(case.puzzle(), Solver::Auto, 0).outcome);
    }
}

#[test]
fn cover_is_undecided_wherever_it_is_stopped() {
    // Large enough for reports from the middle of a pass.
    let case = holed(140, 3);
    let task = Task::automatic(case.puzzle());
    let outcome = |reports| task.run(&Limits::default().for_reports(reports)).outcome;
    let needed = (0..).find(|&reports| !matches!(outcome(reports), Outcome::Undecided)).unwrap();
    assert!(needed > 10, "{needed} reports");
    case.assert_solved_by(&outcome(needed));
}

#[test]
fn the_tables_reasons_hold_too() {
    let mut reasons = 0;
    for (rows, cols) in (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols))) {
        for start in Case::rectangle(rows, cols, (0, 0), false).places() {
            for case in [false, true].map(|closed| Case::rectangle(rows, cols, start, closed)) {
                if let Outcome::Impossible(impossible) = knights_tour::solve(&case.puzzle()) {
                    assert!(
                        proofs::holds(&case, &impossible),
                        "{:?} for {case:?}",
                        impossible.reason
                    );
                    reasons += 1;
                }
            }
        }
    }
    // The boards of one or two lines alone have 413 puzzles without a tour.
    assert!(reasons > 413, "{reasons} reasons");
}
