//! Puzzles with given numbers: solving, proving, setting and hinting.

use std::process::Command;
use std::time::Duration;

use fastrand::Rng;
use knights_tour::board::{Conditions, Question};
use knights_tour::messages::deductions::lines;
use knights_tour::solve::Limits;
use knights_tour::solve::puzzles::{Answers, NewPuzzle, Setter, appraise, assist, next_deduction};
use knights_tour::{Board, Grade, Leaper, Size, Square};

use crate::cases::{self, Case, assert_answers};
use crate::{median, spread, time, times};

/// Puzzles with one answer, and from each of them one with several and one with none. Beside those
/// are boards with only a few numbers.
pub fn solving() {
    let mut rng = Rng::with_seed(1);
    let mut unique = Vec::new();
    let mut ambiguous = Vec::new();
    let mut contradictory = Vec::new();
    let mut proofs = Vec::new();
    for (conditions, grade) in blank_puzzles() {
        let setter = Setter::new(&conditions.into(), grade, &Limits::default()).unwrap();
        let puzzle = setter.set(rng.u64(..), &Limits::default()).unwrap();
        let question = Question::from(puzzle.conditions.clone());
        proofs.push(median(5, || {
            assert_eq!(appraise(&question, &Limits::default()).unwrap().grade(), Some(grade));
        }));
        unique.push(Case { question, has_tour: Some(true) });
        ambiguous.push(with_several_answers(&puzzle, &mut rng));
        contradictory.push(with_no_answer(&puzzle, &mut rng));
    }
    let mut sparse = Vec::new();
    for side in [8, 10, 12] {
        for given in [3, 6, 10] {
            sparse.push(with_few_numbers(side, given, &mut rng));
        }
    }

    cases::solve_all(&[
        ("with one answer", unique),
        ("with several answers", ambiguous),
        ("with a wrong number", contradictory),
        ("with few numbers", sparse),
    ]);
    println!("  proving and grading the {} with one answer: {}", proofs.len(), spread(&proofs));
}

/// The boards on which puzzles are set, each with its grade.
fn blank_puzzles() -> Vec<(Conditions, Grade)> {
    let square = |side| Board::new(Size::new(side, side).unwrap());
    let corners = [(0, 0), (0, 7), (7, 0), (7, 7)].map(|(row, col)| Square::new(row, col));
    let without_corners = square(8).with_holes(corners).unwrap();
    let for_wazir = square(8).with_leaper(Leaper::new(0, 1).unwrap()).unwrap();
    let mut blanks = vec![
        (square(5).into(), Grade::Easy),
        (square(6).into(), Grade::Hard),
        (Conditions::from(square(6)).with_closed(true), Grade::Medium),
        (Conditions::from(square(8)).with_closed(true), Grade::Hard),
        (without_corners.into(), Grade::Medium),
        (for_wazir.into(), Grade::Medium),
        (square(10).into(), Grade::Easy),
        (square(10).into(), Grade::Hard),
    ];
    for grade in Grade::ALL {
        blanks.push((square(8).into(), grade));
    }
    blanks
}

/// Takes given numbers away at random, until two different answers are found that pass the check.
fn with_several_answers(puzzle: &NewPuzzle, rng: &mut Rng) -> Case {
    let mut question = Question::from(puzzle.conditions.clone());
    loop {
        let givens: Vec<(u64, Square)> = question.conditions.givens.iter().collect();
        let (_, square) = rng.choice(givens).unwrap();
        question.conditions.givens = question.conditions.givens.without(square);
        if let Answers::Several([one, other]) = appraise(&question, &Limits::default()).unwrap() {
            assert_answers(&question, &one);
            assert_answers(&question, &other);
            assert!(!one.squares().eq(other.squares()));
            return Case { question, has_tour: Some(true) };
        }
    }
}

/// Gives one more number, on the square that the only answer reaches two steps later. That square
/// has the right colour and lies near, so the mistake is not plain to see.
fn with_no_answer(puzzle: &NewPuzzle, rng: &mut Rng) -> Case {
    let givens = &puzzle.conditions.givens;
    let is_missing = |number| givens.square_of(number).is_none();
    let numbers: Vec<u64> = (1..=puzzle.answer.len() - 2)
        .filter(|&number| is_missing(number) && is_missing(number + 2))
        .collect();
    let number = rng.choice(numbers).unwrap();
    let wrong_square = puzzle.answer.square_at(number + 2).unwrap();
    let givens = givens.with([(number, wrong_square)]);
    let conditions = Conditions { givens, ..puzzle.conditions.clone() };
    Case { question: conditions.into(), has_tour: Some(false) }
}

/// A square board of this `side`, with `given` numbers of a random tour.
fn with_few_numbers(side: u32, given: usize, rng: &mut Rng) -> Case {
    let size = Size::new(side, side).unwrap();
    let steps = (1..).zip(cases::random_tour(size, false, rng));
    let givens = rng.choose_multiple(steps, given);
    let conditions = Conditions::from(Board::new(size)).with_givens(givens).unwrap();
    Case { question: conditions.into(), has_tour: Some(true) }
}

/// Sets one puzzle for each seed, and solves it by hints. The easy 8×8 is the baseline. An expert 8×8
/// is to be set in 50 ms and the slowest in 1 s, and a hint is to take under 50 ms.
pub fn setting() {
    let larger = [
        (10, Grade::Expert, 20),
        (12, Grade::Hard, 20),
        (20, Grade::Medium, 5),
        (20, Grade::Expert, 3),
    ];
    for (side, grade, seeds) in Grade::ALL.map(|grade| (8, grade, 100)).into_iter().chain(larger) {
        let question = Conditions::from(Board::new(Size::new(side, side).unwrap())).into();
        let limits = &Limits::default();
        let mut puzzles = Vec::new();
        let setting = times(seeds, || {
            let seed = puzzles.len() as u64;
            let setter = Setter::new(&question, grade, limits).unwrap();
            puzzles.push(setter.set(seed, limits).unwrap());
        });
        let mut proofs = Vec::new();
        for puzzle in &puzzles {
            proofs.push(time(|| appraise(&puzzle.conditions.clone().into(), limits)));
        }
        let hints: Vec<Duration> = puzzles.iter().flat_map(hints).collect();
        let all_given: usize = puzzles.iter().map(|puzzle| puzzle.conditions.givens.len()).sum();
        let given = all_given / seeds;
        println!("  {side}×{side} {}, {seeds} seeds, {given} given", grade.key());
        println!(
            "    setting {}; proving and grading {}; a hint {}",
            spread(&setting),
            spread(&proofs),
            spread(&hints)
        );
        let against_mistakes: Vec<Duration> = puzzles.iter().flat_map(hints_on_mistakes).collect();
        println!("    a hint against a wrong entry {}", spread(&against_mistakes));
    }
}

/// The time for each hint on the way to the answer, with its words.
fn hints(puzzle: &NewPuzzle) -> Vec<Duration> {
    let mut question = Question::from(puzzle.conditions.clone());
    times(puzzle.answer.len() as usize - puzzle.conditions.givens.len(), || {
        let step =
            next_deduction(&question, Some(&puzzle.answer), &Limits::default()).unwrap().unwrap();
        assert!(!lines(&step.reason, puzzle.conditions.board.size()).is_empty());
        question.conditions.givens = question.conditions.givens.with([(step.number, step.square)]);
    })
}

/// The time for the reason against each of a few numbers that are written two steps too late. Those
/// have the right colour and lie near, and so are the hardest to refute.
fn hints_on_mistakes(puzzle: &NewPuzzle) -> Vec<Duration> {
    const MISTAKES: usize = 10;
    let question = Question::from(puzzle.conditions.clone());
    let answers = Answers::One(puzzle.answer.clone(), puzzle.grade);
    let is_missing = |number| puzzle.conditions.givens.square_of(number).is_none();
    let numbers = (1..=puzzle.answer.len() - 2)
        .filter(|&number| is_missing(number) && is_missing(number + 2));
    let time_against = |number| {
        let written =
            [(number, puzzle.answer.square_at(number + 2).unwrap())].into_iter().collect();
        time(|| assist(&question, &answers, &written, &[], &Limits::default()).unwrap())
    };
    numbers.take(MISTAKES).map(time_against).collect()
}

/// The baseline sets the same puzzles, and writes them as text.
pub fn printing() {
    let folder = tempfile::tempdir().unwrap();
    for (file, options) in [("made.txt", ""), ("made.pdf", " --answers")] {
        let arguments =
            format!("puzzle --grade medium --count 100 --seed 0 --output {file}{options}");
        let time = median(5, || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
            let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
            assert!(output.status.success());
        });
        let bytes = folder.path().join(file).metadata().unwrap().len();
        println!("  {arguments}: {time:.2?}, {bytes} bytes");
    }
}
