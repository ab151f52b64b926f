//! A line that holds values, and the part of it that is data. In `Row 1: 7 24 13 <- best`, the data
//! is `7 24 13`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::tokens::{Token, numbers, spans, tokens};

pub const OPENING_BRACKETS: [char; 3] = ['(', '[', '{'];
pub const BRACKETS: [char; 6] = ['(', '[', '{', ')', ']', '}'];

/// The fewest values in a row of a knight's tour: `1 4 7`. A shorter line is more likely typed
/// input or a pair, such as `3 4`.
pub const SHORTEST_ROW: usize = 3;

/// A line with this many values is long: it is a row or a whole list, and no single step. Long
/// lines have one shape whatever their length, since a wrapped list has uneven lines.
pub const LONG_LINE: usize = 8;

/// A line with no more values than this keeps a number such as `3.` at its start. It is left to
/// `table/labels.rs` to tell whether that is a row label.
const LONGEST_LABELLED_ROW: usize = 12;

/// A label's colon is among this many tokens after the last word. `Tour from (1, 2):` has it sixth.
const MOST_TOKENS_IN_LABEL: usize = 8;

/// The most values before a label's colon: `Tour from (1, 2):`.
const MOST_VALUES_IN_LABEL: usize = 2;

/// How many more numbers a line with words may have beside its chess squares, as `Move 3 of 64:`
/// has.
const MOST_NUMBERS_IN_SENTENCE: usize = 2;

/// By how many bytes the gaps within one grid may differ, as in `1     2 10000`. A gap that is
/// wider still is a gutter between two grids.
const MOST_GAP_DIFFERENCE: usize = 4;

/// A range of line numbers, with both ends included. Lines count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lines {
    pub first: usize,
    pub last: usize,
}

/// One line, or the several that a bracket spans.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The numbers of the lines that `text` stands on.
    pub lines: Lines,
    /// The number of empty lines, ruled lines and notes without values just before the line.
    pub gap: usize,
    pub text: &'a str,
    /// The tokens in all of `text`.
    pub counts: TokenCounts,
    /// The longest stretch of `text` without words, after its label.
    pub data: &'a str,
    /// The number of cells or squares in `data`.
    pub value_count: usize,
    /// Whether a word stands where a cell would: `1,NaN,7,10`.
    pub is_damaged: bool,
    /// A hash of the words, without any stamps.
    wording: u64,
}

#[derive(Clone, Copy, Default)]
pub struct TokenCounts {
    /// Numbers without a minus sign.
    pub numbers: usize,
    /// Chess squares.
    pub squares: usize,
    /// Cells without a step, including the negative numbers.
    pub signs: usize,
    pub negatives: usize,
    pub separators: usize,
    /// Words and stamps.
    pub words: usize,
}

/// Lines of one shape have the same words, and the same count of values unless they are long.
/// `Step 1: (0, 0)` and `Step 2: (2, 1)` have one shape.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct LineShape {
    wording: u64,
    squares: usize,
    cells: usize,
}

/// The beginning of a stretch without words that still belongs to the words before it.
#[derive(Clone, Copy)]
struct LineLabel {
    /// The length in bytes.
    length: usize,
    /// The number of values in the label, which are no data.
    values: usize,
}

impl Lines {
    pub fn single(line: usize) -> Self {
        Self { first: line, last: line }
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }

    /// The shortest stretch that contains both.
    pub(super) fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }
}

impl<'a> Line<'a> {
    /// `None` if `text` holds nothing that could belong to a tour.
    pub fn new(text: &'a str, lines: Lines, gap: usize) -> Option<Self> {
        let mut counts = TokenCounts::of(text);
        let has_number_or_square = counts.numbers + counts.negatives + counts.squares > 0;
        if !has_number_or_square && !is_row_of_signs(text, counts) {
            return None;
        }
        if counts.are_squares_outnumbered() {
            counts.words += counts.squares;
            counts.squares = 0;
        }
        let value_count =
            if counts.squares > 0 { counts.squares } else { counts.numbers + counts.signs };
        let mut line = Self {
            lines,
            gap,
            text,
            counts,
            data: text,
            value_count,
            is_damaged: false,
            wording: 0,
        };
        if line.has_words() {
            line = line.without_words();
        }
        Some(line.without_item_number())
    }

    pub fn shape(&self) -> LineShape {
        LineShape {
            wording: self.wording,
            squares: self.counts.squares.min(LONG_LINE),
            cells: (self.counts.numbers + self.counts.signs).min(LONG_LINE),
        }
    }

    /// Whether the same statement of a program could have printed both lines.
    pub fn is_like(&self, other: &Self) -> bool {
        self.shape() == other.shape()
            && self.counts.separators == other.counts.separators
            && self.text.contains(OPENING_BRACKETS) == other.text.contains(OPENING_BRACKETS)
    }

    /// Whether the line has few enough numbers and squares to be a single step.
    pub fn is_short(&self) -> bool {
        self.counts.numbers + self.counts.squares < LONG_LINE
    }

    /// Whether the line begins as one of a list does, whatever words follow: `c5, END`.
    pub fn begins_with_item(&self) -> bool {
        let mut tokens = tokens(self.text);
        matches!(
            (tokens.next(), tokens.next()),
            (Some(Token::Chess(..)), Some(Token::Separator(_)))
        )
    }

    /// Whether the cells stand in groups, as those of grids side by side do: `1 4 7 | 1 6 3`, or
    /// the same with a wide gap.
    pub fn has_gutter(&self) -> bool {
        // A few separators among many values stand between grids, and not between cells.
        if (1..=self.value_count / SHORTEST_ROW).contains(&self.counts.separators) {
            return true;
        }
        let cells: Vec<Range<usize>> =
            spans(self.data).filter(|(token, _)| token.is_cell()).map(|(_, span)| span).collect();
        let gaps = || cells.windows(2).map(|pair| pair[1].start - pair[0].end);
        let Some(narrowest) = gaps().min() else { return false };
        gaps().any(|gap| gap > narrowest + MOST_GAP_DIFFERENCE)
    }

    /// The numbers in the data, without any 0. A 0 may stand on any number of squares, and so says
    /// nothing.
    pub fn steps(self) -> impl Iterator<Item = u32> {
        numbers(self.data).filter(|&number| number > 0)
    }

    /// Whether the line could be a row of a drawn board. Its digits are tested and not its numbers,
    /// since the signs of a board may have no blank between them: `00100`.
    pub fn may_be_drawing(&self) -> bool {
        !self.data.contains(|character| ('2'..='9').contains(&character))
    }

    /// A measure that is the same for all rows of one grid, even if some cells are blank: `6,,2`.
    pub fn width(&self) -> usize {
        if self.counts.separators > 0 { self.counts.separators + 1 } else { self.value_count }
    }

    pub fn has_words(&self) -> bool {
        self.counts.words > 0
    }

    /// On a line with chess squares, only those are values.
    fn is_value(&self, token: Token<'_>) -> bool {
        if self.counts.squares > 0 { matches!(token, Token::Chess(..)) } else { token.is_cell() }
    }

    /// Narrows the data to the stretch between words that has the most values, and hashes the
    /// words. Of two such stretches the later wins, since a label comes before its data.
    fn without_words(mut self) -> Self {
        let mut hasher = DefaultHasher::new();
        let mut longest = 0..0;
        let mut most_values = 0;
        let mut start = 0;
        let mut values = 0;
        // An empty stamp closes the last stretch.
        let end_of_text = (Token::Stamp, self.text.len()..self.text.len());
        for (token, span) in spans(self.text).chain([end_of_text]) {
            if self.is_value(token) {
                values += 1;
            } else if matches!(token, Token::Word | Token::Stamp | Token::Chess(..)) {
                if token == Token::Word {
                    self.text[span.clone()].hash(&mut hasher);
                }
                if values >= most_values {
                    most_values = values;
                    longest = start..span.start;
                }
                start = span.end;
                values = 0;
            }
        }
        self.wording = hasher.finish();
        self.narrowed_to(longest, most_values)
    }

    /// Takes as the data a `stretch` of the text that holds `values` values, less any label.
    fn narrowed_to(mut self, stretch: Range<usize>, values: usize) -> Self {
        let before = &self.text[..stretch.start];
        let after = &self.text[stretch.end..];
        let data = &self.text[stretch];
        let label = if before.is_empty() { None } else { self.label_of(data, values) };

        let has_word_for_first_cell =
            label.is_none() && !before.is_empty() && continues_cells(before, data);
        let has_word_for_last_cell = !after.is_empty() && awaits_cell(data);
        self.is_damaged = has_word_for_first_cell || has_word_for_last_cell;

        self.data = data;
        self.value_count = values;
        if let Some(label) = label {
            self.data = &data[label.length..];
            self.value_count -= label.values;
        }
        self
    }

    /// The label at the start of a `stretch` that follows a word, and holds `values` values.
    fn label_of(&self, stretch: &str, values: usize) -> Option<LineLabel> {
        // `Row 1: 7 24 13` and `Tour from a1: a1 b3 c5` are data after their colons.
        let mut first_tokens = spans(stretch).take(MOST_TOKENS_IN_LABEL);
        if let Some((_, colon)) = first_tokens.find(|(token, _)| *token == Token::Colon) {
            let before_colon = tokens(&stretch[..colon.start]);
            let in_label = before_colon.filter(|&token| self.is_value(token)).count();
            if in_label <= MOST_VALUES_IN_LABEL && in_label < values {
                return Some(LineLabel { length: colon.end, values: in_label });
            }
        }
        // The dash in `INFO - 1 4 7` belongs to the logger, and is no hole.
        if self.counts.squares == 0 && stretch.starts_with(" - ") {
            return Some(LineLabel { length: " -".len(), values: 1 });
        }
        None
    }

    /// Drops `(3)`, `3.` or `3:` before a long run of numbers that are not set off like that.
    fn without_item_number(self) -> Self {
        if self.value_count <= LONGEST_LABELLED_ROW || self.counts.squares > 0 {
            return self;
        }
        let Some((head, rest)) = self.data.trim_start().split_once(' ') else { return self };
        let Some(number) = head.strip_suffix([')', ']', '.', ':']) else { return self };
        let closing_mark = &head[number.len()..];
        let is_number = number.trim_start_matches(['(', '[', '#']).parse::<u32>().is_ok();
        if is_number && !rest.contains(closing_mark) {
            return Self { data: rest, value_count: self.value_count - 1, ..self };
        }
        self
    }
}

/// Whether `data` goes on from cells in the text `before` it: `8 oops 2 5`, or `NaN,4,7`. A number
/// before a prompt's question mark is typed input: `Size? 3 Start? 1 4 7`.
fn continues_cells(before: &str, data: &str) -> bool {
    let has_number = tokens(before).any(|token| token.number().is_some());
    (has_number && !before.ends_with('?')) || tokens(data).next().is_some_and(is_visible_separator)
}

/// Whether `data` ends in a separator that promises another cell, as before the word in `1,4,NaN`.
/// After a closed list it promises none: `[1,4,7], "ms"`.
fn awaits_cell(data: &str) -> bool {
    tokens(data).last().is_some_and(is_visible_separator) && !data.contains([']', '}'])
}

fn is_visible_separator(token: Token<'_>) -> bool {
    matches!(token, Token::Separator(b',' | b';' | b'|'))
}

impl TokenCounts {
    fn of(text: &str) -> Self {
        let mut counts = Self::default();
        for token in tokens(text) {
            match token {
                Token::Number(_) => counts.numbers += 1,
                Token::Chess(..) => counts.squares += 1,
                Token::Hole | Token::Unreached => counts.signs += 1,
                Token::Negative(_) => {
                    counts.negatives += 1;
                    counts.signs += 1;
                }
                Token::Separator(_) => counts.separators += 1,
                Token::Word | Token::Stamp => counts.words += 1,
                _ => {}
            }
        }
        counts
    }

    /// Whether there are too many numbers for a list of chess squares, which may have a pair beside
    /// each square. The `r1` in `r1 1 4 7` is then a word.
    fn are_squares_outnumbered(&self) -> bool {
        let in_sentence = if self.words > 0 { MOST_NUMBERS_IN_SENTENCE } else { 0 };
        self.numbers > 2 * self.squares + in_sentence
    }
}

/// Whether `text`, which has no number, is a row of a grid: `. . .` or `,,,`. It could also be a
/// ruled line, a line of labels or a sentence.
fn is_row_of_signs(text: &str, counts: TokenCounts) -> bool {
    // A logger's stamp may stand before a row, but a sentence has more words than signs.
    let is_mostly_signs = counts.signs > 2 * counts.words;
    let has_blank_cells = counts.words == 0 && text.contains([',', ';', '\t']);
    if !is_mostly_signs && !has_blank_cells {
        return false;
    }
    // `#####`
    let is_one_long_sign = counts.signs == 1 && counts.separators == 0 && text.trim().len() > 2;
    // `],`
    let is_bare_bracket = counts.signs == 0 && text.contains(BRACKETS);
    let is_ruled = text.contains('+') || text.contains("--") || text.contains("___");
    if is_one_long_sign || is_bare_bracket || is_ruled {
        return false;
    }
    // A row may have a letter at each end, as `a . . . a` does. `,a,b,c` labels columns.
    let letters = tokens(text).filter(|&token| token == Token::Letter).count();
    letters <= counts.signs.min(2)
}
