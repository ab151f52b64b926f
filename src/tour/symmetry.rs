//! Which turns and mirrors leave a tour's moves unchanged.

use super::Tour;
use crate::board::{Board, Images, Square, Symmetry, Transform};

/// Moves enough to tell which of its two mirrors a tour has.
const TELLING_MOVES: usize = 64;

/// The halves or quarters of a symmetric tour, which are images of each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strands {
    count: f32,
    /// The part of the tour at which one of them begins.
    first: f32,
}

impl Tour {
    /// The tour must visit all the board's squares. Its closing move counts if it has one.
    pub(crate) fn has_symmetry(&self, board: &Board, symmetry: Symmetry) -> bool {
        self.images_keeping(board, symmetry, usize::MAX).is_some()
    }

    pub(crate) fn symmetries(&self, board: &Board) -> Vec<Symmetry> {
        let has = |&symmetry: &Symmetry| self.len() > 2 && self.has_symmetry(board, symmetry);
        Symmetry::ALL.into_iter().filter(has).collect()
    }

    /// Whether any turn or mirror of its rectangle keeps its moves, a diagonal mirror included.
    pub(super) fn is_symmetric(&self, board: &Board) -> bool {
        let keeps = |transform: Transform| {
            let image = |square| transform.image(square, self.size());
            self.squares().any(|it| image(it) != it) && self.keeps(board, image, usize::MAX)
        };
        self.len() > 2 && Transform::all(self.size()).any(keeps)
    }

    /// The tour must be closed, and known to have the symmetry.
    pub(crate) fn strands(&self, board: &Board, symmetry: Symmetry) -> Option<Strands> {
        let images = self.images_keeping(board, symmetry, TELLING_MOVES)?;
        let image_step = |step| self.step_at(images.of(self.square_at(step)?));
        let (first, second) = (image_step(1)?, image_step(2)?);
        // Where the images run backwards, the halves meet midway between a step and its image.
        let is_reversed = second % self.len() + 1 == first;
        let step = if is_reversed { (first + 1) as f32 / 2.0 } else { 1.0 };
        // It begins a little past that step, so that no move on the border is left to rounding.
        let first = (step + 0.25) / self.len() as f32;
        Some(Strands { count: images.motion.order() as f32, first })
    }

    fn images_keeping(&self, board: &Board, symmetry: Symmetry, moves: usize) -> Option<Images> {
        let mut all = symmetry.motions().iter().filter_map(|&motion| Images::new(board, motion));
        all.find(|images| self.keeps(board, |square| images.of(square), moves))
    }

    /// Whether the images of its first so many moves are moves of it too.
    fn keeps(&self, board: &Board, image: impl Fn(Square) -> Square, moves: usize) -> bool {
        let closes = self.closes(board.leaper());
        let mut steps = self.squares().map(|square| self.step_at(image(square)));
        let mut from = steps.next().flatten();
        steps.take(moves).all(|to| {
            let gap = from.zip(to).map(|(from, to)| from.abs_diff(to));
            from = to;
            gap == Some(1) || (closes && gap == Some(self.len() - 1))
        })
    }
}

impl Strands {
    /// Which of them, from 0, has the move that ends so far through the tour.
    pub fn at(self, part: f32) -> usize {
        ((part - self.first).rem_euclid(1.0) * self.count) as usize
    }
}
