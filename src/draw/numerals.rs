//! How a step number is set in its square: its size, its groups of three, and its lines.

/// Below this size in points, a number can no longer be read.
const SMALLEST_FONT: f32 = 7.5;

/// The widths of a digit and a comma, and the height of a line, in font sizes.
const DIGIT: f32 = 0.62;
const COMMA: f32 = 0.26;
const LINE: f32 = 1.12;

const DIGITS_IN_A_LINE: u32 = 6;

#[derive(Clone, Copy)]
pub struct Style {
    pub font_size: f32,
    is_grouped: bool,
}

impl Style {
    /// The style in which every number up to `largest` fits a square, if that is legible.
    pub fn fitting(side: f32, largest: u64) -> Option<Self> {
        let unit = Self { font_size: 1.0, is_grouped: largest > 9999 };
        let [width, height] = unit.extent(largest);
        let widest = side * 0.82 / (width + if height > LINE { COMMA } else { 0.0 }).max(height);
        let handsome = (side * 0.3).max((side * 0.55).min(13.0));
        let font_size = (widest.min(handsome) * 2.0).floor() / 2.0;
        (font_size >= SMALLEST_FONT).then_some(Self { font_size, ..unit })
    }

    /// The width and height that a number takes.
    pub fn extent(self, number: u64) -> [f32; 2] {
        let digits = number.max(1).ilog10() + 1;
        let comma = if self.is_grouped && digits > 3 { COMMA } else { 0.0 };
        let width = DIGIT * digits.min(DIGITS_IN_A_LINE) as f32 + comma;
        [width, LINE * digits.div_ceil(DIGITS_IN_A_LINE) as f32]
            .map(|length| length * self.font_size)
    }

    /// Hands out each digit and comma with its centre, measured from the centre of the number.
    pub fn set(self, number: u64, mut place: impl FnMut(char, [f32; 2])) {
        let [width, height] = self.extent(number);
        let [digit, comma, line] = [DIGIT, COMMA, LINE].map(|length| length * self.font_size);
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
        for (glyph, power) in digits.chars().zip((0..digits.len() as u32).rev()) {
            let (lines_below, digits_right) = (power / DIGITS_IN_A_LINE, power % DIGITS_IN_A_LINE);
            let comma_right = if self.is_grouped && digits_right >= 3 { comma } else { 0.0 };
            let x = width / 2.0 - digit * (digits_right as f32 + 0.5) - comma_right;
            let y = height / 2.0 - line * (lines_below as f32 + 0.5);
            place(glyph, [x, y]);
            if self.is_grouped && power > 0 && power % 3 == 0 {
                place(',', [x + (digit + comma) / 2.0, y]);
            }
        }
    }
}

/// The line of a move between two centres, stopping `gap` short of the numbers of its two steps.
pub fn between(
    style: Option<Style>,
    [from, to]: [[f32; 2]; 2],
    steps: [u64; 2],
    gap: f32,
) -> [[f32; 2]; 2] {
    let room =
        |step| style.map_or([0.0; 2], |style| style.extent(step).map(|length| length / 2.0 + gap));
    [leave(from, to, room(steps[0])), leave(to, from, room(steps[1]))]
}

/// Where the line from `centre` to `towards` leaves the box that reaches `room` from the centre.
pub fn leave(centre: [f32; 2], towards: [f32; 2], room: [f32; 2]) -> [f32; 2] {
    let line = [0, 1].map(|axis| towards[axis] - centre[axis]);
    let [across, down] =
        [0, 1].map(|axis| if line[axis] == 0.0 { 0.5 } else { room[axis] / line[axis].abs() });
    [0, 1].map(|axis| centre[axis] + line[axis] * across.min(down))
}
