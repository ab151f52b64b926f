//! Cuts a line into numbers, squares, signs, punctuation and words.

use std::ops::Range;

/// Numbers too large for any board all count as the same.
pub const HUGE: u32 = 2_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(u32),
    /// A chess square's letters and rank. Off the board, it may have no letters or the rank 0.
    Chess(&'a [u8], u32),
    /// `-`, `#` or `_`.
    Hole,
    /// `.` or `x`.
    Unreached,
    /// A number after a minus sign: in a grid a square not reached, and in a list off the board.
    Negative(u32),
    /// `,`, `;`, `|` or a tab. `&` counts as `;`.
    Separator(u8),
    Open,
    Close,
    /// `:` or `=`, which ends a label.
    Colon,
    /// Inside a bracket that goes on over several lines, or `\\`.
    LineEnd,
    /// One alone, as labels a row or a column.
    Letter,
    /// Anything that belongs to a sentence.
    Word,
    /// A date, a time or a measure: a word that differs from line to line.
    Stamp,
}

impl Token<'_> {
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Number(_) | Self::Negative(_) | Self::Hole | Self::Unreached)
    }

    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn signed(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number.cast_signed()),
            Self::Negative(number) => Some(-number.cast_signed()),
            _ => None,
        }
    }
}

/// Each with its bytes. Blanks, quotation marks and arrows are left out.
pub fn spans(line: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let (bytes, mut end) = (line.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            end += run(&bytes[end..], 0, |&byte| byte == b' ');
            let (token, length) = first_token(&bytes[end..])?;
            end += length;
            if let Some(token) = token {
                return Some((token, end - length..end));
            }
        }
    })
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    spans(line).map(|(token, _)| token)
}

pub fn numbers(line: &str) -> impl Iterator<Item = u32> {
    tokens(line).filter_map(Token::number)
}

pub fn signed_numbers(line: &str) -> impl Iterator<Item = i32> {
    tokens(line).filter_map(Token::signed)
}

/// The token that the bytes begin with, or `None` for decoration, and its length.
#[inline]
fn first_token(bytes: &[u8]) -> Option<(Option<Token<'_>>, usize)> {
    let (token, length) = match *bytes {
        [] => return None,
        [b'0'..=b'9', ..] => number(bytes),
        // What a program prints for a rank below the first, or a file left of the first.
        [b'a'..=b'j', b'-', b'1' | b'2', ..] => (Token::Chess(&bytes[..1], 0), 3),
        [file @ (b'`' | b'@'), b'0'..=b'9', ..] if !bytes[1..].contains(&file) => {
            let end = run(bytes, 1, u8::is_ascii_digit);
            (Token::Chess(&[], value(&bytes[1..end])), end)
        }
        [b'a'..=b'z' | b'A'..=b'Z', ..] => letters(bytes),
        // A spreadsheet's error, such as `#DIV/0!`.
        [b'#', b'A'..=b'W', ..] => (Token::Word, run(bytes, 0, |byte| !b" ,;|\t\n".contains(byte))),
        [b'#', b'0'..=b'9', ..] => return Some((None, 1)),
        [b'-', b'0'..=b'9', ..] => negative(bytes),
        [sign @ (b'-' | b'#' | b'_' | b'.'), ..] => match run(bytes, 0, |&byte| byte == sign) {
            end if bytes.get(end) == Some(&b'>') => return Some((None, end)),
            end => (if sign == b'.' { Token::Unreached } else { Token::Hole }, end),
        },
        [separator @ (b',' | b';' | b'|' | b'\t'), ..] => (Token::Separator(separator), 1),
        // A table in TeX: between cells, after a row, and a command.
        [b'&', ..] if !bytes.get(1).is_some_and(u8::is_ascii_lowercase) => {
            (Token::Separator(b';'), 1)
        }
        [b'\\', b'\\', ..] => (Token::LineEnd, 2),
        [b'\\', b'a'..=b'z', ..] => return Some((None, run(bytes, 1, u8::is_ascii_alphabetic))),
        [b'(' | b'[' | b'{', ..] => (Token::Open, 1),
        [b')' | b']' | b'}', ..] => (Token::Close, 1),
        [b'=', b'>', ..] | [b'<', b'-', ..] => return Some((None, 2)),
        [b':' | b'=', ..] => (Token::Colon, 1),
        [b'\n', ..] => (Token::LineEnd, 1),
        [b'"', ..] if let Some((number, length)) = quoted_thousands(bytes) => {
            (Token::Number(number), length)
        }
        [b'"' | b'\'' | b'<' | b'>' | b'+' | b'*' | b'`' | b'~' | b'/' | b'$', ..] => {
            return Some((None, 1));
        }
        _ => word(bytes),
    };
    Some((Some(token), length))
}

/// Where the bytes of one kind that begin at `from` end.
#[inline]
fn run(bytes: &[u8], from: usize, is_part: impl Fn(&u8) -> bool) -> usize {
    from + bytes[from..].iter().take_while(|byte| is_part(byte)).count()
}

fn word(bytes: &[u8]) -> (Token<'_>, usize) {
    let ends = |byte: &u8| byte.is_ascii_digit() || b" ,;|\t\n()[]{}:=\"".contains(byte);
    (Token::Word, run(bytes, 1, |byte| !ends(byte)))
}

fn letters(bytes: &[u8]) -> (Token<'_>, usize) {
    let count = run(bytes, 0, u8::is_ascii_alphabetic);
    let (letters, end) = (&bytes[..count], run(bytes, count, u8::is_ascii_digit));
    let is_assigned = matches!(bytes[end..].trim_ascii_start(), [b'=', next, ..] if *next != b'>');
    let is_label = is_assigned || bytes.get(end) == Some(&b':');
    // `Test1` and `step1:` are no squares.
    let is_name = count > 6
        || matches!(letters, [b'A'..=b'M' | b'O'..=b'Z', b'a'..=b'z', ..])
        || (count > 2 && is_label);
    if end > count && !is_name {
        (Token::Chess(letters, value(&bytes[count..end])), end)
    } else if !is_label && letters.iter().all(|letter| letter.eq_ignore_ascii_case(&b'x')) {
        (Token::Unreached, count)
    } else if count == 1 && !is_assigned {
        (Token::Letter, 1)
    } else {
        word(bytes)
    }
}

#[inline]
fn number(bytes: &[u8]) -> (Token<'_>, usize) {
    let digits = run(bytes, 0, u8::is_ascii_digit);
    let number = Token::Number(value(&bytes[..digits]));
    match bytes[digits..] {
        [b' ' | b',', ..] => (number, digits),
        [joiner @ (b'-' | b':' | b'/' | b'.'), b'0'..=b'9', ..]
            if let Some(length) = date_or_time(bytes, digits, joiner) =>
        {
            (Token::Stamp, length)
        }
        // `12.0`, or `1.2e+01` as NumPy saves it.
        [b'.', b'0'..=b'9', ..] | [b'e' | b'E', b'+', ..] => {
            let length = run(bytes, 0, |byte| byte.is_ascii_digit() || b".eE+".contains(byte));
            let real = str::from_utf8(&bytes[..length]).ok().and_then(|it| it.parse::<f64>().ok());
            let whole =
                real.filter(|real| real.fract() == 0.0).map(|it| it.min(HUGE.into()) as u32);
            (whole.map_or(Token::Stamp, Token::Number), length)
        }
        // `8x8`, `2nd`, `15ms`.
        [next, ..] if next.is_ascii_alphabetic() => {
            (Token::Stamp, run(bytes, 0, u8::is_ascii_alphanumeric))
        }
        // The full stop of a move number, or the dash of a pair.
        [b'.', ..] | [b'-', b'0'..=b'9', ..] => (number, digits + 1),
        _ => (number, digits),
    }
}

/// The length of exactly three numbers with one sign between them, and any milliseconds.
fn date_or_time(bytes: &[u8], first: usize, joiner: u8) -> Option<usize> {
    let group = |from: usize, sign: u8| {
        let end =
            (bytes.get(from) == Some(&sign)).then(|| run(bytes, from + 1, u8::is_ascii_digit));
        end.filter(|&end| end > from + 1)
    };
    let end = group(group(first, joiner)?, joiner).filter(|&end| group(end, joiner).is_none())?;
    let fraction = group(end, b'.').or(group(end, b',')).filter(|_| joiner == b':');
    Some(fraction.unwrap_or(end))
}

fn negative(bytes: &[u8]) -> (Token<'_>, usize) {
    let (number, length) = number(&bytes[1..]);
    match number {
        // Dashes on both sides mark the start.
        Token::Number(_) if bytes.get(length + 1) == Some(&b'-') => (number, length + 2),
        Token::Number(number) => (Token::Negative(number), length + 1),
        _ => (Token::Stamp, length + 1),
    }
}

/// `"1,024"`, as a spreadsheet saves a number that it shows in groups.
fn quoted_thousands(bytes: &[u8]) -> Option<(u32, usize)> {
    let inside = &bytes[1..1 + bytes[1..].iter().take(10).position(|&byte| byte == b'"')?];
    let mut groups = inside.split(|&byte| byte == b',').enumerate();
    let is_grouped = groups.all(|(place, group)| {
        (if place == 0 { 1..=3 } else { 3..=3 }).contains(&group.len())
            && group.iter().all(u8::is_ascii_digit)
    });
    let digits: Vec<u8> = inside.iter().copied().filter(u8::is_ascii_digit).collect();
    is_grouped.then(|| (value(&digits), inside.len() + 2))
}

fn value(digits: &[u8]) -> u32 {
    let append = |value: u64, digit: &u8| (10 * value + u64::from(digit - b'0')).min(HUGE.into());
    digits.iter().fold(0, append) as u32
}
