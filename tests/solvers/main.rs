//! The solvers, held to a checker and an exhaustive search that share no code with them.

mod any_start;
mod best;
mod blocks;
mod call_stack;
mod claim_referee;
mod classic;
mod counting;
mod custom;
mod engines;
mod givens;
mod library;
mod optima;
mod printed;
mod proofs;
mod puzzles;
mod reasons;
mod referee;
mod repair;
mod replay;
mod stopping;
mod symmetric;
mod table;

use knights_tour::Puzzle;
use knights_tour::solve::{Limits, Method, Solution, Solver, Task};
use proptest::test_runner::{Config, RngSeed};

fn run(puzzle: Puzzle, solver: Solver, seed: u64) -> Solution {
    Task::new(puzzle, Method { solver, seed, ..Method::default() }).unwrap().run(&Limits::default())
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1759), failure_persistence: None, ..Config::default() }
}
