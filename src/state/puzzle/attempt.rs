//! A puzzle with given numbers, and what a player has filled in so far.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::board::{Conditions, Numbering, Puzzle, Square};
use crate::files::NumberPuzzle;
use crate::solve::proofs::Clash;
use crate::solve::puzzles::Grade;
use crate::tour::{Claim, Tour, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub conditions: Conditions,
    pub origin: Origin,
    written: Numbering,
    /// Moves that are known before their numbers are. The lower square comes first.
    links: Vec<[Square; 2]>,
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

impl Attempt {
    /// Of what is filled in, it keeps whatever fits the board.
    pub fn new(NumberPuzzle { conditions, written, links, .. }: NumberPuzzle) -> Self {
        let mut attempt = Self { conditions, ..Self::default() };
        attempt.written =
            written.iter().filter(|&(number, at)| attempt.takes(number, at)).collect();
        attempt.links = links.into_iter().filter(|&link| attempt.is_move(link)).collect();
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
        &self.written
    }

    pub fn links(&self) -> &[[Square; 2]] {
        &self.links
    }

    pub fn to_save(&self) -> NumberPuzzle {
        let written = self.written.clone();
        let links = self.links.clone();
        NumberPuzzle { grade: self.grade(), written, links, ..self.conditions.clone().into() }
    }

    pub fn last_number(&self) -> u64 {
        self.conditions.board.square_count()
    }

    /// Given and written alike.
    pub fn numbers(&self) -> Numbering {
        self.conditions.givens.with(self.written.iter())
    }

    pub fn number_on(&self, square: Square) -> Option<u64> {
        self.conditions.givens.number_on(square).or_else(|| self.written.number_on(square))
    }

    pub fn is_missing(&self, number: u64) -> bool {
        self.conditions.givens.square_of(number).or(self.written.square_of(number)).is_none()
    }

    /// The runs of missing numbers.
    pub fn gaps(&self) -> Vec<RangeInclusive<u64>> {
        let numbers = 1..=self.last_number();
        let missing: Vec<u64> = numbers.filter(|&number| self.is_missing(number)).collect();
        missing.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect()
    }

    /// The missing ones of the two numbers beside that on a square, the next before the previous.
    pub fn missing_beside(&self, square: Square) -> Vec<u64> {
        let Some(number) = self.number_on(square) else { return Vec::new() };
        let beside = [self.after(number), self.before(number)].into_iter().flatten();
        beside.filter(|&number| self.is_missing(number)).collect()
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
            let Some(next) = self.after(number) else { continue };
            for to in numbers.squares_of(next).filter(|&to| !self.is_move([square, to])) {
                too_far.push(Clash::TooFar { ends: [(number, square), (next, to)], moves: 1 });
            }
        }
        twice.extend(too_far);
        twice
    }

    /// The check of any tour, once every number is on the board and none clashes.
    pub fn verdict(&self) -> Option<Verdict> {
        let filled = self.conditions.givens.len() + self.written.len();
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
        !self.written.is_empty() || !self.links.is_empty()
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

    /// Whether both squares of a link have their numbers, so that it says nothing more.
    pub(super) fn numbers_both(&self, link: &[Square; 2]) -> bool {
        link.iter().all(|&square| self.number_on(square).is_some())
    }

    /// All but the effort.
    pub fn position(&self) -> Self {
        Self { effort: Effort::default(), ..self.clone() }
    }

    pub(super) fn write(&mut self, number: u64, square: Square) {
        if !self.takes(number, square) {
            return;
        }
        if self.is_typing() {
            self.conditions.givens = self.conditions.givens.with([(number, square)]);
        } else {
            self.written = self.written.with([(number, square)]);
            self.number_chains();
        }
    }

    /// Takes out a square's number or, where it has none to take, its links.
    pub(super) fn erase(&mut self, square: Square) {
        if self.is_typing() {
            self.conditions.givens = self.conditions.givens.without(square);
        } else if self.written.number_on(square).is_some() {
            self.written = self.written.without(square);
        } else {
            self.links.retain(|link| !link.contains(&square));
        }
    }

    /// Draws the link, or takes it away if it is there.
    pub(super) fn toggle_link(&mut self, mut link: [Square; 2]) {
        link.sort_unstable();
        if self.links.contains(&link) {
            self.links.retain(|other| *other != link);
        } else if self.is_move(link) && !self.is_typing() {
            self.links.push(link);
            self.number_chains();
        }
    }

    pub(super) fn clear(&mut self) {
        self.written = Numbering::default();
        self.links.clear();
    }

    fn takes(&self, number: u64, square: Square) -> bool {
        (1..=self.last_number()).contains(&number) && self.is_open(square)
    }

    fn after(&self, number: u64) -> Option<u64> {
        if number < self.last_number() {
            Some(number + 1)
        } else {
            self.conditions.closed.then_some(1)
        }
    }

    fn before(&self, number: u64) -> Option<u64> {
        if number > 1 {
            Some(number - 1)
        } else {
            self.conditions.closed.then(|| self.last_number())
        }
    }

    /// A chain of links takes its numbers from the one that it meets, once it is clear which way
    /// they run.
    fn number_chains(&mut self) {
        loop {
            let open = self.links.iter().filter(|link| !self.numbers_both(link));
            self.links = open.copied().collect();
            let Some(entry) = self.next_in_a_chain() else { return };
            self.written = self.written.with([entry]);
        }
    }

    /// A number that follows from a link: the only one that is missing beside its other square.
    fn next_in_a_chain(&self) -> Option<(u64, Square)> {
        for &[a, b] in &self.links {
            for [from, to] in [[a, b], [b, a]] {
                let links_here = self.links.iter().filter(|link| link.contains(&from)).count();
                if let (1, &[number]) = (links_here, &self.missing_beside(from)[..]) {
                    return Some((number, to));
                }
            }
        }
        None
    }
}
