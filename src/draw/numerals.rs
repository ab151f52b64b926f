//! How a step number is set in its square: its size, its groups of three, and its lines.

use emath::{Vec2, vec2};

/// Below this size in points, a number can no longer be read.
const SMALLEST_FONT: f32 = 7.5;

/// The width of a digit, in font sizes.
const DIGIT_WIDTH: f32 = 0.62;

/// The width of a comma, in font sizes.
const COMMA_WIDTH: f32 = 0.26;

/// The height of a line, in font sizes.
const LINE_HEIGHT: f32 = 1.12;

/// A longer number is broken into lines, between two groups of three.
const DIGITS_IN_A_LINE: u32 = 6;

/// Numbers of up to four digits are easy to read without commas.
const LARGEST_UNGROUPED: u64 = 9999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numerals {
    pub font_size: f32,
    /// Whether commas divide the digits into groups of three.
    is_grouped: bool,
}

impl Numerals {
    /// The setting in which every number up to `largest` fits a square, if that is legible.
    pub fn fitting(largest: u64, side: f32) -> Option<Self> {
        let is_grouped = largest > LARGEST_UNGROUPED;
        let Vec2 { x: mut width, y: height } = Self { font_size: 1.0, is_grouped }.extent(largest);
        if height > LINE_HEIGHT {
            // A comma hangs out at the end of each line but the last.
            width += COMMA_WIDTH;
        }
        let largest_size = side * 0.82 / width.max(height);
        let preferred_size = (side * 0.3).max((side * 0.55).min(13.0));
        let font_size = in_half_points(largest_size.min(preferred_size));
        if font_size >= SMALLEST_FONT { Some(Self { font_size, is_grouped }) } else { None }
    }

    /// The same setting at `factor` times the size, but never too small to read.
    #[must_use]
    pub fn resized(self, factor: f32) -> Self {
        Self { font_size: in_half_points(self.font_size * factor).max(SMALLEST_FONT), ..self }
    }

    /// The width and height that a number takes.
    pub fn extent(self, number: u64) -> Vec2 {
        let digits = number.max(1).ilog10() + 1;
        let comma = if self.is_grouped && digits > 3 { COMMA_WIDTH } else { 0.0 };
        let width = DIGIT_WIDTH * digits.min(DIGITS_IN_A_LINE) as f32 + comma;
        let height = LINE_HEIGHT * digits.div_ceil(DIGITS_IN_A_LINE) as f32;
        self.font_size * vec2(width, height)
    }

    /// Calls `place` with each digit and comma of a number, its centre measured from the centre of
    /// the number, and the power of 1,000 that it belongs to.
    pub fn set(self, number: u64, mut place: impl FnMut(char, Vec2, u32)) {
        let bottom_right = self.extent(number) / 2.0;
        let digit_width = DIGIT_WIDTH * self.font_size;
        let comma_width = COMMA_WIDTH * self.font_size;
        let line_height = LINE_HEIGHT * self.font_size;
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(number);
        let powers_of_ten = (0..digits.len() as u32).rev();
        for (digit, power) in digits.chars().zip(powers_of_ten) {
            let lines_below = power / DIGITS_IN_A_LINE;
            let digits_right = power % DIGITS_IN_A_LINE;
            let comma_right = if self.is_grouped && digits_right >= 3 { comma_width } else { 0.0 };
            let from_right = digit_width * (digits_right as f32 + 0.5) + comma_right;
            let from_bottom = line_height * (lines_below as f32 + 0.5);
            let centre = bottom_right - vec2(from_right, from_bottom);
            place(digit, centre, power / 3);
            if self.is_grouped && power > 0 && power % 3 == 0 {
                place(',', centre + vec2((digit_width + comma_width) / 2.0, 0.0), power / 3);
            }
        }
    }
}

/// Rounds a font size down to half a point. Few sizes keep the window's store of glyphs small.
fn in_half_points(size: f32) -> f32 {
    (2.0 * size).floor() / 2.0
}
