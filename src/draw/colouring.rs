use std::sync::Arc;

use super::{Flash, Layers, Palette, Rgb};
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

impl Shading {
    pub fn new(palette: &'static Palette, layers: Layers) -> Self {
        Self { palette, chequer: layers.chequer, by_step: layers.colour_by_step }
    }
}

/// The colour of each square, before and after its visit.
pub struct Colouring<'a> {
    pub board: &'a Board,
    pub proof: Option<&'a Impossible>,
    pub heat: Option<&'a Heat>,
    pub shading: Shading,
}

/// How often a search has tried each square, row by row.
#[derive(Clone)]
pub struct Heat {
    pub tries: Arc<Vec<u64>>,
    pub most: u64,
}

impl Heat {
    pub fn new(tries: &Arc<Vec<u64>>) -> Self {
        Self { tries: Arc::clone(tries), most: tries.iter().copied().max().unwrap_or(0) }
    }
}

impl Colouring<'_> {
    /// With so many steps shown, and the newest flashing. `step` is 0 for a square without one.
    pub fn fill(&self, square: Square, step: u64, shown: u64, flash: Flash) -> Rgb {
        match step {
            _ if step == 0 || step > shown => self.blank(square),
            _ if step == shown => self.shading.palette.flash(flash, self.visited(square, step)),
            _ => self.visited(square, step),
        }
    }

    pub fn blank(&self, square: Square) -> Rgb {
        let palette = self.shading.palette;
        if self.board.is_hole(square) {
            palette.backdrop
        } else if let Some(warmth) = self.warmth(square) {
            warmth
        } else if self.proof.is_some_and(|proof| proof.mark(square) == Some(Mark::Subject)) {
            palette.marked[self.shade(square)]
        } else {
            palette.blank[self.shade(square)]
        }
    }

    pub fn visited(&self, square: Square, step: u64) -> Rgb {
        if let Some(warmth) = self.warmth(square) {
            warmth
        } else if self.shading.by_step {
            Palette::ramp(step as f32 / self.board.square_count() as f32)
        } else {
            self.shading.palette.red[self.shade(square)]
        }
    }

    fn warmth(&self, square: Square) -> Option<Rgb> {
        let heat = self.heat?;
        let tries = heat.tries[self.board.size().index_of(square)];
        (tries > 0).then(|| Palette::heat(tries as f32 / heat.most as f32))
    }

    fn shade(&self, square: Square) -> usize {
        usize::from(self.shading.chequer && !square.is_light())
    }
}
