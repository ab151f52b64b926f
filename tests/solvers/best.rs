//! Best paths: their figures, their conditions and their bounds, held to plain counting.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use knights_tour::board::{Conditions, Need, Question};
use knights_tour::solve::proofs::LengthBound;
use knights_tour::solve::{
    Asker, BestPathTask, Limits, News, Proof, Record, Refusal, Solution, Solver,
};
use knights_tour::{
    Board, Goal, Outcome, Puzzle, Size, Square, Symmetry, Tour, check, solve, tangle,
};

use crate::referee::{Case, Place, places, square};
use crate::symmetric::{images, reverses, symmetric_board};

/// Reports of progress: enough for small boards, and the same work on every run.
const EFFORT: u64 = 600;

fn run(question: Question, goal: Goal, seed: u64, reports: u64) -> Solution {
    let task = BestPathTask::new(question, goal).unwrap();
    task.run(seed, None, &Limits::default().for_reports(reports))
}

/// Crossings and turns, by trying every pair of moves.
pub fn figures(path: &[Place], is_closed: bool) -> [u64; 2] {
    let points: Vec<_> = path.iter().map(|&(row, col)| (i64::from(row), i64::from(col))).collect();
    let mut moves: Vec<_> = points.windows(2).map(|pair| (pair[0], pair[1])).collect();
    if is_closed && points.len() > 2 {
        moves.push((points[points.len() - 1], points[0]));
    }
    // Twice the triangle's area. Its sign says on which side of the line from a to b the point c
    // lies.
    let area = |a: (i64, i64), b: (i64, i64), c: (i64, i64)| {
        (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
    };
    let pairs = || moves.iter().flat_map(|one| moves.iter().map(move |other| (*one, *other)));
    let crossings = pairs().filter(|&((a, b), (c, d))| {
        area(a, b, c) * area(a, b, d) < 0 && area(c, d, a) * area(c, d, b) < 0
    });
    let turns = pairs().filter(|&((a, b), (c, d))| b == c && area(a, b, d) != 0);
    [crossings.count() as u64 / 2, turns.count() as u64]
}

/// Every path that meets the case, of any length, from its start or from any.
fn every_path(case: &Case, start: Option<Place>) -> Vec<Vec<Place>> {
    let all = case.places();
    let mut paths: Vec<Vec<Place>> = match start {
        Some(start) => vec![vec![start]],
        None => all.iter().map(|&first| vec![first]).collect(),
    };
    let mut done = 0;
    while let Some(path) = paths.get(done).cloned() {
        for &next in &all {
            if case.is_move(path[path.len() - 1], next) && !path.contains(&next) {
                paths.push([&path[..], &[next]].concat());
            }
        }
        done += 1;
    }
    paths.retain(|path| {
        let last = path[path.len() - 1];
        case.end.is_none_or(|end| end == last)
            && (!case.closed || (path.len() > 2 && case.is_move(last, path[0])))
    });
    paths
}

/// A board that is small enough to try every path, and the start if that is fixed.
fn small_case(rng: &mut Rng) -> (Case, Option<Place>) {
    let (rows, cols, leaper) = rng
        .choice([(4, 4, (1, 2)), (3, 6, (1, 2)), (4, 5, (1, 2)), (3, 4, (0, 1)), (5, 5, (1, 3))])
        .unwrap();
    let mut case = Case { leaper, ..Case::rectangle(rows, cols, (0, 0), rng.u8(..3) == 0) };
    let mut places = case.places();
    rng.shuffle(&mut places);
    let fewest_holes = if rows * cols == 20 { 2 } else { 0 };
    case.holes = places.drain(..fewest_holes + rng.usize(..4)).collect();
    case.start = places[0];
    case.end = (rng.u8(..4) == 0).then_some(places[1]);
    let start = (rng.u8(..3) > 0).then_some(case.start);
    (case, start)
}

fn question_of(case: &Case, start: Option<Place>) -> Question {
    Question { start: start.map(square), ..case.puzzle().into() }
}

#[test]
fn the_figures_are_those_of_a_plain_count() {
    let mut rng = Rng::with_seed(1);
    let mut cases = Vec::new();
    for leaper in [(1, 2), (1, 2), (1, 2), (1, 4), (2, 3)].into_iter().cycle().take(20) {
        let cols = rng.choice([10, 12]).unwrap();
        let start = (rng.u32(..10), 0);
        cases.push(Case { leaper, ..Case::rectangle(10, cols, start, rng.bool()) });
    }
    // The solver closes a knight's tour wherever it can, so open ones need an odd number of squares.
    cases.extend([7, 9, 11].map(|cols| Case::rectangle(9, cols, (0, 0), false)));

    let mut closed = 0;
    let mut open = 0;
    let mut by_other_pieces = 0;
    for case in cases {
        let Outcome::Found(tour) = solve(&case.puzzle()) else { continue };
        let path = places(&tour);
        let is_closed = case.is_move(path[0], path[path.len() - 1]);
        let found = tangle(&case.puzzle(), &tour).unwrap();
        assert_eq!([found.crossings, found.turns], figures(&path, is_closed), "{case:?}");
        if is_closed {
            closed += 1;
        } else {
            open += 1;
        }
        if case.leaper != (1, 2) {
            by_other_pieces += 1;
        }
    }
    assert!(
        closed >= 10 && open >= 3 && by_other_pieces >= 1,
        "{closed} closed, {open} open, {by_other_pieces} by other pieces"
    );
}

#[test]
fn no_bound_is_below_the_longest_path() {
    let mut rng = Rng::with_seed(2);
    let mut searched = 0;
    // Only where the longest path leaves squares out is a bound more than the number of squares.
    let mut short = 0;
    for _ in 0..250 {
        let (case, start) = small_case(&mut rng);
        let question = question_of(&case, start);
        let most = every_path(&case, start).iter().map(Vec::len).max().unwrap_or(0) as u64;
        assert!(LengthBound::new(&question).most_squares() >= most, "{case:?} from {start:?}");
        if most >= 2 {
            let bound = LengthBound::new(&question);
            let rules_out_longest = bound.rules_out_more_than(most - 1, &Limits::default());
            assert!(!rules_out_longest, "{case:?} from {start:?}");
            searched += 1;
        }
        if most + 1 < case.places().len() as u64 {
            short += 1;
        }
    }
    assert!(searched > 100 && short > 100, "{searched} searched, {short} leave squares out");
}

#[test]
fn the_bound_for_free_ends_on_a_large_board_allows_its_tour() {
    // These are too many squares to bound each start by itself.
    let question = question_of(&Case::rectangle(21, 21, (0, 0), false), None);
    assert_eq!(LengthBound::new(&question).most_squares(), 21 * 21);
}

#[test]
fn a_path_is_measured_only_if_it_meets_the_question() {
    let case = Case::rectangle(5, 5, (0, 0), false);
    let Outcome::Found(tour) = solve(&case.puzzle()) else { panic!("5×5 has a tour") };
    let is_measured = |case: Case, goal| {
        BestPathTask::new(case.puzzle().into(), goal).unwrap().measure(&tour).is_some()
    };
    assert!(is_measured(case.clone(), Goal::Length));
    assert!(!is_measured(case.clone(), Goal::Uncrossed));
    assert!(!is_measured(Case { start: (2, 2), ..case.clone() }, Goal::Length));
    assert!(!is_measured(Case { end: Some((0, 1)), ..case.clone() }, Goal::Length));
    assert!(!is_measured(Case { closed: true, ..case }, Goal::Length));
}

#[test]
fn a_symmetry_is_refused_unless_the_goal_needs_a_whole_tour() {
    let puzzle = Case::rectangle(6, 6, (0, 0), true).puzzle().symmetric(Symmetry::Half).unwrap();
    let refusal = |goal| BestPathTask::new(puzzle.clone().into(), goal).err();
    for goal in [Goal::Crossings, Goal::Turns] {
        assert_eq!(refusal(goal), None);
    }
    for goal in [Goal::Length, Goal::Uncrossed] {
        let asker = Asker::Best(goal);
        assert_eq!(refusal(goal), Some(Refusal::Unmet { asker, need: Need::Symmetry }));
    }
}

#[test]
fn the_best_tours_of_small_boards_are_those_of_enumeration() {
    let cases = [
        Case::rectangle(5, 5, (0, 0), false),
        Case::rectangle(4, 5, (0, 1), false),
        Case { end: Some((4, 4)), ..Case::rectangle(5, 5, (0, 0), false) },
        Case { holes: [(0, 0)].into(), ..Case::rectangle(5, 5, (2, 2), true) },
        Case { leaper: (0, 1), ..Case::rectangle(4, 4, (1, 1), true) },
        Case { leaper: (0, 1), end: Some((1, 2)), ..Case::rectangle(4, 4, (1, 1), true) },
    ];
    for case in cases {
        let tours = case.every_tour(&case.moves());
        for (goal, place) in [(Goal::Crossings, 0), (Goal::Turns, 1)] {
            let solution = run(case.puzzle().into(), goal, 0, EFFORT);
            case.assert_solved_by(&solution.outcome);
            let fewest = tours.iter().map(|tour| figures(tour, case.closed)[place]).min();
            assert_eq!(
                solution.record.map(|record| record.figure()),
                fewest,
                "{goal:?} for {case:?}"
            );
        }
    }
}

/// The record of each path on the way, all of which must be legal and better than the last.
fn improve(puzzle: &Puzzle, goal: Goal, reports: u64) -> Vec<Record> {
    let told = Arc::new(Mutex::new(Vec::<Tour>::new()));
    let listener = Arc::clone(&told);
    let limits = Limits::telling(move |news| {
        if let News::BetterPath(path) = news {
            listener.lock().unwrap().push(path);
        }
    });
    let task = BestPathTask::new(puzzle.clone().into(), goal).unwrap();
    let solution = task.run(0, None, &limits.for_reports(reports));
    let told = told.lock().unwrap();
    for tour in told.iter().chain(solution.walk()) {
        check(puzzle, tour.squares()).unwrap();
    }
    let records: Vec<Record> = told.iter().map(|tour| task.measure(tour).unwrap()).collect();
    assert!(records.windows(2).all(|two| two[1].beats(&two[0])), "{records:?}");
    records
}

#[test]
fn every_path_on_the_way_keeps_its_symmetry_and_is_better_than_the_last() {
    let mut rng = Rng::with_seed(3);
    let rectangle =
        |rows, cols| Puzzle::new(Size::new(rows, cols).unwrap(), Square::new(1, 2)).unwrap();
    let mut puzzles = vec![
        (rectangle(10, 10), Symmetry::Quarter),
        (rectangle(8, 9), Symmetry::Half),
        (rectangle(7, 10), Symmetry::Mirror),
        (rectangle(8, 8).ending_at(Some(Square::new(3, 3))).unwrap(), Symmetry::Half),
    ];
    for symmetry in Symmetry::ALL.into_iter().cycle().take(45) {
        puzzles.push((symmetric_board(&mut rng, symmetry).puzzle(), symmetry));
    }
    let goals = [Goal::Crossings, Goal::Turns].into_iter().cycle();
    // For each symmetry, the searches that told of enough paths to compare.
    let mut improved = BTreeMap::<&str, u32>::new();
    for ((puzzle, symmetry), goal) in puzzles.into_iter().zip(goals) {
        let records = improve(&puzzle.symmetric(symmetry).unwrap(), goal, 100);
        if records.len() > 2 {
            *improved.entry(symmetry.key()).or_default() += 1;
        }
    }
    assert_eq!(improved.len(), Symmetry::ALL.len(), "{improved:?}");
}

#[test]
fn the_chessboard_s_records_are_reached_and_not_called_proved() {
    let question = Question::from(Conditions::from(Board::new(Size::default())));
    for (goal, figure) in [(Goal::Crossings, 69), (Goal::Turns, 45)] {
        let record = run(question.clone(), goal, 0, 3 * EFFORT).record.unwrap();
        assert_eq!((record.figure(), record.is_closed, record.is_proved()), (figure, true, false));
    }
}

#[test]
fn the_patches_of_a_large_tour_keep_its_conditions() {
    let square = |side| Puzzle::new(Size::new(side, side).unwrap(), Square::new(0, 0)).unwrap();
    for (puzzle, goal) in [
        (square(31).ending_at(Some(Square::new(13, 13))).unwrap(), Goal::Crossings),
        (square(35), Goal::Turns),
        (square(38).symmetric(Symmetry::Half).unwrap(), Goal::Turns),
    ] {
        // The round over the whole board makes under 80 reports, and so does each patch.
        let [whole, patched] = [80, 300].map(|reports| improve(&puzzle, goal, reports));
        assert!(patched.last().unwrap().beats(whole.last().unwrap()), "{puzzle:?}");
    }
}

#[test]
fn an_uncrossed_path_fills_much_of_the_board_under_any_conditions() {
    let corner = Square::new(0, 0);
    let middle = Square::new(9, 9);
    for (side, closed, start, end, reports) in [
        (12, true, None, None, 150),
        (14, true, Some(corner), None, 150),
        (12, false, Some(Square::new(1, 0)), Some(corner), 150),
        (15, false, None, Some(middle), 150),
        (18, false, Some(middle), Some(corner), 150),
        (18, true, Some(middle), Some(Square::new(10, 11)), 150),
        (28, true, None, None, 1200),
        (28, false, Some(middle), None, 1200),
    ] {
        let board = Board::new(Size::new(side, side).unwrap());
        let question = Question { conditions: Conditions { closed, end, ..board.into() }, start };
        let solution = run(question.clone(), Goal::Uncrossed, 0, reports);
        let path = places(solution.walk().unwrap());
        assert_eq!(figures(&path, closed)[0], 0);
        assert!(2 * path.len() as u32 > side * side, "{} squares for {question:?}", path.len());
    }
}

#[test]
fn an_uncrossed_path_is_found_between_two_squares_that_touch() {
    // The shortest path between such squares doubles back, and so tends to cross itself.
    let mut rng = Rng::with_seed(4);
    let mut found = 0;
    for leaper in [(1, 2), (1, 2), (2, 3), (1, 4)].into_iter().cycle().take(40) {
        let start = (rng.u32(..3), rng.u32(..3));
        let end = Some((start.0 + rng.u32(..2), start.1 + 1));
        let case = Case { leaper, end, ..Case::rectangle(14, 14, start, false) };
        let solution = run(case.puzzle().into(), Goal::Uncrossed, 0, 1);
        assert!(!matches!(solution.outcome, Outcome::Undecided), "{case:?}");
        if let Some(path) = solution.walk().map(places) {
            assert_eq!((path[0], path.last().copied()), (start, end));
            assert_eq!(figures(&path, false)[0], 0, "{case:?}");
            found += 1;
        }
    }
    assert!(found >= 35, "{found} of 40 have a path");
}

#[test]
fn a_long_thin_board_loses_no_more_squares_than_it_must() {
    let inner = |col| Some(Square::new(1, col));
    for (rows, cols, closed, start, end, lost) in [
        (4, 12, true, None, None, 2),
        (4, 600, true, None, None, 2),
        (600, 4, true, inner(1), None, 2),
        (3, 801, true, None, None, 1),
        (5, 401, true, inner(0), None, 1),
        (4, 600, false, inner(300), None, 1),
    ] {
        let board = Board::new(Size::new(rows, cols).unwrap());
        let question = Question { conditions: Conditions { closed, end, ..board.into() }, start };
        let record = run(question, Goal::Length, 0, u64::MAX).record.unwrap();
        let wanted = (u64::from(rows * cols) - lost, Proof::Complete);
        assert_eq!((record.squares, record.proof), wanted, "{rows}×{cols}");
    }
}

#[test]
fn a_large_board_with_holes_loses_no_more_squares_than_its_colours_demand() {
    let mut case = Case::rectangle(30, 30, (0, 0), true);
    case.holes = (1..9).map(|n| (3 * n, 3 * n + 2)).collect();
    let record = run(question_of(&case, None), Goal::Length, 0, u64::MAX).record.unwrap();
    assert_eq!((record.squares, record.proof), (900 - 2 * 8, Proof::Complete));
}

#[test]
fn the_search_covers_every_folding_whichever_the_first_tour_has() {
    for (rows, cols, leaper, symmetry) in
        [(6, 7, (1, 2), Symmetry::Half), (6, 8, (0, 1), Symmetry::Mirror)]
    {
        let case = Case { leaper, ..Case::rectangle(rows, cols, (0, 0), true) };
        let puzzle = case.puzzle().symmetric(symmetry).unwrap();
        let mut by_folding = BTreeMap::new();
        for seed in 0..20 {
            let Outcome::Found(tour) = crate::run(puzzle.clone(), Solver::Auto, seed).outcome
            else {
                panic!("{case:?} has such tours")
            };
            let images = images(&case, symmetry);
            let folding: Vec<_> =
                images.chunks(1).map(|one| reverses(&places(&tour), one)).collect();
            by_folding.insert(folding, tour);
        }
        assert!(by_folding.len() >= 2, "{case:?}");

        let task = BestPathTask::new(puzzle.into(), Goal::Turns).unwrap();
        let turns = |first| task.run(0, Some(first), &Limits::default()).record.unwrap().figure();
        let results: BTreeSet<_> = by_folding.values().map(turns).collect();
        assert_eq!(results.len(), 1, "{results:?} for {case:?}");
    }
}

#[test]
fn with_no_start_an_open_tour_may_begin_anywhere() {
    // 49 squares are too many to try every tour, so this is the annealer's own doing.
    let case = Case { end: Some((3, 3)), ..Case::rectangle(7, 7, (0, 0), false) };
    let mut starts = BTreeSet::new();
    for seed in 0..4 {
        let path = places(run(question_of(&case, None), Goal::Turns, seed, 200).walk().unwrap());
        assert_eq!(path[48], (3, 3));
        starts.insert(path[0]);
    }
    assert!(starts.len() > 1, "{starts:?}");
}

#[test]
fn stripes_give_a_large_tour_few_crossings_in_its_first_round() {
    let question = Question::from(Conditions::from(Board::new(Size::new(36, 36).unwrap())));
    let crossings = run(question, Goal::Crossings, 0, 100).record.unwrap().figure();
    assert!(crossings < 8 * 36, "{crossings}");
}
