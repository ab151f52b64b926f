//! The solvers, held to a checker and an exhaustive search that share no code with them.

mod blocks;
mod call_stack;
mod classic;
mod counting;
mod custom;
mod library;
mod proofs;
mod referee;
mod replay;
mod symmetric;
mod table;

use knights_tour::Puzzle;
use knights_tour::solve::{Method, Solution, Solver, Task, Unobserved};
use proptest::test_runner::{Config, RngSeed};

fn run(puzzle: Puzzle, solver: Solver, seed: u64) -> Solution {
    Task::new(puzzle, Method { solver, seed, ..Method::default() }).unwrap().run(&mut Unobserved)
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1759), failure_persistence: None, ..Config::default() }
}
