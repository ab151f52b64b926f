//! The words above a picture.

use emath::{Align2, pos2};
use unicode_segmentation::UnicodeSegmentation;

use super::glyphs;
use crate::draw::{Palette, Rgb, Shape, Text};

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

/// A part of a text within which a line may not end.
struct Unbreakable {
    text: String,
    /// The width in font sizes, without any space at the end.
    width: f32,
}

/// Breaks a caption into lines, and centres them in a picture of this width.
pub fn set(caption: &Caption, width: f32, palette: &Palette) -> SetCaption {
    let [headline, sentences] = caption;
    let usual_size = (width / 46.0).max(10.0);
    let mut shapes = Vec::new();
    let mut top = 0.8 * usual_size;
    let mut add_paragraph = |paragraph: &str, size: f32, is_bold: bool, colour: Rgb| {
        for text in lines(paragraph, is_bold, PART_OF_WIDTH * width / size) {
            let at = pos2(width / 2.0, top + LEADING * size / 2.0);
            let anchor = Align2::CENTER_CENTER;
            shapes.push(Shape::text(Text { text, at, anchor, size, is_bold, colour }));
            top += LEADING * size;
        }
    };
    add_paragraph(headline, 1.25 * usual_size, true, palette.text);
    add_paragraph(sentences, usual_size, false, palette.weak_text);
    SetCaption { shapes, height: top.ceil() }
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

/// Cuts a text wherever a line may end: after a space, or before a Chinese character. A word that
/// is wider than `room`, such as a file's name, is cut between its letters.
fn unbreakables(text: &str, is_bold: bool, room: f32) -> Vec<Unbreakable> {
    let is_chinese = |character: char| ('\u{4e00}'..='\u{9fff}').contains(&character);
    let measured = |text: &str| Unbreakable {
        text: text.to_owned(),
        width: glyphs::width(text.trim_end(), is_bold),
    };
    let characters: Vec<char> = text.trim().chars().collect();
    let mut pieces = Vec::new();
    for word in characters.chunk_by(|&before, &next| before != ' ' && !is_chinese(next)) {
        let word = measured(&word.iter().collect::<String>());
        if word.width <= room {
            pieces.push(word);
        } else {
            pieces.extend(word.text.graphemes(true).map(measured));
        }
    }
    pieces
}
