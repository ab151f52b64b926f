//! Finds the trace of a search: a line for each square that it tries, and perhaps for each
//! take-back.
//!
//! ```text
//! Try (0, 0)
//! Try (1, 2)
//! Undo (1, 2)
//! Try (2, 1)
//! ```
//!
//! Read as a list, a correct run would seem to visit its squares again and again. So the lines are
//! replayed as a depth-first search, and are a trace if that search goes back and then on.

use std::collections::{HashMap, HashSet};
use std::mem;

use super::Lines;
use super::line_reader::LineReader;
use super::lines::{Line, LineShape};
use super::places::{Place, Places, is_move};
use super::tokens::signed_numbers;
use crate::board::Leaper;

/// How many lines that name a square are sampled. The commonest shape among them is that of the
/// tries.
const LINES_SAMPLED: usize = 10_000;

/// No faulty tour goes back to an earlier square this often, as a search would, by chance.
const FEWEST_SILENT_RETREATS: usize = 8;

/// The most numbers and squares in a line of a trace: `Try 17: (1, 2) at depth 5`.
const MOST_VALUES_IN_LINE: usize = 4;

/// A depth-first search that is followed through the lines of a text.
#[derive(Default)]
struct TracedSearch {
    path: Vec<TracedSquare>,
    on_path: HashSet<Place>,
    tried: HashSet<Place>,
    /// The shapes of the lines that have taken squares back since the last try.
    take_backs: Vec<LineShape>,
    /// How often a try has followed from an earlier square, with no line that says so.
    silent_retreats: usize,
}

/// A square on the path of a [`TracedSearch`].
struct TracedSquare {
    place: Place,
    /// The squares that have been tried from this one.
    onward: Vec<Place>,
}

/// The stretch of `text` that is a trace, if there is one, and the text without it. Only the lines
/// that name a square are cut, and they stay as empty lines so that the others keep their numbers.
pub fn cut_from(text: &str, leaper: Leaper) -> Option<(Lines, String)> {
    let shapes = shapes_of_trace(text, leaper)?;
    let traced = lines_with_one_place(text).filter(|(line, _)| shapes.contains(&line.shape()));
    let stretch = traced.map(|(line, _)| line.lines).reduce(Lines::union)?;

    let naming_a_square = lines_with_one_place(text).map(|(line, _)| line.lines);
    let mut cuts = naming_a_square.filter(|&lines| stretch.contains(lines));
    let mut next_cut = cuts.next();
    let mut rest = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        if next_cut.is_some_and(|cut| cut.last < number) {
            next_cut = cuts.next();
        }
        let is_cut = next_cut.is_some_and(|cut| cut.first <= number);
        if !is_cut {
            rest += line;
        }
        rest.push('\n');
    }
    Some((stretch, rest))
}

/// The shapes of the tries and of the take-backs. `None` unless the lines show a search that goes
/// back and then on.
fn shapes_of_trace(text: &str, leaper: Leaper) -> Option<HashSet<LineShape>> {
    let shape_of_try = commonest_shape(text)?;
    let mut shapes = HashSet::new();
    let mut search = TracedSearch::default();
    for (line, place) in lines_with_one_place(text) {
        if line.shape() != shape_of_try {
            search.take_back(place, line.shape());
            continue;
        }
        let take_backs = mem::take(&mut search.take_backs);
        let retreats_before = search.silent_retreats;
        if !search.try_square(place, leaper) {
            // No square on the path leads here, so another search begins.
            search = TracedSearch::default();
            search.enter(place);
            continue;
        }
        let follows_take_backs =
            !take_backs.is_empty() && search.silent_retreats == retreats_before;
        if follows_take_backs {
            shapes.extend(take_backs);
        }
        if follows_take_backs || search.has_telling_retreats() {
            shapes.insert(shape_of_try);
        }
    }
    if shapes.is_empty() { None } else { Some(shapes) }
}

/// The commonest shape of the lines that name one square. Of two that are as common, it is the
/// earlier.
fn commonest_shape(text: &str) -> Option<LineShape> {
    let shapes: Vec<LineShape> =
        lines_with_one_place(text).take(LINES_SAMPLED).map(|(line, _)| line.shape()).collect();
    let mut counts = HashMap::<LineShape, usize>::new();
    for &shape in &shapes {
        *counts.entry(shape).or_default() += 1;
    }
    // `max_by_key` takes the last of equals.
    shapes.into_iter().rev().max_by_key(|shape| counts[shape])
}

fn lines_with_one_place(text: &str) -> impl Iterator<Item = (Line<'_>, Place)> {
    let lines = LineReader::new(text, 1).map_while(Result::ok);
    lines.filter_map(|line| Some((line, only_place(&line)?)))
}

/// The square that `line` names, if it names exactly one.
fn only_place(line: &Line<'_>) -> Option<Place> {
    if line.counts.numbers + line.counts.negatives + line.counts.squares > MOST_VALUES_IN_LINE {
        return None;
    }
    if let Some(named) = Places::on(line) {
        let [only] = named.places[..] else { return None };
        return Some(only);
    }
    // Two numbers that stand together: `visiting 1 2 at depth 5`.
    let in_data: Vec<i32> = signed_numbers(line.data).collect();
    if let [a, b] = in_data[..] {
        return Some([a, b]);
    }
    // Two among words, perhaps after a step number: `Step 5: row 1, column 2`.
    let in_text: Vec<i32> = signed_numbers(line.text).collect();
    match in_text[..] {
        [a, b] | [_, a, b] if line.has_words() => Some([a, b]),
        _ => None,
    }
}

impl TracedSearch {
    /// Goes back as far as a square from which `place` is yet to be tried, and enters `place`.
    /// Returns whether there is such a square.
    fn try_square(&mut self, place: Place, leaper: Leaper) -> bool {
        let depth = self.path.len();
        while let Some(last) = self.path.last_mut() {
            let is_new = !self.on_path.contains(&place) && !last.onward.contains(&place);
            if is_new && is_move(last.place, place, leaper) {
                last.onward.push(place);
                if self.path.len() < depth {
                    self.silent_retreats += 1;
                }
                self.enter(place);
                return true;
            }
            self.leave();
        }
        false
    }

    /// Takes a line of this `shape` for a take-back if it fits. Its `place` is then the square that
    /// is left, or the one that is returned to.
    fn take_back(&mut self, place: Place, shape: LineShape) {
        if let [.., returned_to, left] = &self.path[..]
            && (place == left.place || place == returned_to.place)
        {
            self.leave();
            self.take_backs.push(shape);
        }
    }

    /// Whether the silent retreats show a search: there are many, or every square that was given up
    /// is on the path again.
    fn has_telling_retreats(&self) -> bool {
        self.silent_retreats >= FEWEST_SILENT_RETREATS
            || (self.silent_retreats > 0 && self.path.len() == self.tried.len())
    }

    fn enter(&mut self, place: Place) {
        self.path.push(TracedSquare { place, onward: Vec::new() });
        self.on_path.insert(place);
        self.tried.insert(place);
    }

    fn leave(&mut self) {
        if let Some(last) = self.path.pop() {
            self.on_path.remove(&last.place);
        }
    }
}
