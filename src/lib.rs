//! Knight's tours: pose a puzzle, solve it, walk the tour.
//!
//! ```
//! use knights_tour::{Outcome, Puzzle, Size, Square, solve};
//!
//! let puzzle = Puzzle::new(Size::new(8, 8)?, Square::new(0, 0))?.closed(true);
//! let Outcome::Found(tour) = solve(&puzzle) else { panic!("8×8 has a closed tour") };
//! assert_eq!(tour.squares().count(), 64);
//! assert_eq!(tour.step_at(Square::new(0, 0)), Some(1));
//! # Ok::<(), knights_tour::BadInput>(())
//! ```
//!
//! Only what this page lists is a stable interface. The hidden modules serve the program, its
//! tests and its benchmarks, and change without notice.

// Nothing that a user can do may panic. clippy.toml lifts this for tests.
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::print_stdout, clippy::print_stderr)]

rust_i18n::i18n!("assets/locales", fallback = "en");

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod draw;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod messages;
#[doc(hidden)]
pub mod playback;
#[doc(hidden)]
pub mod solve;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod tour;

#[doc(inline)]
pub use {
    board::{BadInput, Puzzle, Size, Square},
    solve::{Impossible, Outcome},
    tour::Tour,
};

/// Answers a puzzle with the solver that suits it. The tour is closed wherever a rectangle allows.
pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve::Task::automatic(puzzle.clone()).run(&mut solve::Unobserved).outcome
}
