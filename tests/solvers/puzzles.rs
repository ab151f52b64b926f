//! The rules, the grades and the setter.

use std::collections::BTreeSet;

use fastrand::Rng;
use knights_tour::board::{Conditions, Numbering, Question};
use knights_tour::messages::deductions::lines;
use knights_tour::solve::puzzles::{
    Answers, Deduction, Mistake, NewPuzzle, NotSet, Rule, Setter, Why, appraise, assist, deductions,
};
use knights_tour::solve::{Limits, count};
use knights_tour::{Board, Grade, Leaper, Size, Square};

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

/// The numbers that a reason names must be on the board by then.
fn assert_rests_on(placed: &Numbering, step: &Deduction) {
    assert!(
        step.anchors().iter().all(|it| placed.number_on(it.square) == Some(it.number)),
        "{step:?}"
    );
    if let Why::Suppose { supposed, chain, .. } = &step.why {
        chain.iter().fold(placed.with([*supposed]), |placed, link| {
            assert_rests_on(&placed, link);
            placed.with([(link.number, link.square)])
        });
    }
}

#[test]
fn every_step_holds_in_every_answer() {
    let (mut rng, mut rules) = (Rng::with_seed(2), BTreeSet::new());
    for board in boards().iter().cycle().take(1500) {
        let trial @ Trial { question, answers } = &trial(board, &mut rng);
        for step in deductions(question, None, &Limits::default()).unwrap() {
            let holds = |answer: &Vec<_>| answer[step.number as usize - 1] == place(step.square);
            assert!(answers.iter().all(holds), "{step:?} in {trial:?}");
            rules.insert(step.rule());
        }
    }
    assert_eq!(rules.len(), 4, "{rules:?}");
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
            let (givens, last) = (&new.conditions.givens, new.answer.len());
            assert!(givens.square_of(1).and(givens.square_of(last)).is_some());
            assert!(5 * givens.len() as u64 <= 3 * last);

            let question = Question::from(new.conditions.clone());
            assert_eq!(count(&question, limits).unwrap().0, 1_u8.into());
            let steps = deductions(&question, Some(&new.answer), limits).unwrap();
            let placed = steps.iter().fold(givens.clone(), |placed, step| {
                assert_rests_on(&placed, step);
                assert!(lines(step, Size::default()).iter().all(|line| !line.contains("%{")));
                placed.with([(step.number, step.square)])
            });
            assert!(placed.iter().eq((1..).zip(new.answer.squares())));
            assert_eq!(
                steps.iter().map(|it| grade_of(it.rule())).max(),
                Some(grade),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_set_puzzle_does_not_hug_the_edge() {
    let is_on_edge = |at: Square| [at.row(), at.col()].iter().any(|it| [0, 7].contains(it));
    let answers = (0..60).map(|seed| set(board(8), Grade::Easy, seed).unwrap().answer);
    let [early, late] = answers.fold([0, 0], |[early, late], answer| {
        let on_edge =
            |skip| answer.squares().skip(skip).take(32).filter(|&it| is_on_edge(it)).count();
        [early + on_edge(0), late + on_edge(32)]
    });
    assert!(early.abs_diff(late) < early / 10, "{early} and {late}");
}

#[test]
fn one_seed_gives_each_grade_another_answer() {
    let answer = |grade| Vec::from_iter(set(board(8), grade, 0).unwrap().answer.squares());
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
    let (mut rng, limits, mut wrong) = (Rng::with_seed(3), &Limits::default(), 0);
    for board in boards().iter().cycle().take(600) {
        let trial @ Trial { question, answers } = &trial(board, &mut rng);
        let found = appraise(question, limits).unwrap();
        if matches!(found, Answers::None(_)) {
            continue;
        }
        let model = if rng.bool() { rng.choice(answers) } else { rng.choice(&board.1) }.unwrap();
        let entries = (1..).zip(model.iter().copied().map(square));
        let is_open = |&(_, at): &_| question.conditions.givens.number_on(at).is_none();
        let written = Numbering::from_iter(entries.filter(is_open).filter(|_| rng.u8(..4) == 0));
        let mistakes = assist(question, &found, &written, &[], limits).unwrap().mistakes;
        let fit = |left_out: &[Mistake]| {
            let kept = || {
                written.iter().filter(|&(step, at)| !left_out.contains(&Mistake::Number(step, at)))
            };
            answers
                .iter()
                .any(|answer| kept().all(|(step, at)| answer[step as usize - 1] == place(at)))
        };
        assert!(fit(&mistakes) && fit(&[]) == mistakes.is_empty(), "{written:?} in {trial:?}");
        wrong += usize::from(!mistakes.is_empty());
    }
    assert!(wrong > 80, "{wrong}");
}
