//! What can be done in the Puzzle view, and what it remembers beside the puzzle in hand.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Attempt, Import, RecentItem, State, ViewName};
use crate::board::{Board, Conditions, MAX_SQUARES_WITH_GIVENS, Size, Square};
use crate::solve::puzzles::Grade;

/// The sides of the square boards on offer.
pub const PUZZLE_SIDES: [u32; 10] = [5, 6, 7, 8, 9, 10, 12, 14, 16, 20];

/// The side and the grade for each day, from Monday on.
const WEEK: [(u32, Grade); 7] = [
    (6, Grade::Easy),
    (8, Grade::Easy),
    (7, Grade::Medium),
    (8, Grade::Medium),
    (8, Grade::Hard),
    (8, Grade::Expert),
    (8, Grade::Fiendish),
];

/// The clock alone has the state stored no more often than this.
const SECONDS_BETWEEN_STORES: u64 = 15;

#[derive(Clone, Debug)]
pub enum PuzzleCommand {
    /// Has the view set a puzzle or, with `None`, give that up.
    Order(Option<Order>),
    Begin(Box<Attempt>),
    /// Begins an empty puzzle on this board, or moves the numbers typed so far to it.
    TypeOneIn(Conditions),
    SetTyping(bool),
    Write(u64, Square),
    Erase(Square),
    ToggleLink([Square; 2]),
    Restart,
    CountHint,
    /// Has the Tour view judge the text that the puzzle came from.
    JudgeAsTour,
}

/// A puzzle that is to be set.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub conditions: Conditions,
    pub grade: Grade,
    pub seed: u64,
    pub date: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzlePreferences {
    /// `None` stands for the board of the other views.
    pub side: Option<u32>,
    pub grade: Grade,
    pub shows_clock: bool,
}

/// In seconds, by size and grade. Only a knight's full rectangle counts, and only without hints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestTimes(BTreeMap<String, u64>);

/// What lasts only as long as the window.
#[derive(Default)]
pub(super) struct Puzzling {
    order: Option<Order>,
    /// The puzzle that was opened last, and its text as a tour.
    as_tour: Option<(Conditions, Import)>,
}

impl Default for PuzzlePreferences {
    fn default() -> Self {
        Self { side: Some(6), grade: Grade::Easy, shows_clock: false }
    }
}

impl PuzzleCommand {
    pub(super) fn carries_on(&self) -> bool {
        matches!(self, Self::Write(..) | Self::Erase(_) | Self::ToggleLink(_))
    }
}

impl Order {
    /// `day` counts from a Monday, and `date` is that day in writing.
    pub fn of_day(day: u64, date: String) -> Self {
        let (side, grade) = WEEK[(day % 7) as usize];
        Self { conditions: square_board(side), grade, seed: day, date: Some(date) }
    }
}

fn square_board(side: u32) -> Conditions {
    Board::new(Size::new(side, side).unwrap_or_default()).into()
}

impl BestTimes {
    pub fn of(&self, attempt: &Attempt) -> Option<u64> {
        self.0.get(&Self::key(attempt)?).copied()
    }

    fn record(&mut self, attempt: &Attempt) {
        if let Some(key) = Self::key(attempt).filter(|_| attempt.effort.hints == 0) {
            let best = self.0.entry(key).or_insert(u64::MAX);
            *best = attempt.effort.seconds.min(*best);
        }
    }

    fn key(attempt: &Attempt) -> Option<String> {
        let (board, grade) = (&attempt.conditions.board, attempt.grade?.key());
        board.is_plain().then(|| format!("{}x{} {grade}", board.size().rows, board.size().cols))
    }
}

impl State {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.work().attempt.as_ref()
    }

    pub fn order(&self) -> Option<&Order> {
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

    pub(super) fn carry_out_in_puzzle(&mut self, command: PuzzleCommand) {
        self.puzzling.order = None;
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
        attempt: Attempt,
        as_tour: Option<Import>,
        file: Option<PathBuf>,
    ) {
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
