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

    /// As Play comes to the front, it takes up the board's question if no move would be lost.
    pub(super) fn offer_game(&mut self) {
        let is_free = match self.game() {
            Some(game) => !game.has_moves() && self.suggests_new_game(),
            None => true,
        };
        if is_free {
            self.new_game();
        }
    }

    /// Plays on from an unfinished path, or else from the start, if there is one.
    pub(super) fn new_game(&mut self) {
        let path = self.board_document().unfinished_path();
        let moves = path.into_iter().flat_map(|path| path.squares().skip(1));
        let puzzle = self.question().puzzle().and_then(Result::ok);
        match puzzle.and_then(|puzzle| Game::new(puzzle, moves)) {
            Some(game) => self.change_game(GameCommand::Begin(game)),
            None => self.change_game(GameCommand::End),
        }
    }

    /// Another start or another board is another game. On the same board, the game goes on under
    /// the new conditions if its moves allow.
    pub(super) fn change_board_and_game(&mut self, command: BoardCommand) {
        let before = self.conditions().clone();
        if let BoardCommand::Pick(start) | BoardCommand::Follow(Advice::Start(start)) = command {
            // An opened or a best tour would go with its start, and so the board keeps that.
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
        if let Some(start) = self.start()
            && self.question().start != Some(start)
        {
            self.change_board(BoardCommand::Pick(start));
        }
        self.change_board(command);

        let after = self.conditions().clone();
        let game = self.game().filter(|game| game.puzzle().conditions == before);
        if clears_start || after.board != before.board {
            self.new_game();
        } else if game.is_some_and(|game| game.fits(&after)) {
            self.change_game(GameCommand::SetConditions(after));
        } else if game.is_some() {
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

    /// The board for a new puzzle of this side. A drawn one brings its piece and its closing.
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
