//! Which lines of a text are the rows of its puzzle. A row that was misread or left out would pose
//! another puzzle, so a line that is shaped like the rows is either one of them or an error.

use std::collections::HashSet;

use super::cells::CellRows;
use crate::files::read::ReadError;
use crate::files::read::blocks::Row;
use crate::files::read::borders::{is_ruled, without_borders};
use crate::files::read::line_reader::LineReader;
use crate::files::read::lines::Line;
use crate::files::read::plain::plain;
use crate::files::read::tokens::{Token, spans, tokens};

/// What a spreadsheet puts between cells. Where a line has several, the first one separates.
const SEPARATORS: [char; 3] = [';', ',', '\t'];

/// Everything that may stand between two cells.
const BETWEEN_CELLS: [char; 5] = [' ', ';', ',', '\t', '|'];

/// A label may stand at each end of a row.
const MOST_LABELS_IN_A_ROW: usize = 2;

/// The text of a puzzle in two forms, which have the same lines.
pub struct PuzzleText {
    /// The plain text.
    written: String,
    /// The text with commas in place of borders, and with its ruled lines emptied.
    unframed: String,
}

/// A line that is no row, but has as many fields as one.
struct RowLikeLine<'a> {
    number: usize,
    text: &'a str,
    fields: Vec<&'a str>,
}

impl PuzzleText {
    pub fn new(text: &str) -> Self {
        let written = with_single_signs(&plain(text));
        let unframed = without_borders(&written, " ");
        Self { written, unframed }
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let lines = LineReader::new(&self.unframed, 1).map_while(Result::ok).filter(is_row);
        lines.map(|line| Row { line, has_own_words: false }).collect()
    }

    /// The cells of the `rows`. Fails unless those are one whole grid, with nothing in it but cells
    /// and labels.
    pub fn cells(&self, rows: &[Row<'_>]) -> Result<CellRows, ReadError> {
        require_only_cells(rows)?;
        self.require_no_row_left_out(rows)?;
        self.require_one_grid(rows)?;
        let written: Vec<&str> = self.written.lines().collect();
        let ends_in_separator = |row: &Row<'_>| {
            let line = written.get(row.line.lines.last - 1);
            line.is_some_and(|line| line.trim_end_matches(' ').ends_with(SEPARATORS))
        };
        let cells = CellRows::of(rows, rows.iter().all(ends_in_separator))?;
        Ok(cells.without_labels(self.written.lines().any(is_column_labels)))
    }

    /// The number of a line of words that a spreadsheet has filled up to the length of the `rows`,
    /// directly above or below them: `ten,,`.
    pub fn note_like_a_row(&self, rows: &[Row<'_>]) -> Option<usize> {
        let above = rows.first()?.line.lines.first - 1;
        let below = rows.last()?.line.lines.last + 1;
        let note = self
            .lines_shaped_like(rows)
            .into_iter()
            .find(|line| [above, below].contains(&line.number) && line.text.contains(SEPARATORS))?;
        Some(note.number)
    }

    /// The lines that are no rows, but have as many fields as the longest of the `rows`.
    fn lines_shaped_like(&self, rows: &[Row<'_>]) -> Vec<RowLikeLine<'_>> {
        let Some(longest) = rows.iter().map(|row| row.line).max_by_key(Line::width) else {
            return Vec::new();
        };
        let separator = SEPARATORS.into_iter().find(|&separator| longest.text.contains(separator));
        let length = fields(longest.text, separator).len();
        let all_rows = self.rows();
        let taken: HashSet<usize> =
            all_rows.iter().flat_map(|row| row.line.lines.first..=row.line.lines.last).collect();
        let mut found = Vec::new();
        for (number, line) in (1..).zip(self.unframed.lines()) {
            let fields = fields(line, separator);
            if length > 1
                && fields.len() == length
                && !taken.contains(&number)
                && !is_column_labels(line)
            {
                found.push(RowLikeLine { number, text: line, fields });
            }
        }
        found
    }

    /// Fails on a line that is shaped like the `rows` and has a mistyped cell: `l2,,,`. A line with
    /// more cells than words is no title, whatever is in those cells.
    fn require_no_row_left_out(&self, rows: &[Row<'_>]) -> Result<(), ReadError> {
        for RowLikeLine { number: line, mut fields, .. } in self.lines_shaped_like(rows) {
            fields.retain(|field| !field.is_empty());
            let words = fields.iter().filter(|field| is_word(field)).count();
            if 2 * words < fields.len()
                && let Some(&found) = fields.iter().find(|field| !is_cell(field))
            {
                return Err(ReadError::NotInPuzzle { line, found: found.into() });
            }
        }
        Ok(())
    }

    /// Fails unless the `rows` are evenly spaced, as those of one grid are. Ruled lines do not
    /// count.
    fn require_one_grid(&self, rows: &[Row<'_>]) -> Result<(), ReadError> {
        let lines: Vec<&str> = self.written.lines().collect();
        let gap = |pair: &[Row<'_>]| {
            let skipped = lines.get(pair[0].line.lines.last..pair[1].line.lines.first - 1);
            skipped.unwrap_or_default().iter().filter(|line| !is_ruled(line)).count()
        };
        let Some(usual_gap) = rows.windows(2).map(gap).min() else { return Ok(()) };
        match rows.windows(2).find(|pair| gap(pair) > usual_gap) {
            Some(pair) => Err(ReadError::SecondGrid { line: pair[1].line.lines.first }),
            None => Ok(()),
        }
    }
}

/// `text` with single signs in each row that would pass for a ruled line. Beside `1 -- --`, the
/// line `-- -- --` is a row too, and becomes ` -  -  -`. The cells keep their columns.
fn with_single_signs(text: &str) -> String {
    let has_digit = |line: &str| line.contains(|character: char| character.is_ascii_digit());
    let is_long_sign = |cell: &&str| cell.starts_with("--") || cell.starts_with("___");
    let numbered =
        text.lines().filter(|line| has_digit(line) && !line.contains(char::is_alphabetic));
    let long_signs: HashSet<&str> =
        numbered.flat_map(|line| line.split(BETWEEN_CELLS)).filter(is_long_sign).collect();

    let mut single = String::with_capacity(text.len());
    for line in text.lines() {
        let may_be_row = !has_digit(line) && line.trim().contains(BETWEEN_CELLS);
        for piece in line.split_inclusive(BETWEEN_CELLS) {
            let cell = piece.trim_end_matches(BETWEEN_CELLS);
            if may_be_row && long_signs.contains(cell) {
                single += &" ".repeat(cell.len() - 1);
                single += &cell[..1];
                single += &piece[cell.len()..];
            } else {
                single += piece;
            }
        }
        single.push('\n');
    }
    single
}

/// Whether `line` is a row. A title may have a number too, but few for its words: `Puzzle 12`.
fn is_row(line: &Line<'_>) -> bool {
    let has_letter = |field: &&str| field.contains(char::is_alphabetic) && !is_cell(field);
    let words = line.text.split(BETWEEN_CELLS).filter(has_letter).count();
    let cells = line.counts.numbers + line.counts.signs;
    (!line.has_words() && line.width() > 1) || cells > 2 * words
}

/// Whether `line` is letters that differ from each other: `a b c`, but not `o o o`.
fn is_column_labels(line: &str) -> bool {
    let mut letters = HashSet::new();
    for (token, span) in spans(line).filter(|(token, _)| !matches!(token, Token::Separator(_))) {
        let label = &line[span];
        // The lexer takes `x` for a sign.
        let is_letter = token == Token::Letter || label.eq_ignore_ascii_case("x");
        let is_new = letters.insert(label);
        if !is_letter || !is_new {
            return false;
        }
    }
    letters.len() > 1
}

fn fields(line: &str, separator: Option<char>) -> Vec<&str> {
    match separator {
        Some(separator) => {
            line.split(separator).map(|field| field.trim().trim_matches('"')).collect()
        }
        None => line.split_whitespace().collect(),
    }
}

/// Whether `field` is one number or sign, perhaps in brackets.
fn is_cell(field: &str) -> bool {
    let mut inside = tokens(field).filter(|token| !matches!(token, Token::Open | Token::Close));
    inside.next().is_some_and(Token::is_cell) && inside.next().is_none()
}

/// Whether `field` is a word, and no mistyped cell such as `2O` or `l2`. One Chinese character is a
/// word.
fn is_word(field: &str) -> bool {
    let letters: Vec<char> = field.chars().filter(|character| character.is_alphabetic()).collect();
    match letters[..] {
        [] => false,
        [only] => !only.is_ascii() && field.starts_with(only),
        _ => !is_cell(field),
    }
}

/// Fails on a word or a letter among the `rows`. A letter is a label only if every row begins or
/// ends with one.
fn require_only_cells(rows: &[Row<'_>]) -> Result<(), ReadError> {
    let is_labelled = |row: &Row<'_>| {
        let ends = [tokens(row.line.text).next(), tokens(row.line.text).last()];
        let labels = ends.into_iter().filter(|&end| end == Some(Token::Letter)).count();
        let letters = tokens(row.line.text).filter(|&token| token == Token::Letter).count();
        (1..=MOST_LABELS_IN_A_ROW).contains(&letters) && labels >= letters
    };
    let are_labelled = rows.iter().filter(|row| row.line.value_count > 0).all(is_labelled);
    let is_foreign = |token: Token<'_>| match token {
        Token::Word | Token::Stamp | Token::Chess(..) => true,
        Token::Letter => !are_labelled,
        _ => false,
    };
    for Row { line, .. } in rows {
        if let Some((_, span)) = spans(line.text).find(|&(token, _)| is_foreign(token)) {
            return Err(ReadError::NotInPuzzle {
                line: line.lines.first,
                found: line.text[span].into(),
            });
        }
    }
    Ok(())
}
