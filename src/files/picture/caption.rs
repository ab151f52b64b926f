//! The words above a picture.

use emath::{Align2, pos2};
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs;
use crate::draw::{Palette, Shape, Text};

/// From one line to the next, in font sizes.
const LEADING: f32 = 1.45;

/// The lines leave the rest of a picture's width as their margins.
const PART_OF_WIDTH: f32 = 0.94;

/// A headline, and the sentences under it.
pub type Caption = [String; 2];

/// The lines of a caption, and the height that they take.
#[derive(Default)]
pub struct SetCaption {
    pub shapes: Vec<Shape>,
    pub height: f32,
}

/// Centres the lines in a picture of this width.
pub fn set(caption: &Caption, width: f32, palette: &Palette) -> SetCaption {
    let size = (width / 46.0).max(10.0);
    let (mut shapes, mut top) = (Vec::new(), 0.8 * size);
    for (words, size, is_bold, colour) in [
        (&caption[0], 1.25 * size, true, palette.text),
        (&caption[1], size, false, palette.weak_text),
    ] {
        for text in lines(words, is_bold, PART_OF_WIDTH * width / size) {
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
    SetCaption { shapes, height: top.ceil() }
}

/// A line may end after a space, or before a Chinese character. A word that is longer than a line,
/// such as a file's name, is broken between its letters. `room` is in font sizes.
fn lines(text: &str, is_bold: bool, room: f32) -> Vec<String> {
    let is_chinese = |character: char| ('\u{4e00}'..='\u{9fff}').contains(&character);
    let characters: Vec<char> = text.trim().chars().collect();
    let mut pieces = Vec::new();
    for word in characters.chunk_by(|&before, &next| before != ' ' && !is_chinese(next)) {
        let word: String = word.iter().collect();
        let width = glyphs::width(word.trim_end(), is_bold);
        if width <= room {
            pieces.push((word, width));
        } else {
            for letter in word.graphemes(true) {
                pieces.push((letter.to_owned(), glyphs::width(letter.trim_end(), is_bold)));
            }
        }
    }

    let space = glyphs::width(" ", is_bold);
    let mut lines = Vec::<String>::new();
    let mut used = 0.0;
    for (piece, width) in pieces {
        let gap = if piece.ends_with(' ') { space } else { 0.0 };
        match lines.last_mut() {
            Some(line) if used + width <= room => *line += &piece,
            _ => {
                lines.push(piece);
                used = 0.0;
            }
        }
        used += width + gap;
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
