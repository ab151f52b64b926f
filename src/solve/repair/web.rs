//! The squares of a board under repair, and the moves chosen between them.

use std::mem;

use arrayvec::ArrayVec;

use super::grid::Grid;
use crate::board::{Leap, Leaper, Size, Square};

/// Squares in a rectangle. A chosen move is a *link*, and a square has at most two.
pub struct Web {
    pub size: Size,
    pub leaper: Leaper,
    pub leaps: Vec<Leap>,
    is_present: Grid<bool>,
    links: Grid<ArrayVec<Square, 2>>,
}

impl Web {
    pub fn new(size: Size, leaper: Leaper, squares: &[Square]) -> Self {
        let leaps = leaper.classic_leaps();
        let mut web =
            Self { size, leaper, leaps, is_present: Grid::new(size), links: Grid::new(size) };
        for &square in squares {
            web.add(square);
        }
        web
    }

    pub fn contains(&self, square: Square) -> bool {
        self.size.contains(square) && self.is_present[square]
    }

    /// Whether a square could be added here.
    pub fn is_vacant(&self, square: Square) -> bool {
        self.size.contains(square) && !self.is_present[square]
    }

    pub fn add(&mut self, square: Square) {
        debug_assert!(self.is_vacant(square));
        self.is_present[square] = true;
    }

    /// Takes a square out, and returns the squares to which it was linked.
    pub fn cut(&mut self, square: Square) -> ArrayVec<Square, 2> {
        let partners = self.links[square].clone();
        for &partner in &partners {
            self.unlink(square, partner);
        }
        self.is_present[square] = false;
        partners
    }

    /// The squares one move from `square`.
    pub fn neighbours(&self, square: Square) -> ArrayVec<Square, 8> {
        let reached = self.leaps.iter().map(|&leap| square.after(leap));
        reached.filter(|&neighbour| self.contains(neighbour)).collect()
    }

    /// The squares one move from `square` that could be added.
    pub fn vacancies(&self, square: Square) -> impl Iterator<Item = Square> {
        let reached = self.leaps.iter().map(move |&leap| square.after(leap));
        reached.filter(|&vacancy| self.is_vacant(vacancy))
    }

    /// All squares, row by row.
    pub fn squares(&self) -> Vec<Square> {
        self.size.squares().filter(|&square| self.is_present[square]).collect()
    }

    /// The squares in groups, between which there is no move.
    pub fn components(&self) -> Vec<Vec<Square>> {
        let mut is_reached: Grid<bool> = Grid::new(self.size);
        let mut components = Vec::new();
        for first in self.squares() {
            if mem::replace(&mut is_reached[first], true) {
                continue;
            }
            let mut component = vec![first];
            let mut searched = 0;
            while let Some(&square) = component.get(searched) {
                for neighbour in self.neighbours(square) {
                    if !mem::replace(&mut is_reached[neighbour], true) {
                        component.push(neighbour);
                    }
                }
                searched += 1;
            }
            components.push(component);
        }
        components
    }

    pub fn links(&self, square: Square) -> &[Square] {
        &self.links[square]
    }

    pub fn are_linked(&self, one: Square, other: Square) -> bool {
        self.contains(one) && self.links[one].contains(&other)
    }

    pub fn lacks_link(&self, square: Square) -> bool {
        self.contains(square) && !self.links[square].is_full()
    }

    pub fn link(&mut self, one: Square, other: Square) {
        debug_assert!(!self.are_linked(one, other));
        self.links[one].push(other);
        self.links[other].push(one);
    }

    pub fn unlink(&mut self, one: Square, other: Square) {
        debug_assert!(self.are_linked(one, other));
        self.links[one].retain(|partner| *partner != other);
        self.links[other].retain(|partner| *partner != one);
    }

    /// The loop through `first`, in order. Every square must have both its links.
    pub fn loop_from(&self, first: Square) -> Vec<Square> {
        let mut squares = vec![first];
        let (mut previous, mut square) = (first, self.links[first][0]);
        while square != first {
            squares.push(square);
            let links = &self.links[square];
            let next = if links[0] == previous { links[1] } else { links[0] };
            (previous, square) = (square, next);
        }
        squares
    }
}
