//! Cuts a tour's text into numbers, squares and punctuation, and sets its notes aside.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::{ReadError, numbered_lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(u32),
    /// A number with a full stop or colon after it: in a list a move number.
    Ordinal(u32),
    /// A chess square's letters and rank.
    Chess(&'a [u8], u32),
    /// `-`, `.` or `#`.
    Hole,
    /// `-1`, which many programs leave on the squares that they did not reach.
    Unvisited,
    /// `,`, `;`, `|` or a tab.
    Separator(u8),
    Open,
    Close,
    /// Anything that belongs to a sentence.
    Word,
}

/// The lines that hold the tour, with their numbers.
pub fn data_lines(text: &str) -> Result<Vec<(usize, Cow<'_, str>)>, ReadError> {
    let (mut lines, mut note) = (Vec::new(), None);
    let mut held = 0;
    for (number, line) in numbered_lines(text) {
        let line = without_label(plain(line));
        let (mut values, mut words, mut has_cells) = (0, 0, false);
        for token in tokens(&line) {
            match token {
                Token::Number(_) | Token::Ordinal(_) | Token::Chess(..) => values += 1,
                Token::Hole | Token::Unvisited | Token::Separator(b',' | b';' | b'\t') => {
                    has_cells = true
                }
                Token::Word => words += 1,
                _ => {}
            }
        }
        let has_values = values > 0;
        let is_border = !has_values
            && (line.contains("--") || line.contains('+') || line.contains(char::is_alphabetic));
        if words > 0 && values > 2 * words {
            // A row with a slip in it, which must not pass for a title.
            return Err(ReadError::Interrupted { line: number });
        } else if words > 0 {
            note = note.or(Some(number).filter(|_| held > 0));
        } else if has_values {
            if let Some(line) = note {
                return Err(ReadError::Interrupted { line });
            }
            held += 1;
            lines.push((number, line));
        } else if has_cells && !is_border && note.is_none() {
            lines.push((number, line));
        }
    }
    if held == 0 {
        Err(if text.trim().is_empty() { ReadError::Empty } else { ReadError::NoTour })
    } else {
        Ok(lines)
    }
}

/// Folds full-width forms, box drawing, arrows and dashes into ASCII.
fn plain(line: &str) -> Cow<'_, str> {
    let fold = |character| match character {
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f0}'..='\u{27ff}' => '>',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '、' => ',',
        '·' => '.',
        other => other,
    };
    if line.is_ascii() { line.into() } else { line.nfkc().map(fold).collect() }
}

/// `Tour: a1 b3 c5` and `Step 2: b3` are data after their labels; `Start: a1` is a note.
fn without_label(line: Cow<'_, str>) -> Cow<'_, str> {
    let Some(end) =
        line.find([':', '=']).filter(|&end| tokens(&line[..end]).any(|token| token == Token::Word))
    else {
        return line;
    };
    let rest = &line[end + 1..];
    let values = tokens(rest)
        .filter(|token| matches!(token, Token::Number(_) | Token::Chess(..)))
        .take(3)
        .count();
    let is_numbered =
        tokens(&line[..end]).filter(|token| matches!(token, Token::Number(_))).count() == 1;
    if values == 3 || (values > 0 && is_numbered) { rest.to_owned().into() } else { line }
}

pub fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = line.as_bytes();
    std::iter::from_fn(move || {
        loop {
            let (token, length) = first_token(rest)?;
            rest = &rest[length..];
            if token.is_some() {
                return token;
            }
        }
    })
}

/// The token that the bytes begin with, or `None` for decoration, and its length.
#[inline]
fn first_token(bytes: &[u8]) -> Option<(Option<Token<'_>>, usize)> {
    let run = |from: usize, is_part: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| is_part(byte)).count()
    };
    let (token, length) = match *bytes.first()? {
        b'0'..=b'9' => number(bytes),
        b'a'..=b'z' | b'A'..=b'Z' => {
            let letters = run(0, u8::is_ascii_alphabetic);
            match run(letters, u8::is_ascii_digit) {
                // A single letter labels a row or a column.
                1 => return Some((None, 1)),
                end if [&b"row"[..], b"col", b"column"]
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(&bytes[..end])) =>
                {
                    return Some((None, end));
                }
                end if end == letters => (Token::Word, end),
                end => (Token::Chess(&bytes[..letters], value(&bytes[letters..end])), end),
            }
        }
        b'-' if bytes.get(1) == Some(&b'1') && run(1, u8::is_ascii_digit) == 2 => {
            (Token::Unvisited, 2)
        }
        b'-' | b'.' | b'#' => match run(0, |byte| b"-.#".contains(byte)) {
            end if bytes.get(end) == Some(&b'>') => return Some((None, end)),
            end => (Token::Hole, end),
        },
        separator @ (b',' | b';' | b'|' | b'\t') => (Token::Separator(separator), 1),
        b'(' | b'[' | b'{' => (Token::Open, 1),
        b')' | b']' | b'}' => (Token::Close, 1),
        b'"' if let Some((number, length)) = quoted_thousands(bytes) => {
            (Token::Number(number), length)
        }
        b' ' | b'"' | b'\'' | b'>' | b'=' | b'+' | b':' | b'*' | b'_' | b'`' | b'~' => {
            return Some((None, 1));
        }
        _ => (Token::Word, 1),
    };
    Some((Some(token), length))
}

fn number(bytes: &[u8]) -> (Token<'_>, usize) {
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let number = value(&bytes[..digits]);
    match &bytes[digits..] {
        // `12.0`, or `1.2e+01` as NumPy saves it.
        [b'.', b'0'..=b'9', ..] | [b'e' | b'E', b'+', ..] => {
            let length = bytes
                .iter()
                .take_while(|byte| byte.is_ascii_digit() || b".eE+".contains(byte))
                .count();
            let real =
                str::from_utf8(&bytes[..length]).ok().and_then(|text| text.parse::<f64>().ok());
            let whole =
                real.filter(|real| real.fract() == 0.0).map(|whole| whole.min(HUGE.into()) as u32);
            (whole.map_or(Token::Word, Token::Number), length)
        }
        // `8x8`, `2nd`.
        [next, ..] if next.is_ascii_alphabetic() => (Token::Word, digits),
        [b'.' | b':', ..] => (Token::Ordinal(number), digits + 1),
        // A date or a range.
        [b'-', next, ..] if next.is_ascii_digit() => (Token::Word, digits),
        _ => (Token::Number(number), digits),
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

/// Numbers too large for any board all count as the same.
pub const HUGE: u32 = 2_000_000_000;

fn value(digits: &[u8]) -> u32 {
    digits
        .iter()
        .fold(0, |value: u64, digit| (10 * value + u64::from(digit - b'0')).min(HUGE.into()))
        as u32
}
