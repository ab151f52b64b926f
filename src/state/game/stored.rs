//! A game as it is stored.

use serde::{Deserialize, Serialize};

use super::{Game, Tally};
use crate::state::stored_board::{StoredPath, StoredPuzzle};

#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    puzzle: StoredPuzzle,
    /// The squares after the start, with those that were taken back.
    #[serde(default)]
    moves: StoredPath,
    /// The steps that are on the board. `None` stands for all.
    step: Option<u64>,
    #[serde(default)]
    tally: Tally,
}

impl StoredGame {
    pub fn of(game: &Game) -> Self {
        let moves = game.line()[1..].iter().copied();
        Self {
            puzzle: StoredPuzzle::of(game.puzzle()),
            moves: StoredPath::of(moves, game.puzzle().board().size()),
            step: Some(game.moves().len() as u64),
            tally: game.tally(),
        }
    }

    pub fn restore(&self) -> Option<Game> {
        let puzzle = self.puzzle.restore()?;
        let moves = self.moves.restore(puzzle.board().size());
        let mut game = Game::new(puzzle, moves)?;
        if let Some(step) = self.step {
            game.go_back_to(step);
        }
        game.tally = self.tally;
        Some(game)
    }
}
