//! How a step number is set in its square: its size, its groups of three, and its lines.

use emath::{Vec2, vec2};

/// Below this size in points, a number can no longer be read.
const SMALLEST_FONT: f32 = 7.5;

/// The widths of a digit and a comma, and the height of a line, in font sizes.
const DIGIT: f32 = 0.62;
const COMMA: f32 = 0.26;
const LINE: f32 = 1.12;
const DIGITS_IN_A_LINE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numerals {
    pub font_size: f32,
    is_grouped: bool,
}

impl Numerals {
    /// The setting in which every number up to the largest fits a square, if that is legible.
    pub fn fitting(largest: u64, side: f32) -> Option<Self> {
        let unit = Self { font_size: 1.0, is_grouped: largest > 9999 };
        let Vec2 { x: width, y: height } = unit.extent(largest);
        let widest = side * 0.82 / (width + if height > LINE { COMMA } else { 0.0 }).max(height);
        let handsome = (side * 0.3).max((side * 0.55).min(13.0));
        let font_size = in_half_points(widest.min(handsome));
        (font_size >= SMALLEST_FONT).then_some(Self { font_size, ..unit })
    }

    /// The result is never too small to read.
    #[must_use]
    pub fn resized(self, factor: f32) -> Self {
        Self { font_size: in_half_points(self.font_size * factor).max(SMALLEST_FONT), ..self }
    }

    /// The width and height that a number takes.
    pub fn extent(self, number: u64) -> Vec2 {
        let digits = number.max(1).ilog10() + 1;
        let comma = if self.is_grouped && digits > 3 { COMMA } else { 0.0 };
        let width = DIGIT * digits.min(DIGITS_IN_A_LINE) as f32 + comma;
        self.font_size * vec2(width, LINE * digits.div_ceil(DIGITS_IN_A_LINE) as f32)
    }

    /// Hands out each digit and comma with its centre, measured from the centre of the number, and
    /// the power of 1,000 that it belongs to.
    pub fn set(self, number: u64, mut place: impl FnMut(char, Vec2, u32)) {
        let extent = self.extent(number);
        let [digit, comma, line] = [DIGIT, COMMA, LINE].map(|length| length * self.font_size);
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
        for (glyph, power) in digits.chars().zip((0..digits.len() as u32).rev()) {
            let (lines_below, digits_right) = (power / DIGITS_IN_A_LINE, power % DIGITS_IN_A_LINE);
            let comma_right = if self.is_grouped && digits_right >= 3 { comma } else { 0.0 };
            let from_right = digit * (digits_right as f32 + 0.5) + comma_right;
            let centre = extent / 2.0 - vec2(from_right, line * (lines_below as f32 + 0.5));
            place(glyph, centre, power / 3);
            if self.is_grouped && power > 0 && power % 3 == 0 {
                place(',', centre + vec2((digit + comma) / 2.0, 0.0), power / 3);
            }
        }
    }
}

/// Few sizes keep the window's store of glyphs small.
fn in_half_points(size: f32) -> f32 {
    (2.0 * size).floor() / 2.0
}
