//! Counts, lists, estimates and thin boards.

use std::process::Command;

use knights_tour::board::{Board, Conditions, Question};
use knights_tour::solve::{Limits, Memory, count};
use knights_tour::{Outcome, Puzzle, Size, Square, solve};
use serde_json::Value;

use crate::common::{peak_megabytes, quantile};
use crate::{given_boards, median, times};

fn program(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn closed(rows: u32, diagrams: &str, runs: usize) {
    let conditions = Conditions { closed: true, ..Board::new(Size::new(rows, 8).unwrap()).into() };
    let question = Question { conditions, start: None };
    let counted = || {
        let (count, _) =
            count(&question, &Limits::default().with_memory(Memory::megabytes(6000))).unwrap();
        assert_eq!((count / question.sequences_per_diagram()).to_string(), diagrams);
    };
    let mut time = Default::default();
    let memory = peak_megabytes(|| time = median(runs, counted));
    println!("  {rows}×8: {time:.1?}, {memory:.0} MB");
}

pub fn starts() {
    println!("  6×6: {:.2?}", median(9, || program("count --size 6 --by-start")));
}

pub fn lists() {
    let folder = tempfile::tempdir().unwrap();
    for format in ["grid", "moves", "json"] {
        let path = folder.path().join(format);
        let arguments = format!("list --size 6 --format {format} --output {}", path.display());
        let time = median(5, || program(&arguments));
        println!(
            "  6×6 as {format}: {time:.2?}, {} MB written",
            path.metadata().unwrap().len() >> 20
        );
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let firsts = times(40, || {
        program(&format!(
            "list --size 20 --start {},{} --tours 1..1",
            rng.u8(1..=20),
            rng.u8(1..=20)
        ))
    });
    println!(
        "  first of 20×20: {:.1?}, slowest {:.1?}",
        quantile(&firsts, 0.5),
        quantile(&firsts, 1.0)
    );
}

/// What takes longer than its size suggests.
pub fn waits() {
    for arguments in [
        "count --size 3x10000 --closed",
        "count --size 3x100000 --closed",
        "list --size 50 --tours 1..1",
        "list --size 100 --tours 1..1",
        "list --size 6 --sample 1",
    ] {
        println!("  {arguments}: {:.2?}", median(3, || program(arguments)));
    }
}

/// The natural logarithm of the diagrams, the margin, and whether it is called rough.
fn estimated(arguments: &str) -> Option<(f64, f64, bool)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    let output =
        command.args("count --estimate --format json".split(' ').chain(arguments.split(' ')));
    let json: Value = serde_json::from_slice(&output.output().unwrap().stdout).unwrap();
    Some((logarithm(json["diagrams"].as_str()?), json["margin"].as_f64()?, json["rough"] == true))
}

fn logarithm(number: &str) -> f64 {
    let (mantissa, exponent) = match number.split_once('e') {
        Some((mantissa, exponent)) => (mantissa.to_owned(), exponent.parse().unwrap()),
        None => (format!("0.{number}"), number.len() as f64),
    };
    mantissa.parse::<f64>().unwrap().ln() + exponent * std::f64::consts::LN_10
}

pub fn estimates() {
    for (arguments, published) in [("--closed", "13267364410532"), ("--size 8", "9795914085489952")]
    {
        let (estimate, margin, _) = estimated(arguments).unwrap();
        let error = (estimate - logarithm(published)).exp() - 1.0;
        println!("  {arguments}: ±{:.2}%, off by {:+.2}%", 100.0 * margin, 100.0 * error);
    }
}

/// How often the margin holds the exact count or, where there is none, the mean of all seeds.
pub fn honesty() {
    for (puzzle, is_countable) in [
        ("--size 7x10 --closed", true),
        ("--size 5x200 --closed", true),
        ("--size 3x3000 --closed", true),
        ("--size 16", false),
        ("--size 24", false),
        ("--size 32", false),
        ("--size 48", false),
    ] {
        let runs =
            (0..20).filter_map(|seed| estimated(&format!("{puzzle} --time-limit 1 --seed {seed}")));
        let runs = Vec::from_iter(runs);
        let truth = if is_countable {
            let json: Value =
                serde_json::from_str(&program(&format!("count {puzzle} --format json"))).unwrap();
            logarithm(json["diagrams"].as_str().unwrap())
        } else {
            let sum: f64 = runs.iter().map(|run| (run.0 - runs[0].0).exp()).sum();
            runs[0].0 + (sum / runs.len() as f64).ln()
        };
        let held = runs.iter().filter(|run| ((truth - run.0).exp() - 1.0).abs() <= run.1).count();
        let margin = 100.0 * runs.iter().map(|run| run.1).sum::<f64>() / runs.len() as f64;
        let rough = runs.iter().filter(|run| run.2).count();
        println!("  {puzzle}: ±{margin:.0}% held {held} of {}, {rough} called rough", runs.len());
    }
}

pub fn strips() {
    for (rows, cols) in [(3, 1000), (3, 10_000), (3, 100_000), (4, 1000), (4, 10_000), (4, 100_000)]
    {
        let puzzle = Puzzle::new(Size::new(rows, cols).unwrap(), Square::new(0, cols / 4)).unwrap();
        let puzzle = puzzle.ending_at(Some(Square::new(0, cols / 2 + 1))).unwrap();
        assert!(matches!(solve(&puzzle), Outcome::Found(_)));
        println!("  {rows}×{cols} with an end: {:.1?}", median(5, || solve(&puzzle)));
    }
    for (puzzle, has_tour) in given_boards() {
        assert_eq!(matches!(solve(&puzzle), Outcome::Found(_)), has_tour);
        println!("  from BOARDS: {:.1?}", median(5, || solve(&puzzle)));
    }
}
