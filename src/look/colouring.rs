use super::{Palette, Rgb};
use crate::board::{Board, Square};
use crate::solve::{Impossible, Mark};

/// The choices that decide the squares' colours.
#[derive(Clone, Copy, PartialEq)]
pub struct Shading {
    pub palette: &'static Palette,
    pub chequer: bool,
    /// Visited squares take their colour from their step, which shows the tour's structure.
    pub by_step: bool,
}

/// The colour of each square, before and after its visit.
pub struct Colouring<'a> {
    pub board: &'a Board,
    pub proof: Option<&'a Impossible>,
    pub shading: Shading,
}

impl Colouring<'_> {
    pub fn blank(&self, square: Square) -> Rgb {
        let palette = self.shading.palette;
        if self.board.is_hole(square) {
            palette.backdrop
        } else if self.proof.is_some_and(|proof| proof.mark(square) == Some(Mark::Subject)) {
            palette.marked[self.shade(square)]
        } else {
            palette.blank[self.shade(square)]
        }
    }

    pub fn visited(&self, square: Square, step: u64) -> Rgb {
        if self.shading.by_step {
            Palette::ramp(step as f32 / self.board.square_count() as f32)
        } else {
            self.shading.palette.red[self.shade(square)]
        }
    }

    fn shade(&self, square: Square) -> usize {
        usize::from(self.shading.chequer && !square.is_light())
    }
}
