//! Which tours exist and why, the engines that find them, and how many there are.
//!
//! The rest of the program asks `questions`, and `puzzles` about given numbers, and `repair` about
//! shapes. Those use `engines`, which use `proofs`, and all work within `limits` on what the
//! `machine` has.

pub mod engines;
mod limits;
mod machine;
pub mod proofs;
pub mod puzzles;
mod questions;
mod random;
pub mod repair;

pub use engines::{
    Amount, Asker, Engine, Estimate, Goal, Method, MoveChoice, Refusal, Solver, TieBreak,
};
use limits::SearchLog;
pub use limits::{Counters, Limits, News, STEPS_IN_A_BATCH, Step, Stop};
pub use machine::{Cores, FreeMemory, Memory, MemoryBound, MemorySources, ThreadReserve, Ulimits};
pub use proofs::{
    Advice, Axis, Cause, ColourClash, Impossible, ImpossibleStarts, Mark, Obstacle, Reason, Remedy,
};
pub use questions::*;
pub use random::PortableRng;
