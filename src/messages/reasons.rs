//! Why there is no tour, in words, and what would work instead.

use std::collections::HashMap;
use std::fmt;

use super::{counted, grouped, listed, paragraph};
use crate::board::Square;
use crate::board::notation::square_name;
use crate::solve::{Advice, Axis, ColourClash, Impossible, Reason};

impl Impossible {
    /// The argument. It reads as well without the marks that the window puts on the board.
    pub(crate) fn explanation(&self) -> String {
        let start = &self.puzzle.start;
        let end = self.puzzle.end();
        let name = |square: &Square| self.name(*square);
        match &*self.reason {
            Reason::SingleSquare => t!("reason.single_square"),
            Reason::EndTooEarly => {
                t!("reason.end_too_early", square = name(&end.unwrap_or(*start)))
            }
            Reason::NoWayIn(square) => t!("reason.no_way_in", square = name(square)),
            Reason::Colours { light, dark, clash } => self.colours(*light, *dark, *clash).into(),
            Reason::DeadEnds(squares) => self.dead_ends(squares).into(),
            Reason::Components { count, smallest } => {
                t!("reason.pieces", count = grouped(*count), squares = self.list(smallest))
            }
            Reason::EndFarFromStart(end) => {
                t!("reason.end_far_from_start", start = name(start), end = name(end))
            }
            Reason::Crowded { squares, neighbours, needed, offered } => t!(
                "reason.crowded",
                squares = self.list(squares),
                needed = counted("count.moves", *needed),
                neighbours = self.list(neighbours),
                offered = grouped(*offered)
            ),
            Reason::ShortCycle { squares, moves, causes, through_ends } => {
                let key = if *through_ends {
                    "reason.short_cycle.path"
                } else {
                    "reason.short_cycle.loop"
                };
                let cycle = t!(key, squares = self.list(&in_order(squares, moves, *start)));
                let mut sentences = vec![cycle.into()];
                if !causes.is_empty() {
                    let causes = self.list(causes);
                    sentences.push(t!("reason.short_cycle.causes", squares = causes).into());
                }
                paragraph(sentences).into()
            }
            Reason::TwoLines => t!("reason.two_lines", square = name(start)),
            Reason::FourLines(lines) => {
                let key = if self.puzzle.must_close() {
                    "reason.four_lines.closed"
                } else if lines.is_outer(*start) {
                    "reason.four_lines.end"
                } else {
                    "reason.four_lines.open"
                };
                let lines =
                    if *lines == Axis::Rows { t!("lines.rows") } else { t!("lines.columns") };
                t!(key, lines = lines)
            }
            Reason::FourByFour => t!("reason.four_by_four"),
            Reason::Symmetry(obstacles) => self.obstacles(obstacles).into(),
            Reason::Givens { clash, .. } => super::clash(clash, self.puzzle.board().size()).into(),
            Reason::NoPath(cause) => {
                let start = if self.is_from_any_start { None } else { Some(name(start)) };
                super::best::no_path(*cause, [start, end.as_ref().map(name)]).into()
            }
            Reason::Exhausted if self.is_from_any_start => t!("reason.exhausted_everywhere"),
            Reason::Exhausted => t!("reason.exhausted"),
        }
        .into()
    }

    fn dead_ends(&self, squares: &[Square]) -> String {
        let board = self.puzzle.board();
        let start = self.puzzle.start;
        let fact =
            if squares.len() == 1 { "reason.dead_ends.one" } else { "reason.dead_ends.other" };
        let conclusion = match (self.puzzle.end(), squares) {
            _ if self.puzzle.must_close() => t!("reason.dead_ends.closed"),
            (Some(end), _) if self.is_from_any_start => {
                t!("reason.dead_ends.only_start", square = self.name(end))
            }
            (None, _) if self.is_from_any_start => t!("reason.dead_ends.only_ends"),
            (Some(end), _) => t!("reason.dead_ends.fixed", square = self.name(end)),
            (None, &[only]) if board.leaper().joins(only, start) => {
                t!("reason.dead_ends.next", square = self.name(start))
            }
            (None, [_]) => t!("reason.dead_ends.colour", n = grouped(board.square_count())),
            (None, _) => t!("reason.dead_ends.open"),
        };
        paragraph([t!(fact, squares = self.list(squares)).into(), conclusion.into()])
    }

    pub(super) fn name(&self, square: Square) -> String {
        square_name(square, self.puzzle.board().size())
    }

    fn colours(&self, light: u64, dark: u64, clash: ColourClash) -> String {
        let key = match clash {
            ColourClash::Closing => "reason.colours.closing",
            ColourClash::Gap => "reason.colours.gap",
            ColourClash::Start | ColourClash::End => "reason.colours.rare",
            ColourClash::EndsAlike => "reason.colours.ends_alike",
        };
        let changes_colour = self.puzzle.board().leaper().changes_colour();
        let (rule, kind) = match (changes_colour, light > dark) {
            (true, true) => ("reason.colours.rule", "kind.light"),
            (true, false) => ("reason.colours.rule", "kind.dark"),
            (false, _) => ("reason.colours.rule_of_sets", "kind.larger_set"),
        };
        let square = match self.puzzle.end() {
            Some(end) if clash != ColourClash::Start => self.name(end),
            _ => self.name(self.puzzle.start),
        };
        let more = grouped(light.max(dark));
        let fewer = grouped(light.min(dark));
        let counts = t!(key, more = more, fewer = fewer, kind = t!(kind), square = square);
        paragraph([t!(rule).into(), counts.into()])
    }

    pub(super) fn list(&self, squares: &[Square]) -> String {
        listed(squares.iter().map(|&square| self.name(square)))
    }

    /// A sentence on what would have a tour instead. It is empty where there is no advice.
    pub(crate) fn way_out(&self) -> String {
        match self.advice[..] {
            [Advice::Size(a), Advice::Size(b), ..] => t!("advice.sizes", a = a, b = b),
            [Advice::Size(size), ..] => t!("advice.size", size = size),
            [Advice::Start(square), ..] => {
                t!("advice.start", square = self.name(square))
            }
            [Advice::Open, ..] => t!("advice.open"),
            [] => "".into(),
        }
        .into()
    }
}

/// `squares` in the order in which `moves` join them. A path is walked from an end, and a loop from
/// any square, in both cases from `start` if that is possible.
fn in_order(squares: &[Square], moves: &[[Square; 2]], start: Square) -> Vec<Square> {
    let mut joined = HashMap::<Square, Vec<Square>>::new();
    for &[a, b] in moves {
        joined.entry(a).or_default().push(b);
        joined.entry(b).or_default().push(a);
    }
    let degree = |square: &Square| joined.get(square).map(Vec::len);
    let mut next = squares.iter().copied().min_by_key(|square| (degree(square), *square != start));
    let mut order = Vec::new();
    while let Some(square) = next {
        order.push(square);
        let neighbours = joined.remove(&square).unwrap_or_default();
        next = neighbours.into_iter().filter(|other| joined.contains_key(other)).min();
    }
    order
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&paragraph([self.explanation(), self.way_out()]))
    }
}
