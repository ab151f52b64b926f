//! Counts, lists, samples and estimates, against plain enumeration.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;

use knights_tour::board::{Board, Conditions, Leap};
use knights_tour::solve::{
    Budget, Counters, Draws, Memory, Observer, Question, Solver, Stop, Tours, Unobserved,
    count_by_start, estimate,
};
use knights_tour::{Outcome, Size};
use num_bigint::BigUint;

use crate::custom::grown;
use crate::referee::{Case, Place, place, places, square};
use crate::run;

const CLASSIC: [(i32, i32); 8] =
    [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, -2), (2, -1), (2, 1), (1, 2)];

fn within<T>(memory: Memory, work: impl FnOnce(&Budget<'_>) -> T) -> T {
    work(&Budget::new(memory, &mut Unobserved))
}

fn count(question: &Question) -> BigUint {
    within(Memory::USUAL, |budget| question.count(budget)).unwrap()
}

fn whole_board(rows: u32, cols: u32, closed: bool) -> Question {
    let conditions = Conditions { closed, ..Board::new(Size::new(rows, cols).unwrap()).into() };
    Question { conditions, start: None }
}

fn leaps(order: &[(i32, i32)]) -> Vec<Leap> {
    order.iter().map(|&(down, right)| Leap { down, right }).collect()
}

/// The same for a tour's reverse, and for every start of a closed one.
fn diagram(path: &[Place], closed: bool) -> Vec<[Place; 2]> {
    let next = path.iter().cycle().skip(1).take(path.len() - usize::from(!closed));
    let mut moves = Vec::from_iter(path.iter().zip(next).map(|(&a, &b)| [a.min(b), a.max(b)]));
    moves.sort_unstable();
    moves
}

#[test]
fn counts_agree_with_plain_enumeration_from_one_start_and_from_all() {
    let mut with_tours = 0;
    for seed in 0..2500 {
        let case = grown(seed, 1 + seed as usize % 20);
        let order = case.moves();
        let starts = case.places().into_iter().filter(|&start| Some(start) != case.end);
        let tours = BTreeMap::from_iter(
            starts.map(|start| (start, Case { start, ..case.clone() }.every_tour(&order))),
        );
        with_tours += usize::from(tours[&case.start].len() > 1);

        let from_one = Question::from(case.puzzle());
        let from_all = Question { start: None, ..from_one.clone() };
        for (question, paths) in [
            (&from_one, Vec::from_iter(&tours[&case.start])),
            (&from_all, tours.values().flatten().collect()),
        ] {
            let mut diagrams = Vec::from_iter(paths.iter().map(|path| diagram(path, case.closed)));
            diagrams.sort_unstable();
            diagrams.dedup();
            assert_eq!(count(question), paths.len().into(), "{case:?}");
            assert_eq!(
                paths.len() as u64,
                diagrams.len() as u64 * question.sequences_per_diagram(),
                "{case:?}"
            );
            let proof = within(Memory::USUAL, |budget| question.disproof(budget));
            assert!(proof.is_none() || paths.is_empty(), "{case:?}");
        }

        let by_start = Mutex::new(BTreeMap::new());
        let sum = within(Memory::USUAL, |budget| {
            count_by_start(&from_all.conditions, budget, |starts, count| {
                by_start.lock().unwrap().extend(starts.iter().map(|&it| (place(it), count.clone())))
            })
        });
        let wanted = tours.iter().map(|(&start, tours)| (start, tours.len().into())).collect();
        assert_eq!(
            (by_start.into_inner().unwrap(), sum),
            (wanted, Ok(count(&from_all))),
            "{case:?}"
        );
    }
    assert!(with_tours > 150, "{with_tours}");
}

#[test]
fn lists_agree_with_plain_enumeration_in_any_move_order() {
    for seed in 0..2500 {
        let case = grown(seed, 1 + seed as usize % 24);
        let mut order = case.moves();
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let mut tours = Tours::new(&case.puzzle(), &leaps(&order));
        let listed = within(Memory::USUAL, |budget| {
            Vec::from_iter(std::iter::from_fn(|| tours.next(budget).unwrap().as_ref().map(places)))
        });
        assert_eq!(listed, case.every_tour(&order), "{case:?}");
    }
}

#[test]
fn skipping_by_counts_reaches_the_tour_that_leafing_does() {
    // Each has more squares than are searched without asking the solver.
    let ending = Case { end: Some((0, 5)), ..Case::rectangle(6, 6, (0, 0), false) };
    for case in [Case::rectangle(6, 6, (2, 2), false), Case::rectangle(6, 6, (1, 2), true), ending]
    {
        within(Memory::USUAL, |budget| {
            let open = || Tours::new(&case.puzzle(), &leaps(&CLASSIC));
            let mut tours = open();
            let all = Vec::from_iter(std::iter::from_fn(|| tours.next(budget).unwrap()));
            assert_eq!(count(&case.puzzle().into()), all.len().into());
            for skip in [0, 5001, all.len() / 2, all.len() - 1, all.len(), 9 * all.len()] {
                let mut tours = open();
                let tour = tours.nth(skip.into(), budget).unwrap();
                assert_eq!(tour.as_ref().map(places), all.get(skip).map(places), "{skip}");
                assert_eq!(*tours.passed(), all.len().min(skip + 1).into());
            }
        });
    }
}

#[test]
fn the_first_listed_tour_is_the_one_that_backtracking_finds() {
    for (side, start) in [(7, (0, 0)), (8, (7, 0))] {
        let puzzle = Case::rectangle(side, side, start, false).puzzle();
        let first = within(Memory::USUAL, |it| Tours::new(&puzzle, &leaps(&CLASSIC)).next(it));
        let found = run(puzzle, Solver::Backtrack, 0);
        assert_eq!(first.unwrap().as_ref().map(places), found.walk().map(places));
    }
}

#[test]
fn published_counts_come_out_also_past_64_and_128_bits() {
    for (rows, cols, closed, diagrams) in [
        (5, 5, false, "864"),
        (6, 6, false, "3318960"),
        (23, 4, false, "2493533648002492"),
        (6, 8, true, "55488142"),
        (5, 22, true, "17414154188157170439208"),
        (5, 38, true, "2352622444655438705806553391345493395131580"),
    ] {
        let question = whole_board(rows, cols, closed);
        assert_eq!((count(&question) / question.sequences_per_diagram()).to_string(), diagrams);
    }
}

#[test]
fn a_count_that_does_not_fit_ends_without_a_number() {
    let ends = |question: Question, megabytes| {
        within(Memory::megabytes(megabytes), |budget| question.count(budget))
    };
    assert_eq!(ends(whole_board(6, 10, true), 2), Err(Stop::OutOfMemory));
    assert_eq!(ends(whole_board(8, 8, false), 2000), Err(Stop::TooWide));
    assert_eq!(ends(whole_board(30, 30, true), 1_000_000), Err(Stop::TooWide));
    let stopped = whole_board(6, 10, true).count(&Budget::new(Memory::USUAL, &mut Reports(100)));
    assert_eq!(stopped, Err(Stop::Cancelled));
}

/// Stops after so many reports.
struct Reports(u32);

impl Observer for Reports {
    fn progress(&mut self, _: Counters) -> ControlFlow<()> {
        self.0 = self.0.saturating_sub(1);
        if self.0 == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

fn draw(case: &Case, times: u64, memory: Memory) -> Vec<Vec<Place>> {
    let mut draws = Draws::new(&case.puzzle(), times, 1);
    let tours = within(memory, |it| Vec::from_iter(std::iter::from_fn(|| draws.next(it).unwrap())));
    assert_eq!(tours.len() as u64, times);
    tours.iter().for_each(|tour| case.assert_solved_by(&Outcome::Found(tour.clone())));
    tours.iter().map(places).collect()
}

#[test]
fn every_tour_is_drawn_equally_often() {
    for case in [Case::rectangle(5, 5, (2, 2), false), Case::rectangle(3, 10, (1, 4), true)] {
        let all = case.every_tour(&CLASSIC);
        let mut times = BTreeMap::from_iter(all.iter().map(|tour| (tour.clone(), 0.0)));
        for tour in draw(&case, 100 * all.len() as u64, Memory::USUAL) {
            *times.get_mut(&tour).unwrap() += 1.0;
        }
        let chi_square: f64 = times.values().map(|seen: &f64| (seen - 100.0).powi(2) / 100.0).sum();
        assert!(chi_square < 1.8 * all.len() as f64, "{chi_square} for {} tours", all.len());
    }
}

#[test]
fn drawing_gives_the_same_tours_in_little_memory_and_past_64_bits() {
    let case = Case::rectangle(5, 24, (2, 3), true);
    assert_eq!(draw(&case, 3, Memory::megabytes(12)), draw(&case, 3, Memory::USUAL));
}

#[test]
fn the_margin_of_an_estimate_holds_the_exact_count_about_19_times_in_20() {
    let from_a_corner = Question { start: Some(square((0, 0))), ..whole_board(5, 7, false) };
    let mut held = 0;
    for question in [whole_board(6, 6, false), whole_board(6, 8, true), from_a_corner] {
        let exact: f64 = count(&question).to_string().parse().unwrap();
        for seed in 0..20 {
            let mut last = None;
            within(Memory::USUAL, |budget| {
                estimate(std::slice::from_ref(&question), seed, 0.1, budget, |_, it| {
                    last = it.estimate()
                })
            })
            .unwrap();
            let estimate = last.unwrap();
            held +=
                u32::from((exact / 10_f64.powf(estimate.log10()) - 1.0).abs() <= estimate.margin);
        }
    }
    // Margins that were half or twice as wide would hold about 41 or all 60.
    assert!((53..60).contains(&held), "{held} of 60");
}

#[test]
fn thin_boards_get_the_answer_that_their_count_gives() {
    let (mut swept, mut found) = (0, 0);
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (rows, cols) = (3 + u32::from(seed % 4 == 0), 2 * rng.u32(150..250));
        // As many of each colour, so that counting settles few.
        let holes =
            (0..6).map(|hole| (hole / 2, 2 * rng.u32(2..cols / 2 - 1) + hole % 2)).collect();
        let end = (seed % 3 == 0).then_some((0, cols - 1));
        let case = Case { holes, end, ..Case::rectangle(rows, cols, (0, 0), false) };

        let solution = run(case.puzzle(), Solver::Auto, seed);
        if count(&case.puzzle().into()) == BigUint::ZERO {
            assert!(matches!(solution.outcome, Outcome::Impossible(_)), "{case:?}");
        } else {
            case.assert_solved_by(&solution.outcome);
            found += 1;
            swept += u32::from(solution.solver == Solver::Auto);
        }
    }
    assert!(found > 8 && swept > 2, "{found} found, {swept} of them by the sweep");
}

#[test]
fn an_end_on_an_inner_line_of_four_gets_the_classic_argument() {
    for (rows, cols, end) in [(4, 4000, (1, 0)), (9, 4, (0, 1))] {
        let case = Case { end: Some(end), ..Case::rectangle(rows, cols, (0, 0), false) };
        let Outcome::Impossible(proof) = run(case.puzzle(), Solver::Auto, 0).outcome else {
            panic!()
        };
        assert!(proof.to_string().contains("To end on an inner square"), "{proof}");
    }
}
