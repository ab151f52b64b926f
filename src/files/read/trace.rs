//! The trace of a search: a line for each square that it tries, and perhaps for each take-back.
//! Read as a list, a correct run would seem to visit its squares again and again.

use std::collections::{HashMap, HashSet};

use super::Lines;
use super::lines::{Line, LineReader, Shape};
use super::places::{Place, Places, is_move};
use super::tokens::signed_numbers;
use crate::board::Leaper;

/// The wording of the tries is the commonest among so many lines that name a square.
const LINES_FOR_WORDING: usize = 10_000;

/// No faulty tour goes back to an earlier square this often, as a search would, by chance.
const FEWEST_UNSPOKEN_RETREATS: usize = 8;

/// A depth-first search that is followed through the lines of a text.
#[derive(Default)]
struct Replay {
    path: Vec<Visit>,
    on_path: HashSet<Place>,
    tried: HashSet<Place>,
    /// The wordings of the lines that have taken squares back since the last try.
    taking_back: Vec<Shape>,
    /// How often a try has followed from an earlier square, with no line that says so.
    retreats: usize,
}

struct Visit {
    place: Place,
    /// The squares that have been tried from it.
    onward: Vec<Place>,
}

/// The lines of a trace, if the text has one, and the text with those of them emptied that name a
/// square.
pub fn cut_from(text: &str, leaper: Leaper) -> Option<(Lines, String)> {
    let wordings = wordings_of_trace(text, leaper)?;
    let traced = steps(text).filter(|(line, _)| wordings.contains(&line.shape()));
    let stretch = traced.map(|(line, _)| line.lines).reduce(Lines::to)?;

    let mut cut = steps(text).map(|(line, _)| line.lines).filter(|&lines| stretch.contains(lines));
    let mut next_cut = cut.next();
    let mut rest = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        if next_cut.is_some_and(|lines| lines.last < number) {
            next_cut = cut.next();
        }
        if next_cut.is_none_or(|lines| number < lines.first) {
            rest += line;
        }
        rest.push('\n');
    }
    Some((stretch, rest))
}

/// The wording of the tries, and those of the take-backs. `None` unless the lines show a search that
/// goes back and then on.
fn wordings_of_trace(text: &str, leaper: Leaper) -> Option<HashSet<Shape>> {
    let trying = commonest_wording(text)?;
    let mut wordings = HashSet::new();
    let mut replay = Replay::default();
    for (line, place) in steps(text) {
        if line.shape() != trying {
            replay.take_back(place, line.shape());
            continue;
        }
        let taking_back = std::mem::take(&mut replay.taking_back);
        let retreats = replay.retreats;
        if !replay.try_square(place, leaper) {
            replay = Replay::default();
            replay.enter(place);
        } else if !taking_back.is_empty() && replay.retreats == retreats {
            wordings.extend(taking_back);
            wordings.insert(trying);
        } else if replay.shows_search() {
            wordings.insert(trying);
        }
    }
    (!wordings.is_empty()).then_some(wordings)
}

/// Of two that are as common, it is the earlier.
fn commonest_wording(text: &str) -> Option<Shape> {
    let shapes: Vec<Shape> =
        steps(text).take(LINES_FOR_WORDING).map(|(line, _)| line.shape()).collect();
    let mut counts = HashMap::<Shape, usize>::new();
    for &shape in &shapes {
        *counts.entry(shape).or_default() += 1;
    }
    shapes.into_iter().rev().max_by_key(|shape| counts[shape])
}

/// The lines that name one square each.
fn steps(text: &str) -> impl Iterator<Item = (Line<'_>, Place)> {
    let lines = LineReader::new(text, 1).map_while(Result::ok);
    lines.filter_map(|line| Some((line, only_place(&line)?)))
}

/// Among words, a pair may have a step number or a depth before or after it.
fn only_place(line: &Line<'_>) -> Option<Place> {
    const MOST_VALUES: usize = 4;
    if line.counts.numbers + line.counts.negatives + line.counts.squares > MOST_VALUES {
        return None;
    }
    if let Some(named) = Places::on(line) {
        return (named.places.len() == 1).then(|| named.places[0]);
    }
    let together: Vec<i32> = signed_numbers(line.data).collect();
    let all: Vec<i32> = signed_numbers(line.text).collect();
    match (&together[..], &all[..]) {
        (&[a, b], _) => Some([a, b]),
        (_, &[a, b] | &[_, a, b]) if line.has_words() => Some([a, b]),
        _ => None,
    }
}

impl Replay {
    /// Goes back as far as a square from which `place` is yet to be tried, and enters it. Returns
    /// whether there is such a square.
    fn try_square(&mut self, place: Place, leaper: Leaper) -> bool {
        let depth = self.path.len();
        while let Some(last) = self.path.last_mut() {
            let is_new = !self.on_path.contains(&place) && !last.onward.contains(&place);
            if is_new && is_move(last.place, place, leaper) {
                last.onward.push(place);
                if self.path.len() < depth {
                    self.retreats += 1;
                }
                self.enter(place);
                return true;
            }
            self.leave();
        }
        false
    }

    /// A take-back names the square that is left, or the one that is returned to.
    fn take_back(&mut self, place: Place, wording: Shape) {
        if self.path.len() > 1 && self.path.iter().rev().take(2).any(|visit| visit.place == place) {
            self.leave();
            self.taking_back.push(wording);
        }
    }

    /// Whether it has gone back often, or has since taken in every square that it gave up.
    fn shows_search(&self) -> bool {
        self.retreats >= FEWEST_UNSPOKEN_RETREATS
            || (self.retreats > 0 && self.path.len() == self.tried.len())
    }

    fn enter(&mut self, place: Place) {
        self.path.push(Visit { place, onward: Vec::new() });
        self.on_path.insert(place);
        self.tried.insert(place);
    }

    fn leave(&mut self) {
        if let Some(last) = self.path.pop() {
            self.on_path.remove(&last.place);
        }
    }
}
