//! Given numbers, held to plain enumeration.

use std::collections::BTreeMap;

use fastrand::Rng;
use knights_tour::board::{Conditions, Question};
use knights_tour::solve::puzzles::{Answers, appraise};
use knights_tour::solve::{Limits, Mark, Task, count};
use knights_tour::{FaultKind, Outcome, Puzzle, ReasonKind, Size, Square, check, solve};

use crate::referee::{Case, Place, places, square};

/// A question, and its answers as plain enumeration finds them.
#[derive(Debug)]
pub struct Trial {
    pub question: Question,
    pub answers: Vec<Vec<Place>>,
}

/// Boards of each kind, each with all its tours from every start.
pub fn boards() -> Vec<(Case, Vec<Vec<Place>>)> {
    let rectangle = |rows, cols, closed| Case::rectangle(rows, cols, (0, 1), closed);
    let wazir = |rows, cols, closed| Case { leaper: (0, 1), ..rectangle(rows, cols, closed) };
    let cases = [
        rectangle(3, 4, false),
        rectangle(3, 7, false),
        rectangle(4, 5, false),
        Case { holes: [(0, 0)].into(), ..rectangle(4, 5, false) },
        Case { holes: [(1, 1)].into(), ..rectangle(3, 3, true) },
        Case { end: Some((2, 6)), ..rectangle(3, 7, false) },
        wazir(4, 4, false),
        wazir(4, 4, true),
        wazir(3, 5, false),
        wazir(1, 2, true),
    ];
    let with_tours = |case: Case| {
        let starts = case.places().into_iter().map(|start| Case { start, ..case.clone() });
        let tours: Vec<_> = starts.flat_map(|case| case.every_tour(&case.moves())).collect();
        (case, tours)
    };
    let boards = cases.map(with_tours);
    for (case, tours) in &boards {
        assert!(!tours.is_empty(), "{case:?}");
    }
    boards.into()
}

/// A few numbers of one tour. Now and then one of them is on another square.
pub fn trial((case, tours): &(Case, Vec<Vec<Place>>), rng: &mut Rng) -> Trial {
    let tour = rng.choice(tours).unwrap();
    let mut givens = BTreeMap::new();
    for _ in 0..rng.usize(1..7) {
        let step = rng.usize(..tour.len());
        let place = if rng.u8(..8) == 0 { *rng.choice(tour).unwrap() } else { tour[step] };
        givens.insert(place, step);
    }
    let start = if rng.u8(..4) == 0 { Some(tour[0]) } else { None };
    let keeps = |tour: &&Vec<Place>| {
        givens.iter().all(|(&place, &step)| tour[step] == place)
            && start.is_none_or(|start| start == tour[0])
    };
    let steps = givens.iter().map(|(&place, &step)| (step as u64 + 1, square(place)));
    let conditions = Question::from(case.puzzle()).conditions.with_givens(steps).unwrap();
    let question = Question { conditions, start: start.map(square) };
    Trial { question, answers: tours.iter().filter(keeps).cloned().collect() }
}

#[test]
fn solving_counting_and_appraising_agree_with_plain_enumeration() {
    let mut rng = Rng::with_seed(1);
    let limits = &Limits::default();
    // The trials with no answer, with one, and with several.
    let mut kinds = [0; 3];
    for board in boards().iter().cycle().take(1500) {
        let trial @ Trial { question, answers } = &trial(board, &mut rng);
        assert_eq!(count(question, limits).unwrap().0, answers.len().into(), "{trial:?}");
        match Task::answer(question, limits) {
            Outcome::Found(tour) => assert!(answers.contains(&places(&tour)), "{trial:?}"),
            Outcome::Impossible(_) => assert!(answers.is_empty(), "{trial:?}"),
            other => panic!("{other:?} for {trial:?}"),
        }
        let kind = match appraise(question, limits).unwrap() {
            Answers::None(_) => 0,
            Answers::One(..) => 1,
            Answers::Several(two) => {
                let [one, other] = two.each_ref().map(places);
                assert_ne!(one, other, "{trial:?}");
                assert!(answers.contains(&one) && answers.contains(&other), "{trial:?}");
                2
            }
        };
        assert_eq!(kind, answers.len().min(2), "{trial:?}");
        kinds[kind] += 1;
    }
    assert!(kinds.iter().all(|&count| count > 200), "{kinds:?}");
}

#[test]
fn numbers_beyond_one_word_are_kept_on_open_and_closed_tours() {
    for (side, closed) in [(9, false), (10, true), (12, true), (13, false)] {
        let blank =
            Puzzle::new(Size::new(side, side).unwrap(), Square::new(0, 0)).unwrap().closed(closed);
        let Outcome::Found(model) = solve(&blank) else { panic!() };
        let puzzle = blank.giving((1..).zip(model.squares()).skip(2).step_by(4)).unwrap();
        let Outcome::Found(tour) = solve(&puzzle) else { panic!("{side}") };
        assert!(puzzle.givens().all(|(step, square)| tour.square_at(step) == Some(square)));
        check(&puzzle, tour.squares()).unwrap();
    }
}

#[test]
fn a_no_has_its_simplest_reason_and_marks_its_squares() {
    type Givens<'a> = &'a [(u64, Place)];
    let cases: [(Givens<'_>, &str, &[Place]); 5] = [
        (&[(5, (0, 0)), (5, (2, 2))], "The number 5 is on both a6 and c4.", &[(0, 0), (2, 2)]),
        (
            &[(5, (0, 0)), (6, (0, 1))],
            "5 on a6 and 6 on b6 are not one move apart.",
            &[(0, 0), (0, 1)],
        ),
        (&[(5, (0, 0)), (9, (0, 1))], "must have the same colour", &[(0, 0), (0, 1)]),
        (&[(5, (0, 0)), (7, (5, 5))], "5 on a6 and 7 on f1 are too far apart", &[(0, 0), (5, 5)]),
        (
            &[(1, (1, 2)), (2, (3, 3)), (34, (4, 0)), (35, (2, 1)), (36, (4, 2))],
            "No number can reach a6",
            &[(0, 0)],
        ),
    ];
    for (givens, words, marked) in cases {
        let board = Conditions::from(knights_tour::Board::new(Size::new(6, 6).unwrap()));
        let conditions = board.with_givens(givens.iter().map(|&(step, at)| (step, square(at))));
        let outcome = Task::answer(&conditions.unwrap().into(), &Limits::default());
        let Outcome::Impossible(proof) = outcome else { panic!("{givens:?}") };
        assert!(proof.kind() == ReasonKind::Givens && proof.to_string().contains(words), "{proof}");
        assert!(marked.iter().all(|&at| proof.mark(square(at)) == Some(Mark::Subject)));
    }
}

#[test]
fn a_tour_is_checked_against_the_given_numbers() {
    let blank = Puzzle::new(Size::new(5, 5).unwrap(), Square::new(0, 0)).unwrap();
    let Outcome::Found(tour) = solve(&blank) else { panic!() };
    let giving = |step| blank.clone().giving([(step, tour.square_at(9).unwrap())]).unwrap();
    check(&giving(9), tour.squares()).unwrap();
    for step in [7, 11] {
        assert_eq!(check(&giving(step), tour.squares()).unwrap_err().kind(), FaultKind::NotAsGiven);
    }
}
