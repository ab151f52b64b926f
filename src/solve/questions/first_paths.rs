//! Short paths that meet a question, for an engine to lengthen.

use std::collections::{HashMap, HashSet};

use crate::board::{Board, Question, Square};

/// With no square fixed, so many pieces of the board are tried, the largest first.
const MOST_PIECES: usize = 4;

/// None if no path meets the question.
pub fn first_paths(question: &Question) -> Vec<Vec<Square>> {
    let Question { conditions, start } = question;
    let (board, leaps) = (&conditions.board, conditions.board.leaper().classic_leaps());
    let route = |from, to| Flood::new(board, from, conditions.closed.then_some(to)).route_to(to);
    let from = |from: Square| match conditions.closed {
        true => board.reached(from, &leaps).find_map(|last| route(from, last)),
        false => Some([from].into_iter().chain(board.reached(from, &leaps).next()).collect()),
    };
    let path = match (*start, conditions.end) {
        (Some(start), Some(end)) => {
            route(start, end).filter(|_| !conditions.closed || board.leaper().joins(start, end))
        }
        (Some(start), None) => from(start),
        (None, Some(end)) => from(end).map(|path| path.into_iter().rev().collect()),
        (None, None) => {
            let paths = pieces(board)
                .into_iter()
                .filter_map(|piece| piece.into_iter().rev().find_map(from));
            return paths.take(MOST_PIECES).collect();
        }
    };
    path.into_iter().collect()
}

/// The largest comes first. Each has its squares with the fewest neighbours first.
fn pieces(board: &Board) -> Vec<Vec<Square>> {
    let (leaps, mut met, mut pieces) = (board.leaper().classic_leaps(), HashSet::new(), Vec::new());
    for first in board.squares() {
        if !met.contains(&first) {
            let mut piece = Flood::new(board, first, None).order;
            met.extend(piece.iter().copied());
            piece.sort_by_key(|&square| board.reached(square, &leaps).count());
            pieces.push(piece);
        }
    }
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
    pieces
}

/// Breadth first, from one square.
struct Flood {
    order: Vec<Square>,
    came_from: HashMap<Square, Square>,
}

impl Flood {
    /// It does not take the move from the first square straight to the one that is `barred`.
    fn new(board: &Board, first: Square, barred: Option<Square>) -> Self {
        let (leaps, mut done) = (board.leaper().classic_leaps(), 0);
        let mut flood = Self { order: vec![first], came_from: HashMap::new() };
        while let Some(&here) = flood.order.get(done) {
            for next in board
                .reached(here, &leaps)
                .filter(|&it| it != first && (here, Some(it)) != (first, barred))
            {
                flood.came_from.entry(next).or_insert_with(|| {
                    flood.order.push(next);
                    here
                });
            }
            done += 1;
        }
        flood
    }

    fn route_to(&self, last: Square) -> Option<Vec<Square>> {
        let mut route =
            Vec::from_iter(std::iter::successors(Some(last), |it| self.came_from.get(it).copied()));
        route.reverse();
        (route[0] == self.order[0]).then_some(route)
    }
}
