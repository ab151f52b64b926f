//! The lines that hold values, and the part of each that is data.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::ReadError;
use super::tokens::{Token, numbers, spans, tokens};

const OPENERS: [char; 3] = ['(', '[', '{'];
const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

/// On shorter lines, a number before the rest is left for the grid to know as a label.
const LONGEST_LABELLED_ROW: usize = 12;

/// A stretch of a text. Lines count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lines {
    pub first: usize,
    pub last: usize,
}

/// One line, or the several that a bracket spans.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub lines: Lines,
    /// The empty lines, ruled lines and notes without values just before it.
    pub gap: usize,
    pub text: &'a str,
    pub counts: Counts,
    /// The longest stretch without words, after its label.
    pub data: &'a str,
    /// The cells or squares in `data`.
    pub values: usize,
    /// Whether a word stands where a cell would.
    pub is_damaged: bool,
    /// This is the same for lines with the same words.
    wording: u64,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub numbers: usize,
    pub squares: usize,
    pub signs: usize,
    /// They are among the signs.
    pub negatives: usize,
    pub separators: usize,
    pub words: usize,
}

/// Lines of one shape have the same words, and the same count of values if those are few.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    wording: u64,
    squares: usize,
    cells: usize,
}

#[derive(Clone)]
pub struct LineReader<'a> {
    rest: &'a str,
    lines_read: usize,
}

impl Lines {
    pub fn single(line: usize) -> Self {
        Self { first: line, last: line }
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.to(other) == self
    }

    pub(super) fn to(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

impl<'a> LineReader<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { rest: text, lines_read: first_line - 1 }
    }

    /// Where a line ends with a bracket open, it goes on until that closes.
    fn take_line(&mut self) -> Result<(&'a str, Lines), ReadError> {
        let end_of_line =
            |from: usize| self.rest[from..].find('\n').map_or(self.rest.len(), |at| from + at);
        let (mut from, mut end) = (0, end_of_line(0));
        while let Some(inside) = open_bracket(&self.rest[from..end]) {
            match self.rest[end..].find(BRACKETS).map(|at| end + at) {
                Some(next) if !self.rest[next..].starts_with(OPENERS) => {
                    from = next;
                    end = end_of_line(next);
                }
                None if tokens(inside).any(|token| token.number().is_some()) => {
                    let line = self.lines_read + self.rest[..end].lines().count();
                    return Err(ReadError::Unclosed { line });
                }
                _ => break,
            }
        }
        let (text, first) = (&self.rest[..end], self.lines_read + 1);
        self.lines_read = first + self.rest[..from].matches('\n').count();
        self.rest = self.rest.get(end + 1..).unwrap_or("");
        Ok((text, Lines { first, last: self.lines_read }))
    }
}

impl<'a> Iterator for LineReader<'a> {
    type Item = Result<Line<'a>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let after = self.lines_read;
        loop {
            let empty = self.rest.bytes().take_while(|&byte| byte == b'\n').count();
            self.rest = &self.rest[empty..];
            self.lines_read += empty;
            if self.rest.is_empty() {
                return None;
            }
            match self.take_line() {
                Ok((text, lines)) => {
                    if let Some(line) = Line::new(text, lines, lines.first - after - 1) {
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

/// What follows the last bracket, if that opens and no words follow.
fn open_bracket(line: &str) -> Option<&str> {
    let at = line.bytes().rposition(|byte| BRACKETS.contains(&byte.into()))?;
    let inside = line[at..].strip_prefix(OPENERS)?;
    tokens(inside).all(|token| token != Token::Word).then_some(inside)
}

impl<'a> Line<'a> {
    /// `None` if it holds nothing that could belong to a tour.
    fn new(text: &'a str, lines: Lines, gap: usize) -> Option<Self> {
        let mut counts = Counts::of(text);
        if counts.numbers + counts.negatives + counts.squares == 0 && !is_row_of_signs(text, counts)
        {
            return None;
        }
        // Among many numbers, something like `a1` is a word.
        if counts.numbers > 2 * counts.squares + 2 * counts.words.min(1) {
            counts.words += std::mem::take(&mut counts.squares);
        }
        let values =
            if counts.squares > 0 { counts.squares } else { counts.numbers + counts.signs };
        let line =
            Self { lines, gap, text, counts, data: text, values, is_damaged: false, wording: 0 };
        Some(if counts.words == 0 { line } else { line.without_words() }.without_item_number())
    }

    pub fn shape(&self) -> Shape {
        let Counts { numbers, squares, signs, .. } = self.counts;
        Shape { wording: self.wording, squares: squares.min(8), cells: (numbers + signs).min(8) }
    }

    /// Whether the same statement of a program could have printed both.
    pub fn is_like(&self, other: &Self) -> bool {
        let look = |it: &Self| (it.shape(), it.counts.separators, it.text.contains(OPENERS));
        look(self) == look(other)
    }

    /// Whether it begins as a line of a list does, whatever words follow: `c5, END`.
    pub fn begins_with_item(&self) -> bool {
        let mut tokens = tokens(self.text);
        matches!(
            (tokens.next(), tokens.next()),
            (Some(Token::Chess(..)), Some(Token::Separator(_)))
        )
    }

    /// Whether its cells stand in groups, as those of grids side by side do.
    pub fn has_gutter(&self) -> bool {
        let cells = Vec::from_iter(spans(self.data).filter(|it| it.0.is_cell()).map(|it| it.1));
        let gaps = || cells.windows(2).map(|two| two[1].start - two[0].end);
        (1..=self.values / 3).contains(&self.counts.separators)
            || gaps().max() > gaps().min().map(|least| least + 4)
    }

    /// A 0 may stand on any number of squares, and so says nothing.
    pub fn steps(self) -> impl Iterator<Item = u32> {
        numbers(self.data).filter(|&number| number > 0)
    }

    /// Whether it could be a row of a board, whose signs may stand with no blank between them.
    pub fn is_drawn(&self) -> bool {
        !self.data.contains(|character| ('2'..='9').contains(&character))
    }

    /// The widths of the rows of one grid can be compared.
    pub fn width(&self) -> usize {
        if self.counts.separators > 0 { self.counts.separators + 1 } else { self.values }
    }

    pub fn has_words(&self) -> bool {
        self.counts.words > 0
    }

    fn is_value(&self, token: Token<'_>) -> bool {
        if self.counts.squares > 0 { matches!(token, Token::Chess(..)) } else { token.is_cell() }
    }

    fn without_words(self) -> Self {
        let mut wording = DefaultHasher::new();
        let (mut longest, mut from, mut values) = ((0, 0..0), 0, 0);
        let the_end = (Token::Stamp, self.text.len()..self.text.len());
        for (token, span) in spans(self.text).chain([the_end]) {
            if self.is_value(token) {
                values += 1;
            } else if matches!(token, Token::Word | Token::Stamp | Token::Chess(..)) {
                if token == Token::Word {
                    self.text[span.clone()].hash(&mut wording);
                }
                if values >= longest.0 {
                    longest = (values, from..span.start);
                }
                from = span.end;
                values = 0;
            }
        }
        Self { wording: wording.finish(), ..self.narrowed_to(longest.1, longest.0) }
    }

    /// `(3)`, `3.` or `3:` before a long run of numbers, which are not set off like that.
    fn without_item_number(self) -> Self {
        const ENDS: [char; 4] = [')', ']', '.', ':'];
        let (head, rest) = self.data.trim_start().split_once(' ').unwrap_or_default();
        let number = head.strip_suffix(ENDS).map(|it| it.trim_start_matches(['(', '[', '#']));
        let is_numbered = self.values > LONGEST_LABELLED_ROW
            && self.counts.squares == 0
            && number.is_some_and(|number| number.parse::<u32>().is_ok())
            && head.rfind(ENDS).is_some_and(|at| !rest.contains(&head[at..]));
        if is_numbered { Self { data: rest, values: self.values - 1, ..self } } else { self }
    }

    /// `Row 1: 7 24 13` and `Tour from a1: a1 b3 c5` are data after their colons.
    fn narrowed_to(self, stretch: Range<usize>, values: usize) -> Self {
        let data = &self.text[stretch.clone()];
        let values_in = |text| tokens(text).filter(|&token| self.is_value(token)).count();
        let colon = spans(data).take(8).find(|(token, _)| *token == Token::Colon);
        let label = colon.map(|(_, colon)| (colon.end, values_in(&data[..colon.start])));
        let label = label.filter(|&(_, held)| stretch.start > 0 && held <= 2 && held < values);
        // A logger sets its stamp off with a dash.
        let dash = (stretch.start > 0 && data.starts_with(" - ")).then_some((2, 1));
        let label = label.or(dash.filter(|_| self.counts.squares == 0));
        let (end_of_label, held) = label.unwrap_or_default();

        let is_separator = |token| matches!(token, Some(Token::Separator(b',' | b';' | b'|')));
        let (before, after) = (&self.text[..stretch.start], &self.text[stretch.end..]);
        let has_cell = |text| tokens(text).any(|token| token.number().is_some());
        let follows_cell =
            || (has_cell(before) && !before.ends_with('?')) || is_separator(tokens(data).next());
        let is_left_open = || is_separator(tokens(data).last()) && !data.contains([']', '}']);
        let is_damaged = (label.is_none() && !before.is_empty() && follows_cell())
            || (!after.is_empty() && is_left_open());
        Self { data: &data[end_of_label..], values: values - held, is_damaged, ..self }
    }
}

impl Counts {
    fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for token in tokens(text) {
            match token {
                Token::Number(_) => counts.numbers += 1,
                Token::Chess(..) => counts.squares += 1,
                Token::Hole | Token::Unreached => counts.signs += 1,
                Token::Negative(_) => counts.negatives += 1,
                Token::Separator(_) => counts.separators += 1,
                Token::Word | Token::Stamp => counts.words += 1,
                _ => {}
            }
        }
        Self { signs: counts.signs + counts.negatives, ..counts }
    }
}

/// Whether it is cells without a number, as against a ruled line, a line of labels or a sentence.
fn is_row_of_signs(text: &str, counts: Counts) -> bool {
    let is_ruled = text.contains('+')
        || text.contains("--")
        || text.contains("___")
        || (counts.signs == 1 && counts.separators == 0 && text.trim().len() > 2)
        || (counts.signs == 0 && text.contains(BRACKETS));
    // A logger's stamp may stand before a row, but a sentence has more words than signs.
    let has_cells =
        counts.signs > 2 * counts.words || (counts.words == 0 && text.contains([',', ';', '\t']));
    has_cells
        && !is_ruled
        && tokens(text).filter(|&token| token == Token::Letter).count() <= counts.signs.min(2)
}
