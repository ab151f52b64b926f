//! Text that is broken into lines, and made to fit its room.

use emath::{Align, Align2, Pos2, Vec2, vec2};
use unicode_linebreak::linebreaks;
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs;
use crate::draw::{Rgb, Shape, Text};

/// From one line to the next, in font sizes.
pub const LEADING: f32 = 1.45;

/// A text that does not fit is tried at these parts of its size, and then cut short.
const SHRINKINGS: [f32; 5] = [1.0, 0.85, 0.72, 0.6, 0.5];

/// No room holds more letters, so the rest need not be measured.
const MOST_LETTERS: usize = 2000;

pub struct Paragraph {
    pub lines: Vec<String>,
    size: f32,
    is_bold: bool,
}

/// A part of a text within which a line may not end.
struct Unbreakable {
    text: String,
    /// The width in font sizes, without any space at the end.
    width: f32,
}

impl Paragraph {
    /// Breaks `text` into as many lines of this `width` as it takes.
    pub fn new(text: &str, size: f32, is_bold: bool, width: f32) -> Self {
        Self { lines: lines(text, is_bold, width / size), size, is_bold }
    }

    /// Keeps `text` within `room`: at `size` if it can, else smaller, and at last cut short.
    pub fn fitted(text: &str, size: f32, is_bold: bool, room: Vec2) -> Self {
        let text: String = text.graphemes(true).take(MOST_LETTERS).collect();
        let mut paragraph = Self { lines: Vec::new(), size, is_bold };
        for shrinking in SHRINKINGS {
            paragraph = Self::new(&text, shrinking * size, is_bold, room.x);
            if paragraph.height() <= room.y {
                return paragraph;
            }
        }
        // The lines leave one font size free for the ellipsis.
        paragraph = Self::new(&text, paragraph.size, is_bold, room.x - paragraph.size);
        paragraph.lines.truncate(((room.y / (LEADING * paragraph.size)) as usize).max(1));
        if let Some(last) = paragraph.lines.last_mut() {
            last.push('…');
        }
        paragraph
    }

    pub fn height(&self) -> f32 {
        LEADING * self.size * self.lines.len() as f32
    }

    /// The lines from `top` down. `align` says which part of each line is under that point.
    pub fn shapes(self, top: Pos2, align: Align, colour: Rgb) -> impl Iterator<Item = Shape> {
        let Self { lines, size, is_bold } = self;
        let anchor = Align2([align, Align::Center]);
        lines.into_iter().enumerate().map(move |(index, text)| {
            let at = top + vec2(0.0, LEADING * size * (index as f32 + 0.5));
            Shape::text(Text { text, at, anchor, size, is_bold, colour })
        })
    }
}

/// One line of text at a point.
pub fn label(text: impl Into<String>, at: Pos2, anchor: Align2, size: f32, colour: Rgb) -> Shape {
    Shape::text(Text { text: text.into(), at, anchor, size, is_bold: false, colour })
}

pub fn bold_label(
    text: impl Into<String>,
    at: Pos2,
    anchor: Align2,
    size: f32,
    colour: Rgb,
) -> Shape {
    Shape::text(Text { text: text.into(), at, anchor, size, is_bold: true, colour })
}

/// The font size, up to `size`, at which one line of `text` is no wider than `width`.
pub fn size_to_fit(text: &str, size: f32, is_bold: bool, width: f32) -> f32 {
    size.min(width / glyphs::width(text, is_bold))
}

/// Fills lines greedily, up to a width of `room` font sizes.
fn lines(text: &str, is_bold: bool, room: f32) -> Vec<String> {
    let space = glyphs::width(" ", is_bold);
    let mut lines = Vec::<String>::new();
    let mut used = 0.0;
    for Unbreakable { text, width } in unbreakables(text, is_bold, room) {
        let gap = if text.ends_with(' ') { space } else { 0.0 };
        match lines.last_mut() {
            Some(line) if used + width <= room => line.push_str(&text),
            _ => {
                lines.push(text);
                used = 0.0;
            }
        }
        used += width + gap;
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// Cuts a text wherever a line may end, by Unicode's rules. A word that is wider than `room`, such
/// as a file's name, is cut between its letters.
fn unbreakables(text: &str, is_bold: bool, room: f32) -> Vec<Unbreakable> {
    let measured = |text: &str| Unbreakable {
        text: text.to_owned(),
        width: glyphs::width(text.trim_end(), is_bold),
    };
    let text = text.trim();
    let mut pieces = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(text) {
        let word = measured(&text[start..end]);
        start = end;
        if word.width <= room {
            pieces.push(word);
        } else {
            pieces.extend(word.text.graphemes(true).map(measured));
        }
    }
    pieces
}
