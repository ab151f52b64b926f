//! The stable interface, as far as it is more than the types of the modules below.

mod best;
mod check;
mod count;
mod no_answer;
mod options;
mod puzzles;
mod reason;
mod repair;

pub use best::{Best, best, tangle};
pub use check::{FaultKind, Invalid, check};
pub use count::{Count, Tours, count, count_from_every_start, list};
pub use no_answer::{NoAnswer, NoAnswerKind};
pub use options::{Options, solve, solve_with};
pub use puzzles::{grade, set_puzzle};
pub use reason::ReasonKind;
pub use repair::repair;
