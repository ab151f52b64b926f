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
    /// From 0, at the top or, for a rank, at the bottom.
    row: u32,
    col: u32,
    is_rank: bool,
}

impl SquareName {
    /// Reads `row,column` from the top left, counted as the current [`Naming`] does, or a chess square.
    pub fn parse(text: &str) -> Result<Self, BadInput> {
        let (plain, origin) = (normalise(text), Naming::current().origin());
        let (row, col, is_rank) = match (parse_pair(&plain), parse_chess(&plain)) {
            (Some((row, col)), _) if row.min(col) < origin => {
                return Err(BadInput::CountsFromZero(text.trim().into()));
            }
            (Some((row, col)), _) => (row - origin, col - origin, false),
            (None, Some((file, rank))) => (rank.wrapping_sub(1), file - 1, true),
            (None, None) => return Err(BadInput::NotASquare(text.into())),
        };
        Ok(Self { text: text.trim().into(), row, col, is_rank })
    }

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
    fn words(text: &str) -> Vec<&str> {
        let is_gap = |c: char| c.is_whitespace() || ",;()[]{}".contains(c);
        text.split(is_gap).filter(|word| !word.is_empty()).collect()
    }
    let plain = normalise(text).replace('−', "-");
    // An array's name, type and length are no part of it.
    let stretches = plain.split(['(', ')', '[', ']', '{', '}', ';', '\n']).map(words);
    let is_array =
        |words: &Vec<&str>| words.len() > 2 && words.iter().all(|word| word.parse::<i64>().is_ok());
    let moves = leaper.textbook_leaps().len();
    let pairs = match &Vec::from_iter(stretches.filter(is_array))[..] {
        [downs, rights] if downs.len() == moves && rights.len() == moves => {
            Some(downs.iter().zip(rights).flat_map(|(&down, &right)| [down, right]).collect())
        }
        _ => None,
    };
    let read = |words: Vec<&str>| {
        let leap = |pair: &[&str]| {
            Some(Leap { down: pair[0].parse().ok()?, right: pair.get(1)?.parse().ok()? })
        };
        let checked = |pair: &[&str]| leap(pair).ok_or_else(|| BadInput::NotAMove(pair.join(",")));
        let order = words.chunks(2).map(checked).collect::<Result<Vec<_>, _>>()?;
        leaper.check_order(&order).map(|()| order)
    };
    // Pairs on two lines look like two arrays, but only brackets say so for certain.
    match pairs {
        Some(pairs) if plain.contains(['(', '[', '{']) => read(pairs),
        Some(pairs) => read(words(&plain)).or_else(|_| read(pairs)),
        None => read(words(&plain)),
    }
}

pub fn order_text(order: &[Leap]) -> String {
    order.iter().map(Leap::to_string).collect::<Vec<_>>().join(" ")
}

/// A whole number. One too large to hold becomes the largest, which every limit then refuses.
pub fn parse_count(text: &str) -> Option<u32> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX / 2))
}

/// A side may be grouped as the program itself writes it: `1,000,000`.
fn parse_side(text: &str) -> Option<u32> {
    let grouped = text.trim().split(',').skip(1).all(|group| group.len() == 3);
    grouped.then(|| parse_count(&text.replace(',', "")))?
}

fn parse_pair(text: &str) -> Option<(u32, u32)> {
    let bare =
        text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text).trim();
    let (first, second) = bare.split_once(',').or_else(|| bare.split_once(' '))?;
    Some((parse_count(first)?, parse_count(second)?))
}

/// File and rank, both from 1.
fn parse_chess(text: &str) -> Option<(u32, u32)> {
    let (letters, digits) = text.split_at(text.find(|c: char| !c.is_ascii_lowercase())?);
    let file = parse_column_letters(letters.as_bytes());
    (file > 0).then_some((file, parse_count(digits)?))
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

/// In the current [`Naming`]. A square below the first rank has no name in chess, and gets a pair.
pub fn square_name(square: Square, size: Size) -> String {
    let naming = Naming::current();
    let [row, col] =
        [square.row, square.col].map(|line| u64::from(line) + u64::from(naming.origin()));
    match (naming, size.rows.checked_sub(square.row)) {
        (Naming::Chess, Some(rank @ 1..)) => format!("{}{rank}", column_letters(square.col)),
        (Naming::Chess, _) => format!("{row},{col}"),
        _ => format!("({row},{col})"),
    }
}

impl Naming {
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
        let (row, col) = (square.row.wrapping_add(corner.row), square.col.wrapping_add(corner.col));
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
