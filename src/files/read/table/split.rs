//! Makes a table from rows of text, either by their separators or by how their cells line up.

use std::ops::Range;

use super::{BLANK, HOLE, Table, UNREACHED};
use crate::board::MAX_CUSTOM_SQUARES;
use crate::files::read::ReadError;
use crate::files::read::alignment::Alignment;
use crate::files::read::block_stats::FEWEST_ROWS;
use crate::files::read::blocks::Row;
use crate::files::read::found::SMALLEST_TOUR;
use crate::files::read::tokens::{Token, spans, tokens};

/// The characters that may separate cells. If the rows have several, the first that fits does.
const SEPARATORS: [u8; 4] = [b';', b',', b'|', b'\t'];

/// A function that gives the cell, if any, that a token with its text stands for.
pub trait CellOf: Fn(Token<'_>, &str) -> Option<u32> {}

impl<F: Fn(Token<'_>, &str) -> Option<u32>> CellOf for F {}

/// What divides the text of a grid.
#[derive(Clone, Copy)]
struct GridSyntax {
    /// `None` if only blanks stand between the cells.
    separator: Option<u8>,
    /// Whether each row is a bracket, as in `[[1, 4, 7], [6, 0, 2]]`, and not a line.
    has_bracketed_rows: bool,
}

impl Table {
    /// The cells of a tour, as separators or blanks divide them, without any labels.
    pub fn split(rows: &[Row<'_>]) -> Result<Self, ReadError> {
        let mut table = Self::with_labels(rows)?;
        table.drop_labels();
        Ok(table)
    }

    /// As [`Self::split`], but the labels stay.
    pub fn with_labels(rows: &[Row<'_>]) -> Result<Self, ReadError> {
        Self::split_by(rows, tour_cell)
    }

    /// As [`Self::with_labels`], for the cells that `cell_of` gives.
    pub fn split_by(rows: &[Row<'_>], cell_of: impl CellOf) -> Result<Self, ReadError> {
        require_no_word_for_cell(rows)?;
        let syntax = GridSyntax::of(rows);
        // A `|` may be only a frame, with several cells inside it.
        let is_separated = syntax.separator.is_some_and(|byte| byte != b'|');
        let mut table = Self { is_separated, ..Self::default() };
        for row in rows {
            table.add_line(row, syntax, &cell_of);
        }
        Ok(table)
    }

    /// The cells of a tour by the columns that they stand in, without any labels. A column that a
    /// row leaves empty is a blank cell. `None` unless the cells line up.
    pub fn aligned(rows: &[Row<'_>]) -> Option<Self> {
        let mut table = Self::aligned_by(rows, tour_cell)?;
        table.drop_labels();
        Some(table)
    }

    /// As [`Self::aligned`], for the cells that `cell_of` gives. The labels stay.
    pub fn aligned_by(rows: &[Row<'_>], cell_of: impl CellOf) -> Option<Self> {
        let has_words = rows.first()?.line.has_words();
        let can_line_up = |row: &Row<'_>| {
            row.line.has_words() == has_words
                && !row.line.is_damaged
                && !row.line.data.contains([',', ';', '\t', '\n'])
        };
        if !rows.iter().all(can_line_up) {
            return None;
        }
        let all_spans =
            || rows.iter().flat_map(|row| cells_in(row.line.data, &cell_of)).map(|(_, span)| span);
        let alignment = Alignment::of(all_spans)?;

        let mut table = Self { is_separated: true, ..Self::default() };
        for row in rows {
            let row_start = table.cells.len();
            for (cell, span) in cells_in(row.line.data, &cell_of) {
                let index = row_start + alignment.column(&span);
                // Blank cells are holes, which no larger board may have.
                if index as u64 > MAX_CUSTOM_SQUARES {
                    return None;
                }
                table.cells.resize(index, BLANK);
                table.cells.push(cell);
            }
            table.end_row(row_start, row.line.lines.first, has_words);
        }
        Some(table)
    }

    /// The numbers alone, if a dash stands between each two of every row, as in `1 - 12 - 3`.
    pub fn without_dashes(rows: &[Row<'_>]) -> Option<Self> {
        let has_dash = rows.iter().any(|row| row.line.data.contains(" - "));
        if !has_dash || !rows.iter().all(|row| is_numbers_between_dashes(row.line.data)) {
            return None;
        }
        let cell_unless_dash =
            |token: Token<'_>, text: &str| if text == "-" { None } else { tour_cell(token, text) };
        let mut table = Self::split_by(rows, cell_unless_dash).ok()?;
        table.drop_labels();
        if table.cells.len() >= SMALLEST_TOUR { Some(table) } else { None }
    }

    /// Adds the cells on the line of `row`. With brackets or TeX's `\\`, those may be several rows.
    fn add_line(&mut self, row: &Row<'_>, syntax: GridSyntax, cell_of: impl CellOf) {
        let GridSyntax { separator, has_bracketed_rows } = syntax;
        let has_words = row.line.has_words();
        let mut line = row.line.lines.first;
        let mut row_start = self.cells.len();
        let mut is_in_row = !has_bracketed_rows;
        // Whether a separator here would close a blank cell. One at the start of a row does so in
        // `,4,7`, but the border in `|4|7|` does not.
        let mut is_cell_empty = self.is_separated;

        for (token, span) in spans(row.line.data).chain([(Token::LineEnd, 0..0)]) {
            match token {
                Token::LineEnd if has_bracketed_rows => line += 1,
                // Only the innermost brackets are rows.
                Token::Open if has_bracketed_rows => {
                    self.cells.truncate(row_start);
                    is_in_row = true;
                    is_cell_empty = self.is_separated;
                }
                _ if !is_in_row => {}
                Token::Close if has_bracketed_rows => {
                    self.end_row(row_start, line, has_words);
                    row_start = self.cells.len();
                    is_in_row = false;
                }
                Token::LineEnd => {
                    let ends_in_separator = is_cell_empty && self.cells.len() > row_start;
                    if self.is_separated && ends_in_separator {
                        self.cells.push(BLANK);
                    }
                    self.end_row(row_start, line, has_words);
                    row_start = self.cells.len();
                    line += 1;
                    is_cell_empty = self.is_separated;
                }
                Token::Separator(byte) if Some(byte) == separator => {
                    if is_cell_empty {
                        self.cells.push(BLANK);
                    }
                    is_cell_empty = true;
                }
                _ => {
                    if let Some(cell) = cell_of(token, &row.line.data[span]) {
                        self.cells.push(cell);
                        is_cell_empty = false;
                    }
                }
            }
        }
        // A bracket that does not close is no row.
        self.cells.truncate(row_start);
    }
}

impl GridSyntax {
    fn of(rows: &[Row<'_>]) -> Self {
        let has = |byte: u8| rows.iter().any(|row| row.line.data.as_bytes().contains(&byte));
        let separates = |&byte: &u8| {
            // TeX's `&` has the token of `;`.
            let is_present = has(byte) || (byte == b';' && has(b'&'));
            // Two numbers in one cell, as in `1 4 7,`, show that a character only decorates.
            is_present
                && (byte == b'|'
                    || !rows.iter().any(|row| numbers_share_a_cell(row.line.data, byte)))
        };
        let has_bracket = has(b'[') || has(b'(') || has(b'{');
        Self {
            separator: SEPARATORS.into_iter().find(separates),
            has_bracketed_rows: has_bracket && has_several_bracketed_rows(rows),
        }
    }
}

/// The cell of a tour that `token` stands for. Unlike a puzzle's, it does not depend on the text.
fn tour_cell(token: Token<'_>, _text: &str) -> Option<u32> {
    match token {
        Token::Hole => Some(HOLE),
        Token::Unreached | Token::Negative(_) => Some(UNREACHED),
        _ => token.number(),
    }
}

/// The cells in `text`, each with its range of bytes.
fn cells_in(text: &str, cell_of: impl CellOf) -> impl Iterator<Item = (u32, Range<usize>)> {
    spans(text).filter_map(move |(token, span)| Some((cell_of(token, &text[span.clone()])?, span)))
}

/// Fails if a word or a letter stands for a cell, as in `S 4 7 10`. One that is in every row is a
/// label.
fn require_no_word_for_cell(rows: &[Row<'_>]) -> Result<(), ReadError> {
    // The test of bytes only spares most rows the lexer.
    let has_letter = |data: &str| {
        data.bytes().any(|byte| byte.is_ascii_alphabetic())
            && tokens(data).any(|token| token == Token::Letter)
    };
    let numbered = || rows.iter().map(|row| &row.line).filter(|line| line.counts.numbers > 0);
    let damaged = || numbered().filter(|line| line.is_damaged || has_letter(line.data));
    let Some(first_damaged) = damaged().next() else { return Ok(()) };

    let damaged_count = damaged().count();
    // The line of column labels has no row label.
    let are_labels = damaged_count >= FEWEST_ROWS && damaged_count + 1 >= numbered().count();
    if are_labels {
        Ok(())
    } else {
        Err(ReadError::Interrupted { line: first_damaged.lines.first })
    }
}

/// Whether `data` is numbers with ` - ` between them, and perhaps after them. A label or a border
/// may come first.
fn is_numbers_between_dashes(data: &str) -> bool {
    let Some(unlabelled) = data.rsplit([':', '|']).find(|part| !part.trim().is_empty()) else {
        return false;
    };
    let items = unlabelled.trim();
    items.strip_suffix(" -").unwrap_or(items).split(" - ").all(|item| {
        let mut cells = tokens(item).filter(|token| token.is_cell());
        cells.next().is_some_and(|first| first.signed().is_some()) && cells.next().is_none()
    })
}

/// Whether `line` has two numbers with no `separator`, border, bracket or colon between them.
fn numbers_share_a_cell(line: &str, separator: u8) -> bool {
    let mut cell_has_number = false;
    for token in tokens(line) {
        match token {
            Token::Number(_) if cell_has_number => return true,
            Token::Number(_) => cell_has_number = true,
            Token::Separator(byte) if byte == separator || byte == b'|' => cell_has_number = false,
            Token::Open | Token::Close | Token::Colon | Token::LineEnd => cell_has_number = false,
            _ => {}
        }
    }
    false
}

/// Whether at least two innermost brackets hold several cells each. Those of `[ 1][ 4][ 7]` only
/// decorate.
fn has_several_bracketed_rows(rows: &[Row<'_>]) -> bool {
    let mut has_seen_row = false;
    // The number of cells in the bracket that is open, if one is.
    let mut cell_count: Option<usize> = None;
    for token in rows.iter().flat_map(|row| tokens(row.line.data)) {
        if token == Token::Open {
            cell_count = Some(0);
        } else if token == Token::Close {
            let is_row = cell_count.take().is_some_and(|count| count > 1);
            if is_row && has_seen_row {
                return true;
            }
            has_seen_row |= is_row;
        } else if token.is_cell()
            && let Some(count) = &mut cell_count
        {
            *count += 1;
        }
    }
    false
}
