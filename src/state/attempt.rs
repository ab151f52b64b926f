//! A puzzle with given numbers, and what a player has filled in so far.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::board::{Conditions, Numbering, Square};
use crate::files::NumberPuzzle;
use crate::solve::proofs::Clash;
use crate::solve::puzzles::Grade;
use crate::tour::{Path, Tour};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub conditions: Conditions,
    /// Only a puzzle that the window has set has one.
    pub grade: Option<Grade>,
    /// The day whose puzzle it is.
    pub date: Option<String>,
    /// Whether the given numbers are still being typed in.
    pub is_typing: bool,
    written: Numbering,
    /// Moves that are known before their numbers are. The lower square comes first.
    links: Vec<[Square; 2]>,
    pub effort: Effort,
}

/// Undo does not take it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn written(&self) -> &Numbering {
        &self.written
    }

    pub fn links(&self) -> &[[Square; 2]] {
        &self.links
    }

    pub fn to_save(&self) -> NumberPuzzle {
        let (written, links) = (self.written.clone(), self.links.clone());
        NumberPuzzle { grade: self.grade, written, links, ..self.conditions.clone().into() }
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
        let missing = Vec::from_iter((1..=self.last_number()).filter(|&it| self.is_missing(it)));
        missing.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..=run[run.len() - 1]).collect()
    }

    /// The missing ones of the two numbers beside that on a square, the next before the previous.
    pub fn missing_beside(&self, square: Square) -> Vec<u64> {
        let Some(number) = self.number_on(square) else { return Vec::new() };
        let beside = [self.after(number), self.before(number)].into_iter().flatten();
        beside.filter(|&it| self.is_missing(it)).collect()
    }

    pub fn is_move(&self, [from, to]: [Square; 2]) -> bool {
        let board = &self.conditions.board;
        board.contains(from) && board.contains(to) && board.leaper().joins(from, to)
    }

    /// Whether a player may put a number on this square.
    pub fn is_open(&self, square: Square) -> bool {
        self.conditions.board.contains(square)
            && (self.is_typing || self.conditions.givens.number_on(square).is_none())
    }

    /// The mistakes that anyone can see: a number twice, and two in a row that are not a move apart.
    pub fn clashes(&self) -> Vec<Clash> {
        let numbers = self.numbers();
        let clashes = numbers.iter().flat_map(|one @ (number, from)| {
            let twins = numbers.squares_of(number).filter(move |&other| other > from);
            let next = self.after(number).into_iter();
            let next = next.flat_map(|next| numbers.squares_of(next).map(move |to| (next, to)));
            let far = next.filter(move |&(_, to)| !self.is_move([from, to]));
            let twice = twins.map(move |other| Clash::Twice([one, (number, other)]));
            twice.chain(far.map(move |other| Clash::TooFar { ends: [one, other], moves: 1 }))
        });
        let mut clashes = Vec::from_iter(clashes);
        clashes.sort_by_key(|clash| !matches!(clash, Clash::Twice(_)));
        clashes
    }

    pub fn is_solved(&self) -> bool {
        let filled = self.conditions.givens.len() + self.written.len();
        !self.is_typing && filled as u64 == self.last_number() && self.clashes().is_empty()
    }

    /// The tour, once it is solved.
    pub fn tour(&self) -> Option<Tour> {
        let squares = || Vec::from_iter(self.numbers().iter().map(|(_, square)| square));
        self.is_solved().then(|| Path::from_squares(self.conditions.board.size(), squares()).into())
    }

    pub fn is_begun(&self) -> bool {
        !self.written.is_empty() || !self.links.is_empty()
    }

    /// Whether anything would be lost with it. A puzzle that the window has set is soon set again.
    pub fn is_work(&self) -> bool {
        match self.grade {
            Some(_) => self.is_begun() && !self.is_solved(),
            None => !self.conditions.givens.is_empty(),
        }
    }

    /// Whether it is the same puzzle, with all that the other has filled in.
    pub fn includes(&self, other: &Self) -> bool {
        let is_known = |link: &[Square; 2]| {
            self.links.contains(link) || link.iter().all(|&it| self.number_on(it).is_some())
        };
        self.conditions == other.conditions
            && other.written.iter().all(|(number, at)| self.written.number_on(at) == Some(number))
            && other.links.iter().all(is_known)
    }

    /// All but the effort.
    pub fn position(&self) -> Self {
        Self { effort: Effort::default(), ..self.clone() }
    }

    pub(super) fn write(&mut self, number: u64, square: Square) {
        if !self.takes(number, square) {
            return;
        }
        if self.is_typing {
            self.conditions.givens = self.conditions.givens.with([(number, square)]);
        } else {
            self.written = self.written.with([(number, square)]);
            self.number_chains();
        }
    }

    /// Takes out a square's number or, where it has none to take, its links.
    pub(super) fn erase(&mut self, square: Square) {
        if self.is_typing {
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
        } else if self.is_move(link) && !self.is_typing {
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
            let is_spent = |link: &[Square; 2]| link.iter().all(|&it| self.number_on(it).is_some());
            self.links = self.links.iter().copied().filter(|link| !is_spent(link)).collect();
            let mut ways = self.links.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            let next = ways.find_map(|[from, to]| {
                let is_only_link = self.links.iter().filter(|it| it.contains(&from)).count() == 1;
                let &[number] = &self.missing_beside(from)[..] else { return None };
                is_only_link.then_some((number, to))
            });
            let Some(next) = next else { return };
            self.written = self.written.with([next]);
        }
    }
}
