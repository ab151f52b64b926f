//! The cells of a grid, without their borders and labels.

mod labels;
mod side_by_side;

use std::ops::Range;

pub use labels::counts;

use super::ReadError;
use super::alignment::Alignment;
use super::blocks::Row;
use super::tally::SMALLEST_TOUR;
use super::tokens::{HUGE, Token, spans, tokens};
use crate::board::MAX_CUSTOM_SQUARES;

/// A cell is a number or one of these.
pub const BLANK: u32 = HUGE + 1;
pub const HOLE: u32 = HUGE + 2;
pub const UNREACHED: u32 = HUGE + 3;

pub trait CellOf: Fn(Token<'_>, &str) -> Option<u32> {}

impl<F: Fn(Token<'_>, &str) -> Option<u32>> CellOf for F {}

#[derive(Clone)]
pub struct TableRow {
    pub line: usize,
    cells: Range<usize>,
    has_words: bool,
}

#[derive(Clone, Default)]
pub struct Table {
    cells: Vec<u32>,
    pub rows: Vec<TableRow>,
    /// Whether every cell is set off, so that a short row can only end in blanks.
    is_separated: bool,
}

impl Table {
    /// Cells are what separators or blanks divide, and rows are lines or brackets.
    pub fn split(rows: &[Row<'_>]) -> Result<Self, ReadError> {
        let mut table = Self::with_labels(rows)?;
        table.drop_labels();
        Ok(table)
    }

    pub fn with_labels(rows: &[Row<'_>]) -> Result<Self, ReadError> {
        Self::split_by(rows, cell)
    }

    /// The labels stay. `cell` gives the cell, if any, that a token with its text stands for.
    pub fn split_by(rows: &[Row<'_>], cell: impl CellOf) -> Result<Self, ReadError> {
        require_clean(rows)?;
        let has = |byte| rows.iter().any(|row| row.line.data.as_bytes().contains(&byte));
        // Two numbers in one cell show that a character only decorates.
        let separates = |&byte: &u8| {
            (has(byte) || (byte == b';' && has(b'&')))
                && (byte == b'|' || rows.iter().all(|row| !shares_a_cell(row.line.data, byte)))
        };
        let separator = [b';', b',', b'|', b'\t'].into_iter().find(separates);
        let by_bracket = [b'[', b'(', b'{'].into_iter().any(has)
            && bracketed_rows(rows.iter().flat_map(|row| tokens(row.line.data))) > 1;

        let mut table =
            Self { is_separated: separator.is_some_and(|byte| byte != b'|'), ..Self::default() };
        for row in rows {
            table.add(row, separator, by_bracket, &cell);
        }
        Ok(table)
    }

    /// Cells are the columns that they stand in, and the columns between them are blanks.
    pub fn aligned(rows: &[Row<'_>]) -> Option<Self> {
        let mut table = Self::aligned_by(rows, cell)?;
        table.drop_labels();
        Some(table)
    }

    /// The labels stay. `cell` gives the cell, if any, that a token with its text stands for.
    pub fn aligned_by<'a>(rows: &[Row<'a>], cell: impl CellOf) -> Option<Self> {
        let cell = &cell;
        let cells = |text: &'a str| {
            spans(text)
                .filter_map(move |(token, span)| Some((cell(token, &text[span.clone()])?, span)))
        };
        let has_words = rows.first()?.line.has_words();
        let is_plain = |row: &Row<'_>| {
            row.line.has_words() == has_words
                && !row.line.is_damaged
                && !row.line.data.contains([',', ';', '\t', '\n'])
        };
        let all = || rows.iter().flat_map(|row| cells(row.line.data)).map(|(_, span)| span);
        let alignment = rows.iter().all(is_plain).then(|| Alignment::of(all))??;

        let mut table = Self { is_separated: true, ..Self::default() };
        for row in rows {
            let first = table.cells.len();
            for (cell, span) in cells(row.line.data) {
                let place = Some(first + alignment.column(&span))
                    .filter(|&it| it as u64 <= MAX_CUSTOM_SQUARES)?;
                table.cells.resize(place, BLANK);
                table.cells.push(cell);
            }
            table.end_row(row.line.lines.first, first, has_words);
        }
        Some(table)
    }

    /// A flat run of cells, cut into rows.
    pub fn wrapping(cells: Vec<u32>, width: usize, line: usize) -> Self {
        let starts = (0..cells.len()).step_by(width);
        let spans = starts.map(|first| first..cells.len().min(first + width));
        let rows = spans.map(|cells| TableRow { line, cells, has_words: false }).collect();
        Self { rows, cells, is_separated: true }
    }

    /// An empty row of a spreadsheet may be a row of holes, or mean nothing.
    pub fn without_empty_rows(&self) -> Option<Self> {
        let filled =
            Vec::from_iter(self.rows.iter().filter(|row| !self.is_empty_row(row)).cloned());
        (filled.len() < self.rows.len()).then(|| Self { rows: filled, ..self.clone() })
    }

    /// Its last row filled up with squares not reached, if that alone is short and no step is missing.
    pub fn with_last_row_filled(&self) -> Option<Self> {
        let highest = self.filled_cells().filter(|&cell| cell <= HUGE).max()?;
        let mut filled = self.clone();
        let last = &mut filled.rows.last_mut().filter(|row| !row.has_words)?.cells;
        last.end = last.start + self.width();
        filled.cells.resize(last.end, UNREACHED);
        let has_every_step = highest as usize <= self.filled_cells().count();
        (has_every_step && self.rows.len() > 2 && filled.require_even_rows().is_ok())
            .then_some(filled)
    }

    /// Its numbers alone, if a dash stands between each two of every row, as in `1 - 12 - 3`.
    pub fn without_dashes(rows: &[Row<'_>]) -> Option<Self> {
        let is_one_number = |item: &str| {
            let mut cells = tokens(item).filter(|token| token.is_cell());
            cells.next().is_some_and(|first| first.signed().is_some()) && cells.next().is_none()
        };
        let alternates = |row: &Row<'_>| {
            let unlabelled = row.line.data.rsplit([':', '|']).find(|part| !part.trim().is_empty());
            let numbers = unlabelled.unwrap_or_default().trim();
            numbers.strip_suffix(" -").unwrap_or(numbers).split(" - ").all(is_one_number)
        };
        if !rows.iter().any(|row| row.line.data.contains(" - ")) || !rows.iter().all(alternates) {
            return None;
        }
        let mut table = Self::split_by(
            rows,
            |token: Token<'_>, text: &str| if text == "-" { None } else { cell(token, text) },
        )
        .ok()?;
        table.drop_labels();
        (table.cells.len() >= SMALLEST_TOUR).then_some(table)
    }

    /// With the cells of one kind as squares that were not reached.
    pub fn leaving_out(mut self, blank: u32) -> Self {
        self.cells.iter_mut().filter(|cell| **cell == blank).for_each(|cell| *cell = UNREACHED);
        self
    }

    fn is_empty_row(&self, row: &TableRow) -> bool {
        self.cells(row).iter().all(|&cell| cell == BLANK || cell == HOLE)
    }

    pub fn cells(&self, row: &TableRow) -> &[u32] {
        &self.cells[row.cells.clone()]
    }

    /// They go row by row.
    pub fn all_cells(&self) -> impl Iterator<Item = u32> {
        self.rows.iter().flat_map(|row| self.cells(row)).copied()
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = u32> {
        self.all_cells().filter(|&cell| cell != BLANK)
    }

    pub fn first_line(&self) -> usize {
        self.rows.first().map_or(1, |row| row.line)
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// Whether a blank comes before a cell of its row, rather than only after.
    pub fn has_inner_blank(&self) -> bool {
        self.rows.iter().any(|row| self.cells(row).contains(&BLANK))
    }

    /// The rows and columns that are left without the outer ones that hold only a margin.
    pub fn inside(&self, is_margin: impl Fn(u32) -> bool) -> (Range<usize>, Range<usize>) {
        let extents = self.rows.iter().enumerate().filter_map(|(place, row)| {
            let (cells, is_square) = (self.cells(row), |&cell: &u32| !is_margin(cell));
            let cols = cells.iter().position(is_square)?..cells.iter().rposition(is_square)? + 1;
            Some((place..place + 1, cols))
        });
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        extents.reduce(|a, b| (both(a.0, b.0), both(a.1, b.1))).unwrap_or_default()
    }

    /// Between blanks, nothing shows where a short row lacks its cells. And where a row has words,
    /// they may stand for those.
    pub fn require_even_rows(&self) -> Result<(), ReadError> {
        let filled = || self.rows.iter().filter(|row| !self.is_empty_row(row));
        let Some(usual) = filled().find(|row| !row.has_words).or(filled().next()) else {
            return Ok(());
        };
        let is_uneven = |row: &&TableRow| {
            row.cells.len() != usual.cells.len()
                && (!self.is_separated || row.has_words != usual.has_words)
        };
        match filled().find(is_uneven) {
            Some(row) if row.has_words => Err(ReadError::Interrupted { line: row.line }),
            Some(row) => Err(ReadError::Ragged {
                line: row.line,
                cells: row.cells.len(),
                first_line: usual.line,
                wanted: usual.cells.len(),
            }),
            None => Ok(()),
        }
    }

    /// How many cells repeat the number of another, zeros among them.
    pub fn repeats(&self) -> usize {
        let mut is_seen = vec![false; self.cells.len() + 1];
        let is_repeat = |&cell: &u32| {
            is_seen.get_mut(cell as usize).is_some_and(|seen| std::mem::replace(seen, true))
        };
        self.filled_cells().filter(is_repeat).count()
    }

    fn add(&mut self, row: &Row<'_>, separator: Option<u8>, by_bracket: bool, cell: impl CellOf) {
        let (mut line, has_words) = (row.line.lines.first, row.line.has_words());
        // A border before the first cell opens no cell.
        let (mut first, mut is_inside, mut is_empty) =
            (self.cells.len(), !by_bracket, self.is_separated);
        for (token, span) in spans(row.line.data).chain([(Token::LineEnd, 0..0)]) {
            match token {
                Token::LineEnd if by_bracket => line += 1,
                Token::Open if by_bracket => {
                    self.cells.truncate(first);
                    is_inside = true;
                    is_empty = self.is_separated;
                }
                Token::Close if by_bracket && std::mem::take(&mut is_inside) => {
                    first = self.end_row(line, first, has_words)
                }
                _ if !is_inside => {}
                Token::LineEnd => {
                    if is_empty && self.is_separated && self.cells.len() > first {
                        self.cells.push(BLANK);
                    }
                    first = self.end_row(line, first, has_words);
                    line += 1;
                    is_empty = self.is_separated;
                }
                Token::Separator(byte) if Some(byte) == separator => {
                    self.cells.extend(std::mem::replace(&mut is_empty, true).then_some(BLANK));
                }
                _ if let Some(cell) = cell(token, &row.line.data[span]) => {
                    self.cells.push(cell);
                    is_empty = false;
                }
                _ => {}
            }
        }
        self.cells.truncate(first);
    }

    fn end_row(&mut self, line: usize, first: usize, has_words: bool) -> usize {
        let cells = first..self.cells.len();
        self.rows.extend((!cells.is_empty()).then_some(TableRow { line, cells, has_words }));
        self.cells.len()
    }
}

/// The signs of a tour need no more than their tokens.
fn cell(token: Token<'_>, _text: &str) -> Option<u32> {
    match token {
        Token::Hole => Some(HOLE),
        Token::Unreached | Token::Negative(_) => Some(UNREACHED),
        _ => token.number(),
    }
}

/// A word or a letter in some rows stands for a cell, unless it is a prompt. In all, it is a label.
fn require_clean(rows: &[Row<'_>]) -> Result<(), ReadError> {
    let has_letter = |row: &&Row<'_>| {
        row.line.data.bytes().any(|byte| byte.is_ascii_alphabetic())
            && tokens(row.line.data).any(|token| token == Token::Letter)
    };
    let is_damaged = |row: &&Row<'_>| row.line.is_damaged || has_letter(row);
    let numbered = || rows.iter().filter(|row| row.line.counts.numbers > 0);
    let damaged = numbered().filter(is_damaged).count();
    // The line of column labels has no row label.
    let is_label = damaged + 1 >= numbered().count() && damaged > 2;
    match numbered().find(is_damaged).filter(|_| !is_label) {
        Some(row) => Err(ReadError::Interrupted { line: row.line.lines.first }),
        None => Ok(()),
    }
}

fn shares_a_cell(line: &str, separator: u8) -> bool {
    let mut numbers = 0;
    tokens(line).any(|token| {
        numbers = match token {
            Token::Number(_) => numbers + 1,
            Token::Separator(byte) if byte == separator || byte == b'|' => 0,
            Token::Open | Token::Close | Token::Colon | Token::LineEnd => 0,
            _ => numbers,
        };
        numbers > 1
    })
}

/// The innermost brackets that hold several cells.
fn bracketed_rows<'a>(tokens: impl Iterator<Item = Token<'a>>) -> usize {
    let mut cells = None;
    let ends_row = |token: &Token<'_>| {
        match token {
            Token::Open => cells = Some(0),
            Token::Close => return cells.take().is_some_and(|cells| cells > 1),
            _ => cells = cells.map(|cells| cells + usize::from(token.is_cell())),
        }
        false
    };
    tokens.filter(ends_row).take(2).count()
}
