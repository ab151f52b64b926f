//! `cargo bench --bench solvers [NAME]`

mod baseline;
mod best;
mod boards;
mod cases;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod counting;
mod pictures;
mod puzzles;
mod rectangles;
mod repair;
mod shapes;

use std::hint::black_box;
use std::time::{Duration, Instant};

use common::quantile;
use knights_tour::solve::{Limits, Method, Solution, Solver, Task};
use knights_tour::{Outcome, Puzzle, Size, Square};

fn main() {
    common::run(&[
        ("backtrack", rectangles::backtrack),
        ("warnsdorff", rectangles::warnsdorff),
        ("cover", boards::cover),
        ("boards", boards::custom),
        ("symmetric", rectangles::symmetric),
        ("stopping", boards::stopping),
        ("blocks", rectangles::blocks),
        ("repair", repair::shapes),
        ("printing", commands::printing),
        ("gif", pictures::gif),
        ("verifying", commands::verifying),
        ("puzzles-solving", puzzles::solving),
        ("puzzles-setting", puzzles::setting),
        ("puzzles-printing", puzzles::printing),
        ("best-small", best::small),
        ("best-longest", best::longest),
        ("best-thin", best::thin),
        ("shapes", shapes::names),
        ("counting-baseline", rectangles::backtrack),
        ("counting-closed", || counting::closed(7, "34524432316", 5)),
        ("counting-starts", counting::starts),
        ("counting-lists", counting::lists),
        ("counting-estimates", counting::estimates),
        ("counting-waits", counting::waits),
        ("counting-strips", counting::strips),
    ]);
    // These take minutes, and so run only by name.
    for name in std::env::args() {
        match name.as_str() {
            "chessboard" => counting::closed(8, "13267364410532", 1),
            "best-large" => best::large(),
            "best-uncrossed" => best::uncrossed(),
            "honesty" => counting::honesty(),
            _ => {}
        }
    }
}

/// The time that one run of `work` takes.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn times<T>(runs: usize, mut work: impl FnMut() -> T) -> Vec<Duration> {
    (0..runs).map(|_| time(&mut work)).collect()
}

fn median<T>(runs: usize, work: impl FnMut() -> T) -> Duration {
    quantile(&times(runs, work), 0.5)
}

/// The median of `times` and the slowest, in words.
fn spread(times: &[Duration]) -> String {
    format!("{:.2?} (slowest {:.2?})", quantile(times, 0.5), quantile(times, 1.0))
}

fn square_board(side: u32, start: Square) -> Puzzle {
    Puzzle::new(Size::new(side, side).unwrap(), start).unwrap()
}

/// Solves a puzzle that must have a tour.
fn find(puzzle: &Puzzle, solver: Solver) -> Solution {
    let task = Task::new(puzzle.clone(), Method { solver, ..Method::default() }).unwrap();
    let solution = task.run(&Limits::default());
    assert!(matches!(solution.outcome, Outcome::Found(_)));
    solution
}
