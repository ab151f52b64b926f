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
//! | To | Use |
//! |---|---|
//! | Cut holes, or choose another piece | [`Board`], [`Leaper`] |
//! | Ask for a closed tour, an end or a symmetry | [`Puzzle`] |
//! | Choose a solver or a seed, limit the time, or cancel | [`solve_with`], [`Options`] |
//! | Learn why there is no tour | [`Impossible::kind`] |
//! | Check a path | [`check`] |
//! | Count or list the tours | [`count`], [`list`] |
//! | Find the least tangled tour, or the longest path | [`best`], [`tangle`] |
//! | Turn any shape into a board with a closed tour | [`repair`] |
//! | Give numbers, set a puzzle or grade one | [`Puzzle::giving`], [`set_puzzle`], [`grade`] |
//!
//! With `default-features = false` the crate is this library alone. The features `cli` and `window`
//! add the program.
//!
//! Only what this page lists is a stable interface. The hidden modules serve the program, its
//! tests and its benchmarks, and change without notice.

// Nothing that a user can do may panic. clippy.toml lifts this for tests.
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::print_stdout, clippy::print_stderr)]
#![warn(missing_docs)]
// The lower modules have helpers that only the program uses.
#![cfg_attr(not(feature = "window"), allow(dead_code))]

rust_i18n::i18n!("assets/locales", fallback = "en");

/// The text with this key. rust-i18n's own choice of language is shared with the program that uses
/// this library, so it is never asked.
macro_rules! t {
    ($key:expr, locale = $locale:expr) => {
        rust_i18n::t!($key, locale = $locale)
    };
    ($key:expr $(, $blank:ident = $value:expr)* $(,)?) => {
        rust_i18n::t!($key, locale = $crate::messages::Language::current().key() $(, $blank = $value)*)
    };
}

mod api;

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

#[cfg(feature = "window")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod draw;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod files;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod jobs;
#[doc(hidden)]
pub mod messages;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod playback;
#[doc(hidden)]
pub mod solve;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod tour;

#[doc(inline)]
pub use {
    api::*,
    board::{BadInput, Board, Leaper, Puzzle, Size, Square, Symmetry},
    solve::{Goal, Impossible, Outcome, Solver, puzzles::Grade, repair::Repair},
    tour::{Tangle, Tour},
};
