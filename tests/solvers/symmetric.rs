//! Symmetric tours, against plain enumeration.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use knights_tour::board::{Need, Symmetry};
use knights_tour::solve::{Advice, Asker, Limits, Method, PartialTour, Refusal, Solver, Task};
use knights_tour::tour::Path;
use knights_tour::{Impossible, Outcome, Size};

use crate::referee::{Case, Place, places, square};
use crate::run;

type Image = Box<dyn Fn(Place) -> Place>;

/// The motions of `symmetry`, about the middle of the squares. A tour needs only one of them.
pub fn images(case: &Case, symmetry: Symmetry) -> Vec<Image> {
    let span = |line: fn(&Place) -> u32| {
        let lines: BTreeSet<u32> = case.places().iter().map(line).collect();
        (*lines.first().unwrap(), *lines.last().unwrap())
    };
    let (top, bottom) = span(|&(row, _)| row);
    let (left, right) = span(|&(_, col)| col);
    match symmetry {
        Symmetry::Half => {
            vec![Box::new(move |(row, col)| (top + bottom - row, left + right - col))]
        }
        Symmetry::Quarter if bottom - top != right - left => vec![],
        Symmetry::Quarter => {
            vec![Box::new(move |(row, col)| (top + col - left, left + bottom - row))]
        }
        _ => vec![
            Box::new(move |(row, col)| (row, left + right - col)),
            Box::new(move |(row, col)| (top + bottom - row, col)),
        ],
    }
}

/// Whether the symmetry reverses the tour, if the tour has it.
pub fn reverses(path: &[Place], images: &[Image]) -> Option<bool> {
    let successors = path.iter().copied().cycle().skip(1);
    let moves: BTreeSet<_> = path.iter().copied().zip(successors).collect();
    images.iter().find_map(|image| {
        let keeps = moves.iter().all(|&(a, b)| moves.contains(&(image(a), image(b))));
        let reverses = moves.iter().all(|&(a, b)| moves.contains(&(image(b), image(a))));
        if keeps || reverses { Some(!keeps) } else { None }
    })
}

/// Squares and their images, added along the piece's moves.
pub fn symmetric_board(rng: &mut Rng, symmetry: Symmetry) -> Case {
    let rows = rng.u32(2..=7);
    let cols = if symmetry == Symmetry::Quarter { rows } else { rng.u32(3..=7) };
    let mut case = Case::rectangle(rows, cols, (0, 0), true);
    case.leaper =
        rng.choice([(1, 2), (1, 2), (1, 2), (0, 1), (0, 1), (1, 1), (1, 3), (2, 3)]).unwrap();
    let all = case.places();
    let image = rng.choice(images(&case, symmetry)).unwrap();
    let wanted = rng.usize(2..=22);
    let mut kept = BTreeSet::new();
    while kept.len() < wanted {
        let links =
            |at: Place| kept.iter().filter(|&&other| case.is_move(at, other)).count().min(2);
        let left = all.iter().copied().filter(|at| !kept.contains(at));
        let Some(next) = left.max_by_key(|&at| 3 * links(at) + rng.usize(..5)) else { break };
        kept.extend(std::iter::successors(Some(next), |&at| Some(image(at))).take(4));
    }
    case.start = *rng.choice(&kept).unwrap();
    let neighbours: Vec<_> = kept.iter().filter(|&&at| case.is_move(at, case.start)).collect();
    if let Some(&end) = rng.choice(neighbours)
        && rng.u8(..4) == 0
    {
        case.end = Some(end);
    }
    Case { holes: all.into_iter().filter(|at| !kept.contains(at)).collect(), ..case }
}

fn solved(case: &Case, symmetry: Symmetry, seed: u64) -> Outcome {
    run(case.puzzle().symmetric(symmetry).unwrap(), Solver::Auto, seed).outcome
}

#[track_caller]
fn assert_symmetric(case: &Case, symmetry: Symmetry, outcome: &Outcome) -> Vec<Place> {
    case.assert_solved_by(outcome);
    let Outcome::Found(tour) = outcome else { unreachable!() };
    assert!(reverses(&places(tour), &images(case, symmetry)).is_some(), "{symmetry:?} on {case:?}");
    places(tour)
}

fn proof(case: &Case, symmetry: Symmetry) -> Impossible {
    let Outcome::Impossible(proof) = solved(case, symmetry, 0) else { panic!("{case:?}") };
    proof
}

#[test]
fn found_and_impossible_agree_with_plain_enumeration_in_both_directions() {
    let mut kinds = BTreeMap::<_, u32>::new();
    for seed in 0..9000 {
        let mut rng = Rng::with_seed(seed);
        let shape = rng.choice(Symmetry::ALL).unwrap();
        let symmetry = if rng.u8(..6) == 0 { rng.choice(Symmetry::ALL).unwrap() } else { shape };
        let case = symmetric_board(&mut rng, shape);
        let closed = case.every_tour(&case.moves());
        let images = images(&case, symmetry);
        let directions: BTreeSet<bool> =
            closed.iter().filter_map(|tour| reverses(tour, &images)).collect();
        let outcome = solved(&case, symmetry, seed % 3);
        if directions.is_empty() {
            assert!(matches!(outcome, Outcome::Impossible(_)), "{symmetry:?} on {case:?}");
        } else {
            assert_symmetric(&case, symmetry, &outcome);
        }
        let Some(tour) = rng.choice(&closed).filter(|tour| tour.len() > 2) else { continue };
        let directions: Vec<bool> = directions.into_iter().collect();
        *kinds.entry((symmetry.key(), directions)).or_default() += 1;

        // The coach's question: is there one that begins so?
        let begun = &tour[..rng.usize(1..=tour.len())];
        let size = Size::new(case.rows, case.cols).unwrap();
        let walk = Path::from_squares(size, begun.iter().copied().map(square)).into();
        let partial = PartialTour::new(&case.puzzle().symmetric(symmetry).unwrap(), walk).unwrap();
        let outcome = partial.finish(&Limits::default()).outcome;
        if closed.iter().any(|tour| tour.starts_with(begun) && reverses(tour, &images).is_some()) {
            assert!(assert_symmetric(&case, symmetry, &outcome).starts_with(begun), "{case:?}");
        } else {
            assert!(matches!(outcome, Outcome::Impossible(_)), "{begun:?} on {case:?}");
        }
    }
    // Among boards with a closed tour: none symmetric, only forwards, and only reversed.
    for key in ["half", "quarter", "mirror"] {
        for directions in [vec![], vec![false], vec![true]] {
            let is_possible = key != "quarter" || directions != [true];
            let count = kinds.get(&(key, directions)).copied().unwrap_or(0);
            assert!(count >= 5 || !is_possible, "{kinds:?}");
        }
    }
}

/// The rules are those that G. P. Jelliss collected.
#[test]
fn rectangles_have_the_symmetries_that_their_sides_allow() {
    for (rows, cols) in (6..=15).flat_map(|rows| (6..=15).map(move |cols| (rows, cols))) {
        let case = Case::rectangle(rows, cols, (1, 2), true);
        for (symmetry, has_tour) in [
            (Symmetry::Half, rows * cols % 2 == 0),
            (Symmetry::Quarter, rows == cols && rows % 4 == 2),
            (Symmetry::Mirror, rows * cols % 4 == 2),
        ] {
            if has_tour {
                assert_symmetric(&case, symmetry, &solved(&case, symmetry, 0));
            } else {
                proof(&case, symmetry);
            }
        }
    }
}

#[test]
fn large_boards_with_holes_and_other_pieces_are_solved_and_seeds_differ() {
    let mut rng = Rng::with_seed(1);
    let mut case = Case::rectangle(60, 60, (0, 0), true);
    for (row, col) in (0..40).map(|_| (rng.u32(3..28), rng.u32(3..56))) {
        case.holes.extend(
            [(row, col), (row, col + 1)].into_iter().flat_map(|(r, c)| [(r, c), (59 - r, 59 - c)]),
        );
    }
    let giraffe = Case { leaper: (1, 4), ..Case::rectangle(30, 30, (0, 0), true) };
    let pairs = [
        (Case { holes: BTreeSet::new(), ..case.clone() }, Symmetry::Half),
        (giraffe, Symmetry::Quarter),
    ];
    let light_holes = case.holes.iter().filter(|&&(row, col)| (row + col) % 2 == 0).count();
    assert_eq!(2 * light_holes, case.holes.len());
    for (case, symmetry) in pairs.into_iter().chain([(case, Symmetry::Half)]) {
        let tours =
            (0..3).map(|seed| assert_symmetric(&case, symmetry, &solved(&case, symmetry, seed)));
        assert_eq!(tours.collect::<BTreeSet<_>>().len(), 3);
    }
}

#[test]
fn a_no_gives_the_simplest_reason() {
    let board = |rows, cols| Case::rectangle(rows, cols, (0, 0), true);
    let no = proof(&board(8, 8), Symmetry::Quarter);
    assert!(no.to_string().contains("odd in number, but there are 16"), "{no}");
    assert_eq!(no.advice, [6, 10].map(|side| Advice::Size(Size::new(side, side).unwrap())));

    assert_eq!(
        proof(&board(5, 8), Symmetry::Quarter).advice,
        [Advice::Size(Size::new(6, 6).unwrap())]
    );

    let holed = Case { holes: [(2, 2)].into(), ..board(8, 8) };
    let no = proof(&holed, Symmetry::Half);
    let marked = holed.places().into_iter().filter(|&at| no.mark(square(at)).is_some());
    assert_eq!(marked.collect::<Vec<_>>(), [(5, 5)]);
    for (case, symmetry, words) in [
        (board(6, 8), Symmetry::Quarter, "as wide as it is high"),
        (board(5, 5), Symmetry::Half, "closed tour needs as many of each"),
        (board(8, 8), Symmetry::Mirror, "Either mirror swaps the colours"),
        (board(7, 8), Symmetry::Mirror, "only two squares"),
        (board(5, 6), Symmetry::Half, "every possibility was tried"),
    ] {
        assert!(proof(&case, symmetry).to_string().contains(words), "{words}");
    }
}

#[test]
fn every_other_solver_refuses() {
    let puzzle = Case::rectangle(6, 6, (0, 0), true).puzzle().symmetric(Symmetry::Half).unwrap();
    for solver in Solver::ALL.into_iter().filter(|&solver| solver != Solver::Auto) {
        assert_eq!(
            Task::new(puzzle.clone(), Method { solver, ..Method::default() }),
            Err(Refusal::Unmet { asker: Asker::Solver(solver), need: Need::Symmetry })
        );
    }
}
