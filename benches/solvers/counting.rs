//! Counts, lists, estimates and thin boards.

use std::process::Command;
use std::time::Duration;

use fastrand::Rng;
use knights_tour::board::{Board, Conditions, Question};
use knights_tour::solve::{Limits, Memory, count};
use knights_tour::{Outcome, Puzzle, Size, Square, solve};
use serde_json::Value;

use crate::cases::{self, Case, TourEnd, assert_answers};
use crate::common::peak_megabytes;
use crate::{median, spread, times};

/// Runs the real program, which must succeed, and returns what it printed.
fn program(arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    let output = command.args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Counts the closed tours of `rows`×8, which must come to this many `diagrams`.
pub fn closed(rows: u32, diagrams: &str, runs: usize) {
    let conditions = Conditions { closed: true, ..Board::new(Size::new(rows, 8).unwrap()).into() };
    let question = Question { conditions, start: None };
    let counted = || {
        let (count, _) =
            count(&question, &Limits::default().with_memory(Memory::megabytes(6000))).unwrap();
        assert_eq!((count / question.sequences_per_diagram()).to_string(), diagrams);
    };
    let mut time = Duration::ZERO;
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
    let mut rng = Rng::with_seed(1);
    let firsts = times(40, || {
        let row = rng.u8(1..=20);
        let col = rng.u8(1..=20);
        program(&format!("list --size 20 --start {row},{col} --tours 1..1"))
    });
    println!("  first of 20×20: {}", spread(&firsts));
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

/// What one run of `count --estimate` said.
struct EstimateRun {
    /// The natural logarithm of the diagrams.
    logarithm: f64,
    margin: f64,
    is_rough: bool,
}

/// `None` if the estimate met no tour in its time.
fn estimated(arguments: &str) -> Option<EstimateRun> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    command.args(["count", "--estimate", "--format", "json"]).args(arguments.split(' '));
    let json: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    Some(EstimateRun {
        logarithm: logarithm(json["diagrams"].as_str()?),
        margin: json["margin"].as_f64()?,
        is_rough: json["rough"] == true,
    })
}

/// The natural logarithm of `1728` or `1.33e13`, which may be far too large for an `f64`.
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
        let run = estimated(arguments).unwrap();
        let error = (run.logarithm - logarithm(published)).exp() - 1.0;
        println!("  {arguments}: ±{:.2}%, off by {:+.2}%", 100.0 * run.margin, 100.0 * error);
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
        let runs: Vec<EstimateRun> = (0..20)
            .filter_map(|seed| estimated(&format!("{puzzle} --time-limit 1 --seed {seed}")))
            .collect();
        let truth = if is_countable {
            let json: Value =
                serde_json::from_str(&program(&format!("count {puzzle} --format json"))).unwrap();
            logarithm(json["diagrams"].as_str().unwrap())
        } else {
            // The counts are taken relative to the first, since they would overflow.
            let first = runs[0].logarithm;
            let sum: f64 = runs.iter().map(|run| (run.logarithm - first).exp()).sum();
            first + (sum / runs.len() as f64).ln()
        };
        let holds = |run: &&EstimateRun| ((truth - run.logarithm).exp() - 1.0).abs() <= run.margin;
        let held = runs.iter().filter(holds).count();
        let margin = 100.0 * runs.iter().map(|run| run.margin).sum::<f64>() / runs.len() as f64;
        let rough = runs.iter().filter(|run| run.is_rough).count();
        println!("  {puzzle}: ±{margin:.0}% held {held} of {}, {rough} called rough", runs.len());
    }
}

/// Boards three or four wide: full ones with a fixed end, and then ones with a few holes.
pub fn strips() {
    for rows in [3, 4] {
        for cols in [1000, 10_000, 100_000] {
            let size = Size::new(rows, cols).unwrap();
            let puzzle = Puzzle::new(size, Square::new(0, cols / 4)).unwrap();
            let puzzle = puzzle.ending_at(Some(Square::new(0, cols / 2 + 1))).unwrap();
            let Outcome::Found(tour) = solve(&puzzle) else { panic!("{size} has such a tour") };
            assert_answers(&puzzle.clone().into(), &tour);
            println!("  {size} with an end: {:.1?}", median(5, || solve(&puzzle)));
        }
    }

    let mut rng = Rng::with_seed(1);
    let mut carved: Vec<Case> = Vec::new();
    let mut scattered: Vec<Case> = Vec::new();
    for rows in [3, 4] {
        for cols in [200, 500, 1000] {
            let size = Size::new(rows, cols).unwrap();
            for end in [TourEnd::Free, TourEnd::Fixed] {
                let holes = 2 * rng.usize(1..=2);
                carved.push(cases::carved(size, holes, end, &mut rng));
                scattered.push(cases::scattered(size, holes, end, &mut rng));
            }
        }
    }
    cases::solve_all(&[("carved from a tour", carved), ("with holes at random", scattered)]);
}
