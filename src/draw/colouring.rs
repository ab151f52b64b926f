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

/// How a square is coloured once it has been visited.
#[derive(Clone, Copy, PartialEq)]
enum Visited {
    Red,
    /// The shade tells early from late where there are no numbers to do so.
    RedByStep,
    /// The shade tells early from late under numbers that have crowded out the line.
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
        let look = scene.look;
        let is_sampled = layout.is_sampled(look.style);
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

    /// The colouring of a texture with `stride` squares to a texel, each way. The chequer is lost
    /// where a texel stands for many squares.
    pub fn of_sample(scene: &'a Scene, layout: &Layout, stride: u32) -> Self {
        let mut colouring = Self::new(scene, layout);
        if stride != 1 {
            colouring.shading.chequer = false;
        }
        colouring
    }

    pub fn with(scene: &'a Scene, shading: Shading) -> Self {
        Self { scene, shading }
    }

    /// The colour that a square has at the scene's moment. `step` is 0 for a square without one.
    pub fn fill(&self, square: Square, step: u64) -> Rgb {
        if !self.scene.is_shown(step) {
            return self.blank(square);
        }
        let palette = self.shading.palette;
        let flash = if step == self.scene.shown { self.scene.flash } else { None };
        match flash {
            None => self.visited(square, step),
            Some(Flash::Blue) => palette.blue,
            Some(Flash::Red) => palette.red[self.shade(square)],
            Some(Flash::Fading(part)) => palette.blue.mix(palette.red[self.shade(square)], part),
        }
    }

    /// The colour of a square before its visit.
    pub fn blank(&self, square: Square) -> Rgb {
        let scene = self.scene;
        let palette = self.shading.palette;
        let shade = self.shade(square);
        if scene.board.is_hole(square) {
            palette.backdrop
        } else if let Some(figures) = &scene.figures
            && let Some(colour) = figures.shade(square, palette)
        {
            colour
        } else if let Some(filling) = &scene.filling
            && let Some(colour) = filling.fill(square, scene.look, shade)
        {
            colour
        } else if let Some(colour) = self.heat(square) {
            colour
        } else if scene.proof.as_ref().is_some_and(|proof| is_painted(proof, square)) {
            palette.marked[shade]
        } else if self.shading.visited == Visited::GreyByStep {
            palette.blank[1]
        } else {
            palette.blank[shade]
        }
    }

    /// The colour of a square after its visit at `step`.
    pub fn visited(&self, square: Square, step: u64) -> Rgb {
        if let Some(colour) = self.heat(square) {
            colour
        } else if let Some(colour) = self.by_step(self.scene.part_of_tour(step)) {
            colour
        } else if self.shading.visited == Visited::Unchanged {
            self.blank(square)
        } else {
            self.shading.palette.red[self.shade(square)]
        }
    }

    /// The colour of a square that lies `part` of the way through the tour, if that depends on its
    /// step.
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

    /// The colour of a square in the heat map of a search, if the search has tried it.
    fn heat(&self, square: Square) -> Option<Rgb> {
        let heat = self.scene.heat.as_ref()?;
        let tries = heat.tries[self.scene.board.size().index_of(square)];
        if tries > 0 { Some(Palette::heat(tries as f32 / heat.most as f32)) } else { None }
    }

    /// The index of a square's colour in one of the palette's pairs: 0 for light, and 1 for dark.
    fn shade(&self, square: Square) -> usize {
        if self.shading.chequer && !square.is_light() { 1 } else { 0 }
    }
}

/// Whether a proof gives a square the marked colour. A proof about light and dark squares leaves
/// them their colours, and only frames them.
fn is_painted(proof: &Impossible, square: Square) -> bool {
    let names_colours = matches!(*proof.reason, Reason::Colours { .. })
        && proof.puzzle.board().leaper().changes_colour();
    !names_colours && proof.mark(square) == Some(Mark::Subject)
}
