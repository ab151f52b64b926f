//! The order in which the squares are taken, and the moves from each to later ones.

use arrayvec::ArrayVec;

use crate::board::{Board, Question, Square};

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
    pub later: Vec<ArrayVec<u32, 10>>,
    ends: Ends,
}

impl SweepOrder {
    pub fn new(board: &Board, ends: Ends, squares: Vec<Square>) -> Self {
        let (size, leaper) = (board.size(), board.leaper());
        let mut vertex_at = vec![0; size.area() as usize];
        for (&square, vertex) in squares.iter().zip(0..) {
            vertex_at[size.index_of(square)] = vertex;
        }
        let (leaps, anchors) = (leaper.classic_leaps(), squares.len() as u32..);
        let later = squares.iter().zip(0..).map(|(&square, vertex)| {
            let may_be = |end: &End| match *end {
                End::At(there) => square == there,
                End::OnSide(side) => leaper.side(square) == side,
            };
            let anchors = ends.list().iter().zip(anchors.clone()).filter(|(end, _)| may_be(end));
            let neighbours = board.reached(square, &leaps).map(|to| vertex_at[size.index_of(to)]);
            neighbours.filter(|&other| other > vertex).chain(anchors.map(|(_, it)| it)).collect()
        });
        Self { later: later.collect(), squares, ends }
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

    pub(super) fn free_ends(&self) -> i32 {
        self.ends.list().iter().filter(|end| matches!(end, End::OnSide(_))).count() as i32
    }
}

impl Ends {
    /// `None` if the two that are given leave no way to close a tour that must be closed.
    pub fn of(question: &Question) -> Option<Self> {
        let (conditions, board) = (&question.conditions, &question.conditions.board);
        let (leaper, is_odd) = (board.leaper(), board.square_count() % 2 == 1);
        Some(match (question.start, conditions.end) {
            (Some(start), Some(end)) if conditions.closed && !leaper.joins(end, start) => {
                return None;
            }
            (Some(start), Some(end)) => Self::Apart([End::At(start), End::At(end)]),
            _ if conditions.closed => Self::Joined,
            (Some(one), None) | (None, Some(one)) => {
                Self::Apart([End::At(one), End::OnSide(leaper.side(one) == is_odd)])
            }
            (None, None) => {
                let light = board.squares().filter(|&square| leaper.side(square)).count() as u64;
                let commoner = 2 * light > board.square_count();
                Self::Apart([End::OnSide(commoner), End::OnSide(commoner == is_odd)])
            }
        })
    }

    /// How many of the tours asked for each loop of a sweep stands for.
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
    let mut squares = Vec::from_iter(board.squares());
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
        (line, if place.is_multiple_of(2) { place } else { u32::MAX - place })
    })
}

/// By the number of moves from the first square, which follows a board that bends.
fn outwards(board: &Board) -> Vec<Square> {
    let (size, leaps) = (board.size(), board.leaper().classic_leaps());
    let mut is_seen = vec![false; size.area() as usize];
    let mut is_new =
        |square: &Square| !std::mem::replace(&mut is_seen[size.index_of(*square)], true);
    let (mut order, mut next) = (Vec::new(), 0);
    for first in board.squares() {
        order.extend(Some(first).filter(&mut is_new));
        while let Some(&square) = order.get(next) {
            order.extend(board.reached(square, &leaps).filter(&mut is_new));
            next += 1;
        }
    }
    order
}
