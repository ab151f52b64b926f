//! The solvers on full rectangles.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use fastrand::Rng;
use knights_tour::solve::{Limits, Method, Solver, Task};
use knights_tour::{Outcome, Puzzle, Size, Square, Symmetry, Tour};

use crate::common::{peak_megabytes, quantile};
use crate::{find, median, spread, square_board, time, times};

/// The usual recursion on an 8×8 array.
fn textbook(taken: &mut [[bool; 8]; 8], row: usize, col: usize, depth: u32) -> bool {
    const MOVES: [(isize, isize); 8] =
        [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, -2), (2, -1), (2, 1), (1, 2)];
    taken[row][col] = true;
    let is_solved = depth == 64
        || MOVES.iter().any(|&(down, right)| {
            let row = row.wrapping_add_signed(down);
            let col = col.wrapping_add_signed(right);
            row < 8 && col < 8 && !taken[row][col] && textbook(taken, row, col, depth + 1)
        });
    taken[row][col] = false;
    is_solved
}

/// `PEER` may name a program that makes the same search, to be timed in turn with ours.
pub fn backtrack() {
    let puzzle = square_board(8, Square::new(7, 0));
    assert_eq!(find(&puzzle, Solver::Backtrack).counters.placements, 30_587_979);
    let peer = std::env::var_os("PEER");
    let mut our_times = Vec::new();
    let mut textbook_times = Vec::new();
    let mut peer_times = Vec::new();
    for _ in 0..9 {
        our_times.push(time(|| find(&puzzle, Solver::Backtrack)));
        textbook_times.push(time(|| textbook(&mut [[false; 8]; 8], black_box(7), 0, 1)));
        if let Some(peer) = &peer {
            peer_times.push(time(|| Command::new(peer).output().unwrap()));
        }
    }
    let ours = quantile(&our_times, 0.5);
    println!("  8×8 from a1: {ours:.1?}");
    for (name, times) in [("textbook recursion in Rust", textbook_times), ("PEER", peer_times)] {
        if !times.is_empty() {
            let theirs = quantile(&times, 0.5);
            let ratio = ours.div_duration_f64(theirs);
            println!("  {name}: {theirs:.1?}, of which ours is {ratio:.2}");
        }
    }
}

pub fn warnsdorff() {
    let baseline = square_board(300, Square::new(0, 0)).closed(true);
    let baseline_time = median(9, || find(&baseline, Solver::Warnsdorff));
    println!("  baseline, closed 300×300: {baseline_time:.1?}");

    let mut rng = Rng::with_seed(1);
    let squares: Vec<[u32; 2]> = (0..40).map(|_| [rng.u32(1000..=5000); 2]).collect();
    let oblongs: Vec<[u32; 2]> = (0..20).map(|_| oblong(&mut rng)).collect();
    for (name, sizes) in [("squares", squares), ("oblongs", oblongs)] {
        for closed in [false, true] {
            let mut spent = Vec::new();
            let memory = peak_megabytes(|| {
                for &[rows, cols] in &sizes {
                    let puzzle = solvable_puzzle(rows, cols, closed, &mut rng);
                    spent.push(time(|| find(&puzzle, Solver::Warnsdorff)));
                }
            });
            println!("  {name}, closed: {closed}: {}, {memory:.0} MB", spread(&spent));
        }
    }
}

/// Rows and columns for 1 to 25 million squares. The rows are drawn on a logarithmic scale, so that
/// as many boards are thin as are nearly square.
fn oblong(rng: &mut Rng) -> [u32; 2] {
    let rows = (6.0 * 500_f64.powf(rng.f64())) as u32;
    let area = rng.u32(1_000_000..=25_000_000);
    [rows, (area / rows).min(1_000_000)]
}

/// A puzzle of about `rows` by `cols` that has a tour, from a random start.
fn solvable_puzzle(mut rows: u32, mut cols: u32, closed: bool, rng: &mut Rng) -> Puzzle {
    // A closed tour needs an even side. A square stays one.
    if closed {
        if rows == cols {
            rows -= rows % 2;
        }
        cols -= cols % 2;
    }
    // An open tour may need a light start.
    let start = Square::new(rng.u32(..rows) / 2 * 2, rng.u32(..cols) / 2 * 2);
    Puzzle::new(Size::new(rows, cols).unwrap(), start).unwrap().closed(closed)
}

/// Five seeds for each size, since the walk is a matter of chance.
pub fn symmetric() {
    let baseline = square_board(100, Square::new(0, 0)).closed(true);
    let baseline_time = median(9, || find(&baseline, Solver::Cover));
    println!("  baseline, any closed 100×100 by cover: {baseline_time:.1?}");
    for (symmetry, extra_cols, sides) in [
        (Symmetry::Half, 0, (6..=100).step_by(2)),
        (Symmetry::Quarter, 0, (6..=100).step_by(4)),
        (Symmetry::Mirror, 1, (6..=100).step_by(4)),
        (Symmetry::Half, 0, (190..=200).step_by(2)),
    ] {
        let mut spent = Vec::new();
        for side in sides.clone() {
            let size = Size::new(side, side + extra_cols).unwrap();
            let puzzle = Puzzle::new(size, Square::new(0, 0)).unwrap().symmetric(symmetry).unwrap();
            for seed in 0..5 {
                let task = Task::new(puzzle.clone(), Method { seed, ..Method::default() }).unwrap();
                spent.push(time(|| {
                    assert!(matches!(task.run(&Limits::default()).outcome, Outcome::Found(_)));
                }));
            }
        }
        println!("  {symmetry:?} up to {}: {}", sides.last().unwrap(), spread(&spent));
    }
}

pub fn blocks() {
    const SIDE: u32 = 1_000_000;
    let mut rng = Rng::with_seed(1);
    let mut build = || {
        let start = Square::new(rng.u32(..SIDE), rng.u32(..SIDE));
        find(&square_board(SIDE, start), Solver::Blocks)
    };
    let memory = peak_megabytes(&mut build);
    println!("  building: {}, {memory:.0} MB", spread(&times(200, &mut build)));

    let computed = build();
    let stored = find(&square_board(3000, Square::new(0, 0)).closed(true), Solver::Warnsdorff);
    time_look_ups("computed", computed.walk().unwrap(), SIDE);
    time_look_ups("baseline, stored 3000×3000", stored.walk().unwrap(), 3000);
}

/// Prints how quickly `tour`, of a square board of this `side`, is looked up and walked.
fn time_look_ups(name: &str, tour: &Tour, side: u32) {
    let mut rng = Rng::with_seed(2);
    let square_at = time_of_one(|| tour.square_at(rng.u64(1..=tour.len())).unwrap().row().into());
    let step_at =
        time_of_one(|| tour.step_at(Square::new(rng.u32(..side), rng.u32(..side))).unwrap());
    let steps = tour.len().min(200_000_000);
    let walk = median(3, || {
        tour.squares().take(steps as usize).fold(0, |sum, square| sum ^ square.row() ^ square.col())
    });
    let rate = steps as f64 / walk.as_secs_f64() / 1e6;
    println!(
        "  {name}: square at step {square_at:?}, step at square {step_at:?}, {rate:.0} million steps a second"
    );
}

/// The time of one `look_up` among many. Their results are added, so that none is optimised away.
fn time_of_one(mut look_up: impl FnMut() -> u64) -> Duration {
    const LOOK_UPS: u32 = 2_000_000;
    median(5, || (0..LOOK_UPS).map(|_| look_up()).fold(0, u64::wrapping_add)) / LOOK_UPS
}
