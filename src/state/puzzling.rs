//! What each command of the Puzzle view does.

use std::path::PathBuf;

use super::order::square_board;
use super::{Attempt, Import, PuzzleCommand, PuzzleOrder, RecentItem, State, ViewName};
use crate::board::{Conditions, MAX_SQUARES_WITH_GIVENS};
use crate::files::{Guess, NumberPuzzle};

/// The clock alone has the state stored no more often than this.
const SECONDS_BETWEEN_STORES: u64 = 15;

impl State {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.work().attempt.as_ref()
    }

    pub fn order(&self) -> Option<&PuzzleOrder> {
        self.puzzling.order.as_ref()
    }

    /// The board for a new puzzle of this side. A drawn one brings its piece and its closing.
    pub fn puzzle_board(&self, side: Option<u32>) -> Conditions {
        let drawn = self.conditions();
        side.map_or_else(
            || Conditions::from(drawn.board.clone()).with_closed(drawn.closed),
            square_board,
        )
    }

    pub fn can_judge_as_tour(&self) -> bool {
        let opened = self.puzzling.as_tour.as_ref().map(|(conditions, _)| conditions);
        self.attempt().is_some_and(|it| Some(&it.conditions) == opened && !it.is_begun())
    }

    /// The guesses that the reading of the puzzle in hand took. `None` unless it was read from a text.
    pub fn guesses_in_puzzle(&self) -> Option<&[Guess]> {
        let (opened, guesses) = self.puzzling.as_read.as_ref()?;
        (self.attempt()?.conditions == *opened).then_some(guesses)
    }

    pub(super) fn carry_out_in_puzzle(&mut self, command: PuzzleCommand) {
        match command {
            PuzzleCommand::Order(order) => {
                self.puzzling.order = order;
                self.show(ViewName::Puzzle);
            }
            PuzzleCommand::Begin(attempt) => self.take_up(*attempt),
            PuzzleCommand::TypeOneIn(board) => self.type_one_in(board),
            PuzzleCommand::SetTyping(is_typing) => self.in_attempt(|attempt| {
                attempt.clear();
                attempt.is_typing = is_typing;
                attempt.grade = None;
            }),
            PuzzleCommand::Write(number, square) => self.in_attempt(|it| it.write(number, square)),
            PuzzleCommand::Erase(square) => self.in_attempt(|it| it.erase(square)),
            PuzzleCommand::ToggleLink(link) => self.in_attempt(|it| it.toggle_link(link)),
            PuzzleCommand::Restart => self.in_attempt(Attempt::clear),
            PuzzleCommand::CountHint => {
                self.in_attempt(|it| it.effort.hints = it.effort.hints.saturating_add(1))
            }
            PuzzleCommand::JudgeAsTour => {
                if let Some((_, tour)) = self.puzzling.as_tour.clone() {
                    self.open(tour, None);
                }
            }
        }
    }

    /// A puzzle that has been begun before goes on from there.
    pub(super) fn take_up(&mut self, attempt: Attempt) {
        let mut known = self
            .work()
            .attempt
            .iter()
            .cloned()
            .map(RecentItem::Puzzle)
            .chain(self.saved.recent.items());
        let begun = known.find_map(|item| match item {
            RecentItem::Puzzle(it) if it.includes(&attempt) && !attempt.is_begun() => Some(it),
            _ => None,
        });
        self.saved.work.attempt = begun.or(Some(attempt));
        self.puzzling.order = None;
        self.show(ViewName::Puzzle);
    }

    pub(super) fn open_puzzle(
        &mut self,
        puzzle: NumberPuzzle,
        as_tour: Option<Import>,
        file: Option<PathBuf>,
    ) {
        self.puzzling.as_read = Some((puzzle.conditions.clone(), puzzle.guesses.clone()));
        let attempt = Attempt::new(puzzle);
        self.saved.work.opened = file.map(|file| (file, attempt.conditions.clone()));
        self.puzzling.as_tour = as_tour.map(|tour| (attempt.conditions.clone(), tour));
        self.take_up(attempt);
    }

    /// Returns whether it is time to store the state.
    pub(super) fn spend(&mut self, seconds: u64) -> bool {
        let Some(Attempt { effort, .. }) = &mut self.saved.work.attempt else { return false };
        let stores = effort.seconds / SECONDS_BETWEEN_STORES;
        effort.seconds = effort.seconds.saturating_add(seconds);
        effort.seconds / SECONDS_BETWEEN_STORES > stores
    }

    fn type_one_in(&mut self, board: Conditions) {
        if board.board.size().area() > MAX_SQUARES_WITH_GIVENS {
            return;
        }
        self.puzzling.order = None;
        let old = self.saved.work.attempt.take().filter(|old| old.is_typing);
        let mut attempt = Attempt::new(board.into());
        attempt.is_typing = true;
        let typed = old.iter().flat_map(|old| old.conditions.givens.iter());
        typed.for_each(|(number, square)| attempt.write(number, square));
        self.saved.work.attempt = Some(attempt);
    }

    fn in_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Some(attempt) = &mut self.saved.work.attempt {
            change(attempt);
            if attempt.is_solved() {
                self.saved.best_times.record(attempt);
            }
        }
    }
}
