//! The words above a picture.

use emath::{Align2, pos2};

use super::glyphs::Glyphs;
use crate::draw::{Palette, Shape, Text};

/// From one line to the next, in font sizes.
const LEADING: f32 = 1.45;

/// A headline, and the sentences under it.
pub type Caption = [String; 2];

/// Its lines, centred in a picture of this width, and the height that they take.
pub fn set(caption: &Caption, width: f32, palette: &Palette) -> (Vec<Shape>, f32) {
    let (size, mut glyphs) = ((width / 46.0).max(10.0), Glyphs::default());
    let (mut shapes, mut top) = (Vec::new(), 0.8 * size);
    for (words, size, is_bold, colour) in [
        (&caption[0], 1.25 * size, true, palette.text),
        (&caption[1], size, false, palette.weak_text),
    ] {
        for text in lines(words, |line| size * glyphs.width(line, is_bold) <= 0.94 * width) {
            let at = pos2(width / 2.0, top + LEADING * size / 2.0);
            shapes.push(Shape::Text(Box::new(Text {
                text,
                at,
                anchor: Align2::CENTER_CENTER,
                size,
                is_bold,
                colour,
            })));
            top += LEADING * size;
        }
    }
    (shapes, top.ceil())
}

/// A line may end after a space, or before a Chinese character.
fn lines(words: &str, mut fits: impl FnMut(&str) -> bool) -> Vec<String> {
    let is_chinese = |character: char| ('\u{4e00}'..='\u{9fff}').contains(&character);
    let characters = Vec::from_iter(words.trim().chars());
    let mut lines = Vec::<String>::new();
    for word in characters
        .chunk_by(|&before, &next| before != ' ' && !is_chinese(next))
        .map(String::from_iter)
    {
        match lines.last_mut() {
            Some(line) if fits((line.clone() + &word).trim_end()) => *line += &word,
            _ => lines.push(word),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
