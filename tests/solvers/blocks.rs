//! `blocks`: whole tours of small boards, and look-ups in the tours of giant ones.

use knights_tour::solve::Solver;
use knights_tour::{Outcome, Square, Tour, solve};
use proptest::prelude::*;

use crate::referee::{Case, Place, place, square};
use crate::{run, seeded};

/// Checks every step of the tour, and returns whether there was one.
fn check_whole(rows: u32, cols: u32, start: Place, seed: u64) -> bool {
    let case = Case::rectangle(rows, cols, start, false);
    let outcome = run(case.puzzle(), Solver::Blocks, seed).outcome;
    let is_even = (rows * cols).is_multiple_of(2);
    if matches!(outcome, Outcome::Impossible(_)) {
        // From five lines up, only the rarer colour of an odd board has no tour.
        let is_rarer_colour = !is_even && (start.0 + start.1) % 2 == 1;
        assert!(rows.min(cols) < 5 || is_rarer_colour, "{case:?}");
        return false;
    }
    let can_close = is_even && rows.min(cols) != 4 && (rows.min(cols) > 4 || rows.max(cols) >= 10);
    Case { closed: can_close, ..case }.assert_solved_by(&outcome);
    true
}

#[test]
fn every_start_on_small_and_thin_boards() {
    let small = (1..=13).flat_map(|rows| (1..=13).map(move |cols| (rows, cols)));
    let thin =
        (3..=5).flat_map(|short| (14..=34).flat_map(move |long| [(short, long), (long, short)]));
    let mut on_three_or_four_lines = 0;
    for (rows, cols) in small.chain(thin) {
        for start in Case::rectangle(rows, cols, (0, 0), false).places() {
            let has_tour = check_whole(rows, cols, start, 0);
            if has_tour && rows.min(cols) < 5 {
                on_three_or_four_lines += 1;
            }
        }
    }
    // The thin boards alone have 7,056 such starts, and about half or more have a tour.
    assert!(on_three_or_four_lines > 3000, "{on_three_or_four_lines} tours on thin boards");
}

#[test]
fn every_shape_up_to_thirty() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut tours = 0;
    for (rows, cols) in (3..=30).flat_map(|rows| (3..=30).map(move |cols| (rows, cols))) {
        for seed in 0..3 {
            let start = (rng.u32(..rows) / 2 * 2, rng.u32(..cols) / 2 * 2);
            if check_whole(rows, cols, start, seed) {
                tours += 1;
            }
        }
    }
    // The starts have the colour of a corner, so each shape from 5×5 up has its three.
    assert!(tours >= 3 * 26 * 26, "{tours} tours");
}

fn side() -> impl Strategy<Value = u32> {
    prop_oneof![3..8_u32, 8..2000_u32, 999_990..=1_000_000_u32, 1000..1_000_000_u32]
}

/// Two hundred steps cross several seams between blocks.
fn check_around(case: &Case, tour: &Tour, step: u64) {
    let steps = step.saturating_sub(100).max(1)..=(step + 100).min(tour.len());
    let path: Vec<_> = steps.clone().map(|step| tour.square_at(step).unwrap()).collect();
    assert!(
        path.windows(2).all(|pair| case.is_move(place(pair[0]), place(pair[1]))),
        "{case:?} near {step}"
    );
    assert!(path.iter().map(|&at| tour.step_at(at)).eq(steps.map(Some)), "{case:?} near {step}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn look_ups_are_inverse_on_giants(rows in side(), cols in side(), seed in any::<u64>()) {
        prop_assume!(rows.max(cols) > 10);
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut any_place = || (rng.u32(..rows), rng.u32(..cols));
        let (case, tour) = loop {
            let case = Case::rectangle(rows, cols, any_place(), false);
            match solve(&case.puzzle()) {
                Outcome::Found(tour) => break (case, tour),
                outcome => prop_assert!(matches!(outcome, Outcome::Impossible(_)), "{case:?}"),
            }
        };
        prop_assert_eq!(tour.len(), u64::from(rows) * u64::from(cols));
        prop_assert_eq!(tour.square_at(1), Some(square(case.start)));
        prop_assert_eq!(tour.square_at(0), None);
        prop_assert_eq!(tour.square_at(tour.len() + 1), None);
        prop_assert_eq!(tour.step_at(Square::new(rows, 0)), None);

        let corners = [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)];
        let spine = (case.start.0, any_place().1);
        for at in corners.into_iter().chain([case.start, spine, any_place(), any_place()]) {
            let step = tour.step_at(square(at)).unwrap();
            prop_assert_eq!(tour.square_at(step), Some(square(at)));
            check_around(&case, &tour, step);
        }
        check_around(&case, &tour, tour.len());

        let first = Square::new(any_place().0, case.start.1.saturating_sub(60));
        let mut steps = vec![0; (cols - first.col()).min(150) as usize];
        tour.read_row(first, &mut steps);
        for (&step, col) in steps.iter().zip(first.col()..) {
            prop_assert_eq!(tour.step_at(Square::new(first.row(), col)), Some(step));
        }
    }
}
