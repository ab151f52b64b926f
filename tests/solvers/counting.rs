//! Counts, lists, samples and estimates, against plain enumeration.

use std::collections::BTreeMap;

use knights_tour::board::{Board, Conditions, Leap, Question};
use knights_tour::solve::{
    self, Amount, Counting, Engine, Limits, Memory, OrderedTours, Precision, Solver, Stop,
    Unanswered, sample,
};
use knights_tour::{Outcome, Size};
use num_bigint::BigUint;

use crate::custom::grown;
use crate::referee::{Case, Place, places, square};
use crate::run;

const CLASSIC: [(i32, i32); 8] =
    [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, -2), (2, -1), (2, 1), (1, 2)];

fn within(megabytes: u64) -> Limits {
    Limits::default().with_memory(Memory::megabytes(megabytes))
}

/// Counts by the sweep alone, where a quick proof would otherwise answer for it.
fn count(question: &Question) -> BigUint {
    Engine::Sweep.capabilities().count.unwrap()(question, &Limits::default()).unwrap()
}

fn in_order(case: &Case, order: &[(i32, i32)]) -> OrderedTours {
    OrderedTours::new(&case.puzzle(), &leaps(order)).unwrap()
}

fn rest_of(mut tours: OrderedTours) -> Vec<Vec<Place>> {
    let mut rest = Vec::new();
    while let Some(tour) = tours.next(&Limits::default()).unwrap() {
        rest.push(places(&tour));
    }
    rest
}

fn whole_board(rows: u32, cols: u32, closed: bool) -> Question {
    let conditions = Conditions { closed, ..Board::new(Size::new(rows, cols).unwrap()).into() };
    Question { conditions, start: None }
}

fn leaps(order: &[(i32, i32)]) -> Vec<Leap> {
    order.iter().map(|&(down, right)| Leap { down, right }).collect()
}

/// The set of a tour's moves, which is the same for its reverse, and for every start of a closed one.
fn diagram(path: &[Place], closed: bool) -> Vec<[Place; 2]> {
    let move_count = if closed { path.len() } else { path.len() - 1 };
    let next = path.iter().cycle().skip(1).take(move_count);
    let mut moves: Vec<_> = path.iter().zip(next).map(|(&a, &b)| [a.min(b), a.max(b)]).collect();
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
        let tours: BTreeMap<_, _> = starts
            .map(|start| (start, Case { start, ..case.clone() }.every_tour(&order)))
            .collect();
        if tours[&case.start].len() > 1 {
            with_tours += 1;
        }

        let from_one = Question::from(case.puzzle());
        let from_all = Question { start: None, ..from_one.clone() };
        for (question, paths) in [
            (&from_one, tours[&case.start].iter().collect::<Vec<_>>()),
            (&from_all, tours.values().flatten().collect()),
        ] {
            let mut diagrams: Vec<_> =
                paths.iter().map(|path| diagram(path, case.closed)).collect();
            diagrams.sort_unstable();
            diagrams.dedup();
            assert_eq!(count(question), paths.len().into(), "{case:?}");
            assert_eq!(
                paths.len() as u64,
                diagrams.len() as u64 * question.sequences_per_diagram(),
                "{case:?}"
            );
            let (counted, proof) = solve::count(question, &Limits::default()).unwrap();
            assert_eq!(
                (counted, proof.is_some()),
                (paths.len().into(), paths.is_empty()),
                "{case:?}"
            );
        }

        let counting =
            Counting { question: from_all.clone(), precision: Precision::Exact, by_start: true };
        let (counts, ending) = counting.collect(&Limits::default());
        assert_eq!(
            (ending, counts.total),
            (Ok(()), Some(Amount::Exact(count(&from_all)))),
            "{case:?}"
        );
        for (&start, tours) in &tours {
            assert_eq!(
                counts.by_start[&square(start)],
                Amount::Exact(tours.len().into()),
                "{case:?}"
            );
        }
    }
    assert!(with_tours > 150, "{with_tours}");
}

#[test]
fn lists_agree_with_plain_enumeration_in_any_move_order() {
    let mut with_several_tours = 0;
    for seed in 0..2500 {
        let case = grown(seed, 1 + seed as usize % 24);
        let mut order = case.moves();
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        let tours = case.every_tour(&order);
        assert_eq!(rest_of(in_order(&case, &order)), tours, "{case:?}");
        if tours.len() > 1 {
            with_several_tours += 1;
        }
    }
    assert!(with_several_tours > 75, "only {with_several_tours} lists had an order to get wrong");
}

#[test]
fn skipping_by_counts_reaches_the_tour_that_leafing_does() {
    // Each has more squares than are searched without asking the solver.
    let ending = Case { end: Some((0, 5)), ..Case::rectangle(6, 6, (0, 0), false) };
    for case in [Case::rectangle(6, 6, (2, 2), false), Case::rectangle(6, 6, (1, 2), true), ending]
    {
        let all = rest_of(in_order(&case, &CLASSIC));
        assert_eq!(count(&case.puzzle().into()), all.len().into());
        for skip in [0, 5001, all.len() / 2, all.len() - 1, all.len(), 9 * all.len()] {
            let mut tours = in_order(&case, &CLASSIC);
            let tour = tours.nth(skip.into(), &Limits::default()).unwrap();
            assert_eq!(tour.as_ref().map(places).as_ref(), all.get(skip), "{skip}");
            assert_eq!(*tours.passed(), all.len().min(skip + 1).into());
        }
    }
}

#[test]
fn the_first_listed_tour_is_the_one_that_backtracking_finds() {
    for (side, start) in [(7, (0, 0)), (8, (7, 0))] {
        let case = Case::rectangle(side, side, start, false);
        let first = in_order(&case, &CLASSIC).next(&Limits::default());
        let found = run(case.puzzle(), Solver::Backtrack, 0);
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
    for (question, limits, stop) in [
        (whole_board(6, 10, true), within(2), Stop::OutOfMemory),
        // Its states are few, but its squares are many.
        (whole_board(3, 100_000, true), within(20), Stop::OutOfMemory),
        (whole_board(8, 8, false), within(2000), Stop::TooWide),
        (whole_board(30, 30, true), within(1_000_000), Stop::TooWide),
        (whole_board(6, 10, true), within(2000).for_reports(100), Stop::OutOfWork),
    ] {
        assert_eq!(solve::count(&question, &limits), Err(Unanswered::Stopped(stop)));
    }
}

fn draw(case: &Case, times: u64, megabytes: u64) -> Vec<Vec<Place>> {
    let mut tours = Vec::new();
    let mut keep = |tour| {
        tours.push(places(&tour));
        case.assert_solved_by(&Outcome::Found(tour));
        Ok(())
    };
    sample(&case.puzzle(), times, 1, &within(megabytes), &mut keep).unwrap();
    assert_eq!(tours.len() as u64, times);
    tours
}

#[test]
fn the_first_of_many_samples_comes_before_the_rest_are_drawn() {
    let case = Case::rectangle(6, 6, (0, 0), false);
    let mut first = None;
    let limits = Limits::default().for_reports(5000);
    let ending = sample(&case.puzzle(), 10_000_000, 1, &limits, &mut |tour| {
        first.get_or_insert(places(&tour));
        Ok(())
    });
    assert_eq!((ending, first), (Err(Stop::OutOfWork.into()), draw(&case, 1, 2000).pop()));
}

#[test]
fn every_tour_is_drawn_equally_often() {
    for case in [Case::rectangle(5, 5, (2, 2), false), Case::rectangle(3, 10, (1, 4), true)] {
        let all = case.every_tour(&CLASSIC);
        let mut times: BTreeMap<_, f64> = all.iter().map(|tour| (tour.clone(), 0.0)).collect();
        for tour in draw(&case, 100 * all.len() as u64, 2000) {
            *times.get_mut(&tour).unwrap() += 1.0;
        }
        let chi_square: f64 = times.values().map(|seen: &f64| (seen - 100.0).powi(2) / 100.0).sum();
        assert!(chi_square < 1.8 * all.len() as f64, "{chi_square} for {} tours", all.len());
    }
}

#[test]
fn drawing_gives_the_same_tours_in_little_memory_and_past_64_bits() {
    let case = Case::rectangle(5, 24, (2, 3), true);
    assert_eq!(draw(&case, 3, 12), draw(&case, 3, 2000));
}

#[test]
fn the_margin_of_an_estimate_holds_the_exact_count_about_19_times_in_20() {
    let from_a_corner = Question { start: Some(square((0, 0))), ..whole_board(5, 5, false) };
    let mut held = 0;
    for question in [whole_board(5, 6, false), whole_board(6, 6, true), from_a_corner] {
        let exact: f64 = count(&question).to_string().parse().unwrap();
        for seed in 0..100 {
            let precision = Precision::Estimate { seed, goal: 0.1 };
            let counting = Counting { question: question.clone(), precision, by_start: false };
            let estimate =
                counting.collect(&Limits::default()).0.total.unwrap().estimate().unwrap();
            let error = (exact / 10_f64.powf(estimate.log10()) - 1.0).abs();
            if error <= estimate.margin {
                held += 1;
            }
        }
    }
    // Stopping at the first margin that looks good enough costs a little, so this is about 275, and
    // other seeds move it by about 5. Margins half or twice as wide would hold about 200 or all 300.
    assert!((250..=299).contains(&held), "{held} of 300");
}

#[test]
fn thin_boards_get_the_answer_that_their_count_gives() {
    let mut found = 0;
    let mut swept = 0;
    for seed in 0..60 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rows = if seed % 4 == 0 { 4 } else { 3 };
        let cols = 2 * rng.u32(150..250);
        // As many of each colour, so that counting settles few.
        let holes =
            (0..6).map(|hole| (hole / 2, 2 * rng.u32(2..cols / 2 - 1) + hole % 2)).collect();
        let end = if seed % 3 == 0 { Some((0, cols - 1)) } else { None };
        let case = Case { holes, end, ..Case::rectangle(rows, cols, (0, 0), false) };

        let solution = run(case.puzzle(), Solver::Auto, seed);
        if count(&case.puzzle().into()) == BigUint::ZERO {
            assert!(matches!(solution.outcome, Outcome::Impossible(_)), "{case:?}");
        } else {
            case.assert_solved_by(&solution.outcome);
            found += 1;
            if solution.engine == Some(Engine::Sweep) {
                swept += 1;
            }
        }
    }
    assert!(found > 8 && swept > 2, "{found} found, {swept} of them by the sweep");
}

/// The sweep reuses its work where a long board repeats itself. It meets the holes of a mirror
/// image at other stages, so a repeat that passed over a hole would make the counts differ.
#[test]
fn a_long_board_with_holes_has_the_count_of_its_mirror_image() {
    const COLS: u32 = 80;
    let mut with_tours = 0;
    for seed in 0..30 {
        let mut rng = fastrand::Rng::with_seed(seed);
        // One hole of each colour.
        let holes = [(0, 2 * rng.u32(2..38)), (2, 2 * rng.u32(2..38) + 1)];
        let mirrored = holes.map(|(row, col)| (row, COLS - 1 - col));
        let [ours, theirs] = [holes, mirrored].map(|holes| {
            let case = Case { holes: holes.into(), ..Case::rectangle(3, COLS, (0, 0), false) };
            count(&Question { start: None, ..case.puzzle().into() })
        });
        assert_eq!(ours, theirs, "{holes:?}");
        if ours != BigUint::ZERO {
            with_tours += 1;
        }
    }
    assert!(with_tours >= 4, "{with_tours} of 30 boards had a tour");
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
