//! A board with numbers in it: a puzzle.

use super::blocks::Row;
use super::board::{is_ruled, without_borders};
use super::lines::{Line, LineReader};
use super::plain::plain;
use super::reading::Reading;
use super::table::{BLANK, HOLE, Table, UNREACHED, counts};
use super::tokens::{HUGE, Token, spans, tokens};
use super::{Expected, FoundTour, Lines, ReadError, Remark, grid};
use crate::board::{BadInput, Board, Conditions, MAX_SQUARES_WITH_GIVENS, Size, Square};
use crate::tour::Fault;

/// No puzzle takes more, however it is drawn.
const MOST_BYTES: usize = 100 * MAX_SQUARES_WITH_GIVENS as usize;

/// With fewer numbers missing below its highest, a grid is more likely a faulty tour.
const FEWEST_MISSING: u64 = 4;

/// The cells of a table, row by row, all rows of one length.
struct CellRows(Vec<Vec<u32>>);

/// `None` unless the text has a row with a number above 1. The piece is the knight.
pub fn read_puzzle(text: &str) -> Option<Result<Conditions, ReadError>> {
    Some(read_with_lines(text)?.map(|(conditions, _)| conditions))
}

/// The puzzle in a grid that lacks many numbers from the middle of its sequence.
pub fn likely_puzzle(text: &str) -> Option<Conditions> {
    Some(likely_with_lines(text)?.0)
}

/// The same grid as a tour, which its first missing number makes invalid.
pub fn as_tour(text: &str, expected: &Expected) -> Option<FoundTour> {
    let (Conditions { board, givens, end: _, closed: _, symmetry: _ }, lines) =
        likely_with_lines(text)?;
    let squares = Vec::from_iter((1..).map_while(|step| givens.square_of(step)));
    let missing = squares.len() as u64 + 1;
    let board = expected.board.clone().or(board.with_leaper(expected.leaper()).ok())?;
    let mut reading = Reading::of_squares(board, squares).ok()?.remarking(Some(Remark::Puzzle));
    reading.claim.next_fault = Some(Fault::NumberMissing(missing));
    let later = givens.iter().filter(|&(number, _)| number > missing);
    reading.leftovers = later.map(|(number, square)| (square, number as u32)).collect();
    Some(FoundTour { lines, ..reading.judge(expected).ok()?.1 })
}

fn likely_with_lines(text: &str) -> Option<(Conditions, Lines)> {
    let (conditions, lines) = (text.len() <= MOST_BYTES).then(|| read_with_lines(text))??.ok()?;
    let (given, (highest, _)) = (conditions.givens.len() as u64, conditions.givens.iter().last()?);
    let is_repeat = |&(number, _): &(u64, Square)| conditions.givens.squares_of(number).count() > 1;
    let repeats = conditions.givens.iter().filter(is_repeat).count();
    let is_likely = highest.saturating_sub(given) >= FEWEST_MISSING.max(highest / 5);
    let Size { rows, cols } = conditions.board.size();
    (is_likely && repeats <= 2 && rows.min(cols) > 2).then_some((conditions, lines))
}

fn read_with_lines(text: &str) -> Option<Result<(Conditions, Lines), ReadError>> {
    let is_whole = text.len() <= MOST_BYTES;
    let text = plain(&text[..text.floor_char_boundary(MOST_BYTES)]).into_owned();
    // In a tour, `_` is a hole and `x` a square that was left out.
    let signs = without_borders(&text, " ").replace('_', ".").replace(['x', 'X'], "#");
    let lines = LineReader::new(&signs, 1).map_while(Result::ok).filter(is_row);
    let rows = Vec::from_iter(lines.map(|line| Row { line, has_own_words: false }));
    rows.iter().any(|row| row.line.steps().any(|number| number > 1)).then(|| {
        if !is_whole {
            return Err(ReadError::PuzzleTooLarge);
        }
        require_one_grid(&rows, &text)?;
        let has_letters = text.lines().any(is_column_labels);
        let conditions = CellRows::of(&rows)?.without_labels(has_letters).conditions()?;
        Ok((conditions, grid::lines_of(&rows)))
    })
}

/// As against a title, which may have a number too.
fn is_row(line: &Line<'_>) -> bool {
    let is_word = |word: &&str| word.contains(char::is_alphabetic);
    let words = line.text.split([' ', ',', ';', '\t']).filter(is_word).count();
    let cells = line.counts.numbers + line.counts.signs;
    !line.has_words() && line.width() > 1 || cells > 2 * words
}

fn is_column_labels(line: &str) -> bool {
    let mut labels = tokens(line).filter(|token| !matches!(token, Token::Separator(_))).peekable();
    labels.peek().is_some() && labels.all(|token| token == Token::Letter)
}

/// A row that was misread or left out would pose another puzzle.
fn require_one_grid(rows: &[Row<'_>], text: &str) -> Result<(), ReadError> {
    for Row { line, .. } in rows {
        let is_word = |token| matches!(token, Token::Word | Token::Stamp | Token::Chess(..));
        if let Some((_, span)) = spans(line.text).find(|&(token, _)| is_word(token)) {
            let found = line.text[span].into();
            return Err(ReadError::NotInPuzzle { line: line.lines.first, found });
        }
    }
    let lines = Vec::from_iter(text.lines());
    let between = |two: &[Row<'_>]| {
        let skipped = lines.get(two[0].line.lines.last..two[1].line.lines.first - 1);
        skipped.unwrap_or_default().iter().filter(|line| !is_ruled(line)).count()
    };
    let usual = rows.windows(2).map(between).min();
    match rows.windows(2).find(|two| Some(between(two)) > usual) {
        Some(two) => Err(ReadError::SecondGrid { line: two[1].line.lines.first }),
        None => Ok(()),
    }
}

impl CellRows {
    fn of(rows: &[Row<'_>]) -> Result<Self, ReadError> {
        let split = Table::with_labels(rows)?;
        let is_all_numbers = split.all_cells().all(|cell| (1..=HUGE).contains(&cell));
        let table = match (split.require_even_rows(), Table::aligned_with_labels(rows)) {
            (Err(_), Some(aligned)) if aligned.has_inner_blank() => aligned,
            (Ok(()), Some(aligned)) if is_all_numbers => aligned,
            (evenness, _) => evenness.map(|()| split)?,
        };
        if (table.rows.len() * table.width()) as u64 > 2 * MAX_SQUARES_WITH_GIVENS {
            return Err(ReadError::PuzzleTooLarge);
        }
        let filled = |row| {
            let cells = table.cells(row).iter().copied().chain(std::iter::repeat(BLANK));
            cells.take(table.width()).collect()
        };
        Ok(Self(table.rows.iter().map(filled).collect()))
    }

    /// A wazir's numbers may count along an edge too, but are then nowhere else.
    fn without_labels(mut self, has_letters: bool) -> Self {
        let are_labels = |cells: &Self, line: &[u32]| {
            let repeats = |label: &u32| cells.all().filter(|cell| cell == label).count() > 1;
            counts(line) && (has_letters || line.iter().any(repeats))
        };
        let top =
            Vec::from_iter(self.0.iter().take(1).flatten().copied().skip_while(|&it| it == BLANK));
        if !has_letters && are_labels(&self, &top) {
            self.0.remove(0);
        }
        if are_labels(&self, &Vec::from_iter(self.0.iter().filter_map(|row| row.first().copied())))
        {
            self.0.iter_mut().for_each(|row| _ = row.remove(0));
        }
        self
    }

    fn all(&self) -> impl Iterator<Item = u32> {
        self.0.iter().flatten().copied()
    }

    fn conditions(self) -> Result<Conditions, BadInput> {
        let numbers = || self.all().filter(|cell| (1..=HUGE).contains(cell));
        let highest = numbers().max().unwrap_or(0) as usize;
        let blanks_are_holes =
            self.all().any(|cell| cell == 0 || cell == UNREACHED) || numbers().count() == highest;
        let is_hole = |cell: u32| cell == HOLE || (cell == BLANK && blanks_are_holes);

        // A spreadsheet has blank rows and columns around its puzzle, or along the edge of it.
        let squares = |cells: &Self| cells.all().filter(|&cell| !is_hole(cell)).count();
        let fitting = self.croppings().into_iter().find(|cells| squares(cells) == highest);
        let Self(rows) = match blanks_are_holes {
            true => self.croppings().pop(),
            false => fitting,
        }
        .unwrap_or(self);

        let size = Size::new(rows.len() as u32, rows.first().map_or(0, Vec::len) as u32)?;
        let cell = |square: Square| rows[square.row as usize][square.col as usize];
        let board = Board::new(size).with_holes(size.squares().filter(|&at| is_hole(cell(at))))?;
        let givens = size.squares().filter(|&square| (1..=HUGE).contains(&cell(square)));
        Conditions::from(board).with_givens(givens.map(|square| (cell(square).into(), square)))
    }

    /// Itself, and then with one blank outer row or column fewer each: top, left, bottom, right.
    fn croppings(&self) -> Vec<Self> {
        let is_blank = |cell: Option<&u32>| cell == Some(&BLANK);
        let cropped = |Self(rows): &Self| {
            let (mut rows, is_empty) =
                (rows.clone(), |row: &[u32]| row.iter().all(|&it| it == BLANK));
            if is_empty(rows.first()?) {
                rows.remove(0);
            } else if rows.iter().all(|row| is_blank(row.first())) {
                rows.iter_mut().for_each(|row| _ = row.remove(0));
            } else if is_empty(rows.last()?) {
                rows.pop();
            } else {
                rows.iter_mut()
                    .try_for_each(|row| row.pop().filter(|&it| it == BLANK).map(drop))?;
            }
            Some(Self(rows))
        };
        std::iter::successors(Some(Self(self.0.clone())), cropped).collect()
    }
}
