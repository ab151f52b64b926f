//! A path that is stored square by square.

use std::sync::OnceLock;

use crate::board::{Size, Square};

/// Distinct squares in the order visited, stored one by one.
#[derive(Clone, Debug)]
pub struct Path {
    size: Size,
    /// Row-major indices: half the memory of squares.
    indices: Vec<u32>,
    /// The step at each index, or 0. Made on first use, since printing moves never needs it.
    steps: OnceLock<Vec<u32>>,
}

impl Path {
    pub fn new(size: Size) -> Self {
        Self::from_indices(size, Vec::new())
    }

    pub fn from_indices(size: Size, indices: Vec<u32>) -> Self {
        Self { size, indices, steps: OnceLock::new() }
    }

    pub fn from_squares(size: Size, squares: impl IntoIterator<Item = Square>) -> Self {
        let indices = squares.into_iter().map(|square| size.index_of(square) as u32);
        Self::from_indices(size, indices.collect())
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    pub fn push(&mut self, square: Square) {
        let index = self.size.index_of(square);
        self.indices.push(index as u32);
        if let Some(steps) = self.steps.get_mut() {
            steps[index] = self.indices.len() as u32;
        }
    }

    pub fn pop(&mut self) {
        let Some(index) = self.indices.pop() else { return };
        if let Some(steps) = self.steps.get_mut() {
            steps[index as usize] = 0;
        }
    }

    /// Turns a closed path so that it begins at `start`, which must be one of its squares.
    pub fn rotate_to(&mut self, start: Square) {
        let index = self.size.index_of(start) as u32;
        let place = self.indices.iter().position(|&other| other == index);
        debug_assert!(place.is_some(), "the path does not visit {start:?}");
        if let Some(place) = place {
            self.indices.rotate_left(place);
        }
        self.steps = OnceLock::new();
    }

    /// The square at a place counted from 0.
    pub(super) fn square(&self, place: usize) -> Square {
        self.size.square_at(self.indices[place] as usize)
    }

    /// The step of each square of the rectangle, row by row, or 0 where the path does not go.
    pub(super) fn steps(&self) -> &[u32] {
        self.steps.get_or_init(|| {
            let mut steps = vec![0; self.size.area() as usize];
            for (&index, step) in self.indices.iter().zip(1..) {
                steps[index as usize] = step;
            }
            steps
        })
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }
}
