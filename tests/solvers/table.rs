use knights_tour::solve::Advice;
use knights_tour::{Outcome, solve};

use crate::referee::{Case, place};

fn cases(largest_side: u32) -> impl Iterator<Item = Case> {
    let sizes =
        (1..=largest_side).flat_map(move |rows| (1..=largest_side).map(move |cols| (rows, cols)));
    sizes.flat_map(|(rows, cols)| {
        let starts = Case::rectangle(rows, cols, (0, 0), false).places().into_iter();
        starts.flat_map(move |start| {
            [false, true].map(|closed| Case::rectangle(rows, cols, start, closed))
        })
    })
}

#[test]
fn the_table_agrees_with_exhaustive_search() {
    for case in cases(9).filter(|case| case.rows * case.cols <= 27) {
        match solve(&case.puzzle()) {
            Outcome::Impossible(_) => assert!(!case.has_tour(), "{case:?}"),
            outcome => case.assert_solved_by(&outcome),
        }
    }
}

#[test]
fn every_no_comes_with_advice_that_works() {
    for case in cases(8) {
        let Outcome::Impossible(impossible) = solve(&case.puzzle()) else { continue };
        let advised = match impossible.advice[0] {
            Advice::Start(start) => Case { start: place(start), ..case },
            Advice::Open => Case { closed: false, ..case },
            Advice::Size(size) => Case { rows: size.rows(), cols: size.cols(), ..case },
        };
        advised.assert_solved_by(&solve(&advised.puzzle()));
    }
}
