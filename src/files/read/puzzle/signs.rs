//! Which cells without a number are empty squares, and which are holes or margin.
//!
//! Most grids settle that by their signs. Where a grid has two signs for an empty square, or only
//! `-`, the reading is taken in which the highest number is the number of squares. Failing that, the
//! usual one is taken if the numbers fit no other.

use super::cells::{CellRows, DASH, DOT, Frame, NEGATIVE, UNDERSCORE, ZERO, is_number};
use crate::board::{BadInput, Board, Conditions, Size};
use crate::files::Guess;
use crate::files::read::ReadError;
use crate::files::read::table::BLANK;

/// Each cell that may be the empty square, as messages write it. `#` and `X` never are.
const SIGNS: [(u32, &str); 5] =
    [(DOT, "."), (UNDERSCORE, "_"), (ZERO, "0"), (NEGATIVE, "-1"), (DASH, "-")];

/// One way to read a grid.
struct SignReading {
    /// The cells that are empty squares. All others without a number are holes.
    empty: Vec<u32>,
    frame: Frame,
    squares: usize,
}

struct Grid<'a> {
    cells: &'a CellRows,
    /// The part that a header has named.
    given_frame: Option<Frame>,
    highest: usize,
    /// Those of `SIGNS` that it has.
    signs: Vec<(u32, &'static str)>,
}

pub fn settle(
    cells: &CellRows,
    given_frame: Option<Frame>,
) -> Result<(Conditions, Vec<Guess>), ReadError> {
    let whole = cells.whole();
    let highest = cells.cells_in(&whole).filter(|&cell| is_number(cell)).max().unwrap_or(0);
    let signs = SIGNS.into_iter().filter(|&(sign, _)| cells.line_with(sign).is_some()).collect();
    let grid = Grid { cells, given_frame, highest: highest as usize, signs };

    let (reading, mut guesses) = grid.choose()?;
    guesses.extend(grid.guess_about_edges(&reading));
    if grid.is_mostly_holes_without_an_empty_square(&reading) {
        guesses.push(Guess::NoEmptySquare);
    }
    Ok((grid.conditions(&reading)?, guesses))
}

impl Grid<'_> {
    fn choose(&self) -> Result<(SignReading, Vec<Guess>), ReadError> {
        let usual = self.reading(self.usually_empty());
        let doubt = self.doubt(&usual);
        if self.is_exact(&usual) || (doubt.is_none() && self.fits(&usual)) {
            return Ok((usual, Vec::new()));
        }
        let candidates = self.signs.iter().map(|&(sign, _)| sign).chain([BLANK]);
        let (mut exact, others): (Vec<_>, Vec<_>) = candidates
            .map(|sign| self.reading(vec![sign]))
            .filter(|reading| reading.empty != usual.empty && self.fits(reading))
            // Numbers that run from 1 without a gap would fill any board whose other cells are holes.
            .filter(|reading| reading.squares > self.number_count())
            .partition(|reading| self.is_exact(reading));
        let chosen = match (exact.pop(), doubt) {
            (Some(only), _) if exact.is_empty() => only,
            (Some(_), Some(doubt)) => return Err(doubt),
            (None, Some(doubt)) if !others.is_empty() => return Err(doubt),
            // If the numbers do not fit it either, its refusal names the one that is too high.
            _ => usual,
        };
        let guesses = self.guesses_about_signs(&chosen);
        Ok((chosen, guesses))
    }

    /// Blank cells are the empty squares only if nothing else is, and some number is missing.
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
                let line = self.cells.line_with(one).max(self.cells.line_with(other))?;
                Some(ReadError::UnclearHole { line, signs: [one_name, other_name] })
            }
            (None, _) if !has_blanks => {
                Some(ReadError::UnclearDash { line: self.cells.line_with(DASH)? })
            }
            _ => None,
        }
    }

    fn reading(&self, empty: Vec<u32>) -> SignReading {
        let frame = match &self.given_frame {
            Some(frame) => frame.clone(),
            None if empty.contains(&BLANK) => self.frame_with_blank_squares(),
            None => self.cells.innermost(),
        };
        let squares = self.count_squares(&frame, &empty);
        SignReading { empty, frame, squares }
    }

    /// The frame with as many squares as the highest number, or else the grid as it is written, with
    /// its last column if the numbers need that.
    fn frame_with_blank_squares(&self) -> Frame {
        let squares = |frame: &Frame| self.count_squares(frame, &[BLANK]);
        let written = self.cells.as_written();
        match self.cells.frames().find(|frame| squares(frame) == self.highest) {
            Some(exact) => exact,
            None if squares(&written) >= self.highest => written,
            None => self.cells.whole(),
        }
    }

    fn number_count(&self) -> usize {
        self.count_squares(&self.cells.whole(), &[])
    }

    fn count_squares(&self, frame: &Frame, empty: &[u32]) -> usize {
        self.cells.cells_in(frame).filter(|cell| is_number(*cell) || empty.contains(cell)).count()
    }

    fn is_exact(&self, reading: &SignReading) -> bool {
        reading.squares == self.highest
    }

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

    /// Such a grid reads as a whole tour of a tiny board, but may be the first steps on a larger one.
    fn is_mostly_holes_without_an_empty_square(&self, reading: &SignReading) -> bool {
        let cell_count = self.cells.cells_in(&self.cells.as_written()).count();
        reading.empty.is_empty() && cell_count > 2 * reading.squares
    }

    /// Blank edges matter only where blank cells are squares. The highest number or a header bears
    /// out a grid that is taken as it stands.
    fn guess_about_edges(&self, reading: &SignReading) -> Option<Guess> {
        let is_borne_out = self.is_exact(reading) || self.given_frame.is_some();
        let is_uncropped = [self.cells.as_written(), self.cells.whole()].contains(&reading.frame);
        if !reading.empty.contains(&BLANK) || (is_borne_out && is_uncropped) {
            None
        } else if reading.frame != self.cells.whole() {
            Some(Guess::EdgesDropped)
        } else {
            self.cells.cropped(&reading.frame).map(|_| Guess::EdgesKept)
        }
    }

    fn conditions(&self, reading: &SignReading) -> Result<Conditions, BadInput> {
        let SignReading { empty, frame, squares: _ } = reading;
        let size = Size::new(frame.rows.len() as u32, frame.cols.len() as u32)?;
        let mut holes = Vec::new();
        let mut givens = Vec::new();
        for (square, cell) in size.squares().zip(self.cells.cells_in(frame)) {
            if is_number(cell) {
                givens.push((u64::from(cell), square));
            } else if !empty.contains(&cell) {
                holes.push(square);
            }
        }
        Conditions::from(Board::new(size).with_holes(holes)?).with_givens(givens)
    }
}
