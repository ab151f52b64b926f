//! Work that passes from one document to another.

use super::puzzle::square_board;
use super::{
    BoardCommand, BoardImport, Game, GameCommand, Lesson, Measure, OpenLesson, State, ViewName,
};
use crate::board::{Conditions, Question};
use crate::solve::Advice;

impl State {
    /// Whether the board asks for something other than the game that is being played.
    pub fn suggests_new_game(&self) -> bool {
        let Some(game) = self.game() else { return false };
        let Question { conditions, start } = self.question();
        let path = self.board_document().unfinished_path();
        game.puzzle().conditions != *conditions
            || start.is_some_and(|start| start != game.puzzle().start)
            || path.is_some_and(|path| !game.begins_with(path))
    }

    /// Begins a game of the board's question as Play comes to the front, unless a move would be
    /// lost.
    pub(super) fn offer_game(&mut self) {
        let wants_new_game = match self.game() {
            Some(game) => !game.has_moves() && self.suggests_new_game(),
            None => true,
        };
        if wants_new_game {
            self.new_game();
        }
    }

    /// Begins a game from the board's unfinished path, or else from its start. Where the board
    /// gives nothing to play, the present game just ends.
    pub(super) fn new_game(&mut self) {
        let path = self.board_document().unfinished_path();
        let moves = path.into_iter().flat_map(|path| path.squares().skip(1));
        let puzzle = self.question().puzzle().and_then(Result::ok);
        match puzzle.and_then(|puzzle| Game::new(puzzle, moves)) {
            Some(game) => self.change_game(GameCommand::Begin(game)),
            None => self.change_game(GameCommand::End),
        }
    }

    /// Applies `command` to the board, and has the game follow. Another start or another board is
    /// another game. On the same board, the game goes on under the new conditions if its moves
    /// allow.
    pub(super) fn change_board_and_game(&mut self, command: BoardCommand) {
        let before = self.conditions().clone();
        if let BoardCommand::Pick(start) | BoardCommand::Follow(Advice::Start(start)) = command {
            // A new start would drop an opened tour or a best path. So a board that has one keeps
            // its start, and only the game moves.
            if self.board_document().source().is_solved() {
                self.change_board(command);
            }
            let puzzle = before.starting_at(start).ok();
            match puzzle.and_then(|puzzle| Game::new(puzzle, [])) {
                Some(game) => self.change_game(GameCommand::Begin(game)),
                None => self.new_game(),
            }
            return;
        }

        let clears_start = matches!(command, BoardCommand::ClearStart);
        // In Play the start on screen is the game's. The board takes it over before it changes.
        if let Some(start) = self.start()
            && self.question().start != Some(start)
        {
            self.change_board(BoardCommand::Pick(start));
        }
        self.change_board(command);

        let after = self.conditions().clone();
        let game_of_this_board = self.game().filter(|game| game.puzzle().conditions == before);
        if clears_start || after.board != before.board {
            self.new_game();
        } else if game_of_this_board.is_some_and(|game| game.fits(&after)) {
            self.change_game(GameCommand::SetConditions(after));
        } else if game_of_this_board.is_some() {
            self.new_game();
        } else {
            self.offer_game();
        }
    }

    pub(super) fn replay(&mut self) {
        let won = self.game().filter(|game| game.is_won());
        if let Some(tour) = won.and_then(|game| BoardImport::of_report(&game.report())) {
            self.change_board(BoardCommand::Open(tour, None));
            self.show(ViewName::Tour);
        }
    }

    /// Whether the puzzle in hand came from a text that can also be a tour, and is not begun.
    pub fn can_judge_as_tour(&self) -> bool {
        let (Some(attempt), Some((opened, _))) = (self.attempt(), &self.puzzle_as_tour) else {
            return false;
        };
        attempt.conditions == *opened && !attempt.is_begun()
    }

    pub(super) fn judge_as_tour(&mut self) {
        if let Some((_, tour)) = self.puzzle_as_tour.clone() {
            self.change_board(BoardCommand::Open(tour, None));
            self.show(ViewName::Tour);
        }
    }

    /// The conditions for a new puzzle on a square board of this `side`. With `None`, they have the
    /// board document's board and piece, and are closed if its conditions are.
    pub fn puzzle_board(&self, side: Option<u32>) -> Conditions {
        match side {
            Some(side) => square_board(side),
            None => {
                let drawn = self.conditions();
                Conditions::from(drawn.board.clone()).with_closed(drawn.closed)
            }
        }
    }

    pub(super) fn begin_lesson(&mut self, lesson: &'static Lesson) {
        self.change_board(BoardCommand::SetUpSearch {
            question: lesson.puzzle().into(),
            method: lesson.method(),
            rival: lesson.rival(),
        });
        self.show(lesson.view);
        self.preferences.measure = Measure::Tours;
        self.lesson = Some(OpenLesson::new(lesson));
    }
}
