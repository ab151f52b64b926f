//! The order in which the squares are taken, and the moves from each to later ones.

use arrayvec::ArrayVec;

use crate::board::{Board, Question, Square};

/// A square has up to eight moves, and a link to each of the two anchors.
pub const MOST_LINKS: usize = 10;

/// What is asked of a tour's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Joined,
    Apart([End; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    At(Square),
    /// Anywhere on this [side](crate::board::Leaper::side).
    OnSide(bool),
}

/// The vertices are the squares, in order. An open tour gets two more, the *anchors*. They are
/// joined to each other, and each takes one move from a square where its end may be. So every tour
/// becomes one loop through all the vertices.
pub struct SweepOrder {
    pub squares: Vec<Square>,
    /// For each square, the later vertices that a move leads to.
    pub later: Vec<ArrayVec<u32, MOST_LINKS>>,
    ends: Ends,
}

impl SweepOrder {
    /// `squares` must be all the squares of `board`, in the order of the sweep.
    pub fn new(board: &Board, ends: Ends, squares: Vec<Square>) -> Self {
        let size = board.size();
        let mut vertex_at = vec![0; size.area() as usize];
        for (&square, vertex) in squares.iter().zip(0..) {
            vertex_at[size.index_of(square)] = vertex;
        }
        let leaps = board.leaper().classic_leaps();
        let first_anchor = squares.len() as u32;
        let mut later = Vec::with_capacity(squares.len());
        for (&square, vertex) in squares.iter().zip(0..) {
            let neighbours = board.reached(square, &leaps).map(|to| vertex_at[size.index_of(to)]);
            let mut links: ArrayVec<u32, MOST_LINKS> =
                neighbours.filter(|&other| other > vertex).collect();
            for (&end, anchor) in ends.list().iter().zip(first_anchor..) {
                let may_end_here = match end {
                    End::At(there) => square == there,
                    End::OnSide(side) => board.leaper().side(square) == side,
                };
                if may_end_here {
                    links.push(anchor);
                }
            }
            later.push(links);
        }
        Self { squares, later, ends }
    }

    /// The ways to line up the squares that may keep few of them half done at a time. Each takes a
    /// while on a large board, so it is made only when the iterator gets to it.
    pub fn narrow_lineups(board: &Board) -> impl Iterator<Item = Vec<Square>> {
        let lineups: [fn(&Board) -> Vec<Square>; 3] = [zigzagging, line_by_line, outwards];
        lineups.into_iter().map(move |lineup| lineup(board))
    }

    /// From one corner to the opposite one, so that the sweep ends in few squares.
    pub fn diagonal(board: &Board, ends: Ends) -> Self {
        Self::new(board, ends, sorted(board, |Square { row, col }| (row + col, row)))
    }

    pub fn vertex_count(&self) -> usize {
        self.squares.len() + self.ends.list().len()
    }

    pub fn is_open(&self) -> bool {
        self.ends != Ends::Joined
    }

    pub fn is_anchor(&self, vertex: usize) -> bool {
        vertex >= self.squares.len()
    }

    /// The moves that the sweep must give `vertex`. An anchor begins with one, to the other anchor.
    pub fn moves_needed(&self, vertex: usize) -> usize {
        if self.is_anchor(vertex) { 1 } else { 2 }
    }

    /// How many ends of an open tour are not fixed to a square.
    pub(super) fn free_ends(&self) -> i32 {
        self.ends.list().iter().filter(|end| matches!(end, End::OnSide(_))).count() as i32
    }
}

impl Ends {
    /// The ends that `question` asks for. Returns `None` if the tour must be closed, but its start
    /// and its end are given and are not a move apart.
    pub fn of(question: &Question) -> Option<Self> {
        let conditions = &question.conditions;
        let board = &conditions.board;
        let leaper = board.leaper();
        // Each move changes sides, so only an odd number of squares has both ends on one side.
        let is_odd = board.square_count() % 2 == 1;
        let other_end = |side: bool| End::OnSide(if is_odd { side } else { !side });
        let ends = match (question.start, conditions.end) {
            (Some(start), Some(end)) => {
                if conditions.closed && !leaper.joins(end, start) {
                    return None;
                }
                Self::Apart([End::At(start), End::At(end)])
            }
            _ if conditions.closed => Self::Joined,
            (Some(fixed), None) | (None, Some(fixed)) => {
                Self::Apart([End::At(fixed), other_end(leaper.side(fixed))])
            }
            (None, None) => {
                let light = board.squares().filter(|&square| leaper.side(square)).count() as u64;
                let larger_side = 2 * light > board.square_count();
                Self::Apart([End::OnSide(larger_side), other_end(larger_side)])
            }
        };
        Some(ends)
    }

    /// How many of the tours that `question` asks for are one loop of the sweep.
    pub fn sequences_per_loop(self, question: &Question) -> u64 {
        match self {
            // With both ends on one side, the sweep meets each direction by itself.
            Self::Apart([End::OnSide(first), End::OnSide(last)]) if first == last => 1,
            _ => question.sequences_per_diagram(),
        }
    }

    fn list(&self) -> &[End] {
        if let Self::Apart(ends) = self { ends } else { &[] }
    }
}

fn sorted<Key: Ord>(board: &Board, key: impl Fn(Square) -> Key) -> Vec<Square> {
    let mut squares: Vec<Square> = board.squares().collect();
    squares.sort_by_key(|&square| key(square));
    squares
}

/// The line across the board that a square is in, and its place in that line.
fn line_and_place(board: &Board, Square { row, col }: Square) -> (u32, u32) {
    if board.size().cols >= board.size().rows { (col, row) } else { (row, col) }
}

fn line_by_line(board: &Board) -> Vec<Square> {
    sorted(board, |square| line_and_place(board, square))
}

/// Within a line, every other square and then back: each of the first half opens one square two
/// lines on, and so does each of the second.
fn zigzagging(board: &Board) -> Vec<Square> {
    sorted(board, |square| {
        let (line, place) = line_and_place(board, square);
        let rank_in_line = if place.is_multiple_of(2) { place } else { u32::MAX - place };
        (line, rank_in_line)
    })
}

/// Breadth first from the first square, which follows a board that bends.
fn outwards(board: &Board) -> Vec<Square> {
    let size = board.size();
    let leaps = board.leaper().classic_leaps();
    let mut is_seen = vec![false; size.area() as usize];
    let mut add_if_new = |order: &mut Vec<Square>, square: Square| {
        let is_seen = &mut is_seen[size.index_of(square)];
        if !*is_seen {
            *is_seen = true;
            order.push(square);
        }
    };
    // The order is also the queue of the search, in which `next` is the first square not searched.
    let mut order = Vec::new();
    let mut next = 0;
    for first in board.squares() {
        add_if_new(&mut order, first);
        while let Some(&square) = order.get(next) {
            for neighbour in board.reached(square, &leaps) {
                add_if_new(&mut order, neighbour);
            }
            next += 1;
        }
    }
    order
}
