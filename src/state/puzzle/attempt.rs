//! A puzzle with given numbers, and what a player has filled in so far.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::board::{Conditions, Numbering, Puzzle, Square};
use crate::files::{NumberPuzzle, Workings};
use crate::solve::proofs::Clash;
use crate::solve::puzzles::Grade;
use crate::tour::{Claim, Tour, Verdict};

/// A square has a corner for each.
pub const MOST_PENCIL_MARKS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub conditions: Conditions,
    pub origin: Origin,
    workings: Workings,
    /// What taking back the try would leave. `None` unless a try is open.
    before_try: Option<Workings>,
    pub effort: Effort,
}

/// Where the given numbers come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A file or the clipboard.
    #[default]
    Opened,
    /// The window has set the puzzle, perhaps as that of a day.
    Set {
        grade: Grade,
        date: Option<String>,
    },
    /// They are still being typed in.
    Typing,
    Typed,
}

/// Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    pub hints: u64,
    pub seconds: u64,
}

/// Which way numbers are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Up, Self::Down];

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

impl Attempt {
    /// Of what is filled in, it keeps whatever fits the board.
    pub fn new(NumberPuzzle { conditions, workings, before_try, .. }: NumberPuzzle) -> Self {
        let mut attempt = Self { conditions, ..Self::default() };
        attempt.workings = attempt.fitting(workings);
        attempt.before_try = before_try.map(|earlier| attempt.fitting(earlier));
        attempt
    }

    /// Only a puzzle that the window has set has one.
    pub fn grade(&self) -> Option<Grade> {
        match self.origin {
            Origin::Set { grade, .. } => Some(grade),
            _ => None,
        }
    }

    /// The day whose puzzle it is.
    pub fn date(&self) -> Option<&str> {
        match &self.origin {
            Origin::Set { date, .. } => date.as_deref(),
            _ => None,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.origin == Origin::Typing
    }

    pub fn written(&self) -> &Numbering {
        &self.workings.written
    }

    pub fn links(&self) -> &[[Square; 2]] {
        &self.workings.links
    }

    /// The pencil marks that show. A mark is hidden while its square has a number or its number a
    /// square, and comes back when that entry is taken out.
    pub fn pencil_marks(&self) -> impl Iterator<Item = (u64, Square)> {
        let marks = self.workings.pencil_marks.iter().copied();
        marks.filter(|&(number, square)| self.could_take(number, square))
    }

    /// The marks that show on a square, from the lowest up.
    pub fn pencil_marks_on(&self, square: Square) -> Vec<u64> {
        self.pencil_marks().filter(|&(_, at)| at == square).map(|(number, _)| number).collect()
    }

    pub fn is_trying(&self) -> bool {
        self.before_try.is_some()
    }

    /// The squares whose numbers were written in the try that is open.
    pub fn tried(&self) -> Vec<Square> {
        let Some(before) = &self.before_try else { return Vec::new() };
        let is_new = |&(number, at): &(u64, Square)| before.written.number_on(at) != Some(number);
        self.written().iter().filter(is_new).map(|(_, square)| square).collect()
    }

    /// The links that were drawn in the try that is open.
    pub fn tried_links(&self) -> Vec<[Square; 2]> {
        let Some(before) = &self.before_try else { return Vec::new() };
        self.links().iter().copied().filter(|link| !before.links.contains(link)).collect()
    }

    /// Whether Erase would take anything from a square.
    pub fn has_erasable(&self, square: Square) -> bool {
        (self.number_on(square).is_some() && self.is_open(square))
            || !self.pencil_marks_on(square).is_empty()
            || self.links().as_flattened().contains(&square)
    }

    pub fn to_save(&self) -> NumberPuzzle {
        NumberPuzzle {
            grade: self.grade(),
            workings: self.workings.clone(),
            before_try: self.before_try.clone(),
            ..self.conditions.clone().into()
        }
    }

    pub fn last_number(&self) -> u64 {
        self.conditions.board.square_count()
    }

    /// Given and written alike.
    pub fn numbers(&self) -> Numbering {
        self.conditions.givens.with(self.written().iter())
    }

    pub fn number_on(&self, square: Square) -> Option<u64> {
        self.conditions.givens.number_on(square).or_else(|| self.written().number_on(square))
    }

    pub fn square_of(&self, number: u64) -> Option<Square> {
        self.conditions.givens.square_of(number).or_else(|| self.written().square_of(number))
    }

    pub fn is_missing(&self, number: u64) -> bool {
        self.square_of(number).is_none()
    }

    /// In a closed puzzle, 1 follows the last number.
    pub fn beside(&self, number: u64, way: Way) -> Option<u64> {
        let last = self.last_number();
        match way {
            Way::Up if number < last => Some(number + 1),
            Way::Up => self.conditions.closed.then_some(1),
            Way::Down if number > 1 => Some(number - 1),
            Way::Down => self.conditions.closed.then_some(last),
        }
    }

    pub fn is_move(&self, [from, to]: [Square; 2]) -> bool {
        let board = &self.conditions.board;
        board.contains(from) && board.contains(to) && board.leaper().joins(from, to)
    }

    /// Whether a player may put a number on this square.
    pub fn is_open(&self, square: Square) -> bool {
        self.conditions.board.contains(square)
            && (self.is_typing() || self.conditions.givens.number_on(square).is_none())
    }

    /// The mistakes that anyone can see: a number twice, and two in a row that are not a move apart.
    pub fn clashes(&self) -> Vec<Clash> {
        let numbers = self.numbers();
        let mut twice = Vec::new();
        let mut too_far = Vec::new();
        for (number, square) in numbers.iter() {
            for twin in numbers.squares_of(number).filter(|&twin| twin > square) {
                twice.push(Clash::Twice([(number, square), (number, twin)]));
            }
            let Some(next) = self.beside(number, Way::Up) else { continue };
            for to in numbers.squares_of(next).filter(|&to| !self.is_move([square, to])) {
                too_far.push(Clash::TooFar { ends: [(number, square), (next, to)], moves: 1 });
            }
        }
        twice.extend(too_far);
        twice
    }

    /// The check of any tour, once every number is on the board and none clashes.
    pub fn verdict(&self) -> Option<Verdict> {
        let filled = self.conditions.givens.len() + self.written().len();
        if self.is_typing() || filled as u64 != self.last_number() || !self.clashes().is_empty() {
            return None;
        }
        let squares: Vec<Square> = self.numbers().iter().map(|(_, square)| square).collect();
        let puzzle = Puzzle { conditions: self.conditions.clone(), start: *squares.first()? };
        Some(Claim::new(puzzle, squares).judge())
    }

    pub fn is_solved(&self) -> bool {
        self.tour().is_some()
    }

    /// The tour, once it is solved.
    pub fn tour(&self) -> Option<Tour> {
        self.verdict().filter(|verdict| verdict.fault.is_none())?.walk
    }

    pub fn is_begun(&self) -> bool {
        self.all_workings().any(|workings| !workings.is_empty())
    }

    /// Whether a person's entries would be lost with it.
    pub fn is_work(&self) -> bool {
        match self.origin {
            Origin::Set { .. } => self.is_begun() && !self.is_solved(),
            Origin::Opened => self.is_begun(),
            Origin::Typing | Origin::Typed => !self.conditions.givens.is_empty(),
        }
    }

    /// Whether its player is likely to come back to it. Someone chose to open it, or worked on it.
    pub fn is_waiting(&self) -> bool {
        self.origin == Origin::Opened || self.is_work()
    }

    /// Whether a person who has this needs nothing that is filled into the other.
    pub(super) fn has_all_of(&self, other: &Self) -> bool {
        other.all_workings().all(|theirs| self.all_workings().any(|ours| self.covers(ours, theirs)))
    }

    /// All but the effort.
    pub fn position(&self) -> Self {
        Self { effort: Effort::default(), ..self.clone() }
    }

    #[must_use]
    pub fn without_pencil_marks(&self) -> Self {
        let mut attempt = self.clone();
        attempt.workings.pencil_marks.clear();
        attempt
    }

    pub(super) fn write(&mut self, number: u64, square: Square) {
        if !self.takes(number, square) {
            return;
        }
        if self.is_typing() {
            self.conditions.givens = self.conditions.givens.with([(number, square)]);
        } else {
            self.workings.written = self.written().with([(number, square)]);
            self.number_chains();
        }
    }

    /// Takes out the first that a square has of these: a number, pencil marks, and links.
    pub(super) fn erase(&mut self, square: Square) {
        if self.is_typing() {
            self.conditions.givens = self.conditions.givens.without(square);
        } else if self.written().number_on(square).is_some() {
            self.workings.written = self.written().without(square);
        } else if self.pencil_marks_on(square).is_empty() {
            self.workings.links.retain(|link| !link.contains(&square));
        } else {
            self.workings.pencil_marks.retain(|&(_, at)| at != square);
        }
    }

    /// Draws the link, or takes it away if it is there.
    pub(super) fn toggle_link(&mut self, mut link: [Square; 2]) {
        link.sort_unstable();
        if self.links().contains(&link) {
            self.workings.links.retain(|other| *other != link);
        } else if self.is_move(link) && !self.is_typing() {
            self.workings.links.push(link);
            self.number_chains();
        }
    }

    /// Makes the mark, or takes it away if it is there.
    pub(super) fn toggle_pencil_mark(&mut self, number: u64, square: Square) {
        if self.is_typing() || !self.takes(number, square) || !self.could_take(number, square) {
            return;
        }
        let shown = self.pencil_marks_on(square);
        let marks = &mut self.workings.pencil_marks;
        if shown.contains(&number) {
            marks.remove(&(number, square));
        } else if shown.len() < MOST_PENCIL_MARKS {
            // Hidden marks give up their corners, so that there is room for all that may show.
            marks.retain(|&(other, at)| at != square || shown.contains(&other));
            marks.insert((number, square));
        }
    }

    pub(super) fn begin_try(&mut self) {
        if !self.is_trying() && !self.is_typing() && !self.is_solved() {
            self.before_try = Some(self.workings.clone());
        }
    }

    pub(super) fn keep_try(&mut self) {
        self.before_try = None;
    }

    pub(super) fn take_back_try(&mut self) {
        if let Some(before) = self.before_try.take() {
            self.workings = before;
        }
    }

    pub(super) fn clear(&mut self) {
        self.workings = Workings::default();
        self.before_try = None;
    }

    fn takes(&self, number: u64, square: Square) -> bool {
        (1..=self.last_number()).contains(&number) && self.is_open(square)
    }

    fn could_take(&self, number: u64, square: Square) -> bool {
        self.is_missing(number) && self.number_on(square).is_none()
    }

    /// Those on the board, and those that a try has set aside.
    fn all_workings(&self) -> impl Iterator<Item = &Workings> {
        std::iter::once(&self.workings).chain(&self.before_try)
    }

    fn fitting(&self, mut workings: Workings) -> Workings {
        let written = workings.written.iter();
        workings.written = written.filter(|&(number, at)| self.takes(number, at)).collect();
        workings.links.retain(|&link| self.is_move(link));
        let mut marks_on: HashMap<Square, usize> = HashMap::new();
        workings.pencil_marks.retain(|&(number, square)| {
            let count = marks_on.entry(square).or_default();
            *count += 1;
            self.takes(number, square) && *count <= MOST_PENCIL_MARKS
        });
        workings
    }

    /// A link or a pencil mark says nothing more once the numbers have settled it.
    fn covers(&self, ours: &Workings, theirs: &Workings) -> bool {
        let numbers = self.conditions.givens.with(ours.written.iter());
        let is_filled = |&square: &Square| numbers.number_on(square).is_some();
        let has_number = |(number, square)| ours.written.number_on(square) == Some(number);
        let has_link = |link: &[Square; 2]| ours.links.contains(link) || link.iter().all(is_filled);
        let has_mark = |mark @ (number, square): &(u64, Square)| {
            ours.pencil_marks.contains(mark)
                || is_filled(square)
                || numbers.square_of(*number).is_some()
        };
        theirs.written.iter().all(has_number)
            && theirs.links.iter().all(has_link)
            && theirs.pencil_marks.iter().all(has_mark)
    }

    /// A chain of links takes its numbers from the one that it meets, once it is clear which way
    /// they run.
    fn number_chains(&mut self) {
        loop {
            let has_empty_end =
                |link: &&[Square; 2]| link.iter().any(|&square| self.number_on(square).is_none());
            self.workings.links = self.links().iter().filter(has_empty_end).copied().collect();
            let Some(entry) = self.next_in_a_chain() else { return };
            self.workings.written = self.written().with([entry]);
        }
    }
}
