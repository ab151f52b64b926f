//! The numbers that are still possible on each square.
//!
//! A number is struck out on a square unless the one before it is possible on one neighbour, and the
//! one after it on another. That is arc consistency. Each square has a bit for each number, so 64
//! are tested at once.

use super::cells::{BITS, Cells, Number, Placement};
use crate::board::Vertex;
use crate::solve::{Limits, Stop};

/// Why the numbers so far cannot be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoSquareFor(Number),
    NoNumberFor(Vertex),
}

pub struct Candidates<'a> {
    pub cells: &'a Cells,
    /// The words that hold a bit for each number.
    width: usize,
    /// A row of `width` words for each cell, and then a row of zeros for the moves that lead nowhere.
    words: Vec<u64>,
    /// The bits of the numbers that are not placed.
    missing: Vec<u64>,
    cell_of: Vec<Option<Vertex>>,
    number_on: Vec<Option<Number>>,
    /// What was placed, in order, for undoing.
    placed: Vec<Placement>,
    /// The index and the old value of each word that was changed, in order, for undoing.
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

/// The indices of the set `bits`, where those are word number `word` of a longer set.
fn bits_in(word: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(word * BITS + lowest)
    })
}

fn numbers_in(word: usize, bits: u64) -> impl Iterator<Item = Number> {
    bits_in(word, bits).map(|index| index + 1)
}

impl<'a> Candidates<'a> {
    /// Places the `givens`, and strikes nothing out. Fails if a number or a square is given twice.
    pub fn new(
        cells: &'a Cells,
        givens: impl IntoIterator<Item = Placement>,
    ) -> Result<Self, DeadEnd> {
        let count = cells.count();
        let width = count.div_ceil(BITS);
        // One word of a set that has all `count` bits.
        let all = |word: usize| {
            let bits_in_word = (count - word * BITS).min(BITS);
            u64::MAX >> (BITS - bits_in_word)
        };
        let mut candidates = Self {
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
            match (candidates.cell_of(number), candidates.number_on(cell)) {
                (None, None) => candidates.record(given),
                (Some(other), _) if other == cell => {}
                _ => return Err(DeadEnd::NoSquareFor(number)),
            }
        }
        for (row, number) in candidates.words.chunks_exact_mut(width).zip(&candidates.number_on) {
            match number.map(bit) {
                Some((word, bit)) => row[word] = bit,
                None => row.copy_from_slice(&candidates.missing),
            }
        }
        Ok(candidates)
    }

    #[inline]
    pub fn cell_of(&self, number: Number) -> Option<Vertex> {
        self.cell_of[number - 1]
    }

    #[inline]
    pub fn number_on(&self, cell: Vertex) -> Option<Number> {
        self.number_on[cell]
    }

    /// The numbers that are not placed, from the lowest.
    pub fn missing(&self) -> impl Iterator<Item = Number> {
        self.missing.iter().enumerate().flat_map(|(word, &bits)| numbers_in(word, bits))
    }

    /// The cells without a number.
    pub fn empty(&self) -> impl Iterator<Item = Vertex> {
        (0..self.cells.count()).filter(|&cell| self.number_on[cell].is_none())
    }

    pub fn is_full(&self) -> bool {
        self.placed.len() == self.cells.count()
    }

    /// The cells of the numbers from 1 on, as far as they are placed.
    pub fn path(&self) -> Vec<Vertex> {
        self.cell_of.iter().map_while(|&cell| cell).collect()
    }

    #[inline]
    pub fn is_possible(&self, Placement { number, cell }: Placement) -> bool {
        let (word, bit) = bit(number);
        self.row(cell)[word] & bit != 0
    }

    pub fn choices_for_number(&self, number: Number) -> impl Iterator<Item = Placement> {
        let all = (0..self.cells.count()).map(move |cell| Placement { number, cell });
        all.filter(|&placement| self.is_possible(placement))
    }

    pub fn choices_for_cell(&self, cell: Vertex) -> impl Iterator<Item = Placement> {
        let words = self.row(cell).iter().enumerate();
        words
            .flat_map(|(word, &bits)| numbers_in(word, bits))
            .map(move |number| Placement { number, cell })
    }

    /// The missing numbers that are possible on exactly `choices` squares, which is 0, 1 or 2.
    pub fn numbers_with_choices(&self, choices: usize) -> impl Iterator<Item = Number> {
        debug_assert!(choices <= 2);
        (0..self.width).flat_map(move |word| {
            // `at_least[n]` has the missing numbers that are possible on n of the rows so far.
            let mut at_least = [self.missing[word], 0, 0, 0];
            for row in self.words.chunks_exact(self.width) {
                at_least[3] |= at_least[2] & row[word];
                at_least[2] |= at_least[1] & row[word];
                at_least[1] |= at_least[0] & row[word];
            }
            numbers_in(word, at_least[choices] & !at_least[choices + 1])
        })
    }

    /// The empty squares on which exactly `choices` numbers are possible.
    pub fn cells_with_choices(&self, choices: usize) -> impl Iterator<Item = Vertex> {
        self.empty().filter(move |&cell| self.count_for_cell(cell) == choices)
    }

    /// How many numbers are possible on `cell`.
    #[inline]
    pub fn count_for_cell(&self, cell: Vertex) -> usize {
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

    /// Puts a number on a cell, and takes it from every other. What follows from that is left to
    /// [`Self::strike_out`].
    pub fn place(&mut self, placement: Placement) -> Result<(), DeadEnd> {
        let Placement { number, cell } = placement;
        if !self.is_possible(placement) {
            return Err(DeadEnd::NoSquareFor(number));
        }
        let is_placed_already = self.number_on(cell).is_some();
        if is_placed_already {
            return Ok(());
        }
        let (own_word, own_bit) = bit(number);
        for other in 0..self.cells.count() {
            let kept = if other == cell { own_bit } else { !own_bit };
            self.keep(other, own_word, kept);
        }
        for word in 0..self.width {
            if word != own_word {
                self.keep(cell, word, 0);
            }
        }
        self.record(placement);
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
        if let Some(number) = self.numbers_with_choices(0).next() {
            return Ok(Some(DeadEnd::NoSquareFor(number)));
        }
        Ok(self.cells_with_choices(0).next().map(DeadEnd::NoNumberFor))
    }

    /// Places every number that has one square left, or is the last for its square, until none is.
    /// Returns the dead end if it meets one.
    pub fn place_the_certain(&mut self, limits: &Limits) -> Result<Option<DeadEnd>, Stop> {
        loop {
            if let Some(dead_end) = self.strike_out(limits)? {
                return Ok(Some(dead_end));
            }
            let certain: Vec<Placement> = self.only_squares().chain(self.only_numbers()).collect();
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

    /// Marks this moment. Nothing may be left to strike out, since [`Self::go_back`] forgets which
    /// cells were unsettled.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { placed: self.placed.len(), changes: self.changes.len() }
    }

    pub fn go_back(&mut self, to: Bookmark) {
        for (index, old) in self.changes.drain(to.changes..).rev() {
            self.words[index] = old;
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
    fn row(&self, cell: Vertex) -> &[u64] {
        &self.words[cell * self.width..][..self.width]
    }

    fn record(&mut self, placement: Placement) {
        let Placement { number, cell } = placement;
        let (word, bit) = bit(number);
        self.missing[word] &= !bit;
        self.cell_of[number - 1] = Some(cell);
        self.number_on[cell] = Some(number);
        self.placed.push(placement);
    }

    /// Strikes out on `cell` every number of one `word` that is not among `bits`. If that changes
    /// anything, the neighbours become unsettled.
    #[inline(always)]
    fn keep(&mut self, cell: Vertex, word: usize, bits: u64) {
        let index = cell * self.width + word;
        if self.words[index] & !bits != 0 {
            self.changes.push((index, self.words[index]));
            self.words[index] &= bits;
            for (unsettled, around) in self.unsettled.iter_mut().zip(self.cells.bits_around(cell)) {
                *unsettled |= around;
            }
        }
    }

    /// Strikes out the numbers on `cell` that its neighbours do not support. Fails if none is left.
    #[inline]
    fn settle(&mut self, cell: Vertex) -> Result<(), DeadEnd> {
        let mut left = 0;
        for word in 0..self.width {
            if self.row(cell)[word] != 0 {
                self.keep(cell, word, self.supported(cell, word));
                left |= self.row(cell)[word];
            }
        }
        if left != 0 {
            return Ok(());
        }
        match self.number_on(cell) {
            Some(number) => Err(DeadEnd::NoSquareFor(number)),
            None => Err(DeadEnd::NoNumberFor(cell)),
        }
    }

    /// The numbers of one `word` for which one neighbour of `cell` can have the number before, and
    /// another neighbour the number after. A shift by one bit tests the whole word at once.
    #[inline]
    fn supported(&self, cell: Vertex, word: usize) -> u64 {
        // The number before the word's lowest, and the one after its highest, are in other words.
        // On a loop they wrap round from the last number to the first.
        let last_bit = (self.cells.count() - 1) % BITS;
        let is_first_word = word == 0;
        let is_last_word = word == self.width - 1;
        let (word_below, bit_below) =
            if is_first_word { (self.width - 1, last_bit) } else { (word - 1, BITS - 1) };
        let (word_above, highest_bit) =
            if is_last_word { (0, last_bit) } else { (word + 1, BITS - 1) };

        // The ends of an open tour need nothing beyond them, and nothing is carried in there. These
        // are masks of one bit, so that the loop below needs no branch on them.
        let holds_open_start = is_first_word && !self.cells.is_loop;
        let holds_open_end = is_last_word && !self.cells.is_loop;
        let carry_from_below = u64::from(!holds_open_start);
        let carry_from_above = u64::from(!holds_open_end);
        // Most puzzles are open tours of one word, in which nothing is carried at all.
        let has_carries = !(holds_open_start && holds_open_end);

        let mut has_before = u64::from(holds_open_start);
        let mut has_after = u64::from(holds_open_end) << highest_bit;
        let mut has_both = has_before & has_after;
        for &neighbour in self.cells.eight_around(cell) {
            let possible = |word: usize| self.words[neighbour * self.width + word];
            let mut before = possible(word) << 1;
            let mut after = possible(word) >> 1;
            if has_carries {
                before |= (possible(word_below) >> bit_below) & carry_from_below;
                after |= (possible(word_above) & carry_from_above) << highest_bit;
            }
            // Paired only with earlier neighbours, since one square cannot hold both numbers.
            has_both |= (has_before & after) | (has_after & before);
            has_before |= before;
            has_after |= after;
        }
        has_both
    }
}
