//! The numbers that are still possible on each square.
//!
//! A number is struck out on a square unless the one before it is possible on one neighbour, and the
//! one after it on another. Each square has a bit for each number, so 64 are tested at once.

use super::{Cell, Cells, Number, Placement};
use crate::solve::{Limits, Stop};

const BITS: usize = u64::BITS as usize;

/// Why the numbers so far cannot be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoSquareFor(Number),
    NoNumberFor(Cell),
}

pub struct Candidates<'a> {
    pub cells: &'a Cells,
    /// So many words for each cell in turn, and then as many zeros for the moves that lead nowhere.
    width: usize,
    words: Vec<u64>,
    /// The bits of the numbers that are not placed.
    missing: Vec<u64>,
    cell_of: Vec<Option<Cell>>,
    number_on: Vec<Option<Number>>,
    /// For undoing: what was placed, and each changed word with its old value.
    placed: Vec<Placement>,
    changes: Vec<(usize, u64)>,
    /// A bit for each cell whose neighbours have lost a number since it was last looked at.
    unsettled: Vec<u64>,
}

/// A moment to which the candidates can go back.
#[derive(Clone, Copy)]
pub struct Bookmark {
    placed: usize,
    changes: usize,
}

/// The word that holds a number, and its bit there.
fn bit(number: Number) -> (usize, u64) {
    ((number - 1) / BITS, 1 << ((number - 1) % BITS))
}

fn bits_in(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(word * BITS + lowest)
    })
}

fn numbers_in(word: usize, bits: u64) -> impl Iterator<Item = Number> {
    bits_in(word, bits).map(|place| place + 1)
}

impl<'a> Candidates<'a> {
    /// Nothing is struck out yet. It fails if a number or a square is given twice.
    pub fn new(
        cells: &'a Cells,
        givens: impl IntoIterator<Item = Placement>,
    ) -> Result<Self, DeadEnd> {
        let (count, width) = (cells.count(), cells.count().div_ceil(BITS));
        let all = |word: usize| u64::MAX >> (BITS - (count - word * BITS).min(BITS));
        let mut new = Self {
            cells,
            width,
            words: vec![0; (count + 1) * width],
            missing: (0..width).map(all).collect(),
            cell_of: vec![None; count],
            number_on: vec![None; count],
            placed: Vec::with_capacity(count),
            changes: Vec::new(),
            unsettled: (0..width).map(all).collect(),
        };
        for given @ Placement { number, cell } in givens {
            match (new.cell_of(number), new.number_on(cell)) {
                (None, None) => new.record(given),
                (Some(other), _) if other == cell => {}
                _ => return Err(DeadEnd::NoSquareFor(number)),
            }
        }
        for (row, number) in new.words.chunks_exact_mut(width).zip(&new.number_on) {
            match number.map(bit) {
                Some((word, bit)) => row[word] = bit,
                None => row.copy_from_slice(&new.missing),
            }
        }
        Ok(new)
    }

    #[inline]
    pub fn cell_of(&self, number: Number) -> Option<Cell> {
        self.cell_of[number - 1]
    }

    #[inline]
    pub fn number_on(&self, cell: Cell) -> Option<Number> {
        self.number_on[cell]
    }

    pub fn missing(&self) -> impl Iterator<Item = Number> {
        self.missing.iter().enumerate().flat_map(|(word, &bits)| numbers_in(word, bits))
    }

    pub fn empty(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.count()).filter(|&cell| self.number_on[cell].is_none())
    }

    pub fn is_full(&self) -> bool {
        self.placed.len() == self.cells.count()
    }

    /// The cells of the numbers from 1 on, as far as they are placed.
    pub fn path(&self) -> Vec<Cell> {
        self.cell_of.iter().map_while(|&cell| cell).collect()
    }

    #[inline]
    pub fn is_possible(&self, Placement { number, cell }: Placement) -> bool {
        let (word, bit) = bit(number);
        self.row(cell)[word] & bit != 0
    }

    pub fn choices_for_number(&self, number: Number) -> impl Iterator<Item = Placement> {
        let all = (0..self.cells.count()).map(move |cell| Placement { number, cell });
        all.filter(|&it| self.is_possible(it))
    }

    pub fn choices_for_cell(&self, cell: Cell) -> impl Iterator<Item = Placement> {
        let words = self.row(cell).iter().enumerate();
        words
            .flat_map(|(word, &bits)| numbers_in(word, bits))
            .map(move |number| Placement { number, cell })
    }

    /// The missing numbers that are possible on no square, on one, or on two.
    pub fn numbers_with_choices(&self, choices: usize) -> impl Iterator<Item = Number> {
        (0..self.width).flat_map(move |word| {
            let mut at_least = [self.missing[word], 0, 0, 0];
            for row in self.words.chunks_exact(self.width) {
                at_least[3] |= at_least[2] & row[word];
                at_least[2] |= at_least[1] & row[word];
                at_least[1] |= at_least[0] & row[word];
            }
            numbers_in(word, at_least[choices] & !at_least[choices + 1])
        })
    }

    /// The empty squares on which no number is possible, or one, or two.
    pub fn cells_with_choices(&self, choices: usize) -> impl Iterator<Item = Cell> {
        self.empty().filter(move |&cell| self.count_for_cell(cell) == choices)
    }

    #[inline]
    pub fn count_for_cell(&self, cell: Cell) -> usize {
        self.row(cell).iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The numbers that are possible on one square only.
    pub fn only_squares(&self) -> impl Iterator<Item = Placement> {
        self.numbers_with_choices(1).filter_map(|number| self.choices_for_number(number).next())
    }

    /// The numbers that are the only one possible on a square.
    pub fn only_numbers(&self) -> impl Iterator<Item = Placement> {
        self.cells_with_choices(1).filter_map(|cell| self.choices_for_cell(cell).next())
    }

    /// It is not yet struck out what follows from it.
    pub fn place(&mut self, placement: Placement) -> Result<(), DeadEnd> {
        let Placement { number, cell } = placement;
        if !self.is_possible(placement) {
            return Err(DeadEnd::NoSquareFor(number));
        } else if self.number_on(cell).is_none() {
            let (own_word, own_bit) = bit(number);
            for other in 0..self.cells.count() {
                self.keep(other, own_word, if other == cell { own_bit } else { !own_bit });
            }
            (0..self.width).filter(|&it| it != own_word).for_each(|word| self.keep(cell, word, 0));
            self.record(placement);
        }
        Ok(())
    }

    pub fn rule_out(&mut self, Placement { number, cell }: Placement) {
        let (word, bit) = bit(number);
        self.keep(cell, word, !bit);
    }

    /// Strikes numbers out until nothing changes, and returns the dead end if it meets one. On the
    /// largest boards that takes seconds. Once stopped, the candidates are of no further use.
    pub fn strike_out(&mut self, limits: &Limits) -> Result<Option<DeadEnd>, Stop> {
        while self.unsettled.iter().any(|&cells| cells != 0) {
            limits.check_interruption()?;
            for word in 0..self.width {
                for cell in bits_in(word, self.unsettled[word]) {
                    self.unsettled[word] &= !(1 << (cell % BITS));
                    if let Err(dead_end) = self.settle(cell) {
                        return Ok(Some(dead_end));
                    }
                }
            }
        }
        let number = self.numbers_with_choices(0).next().map(DeadEnd::NoSquareFor);
        let cell = || self.cells_with_choices(0).next().map(DeadEnd::NoNumberFor);
        Ok(number.or_else(cell))
    }

    /// Places every number that has one square left, or is the last for its square, until none is.
    /// Returns the dead end if it meets one.
    pub fn place_the_certain(&mut self, limits: &Limits) -> Result<Option<DeadEnd>, Stop> {
        loop {
            if let Some(dead_end) = self.strike_out(limits)? {
                return Ok(Some(dead_end));
            }
            let certain = Vec::from_iter(self.only_squares().chain(self.only_numbers()));
            if certain.is_empty() {
                return Ok(None);
            }
            for placement in certain {
                if let Err(dead_end) = self.place(placement) {
                    return Ok(Some(dead_end));
                }
            }
        }
    }

    /// Take it only when nothing is left to strike out.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { placed: self.placed.len(), changes: self.changes.len() }
    }

    pub fn go_back(&mut self, to: Bookmark) {
        for (place, old) in self.changes.drain(to.changes..).rev() {
            self.words[place] = old;
        }
        for Placement { number, cell } in self.placed.drain(to.placed..) {
            let (word, bit) = bit(number);
            self.missing[word] |= bit;
            self.cell_of[number - 1] = None;
            self.number_on[cell] = None;
        }
        self.unsettled.fill(0);
    }

    #[inline]
    fn row(&self, cell: Cell) -> &[u64] {
        &self.words[cell * self.width..][..self.width]
    }

    fn record(&mut self, placement @ Placement { number, cell }: Placement) {
        let (word, bit) = bit(number);
        self.missing[word] &= !bit;
        self.cell_of[number - 1] = Some(cell);
        self.number_on[cell] = Some(number);
        self.placed.push(placement);
    }

    /// Strikes out all but these numbers of one word.
    #[inline(always)]
    fn keep(&mut self, cell: Cell, word: usize, bits: u64) {
        let place = cell * self.width + word;
        if self.words[place] & !bits != 0 {
            self.changes.push((place, self.words[place]));
            self.words[place] &= bits;
            for (unsettled, around) in self.unsettled.iter_mut().zip(self.cells.bits_around(cell)) {
                *unsettled |= around;
            }
        }
    }

    /// Strikes out on one square.
    #[inline]
    fn settle(&mut self, cell: Cell) -> Result<(), DeadEnd> {
        let mut left = 0;
        for word in 0..self.width {
            if self.row(cell)[word] != 0 {
                self.keep(cell, word, self.supported(cell, word));
                left |= self.row(cell)[word];
            }
        }
        match (left, self.number_on(cell)) {
            (1.., _) => Ok(()),
            (0, Some(number)) => Err(DeadEnd::NoSquareFor(number)),
            (0, None) => Err(DeadEnd::NoNumberFor(cell)),
        }
    }

    /// The numbers of one word that have the one before on a neighbour, and the one after on another.
    #[inline]
    fn supported(&self, cell: Cell, word: usize) -> u64 {
        let (last, is_loop) = (self.cells.count() - 1, self.cells.is_loop);
        // The word's lowest and highest number have their neighbours in other words, or have none.
        let (is_first, is_last) = (word == 0, word == self.width - 1);
        let (word_below, bit_below) =
            if is_first { (self.width - 1, last % BITS) } else { (word - 1, BITS - 1) };
        let (word_above, highest) = if is_last { (0, last % BITS) } else { (word + 1, BITS - 1) };

        // The ends of an open tour need nothing beyond them.
        let mut has_before = u64::from(is_first && !is_loop);
        let mut has_after = u64::from(is_last && !is_loop) << highest;
        let (from_below, from_above) = (has_before ^ 1, (has_after >> highest) ^ 1);
        let mut has_both = has_before & has_after;
        // Most puzzles are open tours of one word, in which nothing is carried over.
        let is_alone = from_below | from_above == 0;
        for &neighbour in self.cells.eight_around(cell) {
            let at = |word: usize| self.words[neighbour * self.width + word];
            let (mut before, mut after) = (at(word) << 1, at(word) >> 1);
            if !is_alone {
                before |= (at(word_below) >> bit_below) & from_below;
                after |= (at(word_above) & from_above) << highest;
            }
            has_both |= (has_before & after) | (has_after & before);
            has_before |= before;
            has_after |= after;
        }
        has_both
    }
}
