//! The sign before a verdict, so that it is not told by colour alone.

use egui::{Painter, Pos2, Stroke, vec2};

use crate::draw::{Palette, Rgb};

#[derive(Clone, Copy)]
pub enum Sign {
    /// A tick in a disc.
    Valid,
    /// A cross in a disc.
    Invalid,
    /// A barred ring.
    Impossible,
}

impl Sign {
    pub fn colour(self, palette: &Palette) -> Rgb {
        match self {
            Self::Valid => palette.success,
            Self::Invalid => palette.error,
            Self::Impossible => palette.mark,
        }
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, palette: &Palette) {
        let colour = self.colour(palette);
        let width = 0.23 * radius;
        let line = |points: &[(f32, f32)], colour: Rgb| {
            let points = points.iter().map(|&(x, y)| centre + radius * vec2(x, y));
            painter.line(points.collect(), Stroke::new(width, colour));
        };
        match self {
            Self::Valid => {
                painter.circle_filled(centre, radius, colour);
                line(&[(-0.48, 0.02), (-0.14, 0.36), (0.48, -0.32)], palette.backdrop);
            }
            Self::Invalid => {
                painter.circle_filled(centre, radius, colour);
                line(&[(-0.38, -0.38), (0.38, 0.38)], palette.backdrop);
                line(&[(-0.38, 0.38), (0.38, -0.38)], palette.backdrop);
            }
            Self::Impossible => {
                painter.circle_stroke(centre, radius - width, Stroke::new(width, colour));
                line(&[(-0.6, 0.6), (0.6, -0.6)], colour);
            }
        }
    }
}
