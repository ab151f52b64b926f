//! The squares that a line names, as in chess or as pairs of numbers.

use super::lines::Line;
use super::tokens::{HUGE, Token, numbers, spans, tokens};
use crate::board::Leaper;
use crate::board::notation::parse_column_letters;

/// A pair as it is written, or the rank and the file of a chess square, both from 1.
pub type Place = [i32; 2];

#[derive(Clone)]
pub struct Places {
    pub is_chess: bool,
    pub places: Vec<Place>,
    /// The move number before them.
    pub counter: Option<u32>,
}

impl Places {
    /// `None` unless the line alone shows that it names squares.
    pub fn on(line: &Line<'_>) -> Option<Self> {
        let counter = || numbers(line.text).next();
        if line.counts.squares > 0 {
            let is_mostly_data = line.values > 2 && 2 * line.values > line.counts.squares;
            let mut places = chess(if is_mostly_data { line.data } else { line.text });
            // A table of moves may have each both in columns and written out.
            if line.counts.numbers > 0 && matches!(places[..], [a, b, c, d] if (a, b) == (c, d)) {
                places.truncate(2);
            }
            return Some(Self { is_chess: true, places, counter: counter() });
        }
        let count = line.counts.numbers + line.counts.negatives;
        let is_mostly_data = line.values >= 6 && 2 * line.values > count;
        let text = if is_mostly_data { line.data } else { line.text };
        let places = bracketed(text)
            .or_else(|| alternating(text))
            .or_else(|| line.has_words().then(|| alternating(line.data))?)?;
        let counter = counter().filter(|_| count > 2 * places.len());
        Some(Self { is_chess: false, places, counter })
    }
}

pub fn is_move(from: Place, to: Place, leaper: Leaper) -> bool {
    let [a, b] = [0, 1].map(|axis| from[axis].abs_diff(to[axis]));
    (a.min(b), a.max(b)) == (leaper.short, leaper.long)
}

/// Whether at least half of the steps are legal moves. A square named twice running is no step.
pub fn is_walk(places: &[Place], leaper: Leaper) -> bool {
    let steps = || places.windows(2).filter(|two| two[0] != two[1]);
    let legal = steps().filter(|two| is_move(two[0], two[1], leaper)).count();
    legal > 0 && 2 * legal >= steps().count()
}

fn chess(text: &str) -> Vec<Place> {
    let squares = || {
        tokens(text).filter_map(|token| match token {
            Token::Chess(letters, rank) => Some((letters, rank)),
            _ => None,
        })
    };
    // In a text that is all of one case, the piece's N shows by being everywhere.
    let all_have_n = squares().all(|(letters, _)| matches!(letters, [b'N', _, ..]))
        || (squares().nth(1).is_some()
            && squares().all(|(letters, _)| matches!(letters, [b'n', _])));
    let place = |(letters, rank): (&[u8], u32)| {
        let has_n = all_have_n || matches!(letters, [b'N', b'a'..=b'z', ..]);
        [rank, parse_column_letters(&letters[usize::from(has_n)..]).min(HUGE)].map(u32::cast_signed)
    };
    squares().map(place).collect()
}

/// Two numbers to each innermost bracket: `(3, 4)`, `sq(3, 4)`, `{"row": 3, "col": 4}`.
fn bracketed(text: &str) -> Option<Vec<Place>> {
    if !text.contains(['(', '[', '{']) {
        return None;
    }
    let (mut pairs, mut inside, mut loose) = (Vec::new(), None::<Vec<i32>>, 0);
    let (mut name, mut last_name) = ("", "");
    for (token, span) in spans(text) {
        match (token, &mut inside) {
            (Token::Open, _) => {
                inside = Some(Vec::new());
                name = "";
            }
            (Token::Number(_), None) => loose += 1,
            (_, Some(held)) if held.len() < 2 && token.signed().is_some() => {
                held.extend(token.signed())
            }
            (_, Some(_)) if token.is_cell() => return None,
            (Token::Word, Some(_)) => name = &text[span],
            (Token::Close, Some(held)) => {
                if let [a, b] = held[..] {
                    // A first bracket with other words is about something else, such as the size.
                    if pairs.len() == 1 && name != last_name {
                        pairs.clear();
                    }
                    pairs.push([a, b]);
                    last_name = name;
                }
                inside = None;
            }
            _ => {}
        }
    }
    (!pairs.is_empty() && loose <= pairs.len() + 3).then_some(pairs)
}

/// One thing stands inside every pair and another between them: `3,4 1,5`, `3/4, 1/5`,
/// `x=3 y=4 x=1 y=5`. Each pair may have a move number before it.
fn alternating(text: &str) -> Option<Vec<Place>> {
    [2, 3].into_iter().find_map(|period| {
        let (mut values, mut joints, mut end) = (Vec::<i32>::new(), Vec::new(), 0);
        let numbers = spans(text).filter_map(|(token, span)| Some((token.signed()?, span)));
        for (number, span) in numbers {
            if let Some(before) = values.len().checked_sub(1) {
                // The gap runs from the last digit on, since a number takes its full stop or dash along.
                let gap =
                    text[end - 1..span.start].trim_start_matches(|c: char| c.is_ascii_digit());
                let joint = || gap.chars().filter(|&c| c != ' ' && c != '\n');
                match joints.get(before % period) {
                    None => joints.push(String::from_iter(joint())),
                    Some(usual) if joint().eq(usual.chars()) => {}
                    Some(_) => return None,
                }
                if joints.len() == period
                    && !sets_pairs_off(&joints[period - 2], &joints[period - 1])
                {
                    return None;
                }
            }
            values.push(number);
            end = span.end;
        }
        let items = values.chunks_exact(period);
        // Three columns of a grid may count up by chance, but then nothing sets the first off.
        let is_numbered = || {
            (values[0] <= 1 || joints[0] != joints[1])
                && items.clone().zip(values[0]..).all(|(item, step)| item[0] == step)
        };
        let fits =
            items.len() > 1 && items.remainder().is_empty() && (period == 2 || is_numbered());
        fits.then(|| items.map(|item| [item[period - 2], item[period - 1]]).collect())
    })
}

/// What stands between the cells of a row with holes or brackets must not pass for this.
fn sets_pairs_off(inside: &str, between: &str) -> bool {
    let is_of_a_row = |joint: &str| {
        let separators = tokens(joint).filter(|token| matches!(token, Token::Separator(_))).count();
        joint.contains(['(', '[', '{']) || separators > 1 || tokens(joint).any(Token::is_cell)
    };
    let is_dash = inside == "-" && !between.is_empty();
    // Between cells that only blanks separate, a dash is a hole.
    let is_dash_between = between == "-" && !inside.is_empty();
    inside != between
        && (is_dash || !is_of_a_row(inside))
        && (is_dash_between || !is_of_a_row(between))
}
