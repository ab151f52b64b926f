//! Puzzles with given numbers: solving, proving, setting and hinting.

use std::process::Command;
use std::time::Duration;

use knights_tour::board::{Conditions, Question};
use knights_tour::files::read_question;
use knights_tour::solve::puzzles::{NewPuzzle, Setter, appraise, next_deduction};
use knights_tour::solve::{Limits, Task};
use knights_tour::{Board, Grade, Leaper, Outcome, Size};
use serde_json::Value;

use super::{median, quantile, times};

/// `GIVENS` names a file of puzzles, and `GIVENS_PEER` a program that solves such a file.
pub fn solving() {
    let Some(file) = std::env::var_os("GIVENS") else { return println!("  GIVENS is not set") };
    let (limits, text) = (&Limits::default(), std::fs::read_to_string(&file).unwrap());
    let (mut all, mut proofs) = (Duration::ZERO, Vec::new());
    for case in text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let question = question_of(&case);
        let has_answer = || matches!(Task::answer(&question, limits), Outcome::Found(_));
        all += median(5, || assert_eq!(has_answer(), case["solutions"] != 0));
        if case["solutions"] == 1 && [64, 100].contains(&question.conditions.board.square_count()) {
            proofs.push(median(5, || appraise(&question, limits).unwrap().grade().unwrap()));
        }
    }
    println!("  {} puzzles, one answer each: {all:.1?}", text.lines().count());
    println!(
        "  proving and grading the {} unique ones of 8×8 and 10×10: {}",
        proofs.len(),
        spread(&proofs)
    );
    if let Some(peer) = std::env::var_os("GIVENS_PEER") {
        let ended = Command::new(peer).arg(file).output().unwrap();
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        let said = String::from_utf8_lossy(&ended.stdout);
        println!("  GIVENS_PEER: {}", said.lines().last().unwrap_or_default());
    }
}

fn question_of(case: &Value) -> Question {
    let rows = case["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let conditions = read_question(&Vec::from_iter(rows).join("\n")).unwrap().conditions;
    let [a, b] = [0, 1].map(|place| case["leaper"][place].as_u64().unwrap() as u32);
    let board = conditions.board.clone().with_leaper(Leaper::new(a, b).unwrap()).unwrap();
    Conditions { board, ..conditions }.with_closed(case["closed"] == true).into()
}

/// Its baseline is the easy 8×8.
pub fn setting() {
    let larger = [
        (10, Grade::Expert, 20),
        (12, Grade::Hard, 20),
        (20, Grade::Medium, 5),
        (20, Grade::Expert, 3),
    ];
    for (side, grade, seeds) in Grade::ALL.map(|grade| (8, grade, 100)).into_iter().chain(larger) {
        let question = Conditions::from(Board::new(Size::new(side, side).unwrap())).into();
        let (limits, mut puzzles) = (&Limits::default(), Vec::new());
        let setting = times(seeds, || {
            let setter = Setter::new(&question, grade, limits).unwrap();
            puzzles.push(setter.set(puzzles.len() as u64, limits).unwrap());
        });
        let prove = |it: &NewPuzzle| median(1, || appraise(&it.conditions.clone().into(), limits));
        let proofs = Vec::from_iter(puzzles.iter().map(prove));
        let hints = Vec::from_iter(puzzles.iter().flat_map(hints));
        let given = puzzles.iter().map(|it| it.conditions.givens.len()).sum::<usize>() / seeds;
        println!("  {side}×{side} {}, {seeds} seeds, {given} given", grade.key());
        println!(
            "    setting {}; proving and grading {}; a hint {}",
            spread(&setting),
            spread(&proofs),
            spread(&hints)
        );
    }
}

/// The time for each hint on the way to the answer.
fn hints(puzzle: &NewPuzzle) -> Vec<Duration> {
    let mut question = Question::from(puzzle.conditions.clone());
    times(puzzle.answer.len() as usize - puzzle.conditions.givens.len(), || {
        let step =
            next_deduction(&question, Some(&puzzle.answer), &Limits::default()).unwrap().unwrap();
        question.conditions.givens = question.conditions.givens.with([(step.number, step.square)]);
    })
}

fn spread(times: &[Duration]) -> String {
    format!("{:.2?} (slowest {:.1?})", quantile(times, 0.5), quantile(times, 1.0))
}

/// The baseline sets the same puzzles, and writes them as text.
pub fn printing() {
    let folder = tempfile::tempdir().unwrap();
    for ending in ["txt", "pdf --answers"] {
        let arguments =
            format!("puzzle --grade medium --count 100 --seed 0 --output made.{ending}");
        let time = median(5, || {
            let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
            let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
            assert!(output.status.success());
        });
        let file = folder.path().join(format!("made.{}", &ending[..3]));
        println!("  {arguments}: {time:.2?}, {} bytes", file.metadata().unwrap().len());
    }
}
