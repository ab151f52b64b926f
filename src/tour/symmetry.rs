//! Which turns and mirrors leave a tour's moves unchanged.

use super::Tour;
use crate::board::{Board, Images, Square, Symmetry, Transform};

/// Moves enough to tell which of its two mirrors a tour has.
const TELLING_MOVES: usize = 64;

const ALL_MOVES: usize = usize::MAX;

/// A strand begins this far past a step, so that no move on its border is left to rounding.
const PAST_THE_STEP: f32 = 0.25;

/// The halves or quarters of a symmetric tour, which are images of each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strands {
    count: f32,
    /// Where strand 0 begins, as a fraction of the tour.
    first: f32,
}

impl Tour {
    /// Whether the tour has `symmetry`. It must visit all the squares of `board`, and its closing
    /// move counts if it has one.
    pub(crate) fn has_symmetry(&self, board: &Board, symmetry: Symmetry) -> bool {
        self.images_keeping(board, symmetry, ALL_MOVES).is_some()
    }

    /// The tour's symmetries. One move or none is too little to be called symmetric.
    pub(crate) fn symmetries(&self, board: &Board) -> Vec<Symmetry> {
        if self.len() <= 2 {
            return Vec::new();
        }
        Symmetry::ALL.into_iter().filter(|&symmetry| self.has_symmetry(board, symmetry)).collect()
    }

    /// Whether any turn or mirror of its rectangle keeps its moves, a diagonal mirror included.
    pub(super) fn is_symmetric(&self, board: &Board) -> bool {
        let is_symmetry = |transform: Transform| {
            let image = |square| transform.image(square, self.size());
            let moves_a_square = self.squares().any(|square| image(square) != square);
            moves_a_square && self.keeps(board, image, ALL_MOVES)
        };
        self.len() > 2 && Transform::all(self.size()).any(is_symmetry)
    }

    /// Cuts the tour into its halves or quarters. It must be closed, and known to have `symmetry`.
    pub(crate) fn strands(&self, board: &Board, symmetry: Symmetry) -> Option<Strands> {
        let images = self.images_keeping(board, symmetry, TELLING_MOVES)?;
        let image_of_first = self.step_at(images.of(self.square_at(1)?))?;
        let image_of_second = self.step_at(images.of(self.square_at(2)?))?;
        // Where the images run backwards, the halves meet midway between a step and its image.
        let is_reversed = image_of_second % self.len() + 1 == image_of_first;
        let border = if is_reversed { (image_of_first + 1) as f32 / 2.0 } else { 1.0 };
        let first = (border + PAST_THE_STEP) / self.len() as f32;
        Some(Strands { count: images.motion.order() as f32, first })
    }

    /// The first motion of `symmetry` that keeps the tour's first `moves` moves.
    fn images_keeping(&self, board: &Board, symmetry: Symmetry, moves: usize) -> Option<Images> {
        let mut all = symmetry.motions().iter().filter_map(|&motion| Images::new(board, motion));
        all.find(|images| self.keeps(board, |square| images.of(square), moves))
    }

    /// Whether `image` maps each of the tour's first `moves` moves onto a move of the tour.
    fn keeps(&self, board: &Board, image: impl Fn(Square) -> Square, moves: usize) -> bool {
        let closes = self.closes(board.leaper());
        let mut image_steps = self.squares().map(|square| self.step_at(image(square)));
        let mut previous = image_steps.next().flatten();
        for next in image_steps.take(moves) {
            let (Some(from), Some(to)) = (previous, next) else { return false };
            let gap = from.abs_diff(to);
            let is_closing_move = closes && gap == self.len() - 1;
            if gap != 1 && !is_closing_move {
                return false;
            }
            previous = next;
        }
        true
    }
}

impl Strands {
    /// The strand, from 0, of the move that ends at the fraction `part` of the tour.
    pub fn at(self, part: f32) -> usize {
        ((part - self.first).rem_euclid(1.0) * self.count) as usize
    }
}
