//! Sizes and squares as people type and read them.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

pub use super::naming::Naming;
use super::{BadInput, Leap, Leaper, Size, Square};

/// Folds full-width characters and case, so that each reader has one spelling to know.
pub fn normalise(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_lowercase()
}

/// Reads `8`, or rows by columns: `6x8`, `6×8`, `6*8`.
pub fn parse_size(text: &str) -> Result<Size, BadInput> {
    let plain = normalise(text);
    let (rows, cols) = plain.split_once(['x', '×', '*']).unwrap_or((&plain, &plain));
    match (parse_side(rows), parse_side(cols)) {
        (Some(rows), Some(cols)) => Size::new(rows, cols),
        _ => Err(BadInput::NotASize(text.into())),
    }
}

/// A square as it was typed. Which one it is may depend on a board that is not yet known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareName {
    text: String,
    /// Counted from 0: from the bottom if `is_rank`, and else from the top.
    row: u32,
    col: u32,
    is_rank: bool,
}

impl SquareName {
    /// The name by row and column from the top left.
    pub fn of(Square { row, col }: Square) -> Self {
        Self { text: format!("{},{}", row + 1, col + 1), row, col, is_rank: false }
    }

    /// Reads `row,column` from the top left, counted as the current [`Naming`] does, or a chess square.
    pub fn parse(text: &str) -> Result<Self, BadInput> {
        let plain = normalise(text);
        let typed = text.trim().to_owned();
        if let Some((row, col)) = parse_pair(&plain) {
            let origin = Naming::current().origin();
            if row < origin || col < origin {
                return Err(BadInput::CountsFromZero(typed));
            }
            return Ok(Self { text: typed, row: row - origin, col: col - origin, is_rank: false });
        }
        let Some((file, rank)) = parse_chess(&plain) else {
            return Err(BadInput::NotASquare(text.into()));
        };
        // Rank 0 wraps round to a row that is off every board.
        Ok(Self { text: typed, row: rank.wrapping_sub(1), col: file - 1, is_rank: true })
    }

    /// The square that has this name on a board of `size`.
    pub fn on(&self, size: Size) -> Result<Square, BadInput> {
        let row = if self.is_rank { (size.rows - 1).wrapping_sub(self.row) } else { self.row };
        size.require(Square::new(row, self.col))
            .map_err(|_| BadInput::OffBoard(self.text.clone(), size))
    }
}

pub fn parse_square(text: &str, size: Size) -> Result<Square, BadInput> {
    SquareName::parse(text)?.on(size)
}

/// Reads the two lengths of a leap, or the name of a piece.
pub fn parse_leaper(text: &str) -> Result<Leaper, BadInput> {
    let plain = normalise(text);
    if let Some((_, leaper)) = Leaper::NAMED.into_iter().find(|&(name, _)| name == plain) {
        return Ok(leaper);
    }
    let (a, b) = parse_pair(&plain).ok_or_else(|| BadInput::NotALeaper(text.into()))?;
    Leaper::new(a, b)
}

/// Reads changes of row and column: `2,1 1,2 -1,2 …`, or as source code has them, in brackets or
/// as two arrays, with all the changes of row in the first.
pub fn parse_order(text: &str, leaper: Leaper) -> Result<Vec<Leap>, BadInput> {
    let plain = normalise(text).replace('−', "-");
    let as_pairs = || read_order(&order_words(&plain), leaper);
    let Some(interleaved) = interleave_two_arrays(&plain, leaper.textbook_leaps().len()) else {
        return as_pairs();
    };
    // Pairs on two lines look like two arrays, but only brackets say so for certain.
    if plain.contains(['(', '[', '{']) {
        read_order(&interleaved, leaper)
    } else {
        as_pairs().or_else(|_| read_order(&interleaved, leaper))
    }
}

/// Splits a move order at spaces and punctuation.
fn order_words(text: &str) -> Vec<&str> {
    let is_gap = |c: char| c.is_whitespace() || ",;()[]{}".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty()).collect()
}

/// If `text` has exactly two arrays, of `length` numbers each, takes a number from each in turn.
fn interleave_two_arrays(text: &str, length: usize) -> Option<Vec<&str>> {
    // An array's name, type and length are no part of it, and a pair is no array.
    let is_array =
        |words: &Vec<&str>| words.len() > 2 && words.iter().all(|word| word.parse::<i64>().is_ok());
    let stretches = text.split(['(', ')', '[', ']', '{', '}', ';', '\n']);
    let arrays: Vec<Vec<&str>> = stretches.map(order_words).filter(is_array).collect();
    let [downs, rights] = &arrays[..] else { return None };
    if downs.len() != length || rights.len() != length {
        return None;
    }
    Some(downs.iter().zip(rights).flat_map(|(&down, &right)| [down, right]).collect())
}

/// Reads `words` two at a time, as a change of row and a change of column.
fn read_order(words: &[&str], leaper: Leaper) -> Result<Vec<Leap>, BadInput> {
    let mut order = Vec::new();
    for pair in words.chunks(2) {
        let leap = parse_leap(pair).ok_or_else(|| BadInput::NotAMove(pair.join(",")))?;
        order.push(leap);
    }
    leaper.check_order(&order)?;
    Ok(order)
}

fn parse_leap(pair: &[&str]) -> Option<Leap> {
    let [down, right] = pair else { return None };
    Some(Leap { down: down.parse().ok()?, right: right.parse().ok()? })
}

pub fn order_text(order: &[Leap]) -> String {
    order.iter().map(Leap::to_string).collect::<Vec<_>>().join(" ")
}

/// A whole number. One too large to hold becomes a number that every limit then refuses.
pub fn parse_count(text: &str) -> Option<u32> {
    const BEYOND_EVERY_LIMIT: u32 = u32::MAX / 2;
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(BEYOND_EVERY_LIMIT))
}

/// A side may be grouped as the program itself writes it: `1,000,000`.
fn parse_side(text: &str) -> Option<u32> {
    let commas_mark_thousands = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    if !commas_mark_thousands {
        return None;
    }
    parse_count(&text.replace(',', ""))
}

/// Reads `5,3` or `5 3`, with or without brackets.
fn parse_pair(text: &str) -> Option<(u32, u32)> {
    let in_brackets = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let bare = in_brackets.unwrap_or(text).trim();
    let (first, second) = bare.split_once(',').or_else(|| bare.split_once(' '))?;
    Some((parse_count(first)?, parse_count(second)?))
}

/// Reads `c2` as its file and its rank, both from 1.
fn parse_chess(text: &str) -> Option<(u32, u32)> {
    let end_of_letters = text.find(|c: char| !c.is_ascii_lowercase())?;
    let (letters, digits) = text.split_at(end_of_letters);
    if letters.is_empty() {
        return None;
    }
    Some((parse_column_letters(letters.as_bytes()), parse_count(digits)?))
}

/// The number of a file from 1: a…z, aa, ab….
pub fn parse_column_letters(letters: &[u8]) -> u32 {
    letters.iter().fold(0_u32, |file, letter| {
        file.saturating_mul(26).saturating_add(u32::from(letter.to_ascii_lowercase() - b'a') + 1)
    })
}

/// Appends the letters of a column, counted from 0.
pub fn push_column_letters(text: &mut Vec<u8>, col: u32) {
    if col >= 26 {
        push_column_letters(text, col / 26 - 1);
    }
    text.push(b'a' + (col % 26) as u8);
}

/// The letters of a column, counted from 0.
pub fn column_letters(col: u32) -> String {
    let mut letters = Vec::new();
    push_column_letters(&mut letters, col);
    letters.into_iter().map(char::from).collect()
}

/// The square's name in the current [`Naming`]. A square below the first rank has no name in chess,
/// and gets a pair.
pub fn square_name(square: Square, size: Size) -> String {
    Naming::current().square_name(square, size)
}

impl Naming {
    pub fn square_name(self, square: Square, size: Size) -> String {
        if self == Naming::Chess && square.row < size.rows {
            let rank = size.rows - square.row;
            return format!("{}{rank}", column_letters(square.col));
        }
        let origin = u64::from(self.origin());
        let row = u64::from(square.row) + origin;
        let col = u64::from(square.col) + origin;
        if self == Naming::Chess { format!("{row},{col}") } else { format!("({row},{col})") }
    }

    pub fn column_label(self, col: u32) -> String {
        if self == Self::Chess { column_letters(col) } else { self.column_number(col).to_string() }
    }
}

/// How a file writes its squares, so that a fault is named as its author would look for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Chess,
    /// `corner` is the row and column that the file gives the top left square.
    Pairs {
        corner: Square,
        column_first: bool,
    },
}

impl Spelling {
    pub fn name(self, square: Square, size: Size) -> String {
        let Self::Pairs { corner, column_first } = self else { return square_name(square, size) };
        let row = square.row.wrapping_add(corner.row);
        let col = square.col.wrapping_add(corner.col);
        if column_first { format!("({col}, {row})") } else { format!("({row}, {col})") }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl fmt::Display for Leap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.down, self.right)
    }
}
