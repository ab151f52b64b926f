//! The squares that a line names, as in chess or as pairs of numbers.

use super::lines::{Line, OPENING_BRACKETS, SHORTEST_ROW};
use super::tokens::{HUGE, Token, numbers, spans, tokens};
use crate::board::Leaper;
use crate::board::notation::parse_column_letters;

/// How many numbers may stand outside the brackets beside a move number for each pair, as in
/// `Tour 1 of 5 5: 1. (0, 0)`.
const MOST_EXTRA_NUMBERS: usize = 3;

/// A square before its board is known: a pair as it is written, or the rank and the file of a chess
/// square, both from 1.
pub type Place = [i32; 2];

/// The places that one line names.
#[derive(Clone)]
pub struct Places {
    pub is_chess: bool,
    pub places: Vec<Place>,
    /// The number before the first place, as in `3. (1, 2)`.
    pub move_number: Option<u32>,
}

/// A rectangle of places, with both corners included.
#[derive(Clone, Copy)]
pub struct PlaceRect {
    pub least: Place,
    pub most: Place,
}

impl Places {
    /// `None` unless `line` alone shows that it names squares.
    pub fn on(line: &Line<'_>) -> Option<Self> {
        if line.counts.squares > 0 { Some(Self::chess_on(line)) } else { Self::pairs_on(line) }
    }

    fn chess_on(line: &Line<'_>) -> Self {
        // `From a1: a1 b3 c5` names its squares in its data, and `from a1 to b3` all over.
        let is_mostly_data =
            line.value_count >= SHORTEST_ROW && 2 * line.value_count > line.counts.squares;
        let mut places = chess_places(if is_mostly_data { line.data } else { line.text });
        // A table of moves may have each both in columns and written out: `1 a1 b3 a1-b3`.
        if line.counts.numbers > 0 && places.len() == 4 && places[..2] == places[2..] {
            places.truncate(2);
        }
        Self { is_chess: true, places, move_number: numbers(line.text).next() }
    }

    fn pairs_on(line: &Line<'_>) -> Option<Self> {
        let number_count = line.counts.numbers + line.counts.negatives;
        let is_mostly_data =
            line.value_count >= 2 * SHORTEST_ROW && 2 * line.value_count > number_count;
        let text = if is_mostly_data { line.data } else { line.text };
        let mut places = bracketed_pairs(text).or_else(|| unbracketed_pairs(text));
        if places.is_none() && line.has_words() {
            places = unbracketed_pairs(line.data);
        }
        let places = places?;
        let has_spare_number = number_count > 2 * places.len();
        let move_number = if has_spare_number { numbers(line.text).next() } else { None };
        Some(Self { is_chess: false, places, move_number })
    }
}

impl PlaceRect {
    /// The smallest rectangle that contains both.
    pub fn union(self, other: Self) -> Self {
        Self {
            least: [0, 1].map(|axis| self.least[axis].min(other.least[axis])),
            most: [0, 1].map(|axis| self.most[axis].max(other.most[axis])),
        }
    }

    pub fn contains(self, place: Place) -> bool {
        (0..2).all(|axis| (self.least[axis]..=self.most[axis]).contains(&place[axis]))
    }

    /// No coordinate is further from 0 than [`HUGE`], so neither the sides nor the area overflow.
    pub fn sides(self) -> [u32; 2] {
        [0, 1].map(|axis| self.most[axis].abs_diff(self.least[axis]) + 1)
    }

    pub fn area(self) -> u64 {
        let [rows, cols] = self.sides();
        u64::from(rows) * u64::from(cols)
    }
}

pub fn is_move(from: Place, to: Place, leaper: Leaper) -> bool {
    let down = from[0].abs_diff(to[0]);
    let across = from[1].abs_diff(to[1]);
    down.min(across) == leaper.short && down.max(across) == leaper.long
}

/// Whether at least half of the steps between `places` are legal moves. A square that is named
/// twice running is no step.
pub fn is_walk(places: &[Place], leaper: Leaper) -> bool {
    let steps = || places.windows(2).filter(|step| step[0] != step[1]);
    let legal = steps().filter(|step| is_move(step[0], step[1], leaper)).count();
    legal > 0 && 2 * legal >= steps().count()
}

/// Takes `places` as moves written "from, to", and counts those that begin where the last one
/// ended. `a1 b3, b3 c5` has one.
pub fn count_linked_moves(places: &[Place]) -> usize {
    let Some((_, after_first)) = places.split_first() else { return 0 };
    after_first.chunks_exact(2).filter(|link| link[0] == link[1]).count()
}

fn chess_places(text: &str) -> Vec<Place> {
    let squares = || {
        tokens(text).filter_map(|token| match token {
            Token::Chess(letters, rank) => Some((letters, rank)),
            _ => None,
        })
    };
    // The N of `Na3` is the knight. In `NA3 NC2` or `na3 nc2` it could be part of the file's name,
    // and shows only by being everywhere.
    let all_have_capital_n = squares().all(|(letters, _)| matches!(letters, [b'N', _, ..]));
    let all_have_n = all_have_capital_n
        || (squares().nth(1).is_some()
            && squares().all(|(letters, _)| matches!(letters, [b'n', _])));

    let mut places = Vec::new();
    for (letters, rank) in squares() {
        let names_piece = all_have_n || matches!(letters, [b'N', b'a'..=b'z', ..]);
        let file_letters = if names_piece { &letters[1..] } else { letters };
        let file = parse_column_letters(file_letters).min(HUGE);
        places.push([rank.cast_signed(), file.cast_signed()]);
    }
    places
}

/// Pairs with two numbers to each innermost bracket: `(3, 4)`, `sq(3, 4)`, `{"row": 3, "col": 4}`.
fn bracketed_pairs(text: &str) -> Option<Vec<Place>> {
    if !text.contains(OPENING_BRACKETS) {
        return None;
    }
    let mut pairs = Vec::new();
    let mut numbers_outside = 0;
    // The numbers in the bracket that is open, if one is.
    let mut open_bracket: Option<Vec<i32>> = None;
    // The last word in that bracket, and in the bracket of the pair before.
    let mut word = "";
    let mut previous_word = "";
    for (token, span) in spans(text) {
        if token == Token::Open {
            open_bracket = Some(Vec::new());
            word = "";
            continue;
        }
        let Some(inside) = &mut open_bracket else {
            if token.number().is_some() {
                numbers_outside += 1;
            }
            continue;
        };
        if inside.len() < 2
            && let Some(number) = token.signed()
        {
            inside.push(number);
        } else if token.is_cell() {
            // A third number or a sign makes the bracket a row: `[1, 4, 7]`.
            return None;
        } else if token == Token::Word {
            word = &text[span];
        } else if token == Token::Close {
            if let [first, second] = inside[..] {
                // A first bracket with other words is about something else:
                // `{"rows": 3, "cols": 4} {"row": 1, "col": 1}`.
                if pairs.len() == 1 && word != previous_word {
                    pairs.clear();
                }
                pairs.push([first, second]);
                previous_word = word;
            }
            open_bracket = None;
        }
    }
    if pairs.is_empty() || numbers_outside > pairs.len() + MOST_EXTRA_NUMBERS {
        return None;
    }
    Some(pairs)
}

/// Pairs that have one delimiter inside them and another between them: `3,4 1,5`, `3/4, 1/5`,
/// `x=3 y=4 x=1 y=5`. Each may have a move number before it: `1: 3,4 2: 1,5`.
fn unbracketed_pairs(text: &str) -> Option<Vec<Place>> {
    plain_pairs(text).or_else(|| numbered_pairs(text))
}

fn plain_pairs(text: &str) -> Option<Vec<Place>> {
    let (values, _) = repeating_items(text, 2)?;
    Some(values.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect())
}

fn numbered_pairs(text: &str) -> Option<Vec<Place>> {
    let (values, delimiters) = repeating_items(text, 3)?;
    let items = || values.chunks_exact(3);
    let first_number = values[0];
    // Every third cell of a row may count up by chance, but then nothing sets those cells off.
    let is_set_off = delimiters[0] != delimiters[1];
    let counts_up = items().zip(first_number..).all(|(item, number)| item[0] == number);
    if counts_up && (first_number <= 1 || is_set_off) {
        return Some(items().map(|item| [item[1], item[2]]).collect());
    }
    None
}

/// The numbers in `text`, if they form two or more items of `period` numbers that each end in a
/// pair. Also returns the delimiter after each number of an item, without its blanks.
fn repeating_items(text: &str, period: usize) -> Option<(Vec<i32>, Vec<String>)> {
    let mut values = Vec::new();
    let mut delimiters: Vec<String> = Vec::new();
    let mut previous_end = 0;
    for (token, span) in spans(text) {
        let Some(number) = token.signed() else { continue };
        if !values.is_empty() {
            // The token of a number takes a full stop or a dash along, so the gap begins one byte
            // back.
            let gap = &text[previous_end - 1..span.start];
            let gap = gap.trim_start_matches(|character: char| character.is_ascii_digit());
            let delimiter = gap.chars().filter(|&character| character != ' ' && character != '\n');
            // The first item sets the delimiters, and each later item must repeat them.
            let position_in_item = (values.len() - 1) % period;
            if let Some(usual) = delimiters.get(position_in_item) {
                if !delimiter.eq(usual.chars()) {
                    return None;
                }
            } else {
                delimiters.push(delimiter.collect());
                if delimiters.len() == period
                    && !sets_pairs_off(&delimiters[period - 2], &delimiters[period - 1])
                {
                    return None;
                }
            }
        }
        values.push(number);
        previous_end = span.end;
    }
    if values.len() < 2 * period || !values.len().is_multiple_of(period) {
        return None;
    }
    Some((values, delimiters))
}

/// Whether the delimiters `inside` each pair and `between` two pairs show a list. What stands
/// between the cells of a row with holes or brackets must not pass for that: `1 4 - 7 10`,
/// `1,4,,7,10`.
fn sets_pairs_off(inside: &str, between: &str) -> bool {
    let is_of_a_row = |delimiter: &str| {
        let separators = tokens(delimiter).filter(|token| matches!(token, Token::Separator(_)));
        delimiter.contains(OPENING_BRACKETS)
            || separators.count() > 1
            || tokens(delimiter).any(Token::is_cell)
    };
    // A dash is a hole only among cells that blanks alone separate. It is none in `1-1,2-3`, nor in
    // `1,1 - 2,3`.
    let is_joining_dash = |delimiter: &str, other: &str| delimiter == "-" && !other.is_empty();
    inside != between
        && (is_joining_dash(inside, between) || !is_of_a_row(inside))
        && (is_joining_dash(between, inside) || !is_of_a_row(between))
}
