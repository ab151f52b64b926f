//! The game: a tour that a person makes in the Play view. It has a puzzle of its own, whatever
//! becomes of the board.

mod document;
mod position;
mod stored;

pub use document::{GameCommand, GameDocument};
pub use position::{Game, Tally};
pub use stored::StoredGame;
