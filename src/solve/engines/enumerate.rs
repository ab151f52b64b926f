//! Lists every tour in the order of plain backtracking, but prunes by degree.
//!
//! A free square with fewer than two free neighbours is *cornered*: it must come next, or be the
//! last of the tour. So a move is left out if it passes by two cornered squares, or by one that
//! cannot be the last.
//!
//! The neighbours are listed here, and not taken from a `MoveGraph`, since they must be in the move
//! order that the user chose.

use arrayvec::ArrayVec;

use crate::board::{Leap, Puzzle, Square};
use crate::tour::{Path, Tour};

/// A square's place when the board is stored row by row.
type Index = usize;

/// A depth-first search that its caller drives, one position at a time.
pub struct Enumeration {
    puzzle: Puzzle,
    /// By index. One more comes after the board, and has the start as its only neighbour.
    squares: Vec<SquareState>,
    start: Index,
    tour_length: usize,
    /// A root level on that extra square, and then a level for each square of the path.
    levels: Vec<SearchLevel>,
}

#[derive(Clone, Default)]
struct SquareState {
    square: Square,
    /// In the order in which they are tried.
    neighbours: ArrayVec<u32, 8>,
    is_free: bool,
    free_neighbours: u8,
    /// `false` only where no tour can end here.
    may_be_last: bool,
}

/// What a recursive search would keep in one call.
#[derive(Clone, Copy)]
struct SearchLevel {
    head: Index,
    /// A bit for each neighbour of `head` that is still to be tried.
    untried: u8,
    /// A bit for each neighbour of `head` that is cornered.
    cornered: u8,
    has_choice: bool,
    /// The square that must be the last, once there is one.
    last: Option<Index>,
}

impl Enumeration {
    pub fn new(puzzle: &Puzzle, order: &[Leap]) -> Self {
        let board = puzzle.board();
        let size = board.size();
        let leaper = board.leaper();
        let mut squares = vec![SquareState::default(); size.area() as usize];
        for square in board.squares() {
            let neighbours: ArrayVec<u32, 8> =
                board.reached(square, order).map(|to| size.index_of(to) as u32).collect();
            let may_be_last = leaper.side(square) == puzzle.last_side()
                && puzzle.end().is_none_or(|end| end == square)
                && (!puzzle.must_close() || leaper.joins(square, puzzle.start));
            squares[size.index_of(square)] = SquareState {
                square,
                free_neighbours: neighbours.len() as u8,
                neighbours,
                is_free: true,
                may_be_last,
            };
        }

        let start = size.index_of(puzzle.start);
        let mut before_start = SquareState::default();
        before_start.neighbours.push(start as u32);
        let root = SearchLevel {
            head: squares.len(),
            untried: 1,
            cornered: 0,
            has_choice: false,
            last: puzzle.end().map(|end| size.index_of(end)),
        };
        squares.push(before_start);
        let tour_length = board.square_count() as usize;
        Self { puzzle: puzzle.clone(), squares, start, tour_length, levels: vec![root] }
    }

    /// Backtracks as far as it must, and makes the next move. Returns `false` if none is left.
    #[inline]
    pub fn advance(&mut self) -> bool {
        while let Some(level) = self.levels.last_mut() {
            if level.untried == 0 {
                self.leave();
                continue;
            }
            let direction = level.untried.trailing_zeros();
            level.untried &= level.untried - 1;
            let SearchLevel { head, cornered, mut last, .. } = *level;

            let passed_by = cornered & !(1 << direction);
            if passed_by != 0 {
                if !passed_by.is_power_of_two() {
                    continue;
                }
                let stranded = self.neighbour(head, passed_by.trailing_zeros());
                let state = &self.squares[stranded];
                let can_be_last = state.may_be_last
                    && state.free_neighbours > 0
                    && last.is_none_or(|last| last == stranded);
                if !can_be_last {
                    continue;
                }
                last = Some(stranded);
            }

            let next = self.neighbour(head, direction);
            if self.may_enter(next, last) {
                self.enter(next, last);
                return true;
            }
        }
        false
    }

    /// Tries no move from this position.
    #[inline]
    pub fn give_up(&mut self) {
        if let Some(level) = self.levels.last_mut() {
            level.untried = 0;
        }
    }

    #[inline]
    pub fn squares_left(&self) -> usize {
        self.tour_length + 1 - self.levels.len()
    }

    /// Whether the position before this one had other moves.
    #[inline]
    pub fn had_a_choice(&self) -> bool {
        matches!(self.levels[..], [.., before, _] if before.has_choice)
    }

    /// Whether `tour` begins with the present path.
    pub fn begins(&self, tour: &Tour) -> bool {
        let indices = tour.squares().map(|square| self.puzzle.board().size().index_of(square));
        self.levels[1..].iter().zip(indices).all(|(level, index)| level.head == index)
    }

    #[inline]
    pub fn path(&self) -> Tour {
        let indices = self.levels[1..].iter().map(|level| level.head as u32);
        Path::from_indices(self.puzzle.board().size(), indices.collect()).into()
    }

    /// The path, if it is finished and meets every condition.
    #[inline]
    pub fn tour(&self) -> Option<Tour> {
        if self.squares_left() > 0 {
            return None;
        }
        let path = self.path();
        if path.fault_at_finish(&self.puzzle).is_none() { Some(path) } else { None }
    }

    #[inline]
    fn neighbour(&self, from: Index, direction: u32) -> Index {
        self.squares[from].neighbours[direction as usize] as Index
    }

    /// Whether the free square `next` may be the next step, where `last` must be the last.
    #[inline]
    fn may_enter(&self, next: Index, last: Option<Index>) -> bool {
        let state = &self.squares[next];
        let suits_the_end =
            if self.squares_left() == 1 { state.may_be_last } else { last != Some(next) };
        let step = self.levels.len() as u64;
        suits_the_end && self.puzzle.misstep(step, state.square).is_none()
    }

    #[inline]
    fn enter(&mut self, head: Index, last: Option<Index>) {
        self.squares[head].is_free = false;
        let mut untried = 0;
        let mut cornered = 0;
        for direction in 0..self.squares[head].neighbours.len() {
            let neighbour = self.squares[head].neighbours[direction] as Index;
            let state = &mut self.squares[neighbour];
            state.free_neighbours -= 1;
            // The bits are set without a branch, which would be mispredicted.
            untried |= u8::from(state.is_free) << direction;
            cornered |= u8::from(state.is_free && state.free_neighbours < 2) << direction;
        }
        let cannot_close =
            self.puzzle.must_close() && self.squares[self.start].free_neighbours == 0;
        if cannot_close {
            untried = 0;
        }
        let has_choice = !untried.is_power_of_two();
        self.levels.push(SearchLevel { head, untried, cornered, has_choice, last });
    }

    #[inline]
    fn leave(&mut self) {
        let Some(SearchLevel { head, .. }) = self.levels.pop() else { return };
        let was_root = self.levels.is_empty();
        if was_root {
            return;
        }
        self.squares[head].is_free = true;
        for direction in 0..self.squares[head].neighbours.len() {
            let neighbour = self.squares[head].neighbours[direction] as Index;
            self.squares[neighbour].free_neighbours += 1;
        }
    }
}
