//! `backtrack`, `warnsdorff` and `auto` on full rectangles.

use std::collections::HashSet;
use std::sync::mpsc;

use knights_tour::Outcome;
use knights_tour::solve::{Limits, Method, News, Solver, Task};
use proptest::prelude::*;

use crate::referee::{Case, Place, places};
use crate::{run, seeded};

/// The recursion that students write. Returns its placements, and keeps its first `longest` path.
fn textbook(case: &Case, path: &mut Vec<Place>, longest: &mut Vec<Place>) -> u64 {
    let mut placements = 1;
    if path.len() > longest.len() {
        longest.clone_from(path);
    }
    for (down, right) in [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, -2), (2, -1), (2, 1), (1, 2)] {
        let (row, col) = path[path.len() - 1];
        let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let is_done = longest.len() as u32 == case.rows * case.cols;
        if !is_done && next.0 < case.rows && next.1 < case.cols && !path.contains(&next) {
            path.push(next);
            placements += textbook(case, path, longest);
            path.pop();
        }
    }
    placements
}

#[test]
fn backtrack_makes_the_textbook_run() {
    for (rows, cols) in [(1, 1), (3, 3), (3, 4), (4, 4), (4, 5), (3, 7)] {
        for start in Case::rectangle(rows, cols, (0, 0), false).places() {
            let case = Case::rectangle(rows, cols, start, false);
            let mut longest = Vec::new();
            let placements = textbook(&case, &mut vec![start], &mut longest);
            let method =
                Method { solver: Solver::Backtrack, search_anyway: true, ..Method::default() };
            let solution = Task::new(case.puzzle(), method).unwrap().run(&Limits::default());
            let kept = if longest.len() == case.places().len() { longest.len() as u64 } else { 0 };
            assert_eq!(
                (solution.counters.placements, solution.counters.backtracks),
                (placements, placements - kept)
            );
            assert_eq!(places(solution.walk().unwrap()), longest);
        }
    }
}

#[test]
fn six_by_six_takes_nine_million_placements_or_thirty_six() {
    let case = Case::rectangle(6, 6, (2, 3), false);
    for (solver, placements) in [(Solver::Backtrack, 9_150_160), (Solver::Warnsdorff, 36)] {
        let solution = run(case.puzzle(), solver, 0);
        case.assert_solved_by(&solution.outcome);
        assert_eq!(solution.counters.placements, placements);
    }
}

#[test]
fn backtrack_closes_a_tour_when_asked() {
    let case = Case::rectangle(3, 10, (0, 0), true);
    case.assert_solved_by(&run(case.puzzle(), Solver::Backtrack, 0).outcome);
}

#[test]
fn a_stopped_search_is_undecided_and_keeps_its_longest_path() {
    let case = Case::rectangle(20, 20, (9, 9), false);
    let method = Method { solver: Solver::Backtrack, ..Method::default() };
    let (sender, told) = mpsc::channel();
    let limits = Limits::telling(move |news| {
        if let News::BetterPath(path) = news {
            sender.send(places(&path)).unwrap();
        }
    });
    let solution = Task::new(case.puzzle(), method).unwrap().run(&limits.for_reports(0));
    assert!(matches!(solution.outcome, Outcome::Undecided));
    let path = places(&solution.longest.unwrap());
    assert_eq!(told.try_iter().last().as_ref(), Some(&path));
    assert_eq!((path[0], path.len() as u64), (case.start, solution.counters.longest));
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
    assert!(path.len() > 100 && path.windows(2).all(|pair| case.is_move(pair[0], pair[1])));
}

#[test]
fn a_seed_repeats_its_tour_and_other_seeds_give_others() {
    let tour = |seed| {
        places(
            run(Case::rectangle(8, 8, (3, 3), false).puzzle(), Solver::Auto, seed).walk().unwrap(),
        )
    };
    assert_eq!(tour(5), tour(5));
    assert!((0..20).map(tour).collect::<HashSet<_>>().len() > 10);
}

#[test]
fn a_later_pass_of_warnsdorff_finishes_where_the_first_does_not() {
    let mut restarts = 0;
    for (rows, cols) in
        (6..=12).flat_map(|rows| (250..=260).step_by(2).map(move |cols| (rows, cols)))
    {
        for (closed, seed) in [(true, 0), (false, 0), (true, 1)] {
            let case = Case::rectangle(rows, cols, (1, cols / 3), closed);
            let solution = run(case.puzzle(), Solver::Warnsdorff, seed);
            case.assert_solved_by(&solution.outcome);
            assert!(solution.counters.backtracks < 40 * u64::from(rows * cols), "{case:?}");
            if solution.counters.backtracks > u64::from(rows * cols) {
                restarts += 1;
            }
        }
    }
    assert!(restarts > 20, "{restarts}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn warnsdorff_and_auto_find_tours(
        (rows, cols) in (6..40_u32, 6..40_u32),
        (row, col) in any::<(u32, u32)>(),
        closed in any::<bool>(),
        seed in 0..4_u64,
    ) {
        let can_close = rows * cols % 2 == 0;
        let mut start = (row % rows, col % cols);
        if !can_close {
            // On an odd board, only squares of the corners' colour start a tour.
            start = (start.0 / 2 * 2, start.1 / 2 * 2);
        }
        let case = Case::rectangle(rows, cols, start, closed && can_close);
        case.assert_solved_by(&run(case.puzzle(), Solver::Warnsdorff, seed).outcome);

        // `auto` closes its tour wherever it can, even if that was not asked.
        let automatic = run(case.puzzle(), Solver::Auto, seed).outcome;
        Case { closed: can_close, ..case }.assert_solved_by(&automatic);
    }
}
