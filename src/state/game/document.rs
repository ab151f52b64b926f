//! The game as a document, and what each command does to it.

use super::Game;
use crate::board::notation::square_name;
use crate::board::{Conditions, Square};
use crate::messages::{board_name, counted};
use crate::state::document::{Document, UndoStep, Work};
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct GameDocument {
    /// `None` until a start is picked.
    game: Option<Game>,
}

#[derive(Clone, Debug)]
pub enum GameCommand {
    Begin(Game),
    /// Clears the board, so that another start can be picked.
    End,
    /// Begins the game anew from its start.
    Restart,
    Move(Square),
    /// Takes back moves until this many steps are left.
    GoBackTo(u64),
    /// Plays the rest of a tour that begins with the game's moves.
    Finish(Tour),
    /// Goes on under other conditions, if the moves so far meet them.
    SetConditions(Conditions),
    CountHint,
}

impl GameDocument {
    pub fn new(game: Option<Game>) -> Self {
        Self { game }
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    fn game_with_moves(&self) -> Option<&Game> {
        self.game().filter(|game| game.has_moves())
    }

    fn in_game(&mut self, change: impl FnOnce(&mut Game)) {
        if let Some(game) = &mut self.game {
            change(game);
        }
    }
}

/// The tally is no part of a position, but it is stored.
impl PartialEq for GameDocument {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.game().map(Game::tally) == other.game().map(Game::tally)
    }
}

impl Document for GameDocument {
    type Command = GameCommand;
    type Work = Game;

    fn apply(&mut self, command: GameCommand) {
        match command {
            GameCommand::Begin(game) => self.game = Some(game),
            GameCommand::End => self.game = None,
            GameCommand::Restart => {
                self.game = self.game().and_then(|game| Game::new(game.puzzle().clone(), []));
            }
            GameCommand::Move(square) => self.in_game(|game| game.play(square)),
            GameCommand::GoBackTo(step) => self.in_game(|game| game.go_back_to(step)),
            GameCommand::Finish(tour) => self.in_game(|game| game.finish(&tour)),
            GameCommand::SetConditions(conditions) => {
                self.in_game(|game| game.set_conditions(&conditions));
            }
            GameCommand::CountHint => self.in_game(Game::count_hint),
        }
    }

    fn step_of(command: &GameCommand) -> UndoStep {
        match command {
            GameCommand::CountHint => UndoStep::Passing,
            _ => UndoStep::Own,
        }
    }

    /// A game that arrives with moves, where there were none, is no step: undo should take back its
    /// last move, and not the whole game. The first move of a game that was already begun is a
    /// step.
    fn is_a_step_from(&self, earlier: &Self) -> bool {
        match (self.game_with_moves(), earlier.game_with_moves()) {
            (Some(game), None) => earlier.game().is_some_and(|begun| begun.is(game)),
            (ours, theirs) => ours != theirs,
        }
    }

    fn work(&self) -> Vec<Game> {
        self.game_with_moves().into_iter().cloned().collect()
    }

    fn edits(command: &GameCommand, _: &Game) -> bool {
        matches!(command, GameCommand::Move(_) | GameCommand::Finish(_))
    }

    fn inherit(&mut self, replaced: &Self) {
        if let (Some(game), Some(replaced)) = (&mut self.game, replaced.game()) {
            game.keep_tally_of(replaced);
        }
    }

    /// A player expects undo to take back a move, even one from before a restart.
    fn unrecorded_earlier(&self) -> Option<Self> {
        let game = self.game()?.one_back()?;
        Some(Self::new(Some(game)))
    }

    /// Makes the move that was taken back.
    fn unrecorded_redo(&self) -> Option<GameCommand> {
        self.game()?.next_in_line().map(GameCommand::Move)
    }
}

impl Work for Game {
    fn includes(&self, other: &Self) -> bool {
        self.puzzle().board() == other.puzzle().board() && self.line().starts_with(other.line())
    }

    fn kind(&self) -> &'static str {
        "game"
    }

    fn title(&self) -> String {
        let board = self.puzzle().board();
        let moves = counted("count.moves", self.resumed().moves().len() as u64 - 1);
        let start = square_name(self.puzzle().start, board.size());
        t!("recent.game", board = board_name(board), moves = moves, start = start).into()
    }

    fn reassurance(&self) -> Option<String> {
        Some(t!("recent.kept.game").into())
    }
}
