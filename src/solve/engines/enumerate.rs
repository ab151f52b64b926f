//! Backtracking that leaves out the moves which would plainly strand a square.

use arrayvec::ArrayVec;

use crate::board::{Leap, Puzzle, Square};
use crate::tour::{Path, Tour};

/// A square's place when the board is stored row by row.
type Index = usize;

pub struct Enumeration {
    puzzle: Puzzle,
    nodes: Vec<Node>,
    start: Index,
    length: usize,
    /// One for each square of the path, and one before them that leads to the start.
    frames: Vec<Frame>,
}

#[derive(Clone, Default)]
struct Node {
    square: Square,
    /// In the order in which they are tried.
    neighbours: ArrayVec<u32, 8>,
    is_free: bool,
    free_neighbours: u8,
    /// `false` only where no tour can end here.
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

impl Enumeration {
    pub fn new(puzzle: &Puzzle, order: &[Leap]) -> Self {
        let (board, size, leaper) =
            (puzzle.board(), puzzle.board().size(), puzzle.board().leaper());
        let mut nodes = vec![Node::default(); size.area() as usize];
        for square in board.squares() {
            let neighbours = board.reached(square, order).map(|to| size.index_of(to) as u32);
            let neighbours = ArrayVec::from_iter(neighbours);
            nodes[size.index_of(square)] = Node {
                square,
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
        nodes.push(Node { neighbours: [start as u32].into_iter().collect(), ..Node::default() });
        let root = Frame { at: nodes.len() - 1, untried: 1, cornered: 0, has_choice: false, last };
        let length = board.square_count() as usize;
        Self { puzzle: puzzle.clone(), nodes, start, length, frames: vec![root] }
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
            let neighbour = |direction: u32| self.nodes[at].neighbours[direction as usize] as Index;
            let (next, stranded) = (neighbour(direction), cornered & !(1 << direction));
            let last = match stranded {
                0 => last,
                _ if stranded.is_power_of_two() => {
                    let only = neighbour(stranded.trailing_zeros());
                    let node = &self.nodes[only];
                    let can_wait = node.may_be_last && node.free_neighbours > 0;
                    if !can_wait || last.is_some_and(|last| last != only) {
                        continue;
                    }
                    Some(only)
                }
                _ => continue,
            };
            let fits = match self.squares_left() {
                1 => self.nodes[next].may_be_last,
                _ => last != Some(next),
            };
            if fits
                && self.puzzle.misstep(self.frames.len() as u64, self.nodes[next].square).is_none()
            {
                self.enter(next, last);
                return true;
            }
        }
        false
    }

    /// Tries no move from this position.
    #[inline]
    pub fn give_up(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.untried = 0;
        }
    }

    #[inline]
    pub fn squares_left(&self) -> usize {
        self.length + 1 - self.frames.len()
    }

    /// Whether the position before this one had other moves.
    #[inline]
    pub fn had_a_choice(&self) -> bool {
        matches!(self.frames[..], [.., before, _] if before.has_choice)
    }

    pub fn begins(&self, tour: &Tour) -> bool {
        let indices = tour.squares().map(|square| self.puzzle.board().size().index_of(square));
        self.frames[1..].iter().zip(indices).all(|(frame, index)| frame.at == index)
    }

    #[inline]
    pub fn path(&self) -> Tour {
        let indices = self.frames[1..].iter().map(|frame| frame.at as u32);
        Path::from_indices(self.puzzle.board().size(), indices.collect()).into()
    }

    /// The path, if it is finished and meets every condition.
    #[inline]
    pub fn tour(&self) -> Option<Tour> {
        let path = (self.squares_left() == 0).then(|| self.path());
        path.filter(|path| path.fault_at_finish(&self.puzzle).is_none())
    }

    #[inline]
    fn enter(&mut self, at: Index, last: Option<Index>) {
        self.nodes[at].is_free = false;
        let (mut untried, mut cornered) = (0, 0);
        for direction in 0..self.nodes[at].neighbours.len() {
            let neighbour = self.nodes[at].neighbours[direction] as Index;
            let node = &mut self.nodes[neighbour];
            node.free_neighbours -= 1;
            untried |= u8::from(node.is_free) << direction;
            cornered |= u8::from(node.is_free && node.free_neighbours < 2) << direction;
        }
        if self.puzzle.must_close() && self.nodes[self.start].free_neighbours == 0 {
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
        self.nodes[at].is_free = true;
        for direction in 0..self.nodes[at].neighbours.len() {
            let neighbour = self.nodes[at].neighbours[direction] as Index;
            self.nodes[neighbour].free_neighbours += 1;
        }
    }
}
