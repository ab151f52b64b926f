//! The rules, the grades and the setter.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use knights_tour::board::{Conditions, Need, Numbering, Question};
use knights_tour::solve::puzzles::{
    Answers, Mistake, NewPuzzle, NotSet, Rule, Setter, appraise, assist, deductions,
};
use knights_tour::solve::{Asker, Limits, PartialTour, Refusal, Stop, Unanswered, count};
use knights_tour::tour::Path;
use knights_tour::{Board, Grade, Leaper, Outcome, Puzzle, Size, Square, check, solve};

use crate::givens::{Trial, boards, trial};
use crate::referee::{place, square};

fn board(side: u32) -> Board {
    Board::new(Size::new(side, side).unwrap())
}

fn set(conditions: impl Into<Conditions>, grade: Grade, seed: u64) -> Result<NewPuzzle, NotSet> {
    let limits = &Limits::default();
    Setter::new(&conditions.into().into(), grade, limits)?.set(seed, limits)
}

fn grade_of(rule: Rule) -> Grade {
    match rule {
        Rule::NextDoor => Grade::Easy,
        Rule::OnlySquare => Grade::Medium,
        Rule::OnlyNumber => Grade::Hard,
        Rule::Suppose => Grade::Expert,
        Rule::Search => Grade::Fiendish,
    }
}

#[test]
fn every_step_holds_in_every_answer() {
    let mut rng = Rng::with_seed(2);
    // For each rule, the steps that were held to at least one answer.
    let mut judged = BTreeMap::<Rule, u32>::new();
    for board in boards().iter().cycle().take(1500) {
        let trial @ Trial { question, answers } = &trial(board, &mut rng);
        for step in deductions(question, None, &Limits::default()).unwrap() {
            let holds = |answer: &Vec<_>| answer[step.number as usize - 1] == place(step.square);
            assert!(answers.iter().all(holds), "{step:?} in {trial:?}");
            if !answers.is_empty() {
                *judged.entry(step.rule).or_default() += 1;
            }
        }
    }
    // Without an answer to read off, there is no step by search.
    assert_eq!(judged.len(), 4, "{judged:?}");
    assert!(judged.values().sum::<u32>() > 500, "{judged:?}");
}

#[test]
fn a_new_puzzle_has_one_answer_and_its_steps_need_exactly_its_grade() {
    let limits = &Limits::default();
    let holed = board(7).with_holes([Square::new(0, 0), Square::new(0, 1)]).unwrap();
    let wazir = board(7).with_leaper(Leaper::new(0, 1).unwrap()).unwrap();
    let kinds = [
        board(6).into(),
        board(8).into(),
        Conditions::from(board(8)).with_closed(true),
        holed.into(),
        wazir.into(),
    ];
    for (conditions, seed) in kinds.iter().cycle().zip(0..15) {
        for grade in Grade::ALL {
            let new = set(conditions.clone(), grade, seed).unwrap();
            let givens = &new.conditions.givens;
            let last = new.answer.len();
            assert!(givens.square_of(1).and(givens.square_of(last)).is_some());
            assert!(5 * givens.len() as u64 <= 3 * last);

            let question = Question::from(new.conditions.clone());
            assert_eq!(count(&question, limits).unwrap().0, 1_u8.into());
            let steps = deductions(&question, Some(&new.answer), limits).unwrap();
            let mut placed = givens.clone();
            for step in &steps {
                placed = placed.with([(step.number, step.square)]);
            }
            assert!(placed.iter().eq((1..).zip(new.answer.squares())));
            let hardest = steps.iter().map(|step| grade_of(step.rule)).max();
            assert_eq!(hardest, Some(grade), "seed {seed}");
        }
    }
}

#[test]
fn a_set_puzzle_does_not_hug_the_edge() {
    let is_on_edge =
        |square: &Square| [square.row(), square.col()].iter().any(|line| [0, 7].contains(line));
    // The squares on the edge in the first halves of the answers, and in the second.
    let mut early = 0;
    let mut late = 0;
    for seed in 0..60 {
        let answer = set(board(8), Grade::Easy, seed).unwrap().answer;
        early += answer.squares().take(32).filter(is_on_edge).count();
        late += answer.squares().skip(32).filter(is_on_edge).count();
    }
    assert!(early.abs_diff(late) < early / 10, "{early} and {late}");
}

#[test]
fn a_set_puzzle_has_its_1_on_the_start_that_was_asked_for() {
    let limits = &Limits::default();
    let start = Square::new(2, 3);
    for closed in [false, true] {
        let question = Question::from_start(&Conditions::from(board(6)).with_closed(closed), start);
        let setter = Setter::new(&question, Grade::Easy, limits).unwrap();
        for seed in 0..5 {
            let new = setter.set(seed, limits).unwrap();
            assert_eq!(new.conditions.givens.square_of(1), Some(start), "closed: {closed}");
        }
    }
}

#[test]
fn many_puzzles_on_a_board_with_few_tours_all_have_different_answers() {
    // Among this many of 5×5's 1,728 tours, drawn independently, some would all but surely be alike.
    const COUNT: usize = 150;
    let limits = &Limits::default();
    let setter = Setter::new(&Conditions::from(board(5)).into(), Grade::Easy, limits).unwrap();
    let puzzles = setter.set_many(COUNT, 0, limits).unwrap();
    let answers: BTreeSet<Vec<Square>> =
        puzzles.iter().map(|new| new.answer.squares().collect()).collect();
    assert_eq!(answers.len(), COUNT);
}

#[test]
fn the_setter_refuses_a_fixed_end_and_too_many_squares() {
    let ending = Conditions { end: Some(Square::new(0, 1)), ..board(6).into() };
    let unmet = Refusal::Unmet { asker: Asker::Puzzle, need: Need::End };
    assert_eq!(Setter::admits(&ending, Grade::Easy), Err(unmet));

    for (grade, asker, side) in
        [(Grade::Expert, Asker::Puzzle, 20), (Grade::Fiendish, Asker::FiendishPuzzle, 8)]
    {
        assert_eq!(Setter::admits(&board(side).into(), grade), Ok(()));
        let larger = board(side + 1);
        let too_large =
            Refusal::TooLarge { asker, size: larger.size(), limit: u64::from(side * side) };
        assert_eq!(Setter::admits(&larger.into(), grade), Err(too_large));
    }
}

#[test]
fn one_seed_gives_each_grade_another_answer() {
    let answer = |grade| set(board(8), grade, 0).unwrap().answer.squares().collect::<Vec<_>>();
    assert_eq!(BTreeSet::from(Grade::ALL.map(answer)).len(), Grade::ALL.len());
}

#[test]
fn a_board_that_yields_nothing_says_why() {
    assert!(matches!(set(board(4), Grade::Easy, 0), Err(NotSet::NoTour(_))));
    assert!(matches!(set(board(9), Grade::Fiendish, 0), Err(NotSet::Refused(_))));
    let small = set(Board::new(Size::new(3, 4).unwrap()), Grade::Fiendish, 0);
    assert!(matches!(small, Err(NotSet::Unyielding { hardest: Some(_), .. })), "{small:?}");
}

#[test]
fn entries_are_called_wrong_only_if_no_answer_has_them_all() {
    let mut rng = Rng::with_seed(3);
    let limits = &Limits::default();
    let mut right = 0;
    let mut wrong = 0;
    for board in boards().iter().cycle().take(600) {
        let trial @ Trial { question, answers } = &trial(board, &mut rng);
        let found = appraise(question, limits).unwrap();
        if matches!(found, Answers::None(_)) {
            continue;
        }
        // The player copies from an answer, or from any tour of the board.
        let model = if rng.bool() { rng.choice(answers) } else { rng.choice(&board.1) }.unwrap();
        let entries = (1..).zip(model.iter().copied().map(square));
        let is_open = |&(_, at): &_| question.conditions.givens.number_on(at).is_none();
        let written: Numbering = entries.filter(is_open).filter(|_| rng.u8(..4) == 0).collect();
        let mistakes = assist(question, &found, &written, &[], limits).unwrap().mistakes;
        let fit_without = |left_out: &[Mistake]| {
            let kept = || {
                written.iter().filter(|&(step, at)| !left_out.contains(&Mistake::Number(step, at)))
            };
            answers
                .iter()
                .any(|answer| kept().all(|(step, at)| answer[step as usize - 1] == place(at)))
        };
        assert!(fit_without(&mistakes), "{written:?} in {trial:?}");
        assert_eq!(fit_without(&[]), mistakes.is_empty(), "{written:?} in {trial:?}");
        if mistakes.is_empty() {
            right += 1;
        } else {
            wrong += 1;
        }
    }
    assert!(right > 100 && wrong > 80, "{right} right, {wrong} wrong");
}

#[test]
fn a_link_is_wrong_unless_it_is_a_move_of_the_answer() {
    let limits = &Limits::default();
    let new = set(Conditions::from(board(8)).with_closed(true), Grade::Easy, 0).unwrap();
    let question = Question::from(new.conditions.clone());
    let answers = appraise(&question, limits).unwrap();
    let link = |steps: [u64; 2]| steps.map(|step| new.answer.square_at(step).unwrap());
    let links = [[1, 2], [9, 8], [64, 1], [1, 4]].map(link);
    let told = assist(&question, &answers, &Numbering::default(), &links, limits).unwrap();
    assert_eq!(told.mistakes, [Mistake::Link(link([1, 4]))]);
}

#[test]
fn the_difference_between_two_answers_has_the_number_of_each() {
    let question = Question::from(Puzzle::new(board(5), Square::new(0, 0)).unwrap());
    let answers = appraise(&question, &Limits::default()).unwrap();
    let Answers::Several(tours) = &answers else { panic!("{answers:?}") };
    let (square, numbers) = answers.difference().unwrap();
    assert_ne!(numbers[0], numbers[1]);
    assert_eq!(tours.each_ref().map(|tour| tour.step_at(square).unwrap()), numbers);
}

#[test]
fn an_appraisal_that_runs_out_of_work_is_not_called_cancelled() {
    let wazir = board(6).with_leaper(Leaper::new(0, 1).unwrap()).unwrap();
    let question = Question::from(Puzzle::new(wazir, Square::new(0, 0)).unwrap());
    let ending = appraise(&question, &Limits::default().for_reports(0));
    assert_eq!(ending.err(), Some(Unanswered::Stopped(Stop::OutOfWork)));
}

#[test]
fn the_rest_of_a_begun_tour_keeps_the_given_numbers() {
    let size = Size::new(6, 6).unwrap();
    let plain = Puzzle::new(size, Square::new(0, 0)).unwrap();
    let Outcome::Found(tour) = solve(&plain) else { panic!("6×6 has a tour") };
    let givens = [3, 6, 20, 36].map(|step| (step, tour.square_at(step).unwrap()));
    let puzzle = plain.giving(givens).unwrap();
    let begun = Path::from_squares(size, tour.squares().take(5)).into();
    let solution = PartialTour::new(&puzzle, begun).unwrap().finish(&Limits::default());
    let Outcome::Found(whole) = &solution.outcome else { panic!("{solution:?}") };
    check(&puzzle, whole.squares()).unwrap();
}
