//! The colour of each square, before, at and after its visit.

use super::{Flash, Layout, Palette, Rgb, Scene, Style};
use crate::board::Square;
use crate::solve::{Impossible, Mark, Reason};
use crate::tour::Strands;

pub struct Colouring<'a> {
    scene: &'a Scene,
    pub shading: Shading,
}

/// The choices that decide the squares' colours.
#[derive(Clone, Copy, PartialEq)]
pub struct Shading {
    palette: &'static Palette,
    chequer: bool,
    visited: Visited,
}

#[derive(Clone, Copy, PartialEq)]
enum Visited {
    Red,
    /// The shade tells early from late where there are no numbers to do so.
    RedByStep,
    /// The same under numbers that have crowded out the line.
    RedUnderNumbers,
    Gradient,
    /// The line says it all.
    Unchanged,
    /// The squares are too small for the line, so they take the colour that it would have.
    AsLine(Option<Strands>),
    GreyByStep,
}

impl<'a> Colouring<'a> {
    pub fn new(scene: &'a Scene, layout: &Layout) -> Self {
        let (look, is_sampled) = (scene.look, layout.is_sampled(scene.look.style));
        let visited = match look.style {
            Style::Classic if scene.is_crowded(layout) => Visited::RedUnderNumbers,
            Style::Classic if scene.numerals(layout).is_some() => Visited::Red,
            Style::Classic => Visited::RedByStep,
            Style::Gradient => Visited::Gradient,
            Style::Line if is_sampled => Visited::AsLine(scene.strands()),
            Style::Print if is_sampled => Visited::GreyByStep,
            Style::Line | Style::Print => Visited::Unchanged,
        };
        // Squares of a few pixels differ in width, and a chequer of them would shimmer.
        let chequer = look.layers.chequer && layout.gap() > 0.0;
        Self::with(scene, Shading { palette: look.palette, chequer, visited })
    }

    /// A chequer is lost where a texel stands for many squares.
    pub fn of_sample(scene: &'a Scene, layout: &Layout, stride: u32) -> Self {
        let mut colouring = Self::new(scene, layout);
        colouring.shading.chequer &= stride == 1;
        colouring
    }

    pub fn with(scene: &'a Scene, shading: Shading) -> Self {
        Self { scene, shading }
    }

    /// `step` is 0 for a square without one.
    pub fn fill(&self, square: Square, step: u64) -> Rgb {
        let palette = self.shading.palette;
        match self.scene.flash.filter(|_| step == self.scene.shown) {
            _ if !self.scene.is_shown(step) => self.blank(square),
            None => self.visited(square, step),
            Some(Flash::Blue) => palette.blue,
            Some(Flash::Red) => palette.red[self.shade(square)],
            Some(Flash::Fading(part)) => palette.blue.mix(palette.red[self.shade(square)], part),
        }
    }

    pub fn blank(&self, square: Square) -> Rgb {
        let (scene, palette) = (self.scene, self.shading.palette);
        if scene.board.is_hole(square) {
            palette.backdrop
        } else if let Some(shade) = scene.figures.as_ref().and_then(|it| it.shade(square, palette))
        {
            shade
        } else if let Some(fill) =
            scene.filling.as_ref().and_then(|it| it.fill(square, scene.look, self.shade(square)))
        {
            fill
        } else if let Some(warmth) = self.warmth(square) {
            warmth
        } else if scene.proof.as_ref().is_some_and(|proof| is_painted(proof, square)) {
            palette.marked[self.shade(square)]
        } else if self.shading.visited == Visited::GreyByStep {
            palette.blank[1]
        } else {
            palette.blank[self.shade(square)]
        }
    }

    pub fn visited(&self, square: Square, step: u64) -> Rgb {
        let part = step as f32 / self.scene.board.square_count() as f32;
        self.warmth(square).or(self.by_step(part)).unwrap_or_else(|| match self.shading.visited {
            Visited::Unchanged => self.blank(square),
            _ => self.shading.palette.red[self.shade(square)],
        })
    }

    /// The colour of a square so far through the tour, if that depends on its step.
    pub fn by_step(&self, part: f32) -> Option<Rgb> {
        match self.shading.visited {
            Visited::Red | Visited::Unchanged => None,
            Visited::RedByStep => Some(Palette::reds(part)),
            Visited::RedUnderNumbers => Some(Palette::reds_under_numbers(part)),
            Visited::Gradient => Some(Palette::ramp(part)),
            Visited::AsLine(strands) => Some(self.shading.palette.line(part, strands)),
            Visited::GreyByStep => Some(Palette::greys(part)),
        }
    }

    fn warmth(&self, square: Square) -> Option<Rgb> {
        let heat = self.scene.heat.as_ref()?;
        let tries = heat.tries[self.scene.board.size().index_of(square)];
        (tries > 0).then(|| Palette::heat(tries as f32 / heat.most as f32))
    }

    fn shade(&self, square: Square) -> usize {
        usize::from(self.shading.chequer && !square.is_light())
    }
}

/// An argument about light and dark squares leaves them their colours, and only frames them.
fn is_painted(proof: &Impossible, square: Square) -> bool {
    let names_colours = matches!(*proof.reason, Reason::Colours { .. })
        && proof.puzzle.board().leaper().changes_colour();
    !names_colours && proof.mark(square) == Some(Mark::Subject)
}
