//! Sets a text in bold, centred lines, as a stencil.

use resvg::tiny_skia::{FillRule, Mask, Path, PathBuilder, Transform};
use unicode_bidi::{Direction, get_base_direction_full};
use unicode_segmentation::UnicodeSegmentation;

use super::error::{LONGEST_SHAPE_TEXT, ShapeError};
use super::reading::ReadingOrder;
use super::stencil::{MOST_CELLS, Stencil};
use crate::draw::lettering::{BaseDirection, Glyph, ShapedLine, UNITS_PER_EM, Weight};

/// In font sizes. The knight leaps a gap of one square, which would blur two letters into one.
const LETTER_SPACING: f32 = 0.04;

/// In font sizes, between the ink of the two lines that come closest.
const LINE_GAP: f32 = 0.16;

/// About five cells to a square at the usual height.
const CELLS_PER_EM: f32 = 256.0;

/// What ends a line, by Unicode's rules.
const LINE_BREAKS: [char; 7] = ['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn stencil(text: &str) -> Result<Stencil, ShapeError> {
    let text = text.trim();
    if text.graphemes(true).count() > LONGEST_SHAPE_TEXT {
        return Err(ShapeError::LongText);
    }
    if let Some(character) = text.graphemes(true).find(|character| is_in_no_font(character)) {
        return Err(ShapeError::NoFont(character.to_owned()));
    }
    let lines: Vec<&str> = text.split(LINE_BREAKS).collect();
    let lines = ShapedLine::of_poster(&lines, LETTER_SPACING);
    let outlines: Vec<Path> = lines.iter().filter_map(outline).collect();
    stacked(&outlines).and_then(|block| filled(&block)).ok_or(ShapeError::BlankText)
}

pub fn reading_order(text: &str) -> ReadingOrder {
    let lines = text.split(LINE_BREAKS).filter(|line| !line.trim().is_empty()).count();
    let is_right_to_left = get_base_direction_full(text) == Direction::Rtl;
    ReadingOrder { lines: lines.max(1) as u32, is_right_to_left }
}

fn is_in_no_font(character: &str) -> bool {
    let shaped = ShapedLine::new(character, Weight::Bold, BaseDirection::OfFirstLetter);
    shaped.glyphs.iter().any(Glyph::is_missing)
}

/// All the glyphs of `line`, in font sizes from its baseline. `None` if it has no ink.
fn outline(line: &ShapedLine) -> Option<Path> {
    let mut whole = PathBuilder::new();
    for glyph in &line.glyphs {
        let Some(outline) = glyph.outline() else { continue };
        let place = Transform::from_scale(1.0 / UNITS_PER_EM, 1.0 / UNITS_PER_EM)
            .post_translate(glyph.offset.x, glyph.offset.y);
        whole.push_path(&outline.transform(place)?);
    }
    whole.finish()
}

/// The `lines` centred below each other, evenly and as closely as their ink allows.
fn stacked(lines: &[Path]) -> Option<Path> {
    let pitches = lines.windows(2).map(|pair| pair[0].bounds().bottom() - pair[1].bounds().top());
    let pitch = pitches.fold(0.0, f32::max) + LINE_GAP;
    let mut block = PathBuilder::new();
    for (number, line) in lines.iter().enumerate() {
        let centre = line.bounds().left().midpoint(line.bounds().right());
        let place = Transform::from_translate(-centre, number as f32 * pitch);
        block.push_path(&line.clone().transform(place)?);
    }
    block.finish()
}

fn filled(block: &Path) -> Option<Stencil> {
    let bounds = block.bounds();
    let finest_scale = (MOST_CELLS as f32 / (bounds.width() * bounds.height())).sqrt();
    let scale = CELLS_PER_EM.min(finest_scale);
    let width = (bounds.width() * scale).ceil() as u32;
    let height = (bounds.height() * scale).ceil() as u32;
    let mut mask = Mask::new(width, height)?;
    let place = Transform::from_translate(-bounds.left(), -bounds.top()).post_scale(scale, scale);
    mask.fill_path(block, FillRule::Winding, true, place);
    Stencil::new(width as usize, height as usize, mask.data().to_vec()).trimmed()
}
