//! The lexer: cuts a line into numbers, squares, signs, punctuation and words.

use std::ops::Range;

/// Numbers too large for any board all count as this one. It fits an `i32`, and leaves room above
/// it for the cells of a table that are no numbers.
pub const HUGE: u32 = 2_000_000_000;

/// The most letters in a chess square. Longer runs before a digit are words: `solution1`.
const MOST_SQUARE_LETTERS: usize = 6;

/// Before `:` or `=`, more letters than this make a label and no square: `step1:`.
const MOST_SQUARE_LETTERS_IN_LABEL: usize = 2;

/// The longest number in quotation marks whose commas are understood.
const LONGEST_GROUPED_NUMBER: usize = "1,000,000".len();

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
    /// An opening bracket of any kind.
    Open,
    /// A closing bracket of any kind.
    Close,
    /// `:` or `=`, which ends a label.
    Colon,
    /// A line break inside a bracket that goes on over several lines, or TeX's `\\`.
    LineEnd,
    /// A single letter, such as labels a row or a column.
    Letter,
    /// Anything that belongs to a sentence.
    Word,
    /// A date, a time or a measure: a word that differs from line to line.
    Stamp,
}

impl Token<'_> {
    /// Whether the token can fill a cell of a grid.
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Number(_) | Self::Negative(_) | Self::Hole | Self::Unreached)
    }

    /// The value of a number without a minus sign.
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// The value of a number with or without a minus sign.
    pub fn signed(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number.cast_signed()),
            Self::Negative(number) => Some(-number.cast_signed()),
            _ => None,
        }
    }
}

/// The tokens of `line`, each with its range of bytes. Blanks, quotation marks and arrows are left
/// out.
pub fn spans(line: &str) -> impl Iterator<Item = (Token<'_>, Range<usize>)> {
    let bytes = line.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end_of_run(bytes, end, |&byte| byte == b' ');
            let (token, length) = first_token(&bytes[start..])?;
            end = start + length;
            if let Some(token) = token {
                return Some((token, start..end));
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

/// The token that `bytes` begin with, and its length. Decoration has a length but no token. `None`
/// if there are no bytes.
#[inline]
fn first_token(bytes: &[u8]) -> Option<(Option<Token<'_>>, usize)> {
    let decoration = |length: usize| Some((None, length));
    let (token, length) = match *bytes {
        [] => return None,
        [b'0'..=b'9', ..] => starting_with_digit(bytes),
        // `a-1` is what a program prints for a rank below the first.
        [b'a'..=b'j', b'-', b'1' | b'2', ..] => (Token::Chess(&bytes[..1], 0), 3),
        // `@3` is what it prints for the file before `A`. A second backtick would close a
        // quotation.
        [file @ (b'`' | b'@'), b'0'..=b'9', ..] if !bytes[1..].contains(&file) => {
            let end = end_of_run(bytes, 1, u8::is_ascii_digit);
            (Token::Chess(&[], value_of(&bytes[1..end])), end)
        }
        [b'a'..=b'z' | b'A'..=b'Z', ..] => starting_with_letter(bytes),
        // A spreadsheet's error, such as `#DIV/0!`. The letters end before X, which is a sign.
        [b'#', b'A'..=b'W', ..] => {
            (Token::Word, end_of_run(bytes, 0, |byte| !b" ,;|\t\n".contains(byte)))
        }
        // The `#` of `#1` is no hole.
        [b'#', b'0'..=b'9', ..] => return decoration(1),
        [b'-', b'0'..=b'9', ..] => starting_with_minus(bytes),
        // A sign may be repeated to fill its cell. Before `>` it is the shaft of an arrow.
        [sign @ (b'-' | b'#' | b'_' | b'.'), ..] => {
            let end = end_of_run(bytes, 0, |&byte| byte == sign);
            if bytes.get(end) == Some(&b'>') {
                return decoration(end);
            }
            let token = if sign == b'.' { Token::Unreached } else { Token::Hole };
            (token, end)
        }
        [separator @ (b',' | b';' | b'|' | b'\t'), ..] => (Token::Separator(separator), 1),
        // A table in TeX: `1 & 4 & 7 \\ \hline`. HTML's `&nbsp;` is a word.
        [b'&', ..] if !bytes.get(1).is_some_and(u8::is_ascii_lowercase) => {
            (Token::Separator(b';'), 1)
        }
        [b'\\', b'\\', ..] => (Token::LineEnd, 2),
        [b'\\', b'a'..=b'z', ..] => {
            return decoration(end_of_run(bytes, 1, u8::is_ascii_alphabetic));
        }
        [b'(' | b'[' | b'{', ..] => (Token::Open, 1),
        [b')' | b']' | b'}', ..] => (Token::Close, 1),
        [b'=', b'>', ..] | [b'<', b'-', ..] => return decoration(2),
        [b':' | b'=', ..] => (Token::Colon, 1),
        [b'\n', ..] => (Token::LineEnd, 1),
        [b'"', ..] if let Some((number, length)) = quoted_thousands(bytes) => {
            (Token::Number(number), length)
        }
        [b'"' | b'\'' | b'<' | b'>' | b'+' | b'*' | b'`' | b'~' | b'/' | b'$', ..] => {
            return decoration(1);
        }
        _ => word(bytes),
    };
    Some((Some(token), length))
}

/// The index of the first byte at or after `from` for which `is_part` fails, or else the length.
#[inline]
fn end_of_run(bytes: &[u8], from: usize, is_part: impl Fn(&u8) -> bool) -> usize {
    from + bytes[from..].iter().take_while(|byte| is_part(byte)).count()
}

/// A word ends before a digit, since Chinese sets no blank there.
fn word(bytes: &[u8]) -> (Token<'_>, usize) {
    let ends_word = |byte: &u8| byte.is_ascii_digit() || b" ,;|\t\n()[]{}:=\"".contains(byte);
    (Token::Word, end_of_run(bytes, 1, |byte| !ends_word(byte)))
}

/// A chess square, the sign `x`, a single letter or a word.
fn starting_with_letter(bytes: &[u8]) -> (Token<'_>, usize) {
    let letter_count = end_of_run(bytes, 0, u8::is_ascii_alphabetic);
    let letters = &bytes[..letter_count];
    let end = end_of_run(bytes, letter_count, u8::is_ascii_digit);
    let has_digits = end > letter_count;

    // `x = 3` assigns, and `a1 => b3` does not.
    let is_assigned = matches!(bytes[end..].trim_ascii_start(), [b'=', next, ..] if *next != b'>');
    let is_label = is_assigned || bytes.get(end) == Some(&b':');
    // `Test1` is a name, but `Nb3` is a knight's move.
    let is_capitalised = matches!(letters, [b'A'..=b'M' | b'O'..=b'Z', b'a'..=b'z', ..]);
    let is_name = letter_count > MOST_SQUARE_LETTERS
        || is_capitalised
        || (is_label && letter_count > MOST_SQUARE_LETTERS_IN_LABEL);

    if has_digits && !is_name {
        (Token::Chess(letters, value_of(&bytes[letter_count..end])), end)
    } else if !is_label && letters.iter().all(|letter| letter.eq_ignore_ascii_case(&b'x')) {
        (Token::Unreached, letter_count)
    } else if letter_count == 1 && !is_assigned {
        (Token::Letter, 1)
    } else {
        word(bytes)
    }
}

/// A number or a stamp.
#[inline]
fn starting_with_digit(bytes: &[u8]) -> (Token<'_>, usize) {
    let digit_count = end_of_run(bytes, 0, u8::is_ascii_digit);
    let number = Token::Number(value_of(&bytes[..digit_count]));
    match bytes[digit_count..] {
        // The commonest case comes first, for speed.
        [b' ' | b',', ..] => (number, digit_count),
        [joiner @ (b'-' | b':' | b'/' | b'.'), b'0'..=b'9', ..]
            if let Some(length) = date_or_time(bytes, digit_count, joiner) =>
        {
            (Token::Stamp, length)
        }
        [b'.', b'0'..=b'9', ..] | [b'e' | b'E', b'+', ..] => real_number(bytes),
        // `8x8`, `2nd`, `15ms`.
        [next, ..] if next.is_ascii_alphabetic() => {
            (Token::Stamp, end_of_run(bytes, 0, u8::is_ascii_alphanumeric))
        }
        // The full stop of `1.` and the dash of `2-3` go with the number, or they would be signs.
        [b'.', ..] | [b'-', b'0'..=b'9', ..] => (number, digit_count + 1),
        _ => (number, digit_count),
    }
}

/// A whole number that is written as a real one: `12.0`, or `1.2e+01` as NumPy saves it. Any other,
/// such as `0.25`, is a measure.
fn real_number(bytes: &[u8]) -> (Token<'_>, usize) {
    let length = end_of_run(bytes, 0, |byte| byte.is_ascii_digit() || b".eE+".contains(byte));
    let real = str::from_utf8(&bytes[..length]).ok().and_then(|text| text.parse::<f64>().ok());
    match real {
        Some(real) if real.fract() == 0.0 => (Token::Number(real.min(HUGE.into()) as u32), length),
        _ => (Token::Stamp, length),
    }
}

/// The length of exactly three numbers with `joiner` between them: `2026-01-05`, or `09:30:12,250`
/// with its milliseconds. The first number ends at `first_end`.
fn date_or_time(bytes: &[u8], first_end: usize, joiner: u8) -> Option<usize> {
    let end_of_number_after = |sign: u8, from: usize| {
        let goes_on =
            bytes.get(from) == Some(&sign) && bytes.get(from + 1).is_some_and(u8::is_ascii_digit);
        if goes_on { Some(end_of_run(bytes, from + 1, u8::is_ascii_digit)) } else { None }
    };
    let second_end = end_of_number_after(joiner, first_end)?;
    let third_end = end_of_number_after(joiner, second_end)?;
    // `1-4-7-10` is a row.
    if end_of_number_after(joiner, third_end).is_some() {
        return None;
    }
    let fraction_end =
        end_of_number_after(b'.', third_end).or(end_of_number_after(b',', third_end));
    if joiner == b':' && fraction_end.is_some() {
        return fraction_end;
    }
    Some(third_end)
}

/// A negative number, or a stamp. Dashes on both sides, as in `-1-`, only mark the start.
fn starting_with_minus(bytes: &[u8]) -> (Token<'_>, usize) {
    let (token, length) = starting_with_digit(&bytes[1..]);
    let end = 1 + length;
    match token {
        Token::Number(_) if bytes.get(end) == Some(&b'-') => (token, end + 1),
        Token::Number(number) => (Token::Negative(number), end),
        _ => (Token::Stamp, end),
    }
}

/// The value and the length of `"1,024"`, as a spreadsheet saves a number that it shows in groups.
fn quoted_thousands(bytes: &[u8]) -> Option<(u32, usize)> {
    let after_quote = &bytes[1..];
    let length =
        after_quote.iter().take(LONGEST_GROUPED_NUMBER + 1).position(|&byte| byte == b'"')?;
    let mut digits = Vec::new();
    for (index, group) in after_quote[..length].split(|&byte| byte == b',').enumerate() {
        let allowed_lengths = if index == 0 { 1..=3 } else { 3..=3 };
        if !allowed_lengths.contains(&group.len()) || !group.iter().all(u8::is_ascii_digit) {
            return None;
        }
        digits.extend_from_slice(group);
    }
    Some((value_of(&digits), length + 2))
}

/// The number that `digits` spell, up to [`HUGE`].
fn value_of(digits: &[u8]) -> u32 {
    let mut value = 0;
    for digit in digits {
        value = (10 * value + u64::from(digit - b'0')).min(HUGE.into());
    }
    value as u32
}
