//! The cells of a grid, without their borders and labels.

use std::ops::Range;

use super::tokens::{HUGE, Token, tokens};
use super::{Lines, ReadError};

/// A cell is a number or one of these.
pub const HOLE: u32 = HUGE + 1;
pub const UNVISITED: u32 = HUGE + 2;

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Range<usize>,
}

#[derive(Clone, Default)]
pub struct Table {
    cells: Vec<u32>,
    pub rows: Vec<Row>,
    /// Whether every cell is set off, so that a short row can only end in holes.
    is_separated: bool,
}

impl Table {
    pub fn read(lines: &Lines<'_>) -> Result<Self, ReadError> {
        let all_tokens = || lines.iter().flat_map(|(_, text)| tokens(text));
        let has = |byte| lines.iter().any(|(_, text)| text.as_bytes().contains(&byte));
        // Two numbers in one cell show that a character only decorates.
        let separates = |&byte: &u8| {
            has(byte) && (byte == b'|' || lines.iter().all(|(_, text)| !shares_a_cell(text, byte)))
        };
        let separator = [b';', b',', b'|', b'\t'].into_iter().find(separates);
        let by_bracket =
            [b'[', b'(', b'{'].into_iter().any(has) && bracketed_rows(all_tokens()) > 1;

        let mut table =
            Self { is_separated: separator.is_some_and(|byte| byte != b'|'), ..Self::default() };
        let (mut first, mut is_inside, mut is_empty) = (0, !by_bracket, false);
        for (line, text) in lines {
            // A border before the first cell opens no cell.
            is_empty |= !by_bracket && table.is_separated;
            for token in tokens(text) {
                let cell = match token {
                    Token::Open if by_bracket => {
                        table.cells.truncate(first);
                        (is_inside, is_empty) = (true, table.is_separated);
                        continue;
                    }
                    Token::Close if by_bracket && std::mem::take(&mut is_inside) => {
                        first = table.end_row(*line, first);
                        continue;
                    }
                    _ if !is_inside => continue,
                    Token::Separator(byte) if Some(byte) == separator => {
                        table.cells.extend(std::mem::replace(&mut is_empty, true).then_some(HOLE));
                        continue;
                    }
                    Token::Number(number) | Token::Ordinal(number) => number,
                    Token::Hole => HOLE,
                    Token::Unvisited => UNVISITED,
                    _ => continue,
                };
                table.cells.push(cell);
                is_empty = false;
            }
            if !by_bracket {
                table
                    .cells
                    .extend((std::mem::take(&mut is_empty) && table.is_separated).then_some(HOLE));
                first = table.end_row(*line, first);
            }
        }
        if let Some((line, _)) = lines.last().filter(|_| by_bracket && is_inside) {
            return Err(ReadError::Unclosed { line: *line });
        }
        table.drop_labels();
        table.require_even_rows()?;
        Ok(table)
    }

    pub fn cells(&self, row: &Row) -> &[u32] {
        &self.cells[row.cells.clone()]
    }

    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn is_blank(&self, row: &Row) -> bool {
        self.cells(row).iter().all(|&cell| cell == HOLE)
    }

    /// Drops the outer rows and columns that hold only holes.
    pub fn trim(&mut self) {
        let filled: Vec<usize> =
            (0..self.rows.len()).filter(|&row| !self.is_blank(&self.rows[row])).collect();
        self.rows = filled
            .first()
            .zip(filled.last())
            .map_or(Vec::new(), |(&top, &bottom)| self.rows[top..=bottom].to_vec());
        let is_square = |&cell: &u32| cell != HOLE;
        let left = self
            .rows
            .iter()
            .filter_map(|row| self.cells(row).iter().position(is_square))
            .min()
            .unwrap_or(0);
        for row in &mut self.rows {
            let length = self.cells[row.cells.clone()]
                .iter()
                .rposition(is_square)
                .map_or(0, |last| last + 1);
            row.cells = row.cells.start + left.min(length)..row.cells.start + length;
        }
    }

    fn end_row(&mut self, line: usize, first: usize) -> usize {
        self.rows.extend(
            (first < self.cells.len()).then_some(Row { line, cells: first..self.cells.len() }),
        );
        self.cells.len()
    }

    /// Labels count up or down by one, and repeat numbers of the tour; so does a line that gives
    /// the size. A grid without repeated numbers has neither.
    fn drop_labels(&mut self) {
        let numbers = |table: &Self, row: &Row| -> Vec<u32> {
            table.cells(row).iter().copied().filter(|&cell| cell <= HUGE).collect()
        };
        for from_top in [true, true, false] {
            let mut filled = (0..self.rows.len()).filter(|&row| !self.is_blank(&self.rows[row]));
            let mut next = || if from_top { filled.next() } else { filled.next_back() };
            let Some((outer, inner)) = next().zip(next()) else { return };
            let [labels, beside] = [outer, inner].map(|row| numbers(self, &self.rows[row]));
            let is_heading = from_top
                && labels.len() <= 2
                && beside.len() > 2
                && self.rows[outer].cells.len() <= 2;
            if (is_heading || counts(&labels))
                && self.repeats() >= labels.len().saturating_sub(1).max(1)
            {
                self.rows.remove(outer);
            }
        }
        for from_left in [true, false] {
            let place = |table: &Self, row: &Row| {
                let mut places = row.cells.clone().filter(|&place| table.cells[place] != HOLE);
                if from_left { places.next() } else { places.next_back() }
            };
            let places: Vec<_> = self.rows.iter().filter_map(|row| place(self, row)).collect();
            let labels: Vec<_> = places.iter().map(|&place| self.cells[place]).collect();
            if counts(&labels) && self.repeats() + 1 >= labels.len() {
                places.into_iter().for_each(|place| self.cells[place] = HOLE);
            }
        }
    }

    /// How many cells repeat the number of another.
    fn repeats(&self) -> usize {
        let mut is_seen = vec![false; self.cells.len() + 1];
        let cells = self.rows.iter().flat_map(|row| self.cells(row));
        cells
            .filter(|&&cell| {
                is_seen.get_mut(cell as usize).is_some_and(|seen| std::mem::replace(seen, true))
            })
            .count()
    }

    /// Between blanks, nothing shows where a short row lacks its cells.
    fn require_even_rows(&self) -> Result<(), ReadError> {
        let mut rows = self.rows.iter().filter(|row| !self.is_separated && !self.is_blank(row));
        let Some(first) = rows.next() else { return Ok(()) };
        match rows.find(|row| row.cells.len() != first.cells.len()) {
            Some(row) => Err(ReadError::Ragged {
                line: row.line,
                cells: row.cells.len(),
                first_line: first.line,
                wanted: first.cells.len(),
            }),
            None => Ok(()),
        }
    }
}

fn counts(labels: &[u32]) -> bool {
    let steps_by =
        |change| labels.windows(2).all(|pair| pair[0].checked_add_signed(change) == Some(pair[1]));
    labels.len() > 1
        && labels.iter().min().is_some_and(|&least| least <= 1)
        && (steps_by(1) || steps_by(-1))
}

fn shares_a_cell(line: &str, separator: u8) -> bool {
    let mut numbers = 0;
    tokens(line).any(|token| {
        numbers = match token {
            Token::Number(_) => numbers + 1,
            Token::Separator(byte) if byte == separator || byte == b'|' => 0,
            Token::Open | Token::Close => 0,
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
            Token::Separator(_) => {}
            _ => cells = cells.map(|cells| cells + 1),
        }
        false
    };
    tokens.filter(ends_row).take(2).count()
}
