//! A referee that knows the rules of a tour and nothing else, and shares no code with the solvers.

use std::collections::{BTreeSet, HashSet};

use knights_tour::board::{Board, Leaper};
use knights_tour::{Outcome, Puzzle, Size, Square, Tour};

/// Row and column from 0.
pub type Place = (u32, u32);

/// A puzzle, in the referee's own terms.
#[derive(Clone, Debug)]
pub struct Case {
    pub rows: u32,
    pub cols: u32,
    pub holes: BTreeSet<Place>,
    pub leaper: (u32, u32),
    pub start: Place,
    pub end: Option<Place>,
    pub closed: bool,
}

pub fn square((row, col): Place) -> Square {
    Square::new(row, col)
}

pub fn place(square: Square) -> Place {
    (square.row(), square.col())
}

pub fn places(tour: &Tour) -> Vec<Place> {
    tour.squares().map(place).collect()
}

impl Case {
    pub fn rectangle(rows: u32, cols: u32, start: Place, closed: bool) -> Self {
        Self { rows, cols, holes: BTreeSet::new(), leaper: (1, 2), start, end: None, closed }
    }

    pub fn puzzle(&self) -> Puzzle {
        let board = Board::new(Size::new(self.rows, self.cols).unwrap());
        let board = board.with_holes(self.holes.iter().copied().map(square)).unwrap();
        let board = board.with_leaper(Leaper::new(self.leaper.0, self.leaper.1).unwrap()).unwrap();
        Puzzle::new(board, square(self.start))
            .unwrap()
            .closed(self.closed)
            .ending_at(self.end.map(square))
            .unwrap()
    }

    /// The squares of the board, sorted.
    pub fn places(&self) -> Vec<Place> {
        let all = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        all.filter(|place| !self.holes.contains(place)).collect()
    }

    pub fn is_move(&self, from: Place, to: Place) -> bool {
        let change = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        change == self.leaper || change == (self.leaper.1, self.leaper.0)
    }

    fn may_end_on(&self, last: Place) -> bool {
        self.end.is_none_or(|end| end == last) && (!self.closed || self.is_move(last, self.start))
    }

    #[track_caller]
    pub fn assert_solved_by(&self, outcome: &Outcome) {
        let Outcome::Found(tour) = outcome else { panic!("{outcome:?} for {self:?}") };
        let mut path = places(tour);
        assert_eq!(path[0], self.start, "{self:?}");
        assert!(self.may_end_on(path[path.len() - 1]), "wrong end for {self:?}");
        assert!(
            path.windows(2).all(|pair| self.is_move(pair[0], pair[1])),
            "illegal move for {self:?}"
        );
        for (step, &at) in (1..).zip(&path) {
            assert_eq!(
                (tour.square_at(step), tour.step_at(square(at))),
                (Some(square(at)), Some(step)),
                "{self:?}"
            );
        }
        path.sort_unstable();
        assert!(path == self.places(), "not every square once for {self:?}");
    }

    /// The piece's moves, as changes of row and column.
    pub fn moves(&self) -> Vec<(i32, i32)> {
        let changes = (-4..=4).flat_map(|down| (-4..=4).map(move |right| (down, right)));
        let is_move = |&(down, right): &(i32, i32)| {
            self.is_move((0, 0), (down.unsigned_abs(), right.unsigned_abs()))
        };
        changes.filter(is_move).collect()
    }

    /// Every tour, as a plain recursion meets them that tries the moves in `order`.
    pub fn every_tour(&self, order: &[(i32, i32)]) -> Vec<Vec<Place>> {
        let mut tours = Vec::new();
        self.extend(&mut vec![self.start], &self.places(), order, &mut tours);
        tours
    }

    fn extend(
        &self,
        path: &mut Vec<Place>,
        places: &[Place],
        order: &[(i32, i32)],
        tours: &mut Vec<Vec<Place>>,
    ) {
        let (row, col) = path[path.len() - 1];
        if path.len() == places.len() && self.may_end_on((row, col)) {
            tours.push(path.clone());
        }
        for &(down, right) in order {
            let next = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if places.binary_search(&next).is_ok() && !path.contains(&next) {
                path.push(next);
                self.extend(path, places, order, tours);
                path.pop();
            }
        }
    }

    /// Tries every path, remembering the positions that failed. For up to 64 squares.
    pub fn has_tour(&self) -> bool {
        let places = self.places();
        let moves_from =
            |&from| (0..places.len()).filter(|&to| self.is_move(from, places[to])).collect();
        let moves: Vec<Vec<usize>> = places.iter().map(moves_from).collect();
        let start = places.iter().position(|&place| place == self.start).unwrap();
        let mut seen = HashSet::new();
        let mut stack = vec![(start, 1_u64 << start)];
        while let Some((at, visited)) = stack.pop() {
            if visited.count_ones() as usize == places.len() && self.may_end_on(places[at]) {
                return true;
            }
            for &next in &moves[at] {
                let bit = 1_u64 << next;
                let position = (next, visited | bit);
                if visited & bit == 0 && seen.insert(position) {
                    stack.push(position);
                }
            }
        }
        false
    }
}
