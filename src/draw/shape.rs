//! All that a renderer has to know how to draw.

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::{Numerals, Rgb};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        rect: Rect,
        radius: f32,
        fill: Paint,
    },
    /// The outline of a rectangle. The stroke lies inside the rectangle.
    Frame {
        rect: Rect,
        radius: f32,
        stroke: Stroke,
    },
    Disc {
        centre: Pos2,
        radius: f32,
        fill: Paint,
    },
    Ring {
        centre: Pos2,
        radius: f32,
        stroke: Stroke,
    },
    Line {
        ends: [Pos2; 2],
        stroke: Stroke,
    },
    Triangle {
        corners: [Pos2; 3],
        fill: Paint,
    },
    /// The number of a step, set from ready-made digits.
    Number {
        value: u64,
        centre: Pos2,
        numerals: Numerals,
        colour: Rgb,
    },
    Text(Box<Text>),
    /// A character that is centred by its ink.
    Symbol {
        character: char,
        centre: Pos2,
        size: f32,
        colour: Rgb,
    },
    Knight(Rect),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub at: Pos2,
    pub anchor: Align2,
    pub size: f32,
    pub is_bold: bool,
    pub colour: Rgb,
}

/// A colour that may let what is under it show through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paint {
    pub colour: Rgb,
    pub alpha: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub paint: Paint,
}

impl Shape {
    pub fn rect(rect: Rect, radius: f32, fill: impl Into<Paint>) -> Self {
        Self::Rect { rect, radius, fill: fill.into() }
    }

    pub fn frame(rect: Rect, radius: f32, stroke: Stroke) -> Self {
        Self::Frame { rect, radius, stroke }
    }

    pub fn disc(centre: Pos2, radius: f32, fill: impl Into<Paint>) -> Self {
        Self::Disc { centre, radius, fill: fill.into() }
    }

    pub fn ring(centre: Pos2, radius: f32, stroke: Stroke) -> Self {
        Self::Ring { centre, radius, stroke }
    }

    pub fn line(ends: [Pos2; 2], stroke: Stroke) -> Self {
        Self::Line { ends, stroke }
    }

    pub fn text(text: Text) -> Self {
        Self::Text(Box::new(text))
    }

    /// A rectangle outside which the shape draws nothing.
    pub fn bounds(&self) -> Rect {
        let around = |centre, side| Rect::from_center_size(centre, Vec2::splat(side));
        match self {
            Self::Rect { rect, .. } | Self::Frame { rect, .. } | Self::Knight(rect) => *rect,
            Self::Disc { centre, radius, .. } => around(*centre, 2.0 * radius),
            Self::Ring { centre, radius, stroke } => around(*centre, 2.0 * radius + stroke.width),
            Self::Line { ends: [from, to], stroke } => {
                Rect::from_two_pos(*from, *to).expand(stroke.width / 2.0)
            }
            Self::Triangle { corners, .. } => Rect::from_points(corners),
            Self::Number { value, centre, numerals, .. } => {
                let overhang = 0.2 * numerals.font_size;
                Rect::from_center_size(*centre, numerals.extent(*value)).expand(overhang)
            }
            Self::Text(text) => {
                let widest = vec2(text.text.chars().count() as f32, 1.4) * text.size;
                // Other scripts have wider letters, and stack their marks.
                let overhang = if text.text.is_ascii() { 0.2 } else { 2.0 };
                text.anchor.anchor_size(text.at, widest).expand(overhang * text.size)
            }
            Self::Symbol { centre, size, .. } => around(*centre, 1.2 * size),
        }
    }

    /// The one colour of the shape. Returns `None` for the piece, which has colours of its own.
    pub fn colour_mut(&mut self) -> Option<&mut Rgb> {
        match self {
            Self::Rect { fill, .. } | Self::Disc { fill, .. } | Self::Triangle { fill, .. } => {
                Some(&mut fill.colour)
            }
            Self::Frame { stroke, .. } | Self::Ring { stroke, .. } | Self::Line { stroke, .. } => {
                Some(&mut stroke.paint.colour)
            }
            Self::Number { colour, .. } | Self::Symbol { colour, .. } => Some(colour),
            Self::Text(text) => Some(&mut text.colour),
            Self::Knight(_) => None,
        }
    }

    /// A bold text centred on a point.
    pub fn centred_text(text: String, at: Pos2, size: f32, colour: Rgb) -> Self {
        let anchor = Align2::CENTER_CENTER;
        Self::text(Text { text, at, anchor, size, is_bold: true, colour })
    }

    /// An × whose tips are `arm` away from its centre, both across and down.
    pub fn cross(centre: Pos2, arm: f32, stroke: Stroke) -> [Self; 2] {
        [vec2(arm, arm), vec2(arm, -arm)]
            .map(|half| Self::line([centre - half, centre + half], stroke))
    }
}

impl Stroke {
    pub fn new(width: f32, paint: impl Into<Paint>) -> Self {
        Self { width, paint: paint.into() }
    }
}

impl From<Rgb> for Paint {
    fn from(colour: Rgb) -> Self {
        Self { colour, alpha: u8::MAX }
    }
}

impl Rgb {
    /// This colour at an opacity from 0 to 1.
    pub fn at(self, opacity: f32) -> Paint {
        Paint { colour: self, alpha: (255.0 * opacity).round() as u8 }
    }
}
