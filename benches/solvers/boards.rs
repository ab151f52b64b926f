//! Boards with holes, a fixed end or another piece.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use knights_tour::solve::{Limits, Method, Solver, Task};
use knights_tour::{Board, Leaper, Puzzle, Size, Square};

use crate::cases::{self, Case, TourEnd};
use crate::common::{peak_megabytes, quantile};
use crate::{find, median, square_board};

/// Boards of the sizes that people draw, with and without a tour.
pub fn custom() {
    let mut rng = Rng::with_seed(1);
    let mut carved = Vec::new();
    let mut scattered = Vec::new();
    for side in [6, 8, 10, 12, 16, 20, 30] {
        let size = Size::new(side, side).unwrap();
        for end in [TourEnd::Free, TourEnd::Fixed, TourEnd::Closed] {
            let holes = (side * side * rng.u32(5..=20) / 100).max(2) as usize;
            carved.push(cases::carved(size, holes, end, &mut rng));
            scattered.push(cases::scattered(size, holes, end, &mut rng));
        }
    }

    let mut other_pieces = Vec::new();
    for (short, long) in [(2, 3), (1, 4), (2, 5)] {
        for closed in [false, true] {
            let size = Size::new(2 * rng.u32(4..=8), 2 * rng.u32(4..=8)).unwrap();
            let board = Board::new(size).with_leaper(Leaper::new(short, long).unwrap()).unwrap();
            let puzzle = Puzzle::new(board, Square::new(0, 0)).unwrap().closed(closed);
            other_pieces.push(Case { question: puzzle.into(), has_tour: None });
        }
    }
    cases::solve_all(&[
        ("carved from a tour", carved),
        ("with holes at random", scattered),
        ("for other pieces", other_pieces),
    ]);
}

/// Cuts stretches out of a tour wherever one move bridges them, so that a tour remains.
fn large_carved(side: u32) -> Puzzle {
    let method = Method { solver: Solver::Cover, seed: 1, ..Method::default() };
    let task = Task::new(square_board(side, Square::new(0, 0)), method).unwrap();
    let path: Vec<Square> = task.run(&Limits::default()).walk().unwrap().squares().collect();
    let mut holes = Vec::new();
    let mut from = 0;
    while from + 8 < path.len() {
        match cases::bridged_stretch(&path[from..]) {
            Some(length) => {
                holes.extend(&path[from + 1..][..length]);
                from += 3 * length;
            }
            None => from += 1,
        }
    }
    with_holes(side, holes)
}

/// As many holes of each colour, at random places away from the rim.
fn large_scattered(side: u32) -> Puzzle {
    let mut rng = Rng::with_seed(1);
    let inner = (3..side - 3).flat_map(|row| (3..side - 3).map(move |col| Square::new(row, col)));
    let (light, dark): (Vec<_>, Vec<_>) = inner.partition(|&square| cases::is_light(square));
    let of_each_colour = (side * side / 40) as usize;
    let mut holes = rng.choose_multiple(light, of_each_colour);
    holes.extend(rng.choose_multiple(dark, of_each_colour));
    with_holes(side, holes)
}

/// Also begins the line on which the board's figures are printed.
fn with_holes(side: u32, holes: Vec<Square>) -> Puzzle {
    print!("  {side}×{side} with {} holes: ", holes.len());
    let board = Board::new(Size::new(side, side).unwrap()).with_holes(holes).unwrap();
    Puzzle::new(board, Square::new(0, 0)).unwrap()
}

pub fn cover() {
    for make_puzzle in [large_scattered, large_carved] {
        for side in [100, 200, 500, 1000] {
            let puzzle = make_puzzle(side);
            let memory = peak_megabytes(|| find(&puzzle, Solver::Cover));
            let time = median(5, || find(&puzzle, Solver::Cover));
            println!("{time:.1?} ({:.2?} a square), {memory:.0} MB", time / (side * side));
        }
    }
}

/// The longest time that a solver goes without a report, at which it could be stopped.
pub fn stopping() {
    let report = |puzzle: Puzzle, solver: Solver| {
        let task = Task::new(puzzle, Method { solver, ..Method::default() }).unwrap();
        let silences: Vec<Duration> = (0..5).map(|_| longest_silence(&task)).collect();
        println!("{}, at most {:.1?}", solver.key(), quantile(&silences, 0.5));
    };
    report(large_scattered(1000), Solver::Cover);
    report(large_carved(1000), Solver::Cover);
    print!("  closed 5000×5000: ");
    report(square_board(5000, Square::new(0, 0)).closed(true), Solver::Warnsdorff);
    print!("  8×8 from a1: ");
    report(square_board(8, Square::new(7, 0)), Solver::Backtrack);
}

fn longest_silence(task: &Task) -> Duration {
    let (sender, reports) = mpsc::channel();
    let limits = Limits::telling(move |_| sender.send(Instant::now()).unwrap());
    let mut moments = vec![Instant::now()];
    task.run(&limits.for_time(Some(Duration::from_secs(5))));
    moments.extend(reports.try_iter());
    moments.push(Instant::now());
    moments.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap()
}
