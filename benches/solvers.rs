//! `cargo bench --bench solvers [NAME]`

mod common;

use std::process::Command;
use std::time::Duration;

use common::{peak_megabytes, quantile, times};
use knights_tour::solve::{Method, Solution, Solver, Task, Unobserved};
use knights_tour::{Outcome, Puzzle, Size, Square};

fn main() {
    common::run(&[("backtrack", backtrack), ("warnsdorff", warnsdorff)]);
}

fn median<T>(runs: usize, work: impl FnMut() -> T) -> Duration {
    quantile(&times(runs, work), 0.5)
}

fn square_board(side: u32, start: Square) -> Puzzle {
    Puzzle::new(Size::new(side, side).unwrap(), start).unwrap()
}

fn find(puzzle: &Puzzle, solver: Solver) -> Solution {
    let solution = Task::new(puzzle.clone(), Method { solver, ..Method::default() })
        .unwrap()
        .run(&mut Unobserved);
    assert!(matches!(solution.outcome, Outcome::Found(_)));
    solution
}

/// The usual recursion on an 8×8 array.
fn textbook(taken: &mut [[bool; 8]; 8], row: usize, col: usize, depth: u32) -> bool {
    const MOVES: [(isize, isize); 8] =
        [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, -2), (2, -1), (2, 1), (1, 2)];
    taken[row][col] = true;
    let is_solved = depth == 64
        || MOVES.iter().any(|&(down, right)| {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            row < 8 && col < 8 && !taken[row][col] && textbook(taken, row, col, depth + 1)
        });
    taken[row][col] = false;
    is_solved
}

/// `PEER` may name a program that makes the same search, to be timed in turn with ours.
fn backtrack() {
    let puzzle = square_board(8, Square::new(7, 0));
    assert_eq!(find(&puzzle, Solver::Backtrack).counters.placements, 30_587_979);
    let peer = std::env::var_os("PEER");
    let (mut ours, mut recursive, mut peers) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..9 {
        ours.extend(times(1, || find(&puzzle, Solver::Backtrack)));
        recursive
            .extend(times(1, || textbook(&mut [[false; 8]; 8], std::hint::black_box(7), 0, 1)));
        peers
            .extend(peer.iter().flat_map(|peer| times(1, || Command::new(peer).output().unwrap())));
    }
    let ours = quantile(&ours, 0.5);
    println!("  8×8 from a1: {ours:.1?}");
    for (name, times) in [("textbook recursion in Rust", recursive), ("PEER", peers)] {
        if !times.is_empty() {
            let theirs = quantile(&times, 0.5);
            println!(
                "  {name}: {theirs:.1?}, of which ours is {:.2}",
                ours.div_duration_f64(theirs)
            );
        }
    }
}

fn warnsdorff() {
    for side in [300, 3000] {
        let puzzle = square_board(side, Square::new(0, 0)).closed(true);
        let memory = peak_megabytes(|| find(&puzzle, Solver::Warnsdorff));
        println!(
            "  closed {side}×{side}: {:.1?}, {memory:.0} MB",
            median(5, || find(&puzzle, Solver::Warnsdorff))
        );
    }
}
