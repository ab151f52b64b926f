//! A tour that a person makes, move by move.

use std::sync::Arc;

use crate::board::{Conditions, Puzzle, Square};
use crate::files::Report;
use crate::solve::{Solution, Task};
use crate::tour::{Claim, Path, Tour};

#[derive(Clone, Debug)]
pub struct Game {
    /// Tells the positions of one game from those of another on the same puzzle.
    id: u64,
    puzzle: Puzzle,
    /// The start and the moves, and after those the moves that were taken back.
    line: Arc<Vec<Square>>,
    /// How many squares of `line` are on the board, with the start.
    played: usize,
    pub(super) tally: Tally,
}

/// The help that a player has had. Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Tally {
    pub hints: u64,
    pub take_backs: u64,
    /// Whether the coach played the moves at the end of the line.
    pub was_finished: bool,
}

/// Two games are equal if they stand at the same position.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.puzzle, self.played, &self.line) == (&other.puzzle, other.played, &other.line)
    }
}

impl Game {
    /// A game of `puzzle`, with as many of `moves` as are legal. `None` if the board is too large
    /// to play on, or the start breaks a given number.
    pub fn new(puzzle: Puzzle, moves: impl IntoIterator<Item = Square>) -> Option<Self> {
        puzzle.board().size().allow_custom().ok()?;
        let mut line = vec![puzzle.start];
        line.extend(moves);
        let verdict = Claim::new(puzzle.clone(), line.clone()).judge();
        line.truncate(verdict.legal_steps as usize);
        let allowed =
            line.iter().zip(1..).take_while(|&(&at, step)| puzzle.misstep(step, at).is_none());
        line.truncate(allowed.count());
        // A start that breaks a given number leaves nothing to play.
        if line.is_empty() {
            return None;
        }
        let played = line.len();
        let line = Arc::new(line);
        Some(Self { id: fastrand::u64(..), puzzle, line, played, tally: Tally::default() })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether both are positions of one game.
    pub fn is(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// The squares visited, from the start on.
    pub fn moves(&self) -> &[Square] {
        &self.line[..self.played]
    }

    pub(super) fn line(&self) -> &[Square] {
        &self.line
    }

    pub fn begins_with(&self, path: &Tour) -> bool {
        self.line.iter().copied().take(path.len() as usize).eq(path.squares())
    }

    /// Whether any move has been made, even if all have been taken back.
    pub fn has_moves(&self) -> bool {
        self.line.len() > 1
    }

    pub fn walk(&self) -> Tour {
        Path::from_squares(self.puzzle.board().size(), self.moves().iter().copied()).into()
    }

    /// The game as an answer to be saved. An unfinished game is saved like the longest path of a
    /// search.
    pub fn report(&self) -> Report {
        Report::new(
            Task::automatic(self.puzzle.clone()),
            Solution::of_path(self.walk(), self.is_won()),
        )
    }

    pub fn head(&self) -> Square {
        self.line[self.played - 1]
    }

    pub fn squares_left(&self) -> u64 {
        self.puzzle.board().square_count() - self.played as u64
    }

    pub fn legal_moves(&self) -> Vec<Square> {
        let mut moves = self.free_around(self.head());
        moves.retain(|&square| self.puzzle.misstep(self.played as u64 + 1, square).is_none());
        moves
    }

    pub fn free_around(&self, square: Square) -> Vec<Square> {
        let board = self.puzzle.board();
        let is_free = |next: &Square| !self.moves().contains(next);
        board.reached(square, &board.leaper().classic_leaps()).filter(is_free).collect()
    }

    pub fn closes(&self) -> bool {
        self.puzzle.board().leaper().joins(self.head(), self.puzzle.start)
    }

    pub fn is_won(&self) -> bool {
        self.squares_left() == 0 && self.walk().fault_at_finish(&self.puzzle).is_none()
    }

    /// The move that was taken back last.
    pub fn next_in_line(&self) -> Option<Square> {
        self.line.get(self.played).copied()
    }

    /// Moves to `square` if that is legal. If it is the move that was taken back last, the rest of
    /// the line is kept.
    pub(super) fn play(&mut self, square: Square) {
        if self.legal_moves().contains(&square) {
            if self.next_in_line() != Some(square) {
                self.line = Arc::new([self.moves(), &[square]].concat());
                self.tally.was_finished = false;
            }
            self.played += 1;
        }
    }

    /// Takes back moves until `steps` are left on the board. The start stays.
    pub(super) fn go_back_to(&mut self, steps: u64) {
        let played = (steps.min(self.played as u64) as usize).max(1);
        self.tally.take_backs += (self.played - played) as u64;
        self.played = played;
    }

    /// The game as Recent offers it. With every move taken back it would be empty, so then the
    /// moves are made again.
    #[must_use]
    pub fn resumed(&self) -> Self {
        let played = if self.played > 1 { self.played } else { self.line.len() };
        Self { played, ..self.clone() }
    }

    /// `None` at the start.
    pub(super) fn one_back(&self) -> Option<Self> {
        (self.played > 1).then(|| Self { played: self.played - 1, ..self.clone() })
    }

    pub(super) fn finish(&mut self, tour: &Tour) {
        let finished = Self::new(self.puzzle.clone(), tour.squares().skip(1));
        if let Some(finished) = finished
            && finished.is_won()
            && finished.line.starts_with(self.moves())
        {
            self.line = finished.line;
            self.played = finished.played;
            self.tally.was_finished = true;
        }
    }

    pub(super) fn count_hint(&mut self) {
        self.tally.hints = self.tally.hints.saturating_add(1);
    }

    /// Takes over the tally of `later`, the position that undo or redo has just replaced by this
    /// one, if both are of one game. The moves that this undoes count as take-backs.
    pub(super) fn keep_tally_of(&mut self, later: &Self) {
        if self.is(later) {
            let taken_back = later.played.saturating_sub(self.played) as u64;
            // Undoing the moves that the coach played is no take-back by the player.
            let taken_back = if later.tally.was_finished { 0 } else { taken_back };
            self.tally.hints = later.tally.hints;
            self.tally.take_backs = later.tally.take_backs + taken_back;
        }
    }

    /// Whether the game's moves, with those taken back, also meet `conditions`.
    pub fn fits(&self, conditions: &Conditions) -> bool {
        let puzzle = conditions.starting_at(self.puzzle.start).ok();
        let replayed = puzzle.and_then(|puzzle| Self::new(puzzle, self.line[1..].iter().copied()));
        replayed.is_some_and(|replayed| replayed.line == self.line)
    }

    pub(super) fn set_conditions(&mut self, conditions: &Conditions) {
        if self.fits(conditions) {
            self.puzzle.conditions = conditions.clone();
        }
    }
}
