//! Which cells without a number are empty squares, and which are holes or margin.
//!
//! Most grids settle that by their signs. Where a grid has two signs for an empty square, or only
//! `-`, the reading is taken in which the highest number is the number of squares. Failing that,
//! the usual one is taken if the numbers fit no other.

use super::cells::{CellRows, DASH, DOT, NEGATIVE, UNDERSCORE, ZERO};
use crate::board::{BadInput, Board, Conditions, Size};
use crate::files::Guess;
use crate::files::read::ReadError;
use crate::files::read::table::{BLANK, CellRect, is_step};

/// Each cell that may be the empty square, as messages write it. `#` and `X` never are.
const SIGNS: [(u32, &str); 5] =
    [(DOT, "."), (UNDERSCORE, "_"), (ZERO, "0"), (NEGATIVE, "-1"), (DASH, "-")];

/// One way to read a grid.
struct SignReading {
    /// The cells that are empty squares. All others without a number are holes.
    empty: Vec<u32>,
    /// The part of the grid that is the board.
    rect: CellRect,
    /// The number of squares, with or without a given number.
    squares: usize,
}

/// A grid whose signs are yet to be given a meaning.
struct SignChooser<'a> {
    cells: &'a CellRows,
    /// The part that a header has named.
    header_rect: Option<CellRect>,
    /// The highest given number, or 0 if there is none.
    highest: usize,
    /// The entries of [`SIGNS`] that occur in the grid.
    signs: Vec<(u32, &'static str)>,
}

/// The board and the given numbers in `cells`, and what had to be guessed. `header_rect` is the
/// part of the cells that a header has named.
pub fn settle(
    cells: &CellRows,
    header_rect: Option<CellRect>,
) -> Result<(Conditions, Vec<Guess>), ReadError> {
    let whole = cells.whole();
    let highest = cells.cells_in(&whole).filter(|&cell| is_step(cell)).max().unwrap_or(0);
    let signs = SIGNS.into_iter().filter(|&(sign, _)| cells.line_with(sign).is_some()).collect();
    let chooser = SignChooser { cells, header_rect, highest: highest as usize, signs };

    let (reading, mut guesses) = chooser.choose()?;
    guesses.extend(chooser.guess_about_edges(&reading));
    if chooser.is_mostly_holes_without_an_empty_square(&reading) {
        guesses.push(Guess::NoEmptySquare);
    }
    Ok((chooser.conditions(&reading)?, guesses))
}

impl SignChooser<'_> {
    /// The reading, and the guesses about its signs.
    fn choose(&self) -> Result<(SignReading, Vec<Guess>), ReadError> {
        let usual = self.reading(self.usually_empty());
        let doubt = self.doubt(&usual);
        if self.is_exact(&usual) || (doubt.is_none() && self.fits(&usual)) {
            return Ok((usual, Vec::new()));
        }
        let rivals = self.rivals_of(&usual);
        let has_rivals = !rivals.is_empty();
        let mut exact: Vec<SignReading> =
            rivals.into_iter().filter(|rival| self.is_exact(rival)).collect();
        let chosen = if exact.len() == 1 {
            exact.remove(0)
        } else if has_rivals && let Some(doubt) = doubt {
            return Err(doubt);
        } else {
            // If the numbers do not fit this either, its refusal names the one that is too high.
            usual
        };
        let guesses = self.guesses_about_signs(&chosen);
        Ok((chosen, guesses))
    }

    /// The readings other than the `usual` that have one sign for the empty square, and room for
    /// the numbers.
    fn rivals_of(&self, usual: &SignReading) -> Vec<SignReading> {
        let mut rivals = Vec::new();
        for sign in self.signs.iter().map(|&(sign, _)| sign).chain([BLANK]) {
            let reading = self.reading(vec![sign]);
            // Numbers that run from 1 without a gap would fill any board whose other cells are
            // holes.
            let has_empty_square = reading.squares > self.number_count();
            if reading.empty != usual.empty && self.fits(&reading) && has_empty_square {
                rivals.push(reading);
            }
        }
        rivals
    }

    /// The cells that are usually empty squares: every sign but `-`. Blank cells are the empty
    /// squares only if nothing else is, and some number is missing.
    fn usually_empty(&self) -> Vec<u32> {
        let signs = self.signs.iter().map(|&(sign, _)| sign);
        let empty: Vec<u32> = signs.filter(|&sign| sign != DASH).collect();
        if empty.is_empty() && self.number_count() != self.highest { vec![BLANK] } else { empty }
    }

    /// The refusal for signs that do not settle the reading by themselves.
    fn doubt(&self, usual: &SignReading) -> Option<ReadError> {
        let mut empty_signs = self.signs.iter().filter(|(sign, _)| usual.empty.contains(sign));
        let has_blanks = self.cells.cells_in(&self.cells.innermost()).any(|cell| cell == BLANK);
        match (empty_signs.next(), empty_signs.next()) {
            (Some(&(one, one_name)), Some(&(other, other_name))) => {
                // The error names the line on which the second of the two signs first appears.
                let line = self.cells.line_with(one).max(self.cells.line_with(other))?;
                Some(ReadError::UnclearHole { line, signs: [one_name, other_name] })
            }
            (None, _) if !has_blanks => {
                Some(ReadError::UnclearDash { line: self.cells.line_with(DASH)? })
            }
            _ => None,
        }
    }

    /// The reading in which the cells that equal one of `empty` are the empty squares.
    fn reading(&self, empty: Vec<u32>) -> SignReading {
        let rect = match &self.header_rect {
            Some(rect) => rect.clone(),
            None if empty.contains(&BLANK) => self.rect_with_blank_squares(),
            None => self.cells.innermost(),
        };
        let squares = self.count_squares(&rect, &empty);
        SignReading { empty, rect, squares }
    }

    /// The board where blank cells are squares. It is the rectangle with as many squares as the
    /// highest number, or else the grid as it is written, with its last column if the numbers need
    /// that.
    fn rect_with_blank_squares(&self) -> CellRect {
        let squares = |rect: &CellRect| self.count_squares(rect, &[BLANK]);
        let written = self.cells.as_written();
        match self.cells.candidate_rects().find(|rect| squares(rect) == self.highest) {
            Some(exact) => exact,
            None if squares(&written) >= self.highest => written,
            None => self.cells.whole(),
        }
    }

    fn number_count(&self) -> usize {
        self.count_squares(&self.cells.whole(), &[])
    }

    fn count_squares(&self, rect: &CellRect, empty: &[u32]) -> usize {
        self.cells.cells_in(rect).filter(|cell| is_step(*cell) || empty.contains(cell)).count()
    }

    /// Whether the highest number would be the last step, which bears the reading out.
    fn is_exact(&self, reading: &SignReading) -> bool {
        reading.squares == self.highest
    }

    /// Whether the board has enough squares for the highest number.
    fn fits(&self, reading: &SignReading) -> bool {
        reading.squares >= self.highest
    }

    fn guesses_about_signs(&self, reading: &SignReading) -> Vec<Guess> {
        let mut guesses = Vec::new();
        if reading.empty.contains(&BLANK) {
            guesses.push(Guess::BlanksAreEmpty);
        }
        for &(sign, name) in &self.signs {
            if reading.empty.contains(&sign) {
                guesses.push(Guess::EmptySign(name));
            } else if sign != DASH {
                guesses.push(Guess::HoleSign(name));
            }
        }
        guesses
    }

    /// A grid such as `1 - - - ⏎ - - 2 -` reads as a whole tour of a tiny board, but may be the
    /// first steps on a larger one.
    fn is_mostly_holes_without_an_empty_square(&self, reading: &SignReading) -> bool {
        let cell_count = self.cells.cells_in(&self.cells.as_written()).count();
        reading.empty.is_empty() && cell_count > 2 * reading.squares
    }

    /// Blank edges matter only where blank cells are squares. The highest number or a header bears
    /// out a grid that is taken as it stands.
    fn guess_about_edges(&self, reading: &SignReading) -> Option<Guess> {
        let is_borne_out = self.is_exact(reading) || self.header_rect.is_some();
        let is_uncropped = [self.cells.as_written(), self.cells.whole()].contains(&reading.rect);
        if !reading.empty.contains(&BLANK) || (is_borne_out && is_uncropped) {
            None
        } else if reading.rect != self.cells.whole() {
            Some(Guess::EdgesDropped)
        } else if self.cells.cropped(&reading.rect).is_some() {
            Some(Guess::EdgesKept)
        } else {
            None
        }
    }

    fn conditions(&self, reading: &SignReading) -> Result<Conditions, BadInput> {
        let SignReading { empty, rect, squares: _ } = reading;
        let size = Size::new(rect.rows.len() as u32, rect.cols.len() as u32)?;
        let mut holes = Vec::new();
        let mut givens = Vec::new();
        for (square, cell) in size.squares().zip(self.cells.cells_in(rect)) {
            if is_step(cell) {
                givens.push((u64::from(cell), square));
            } else if !empty.contains(&cell) {
                holes.push(square);
            }
        }
        Conditions::from(Board::new(size).with_holes(holes)?).with_givens(givens)
    }
}
