//! Backtracking that leaves out the moves which would plainly strand a square.

use arrayvec::ArrayVec;

use crate::board::{Leap, Puzzle, Size};
use crate::tour::{Path, Tour};

/// A square's place when the board is stored row by row.
type Index = usize;

pub struct Walk {
    size: Size,
    squares: Vec<Node>,
    start: Index,
    length: usize,
    must_close: bool,
    /// One for each square of the path, and one before them that leads to the start.
    frames: Vec<Frame>,
}

#[derive(Clone, Default)]
struct Node {
    /// In the order in which they are tried.
    neighbours: ArrayVec<u32, 8>,
    is_free: bool,
    free_neighbours: u8,
    may_be_last: bool,
}

#[derive(Clone, Copy)]
struct Frame {
    at: Index,
    /// A bit for each of the square's neighbours.
    untried: u8,
    /// Those that would be left with one way in, and so must come next or last.
    cornered: u8,
    has_choice: bool,
    /// The square that must be the last, once there is one.
    last: Option<Index>,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, order: &[Leap]) -> Self {
        let (board, size, leaper) =
            (puzzle.board(), puzzle.board().size(), puzzle.board().leaper());
        let mut squares = vec![Node::default(); size.area() as usize];
        for square in board.squares() {
            let neighbours = board.reached(square, order).map(|to| size.index_of(to) as u32);
            let neighbours = ArrayVec::from_iter(neighbours);
            squares[size.index_of(square)] = Node {
                free_neighbours: neighbours.len() as u8,
                neighbours,
                is_free: true,
                may_be_last: leaper.side(square) == puzzle.last_side()
                    && puzzle.end().is_none_or(|end| end == square)
                    && (!puzzle.must_close() || leaper.joins(square, puzzle.start)),
            };
        }
        let (start, last) =
            (size.index_of(puzzle.start), puzzle.end().map(|end| size.index_of(end)));
        squares.push(Node { neighbours: [start as u32].into_iter().collect(), ..Node::default() });
        let root =
            Frame { at: squares.len() - 1, untried: 1, cornered: 0, has_choice: false, last };
        let (length, must_close) = (board.square_count() as usize, puzzle.must_close());
        Self { size, squares, start, length, must_close, frames: vec![root] }
    }

    /// Goes on to the next position, back or forward, unless all have been met.
    #[inline]
    pub fn advance(&mut self) -> bool {
        while let Some(frame) = self.frames.last_mut() {
            if frame.untried == 0 {
                self.leave();
                continue;
            }
            let direction = frame.untried.trailing_zeros();
            frame.untried &= frame.untried - 1;
            let Frame { at, cornered, last, .. } = *frame;
            let neighbour =
                |direction: u32| self.squares[at].neighbours[direction as usize] as Index;
            let (next, stranded) = (neighbour(direction), cornered & !(1 << direction));
            let last = match stranded {
                0 => last,
                _ if stranded.is_power_of_two() => {
                    let only = neighbour(stranded.trailing_zeros());
                    let node = &self.squares[only];
                    let can_wait = node.may_be_last && node.free_neighbours > 0;
                    if !can_wait || last.is_some_and(|last| last != only) {
                        continue;
                    }
                    Some(only)
                }
                _ => continue,
            };
            let fits = match self.squares_left() {
                1 => self.squares[next].may_be_last,
                _ => last != Some(next),
            };
            if fits {
                self.enter(next, last);
                return true;
            }
        }
        false
    }

    /// Tries no move from this position.
    pub fn give_up(&mut self) {
        self.frames.last_mut().into_iter().for_each(|frame| frame.untried = 0);
    }

    pub fn squares_left(&self) -> usize {
        self.length + 1 - self.frames.len()
    }

    /// Whether the position before this one had other moves.
    pub fn had_a_choice(&self) -> bool {
        matches!(self.frames[..], [.., before, _] if before.has_choice)
    }

    pub fn begins(&self, tour: &Tour) -> bool {
        let indices = tour.squares().map(|square| self.size.index_of(square));
        self.frames[1..].iter().zip(indices).all(|(frame, index)| frame.at == index)
    }

    pub fn path(&self) -> Path {
        Path::from_indices(self.size, self.frames[1..].iter().map(|it| it.at as u32).collect())
    }

    #[inline]
    fn enter(&mut self, at: Index, last: Option<Index>) {
        self.squares[at].is_free = false;
        let (mut untried, mut cornered) = (0, 0);
        for direction in 0..self.squares[at].neighbours.len() {
            let neighbour = self.squares[at].neighbours[direction] as Index;
            let node = &mut self.squares[neighbour];
            node.free_neighbours -= 1;
            untried |= u8::from(node.is_free) << direction;
            cornered |= u8::from(node.is_free && node.free_neighbours < 2) << direction;
        }
        if self.must_close && self.squares[self.start].free_neighbours == 0 {
            untried = 0;
        }
        let has_choice = !untried.is_power_of_two();
        self.frames.push(Frame { at, untried, cornered, has_choice, last });
    }

    #[inline]
    fn leave(&mut self) {
        let Some(Frame { at, .. }) = self.frames.pop().filter(|_| !self.frames.is_empty()) else {
            return;
        };
        self.squares[at].is_free = true;
        for direction in 0..self.squares[at].neighbours.len() {
            let neighbour = self.squares[at].neighbours[direction] as Index;
            self.squares[neighbour].free_neighbours += 1;
        }
    }
}
