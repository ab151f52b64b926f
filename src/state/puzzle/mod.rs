//! The puzzle: given numbers, and what a person fills in between them.

mod attempt;
mod best_times;
mod chains;
mod document;
mod request;
mod runs;
mod stored;

pub use attempt::{Attempt, Effort, MOST_PENCIL_MARKS, Origin, Way};
pub use best_times::BestTimes;
pub use document::{PuzzleCommand, PuzzleDocument};
pub use request::{PUZZLE_SIDES, PuzzlePreferences, PuzzleRequest, square_board};
pub use stored::{StoredAttempt, StoredPuzzleDocument};
