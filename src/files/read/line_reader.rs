//! Cuts a text into the lines that hold values. A bracket that is left open joins several into one.

use super::ReadError;
use super::lines::{BRACKETS, Line, Lines, OPENING_BRACKETS};
use super::tokens::{Token, tokens};

/// An iterator over the lines that hold values. It is cheap to clone, which is how later steps look
/// ahead.
#[derive(Clone)]
pub struct LineReader<'a> {
    rest: &'a str,
    lines_read: usize,
}

impl<'a> LineReader<'a> {
    /// `first_line` is the number of the line on which `text` begins, counted from 1.
    pub fn new(text: &'a str, first_line: usize) -> Self {
        debug_assert!(first_line >= 1);
        Self { rest: text, lines_read: first_line - 1 }
    }

    fn skip_empty_lines(&mut self) {
        let count = self.rest.bytes().take_while(|&byte| byte == b'\n').count();
        self.rest = &self.rest[count..];
        self.lines_read += count;
    }

    fn end_of_line(&self, from: usize) -> usize {
        self.rest[from..].find('\n').map_or(self.rest.len(), |offset| from + offset)
    }

    /// Takes the next line. If it ends inside an innermost bracket, it goes on until that closes:
    /// `(0, 0), (2, ⏎ 1)`.
    fn take_line(&mut self) -> Result<(&'a str, Lines), ReadError> {
        // `tail` is the part of the last line that has not been searched for an open bracket.
        let mut tail = 0..self.end_of_line(0);
        while let Some(inside) = after_open_bracket(&self.rest[tail.clone()]) {
            let Some(offset) = self.rest[tail.end..].find(BRACKETS) else {
                if tokens(inside).any(|token| token.number().is_some()) {
                    let line = self.lines_read + self.rest[..tail.end].lines().count();
                    return Err(ReadError::Unclosed { line });
                }
                break;
            };
            let next_bracket = tail.end + offset;
            // An outer bracket joins no lines: `[ ⏎ [1, 4, 7]`.
            if self.rest[next_bracket..].starts_with(OPENING_BRACKETS) {
                break;
            }
            tail = next_bracket..self.end_of_line(next_bracket);
        }
        let text = &self.rest[..tail.end];
        let first = self.lines_read + 1;
        let last = first + self.rest[..tail.start].matches('\n').count();
        self.lines_read = last;
        // The last line may have no line break.
        self.rest = self.rest.get(tail.end + 1..).unwrap_or("");
        Ok((text, Lines { first, last }))
    }
}

impl<'a> Iterator for LineReader<'a> {
    type Item = Result<Line<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let previous_line = self.lines_read;
        loop {
            self.skip_empty_lines();
            if self.rest.is_empty() {
                return None;
            }
            match self.take_line() {
                Ok((text, lines)) => {
                    let gap = lines.first - previous_line - 1;
                    if let Some(line) = Line::new(text, lines, gap) {
                        return Some(Ok(line));
                    }
                }
                Err(error) => {
                    self.rest = "";
                    return Some(Err(error));
                }
            }
        }
    }
}

/// What follows the last bracket of `line`, if that bracket opens and no word follows it.
fn after_open_bracket(line: &str) -> Option<&str> {
    let last_bracket = line.bytes().rposition(|byte| BRACKETS.contains(&byte.into()))?;
    let inside = line[last_bracket..].strip_prefix(OPENING_BRACKETS)?;
    if tokens(inside).any(|token| token == Token::Word) {
        return None;
    }
    Some(inside)
}
