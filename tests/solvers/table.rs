//! The table of rectangles, and the advice that comes from it.

use std::collections::BTreeMap;

use knights_tour::solve::Advice;
use knights_tour::{Outcome, solve};

use crate::referee::{Case, place};

/// Every start of every rectangle with sides up to `largest_side`, open and closed.
fn cases(largest_side: u32) -> Vec<Case> {
    let mut cases = Vec::new();
    for rows in 1..=largest_side {
        for cols in 1..=largest_side {
            for start in Case::rectangle(rows, cols, (0, 0), false).places() {
                cases.push(Case::rectangle(rows, cols, start, false));
                cases.push(Case::rectangle(rows, cols, start, true));
            }
        }
    }
    cases
}

#[test]
fn the_table_agrees_with_exhaustive_search() {
    for case in cases(9).into_iter().filter(|case| case.rows * case.cols <= 27) {
        match solve(&case.puzzle()) {
            Outcome::Impossible(_) => assert!(!case.has_tour(), "{case:?}"),
            outcome => case.assert_solved_by(&outcome),
        }
    }
}

#[test]
fn every_no_comes_with_advice_that_works() {
    let mut followed = BTreeMap::<&str, u32>::new();
    for case in cases(8) {
        let Outcome::Impossible(impossible) = solve(&case.puzzle()) else { continue };
        let (kind, advised) = match impossible.advice[0] {
            Advice::Start(start) => ("start", Case { start: place(start), ..case }),
            Advice::Open => ("open", Case { closed: false, ..case }),
            Advice::Size(size) => ("size", Case { rows: size.rows(), cols: size.cols(), ..case }),
        };
        advised.assert_solved_by(&solve(&advised.puzzle()));
        *followed.entry(kind).or_default() += 1;
    }
    assert!(followed.len() == 3 && followed.values().all(|&count| count >= 30), "{followed:?}");
}
