//! A value for each square of a rectangle.

use std::ops::{Index, IndexMut};

use crate::board::{Size, Square};

pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone + Default> Grid<T> {
    pub fn new(size: Size) -> Self {
        Self { size, values: vec![T::default(); size.area() as usize] }
    }
}

impl<T> Index<Square> for Grid<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        debug_assert!(self.size.contains(square));
        &self.values[self.size.index_of(square)]
    }
}

impl<T> IndexMut<Square> for Grid<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        debug_assert!(self.size.contains(square));
        &mut self.values[self.size.index_of(square)]
    }
}
