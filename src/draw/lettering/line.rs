//! A line of text as glyphs at their places.

use std::sync::Arc;

use emath::{Vec2, vec2};
use harfrust::{Buffer, Direction, GlyphId, ShapeOptions, ShaperFont};
use resvg::tiny_skia::Path;
use unicode_normalization::UnicodeNormalization;

use super::face::{Face, Weight};
use super::matching::MatchingFaces;
use super::runs::{BaseDirection, TextRun, runs};

/// A line of text after shaping. Lengths are in font sizes.
#[derive(Default)]
pub struct ShapedLine {
    /// The glyphs from left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub struct Glyph {
    /// From the left end of the line's baseline to the origin of the outline, right and down.
    pub offset: Vec2,
    face: Arc<Face>,
    id: GlyphId,
}

impl ShapedLine {
    /// A control character, such as a line break, is set as a space.
    pub fn new(text: &str, weight: Weight, direction: BaseDirection) -> Self {
        let text = printable(text);
        let mut line = Self::default();
        for run in runs(&text, weight, direction, &MatchingFaces::default()) {
            line.append(&text, &run, 0.0);
        }
        line
    }

    /// Sets a user's `lines` to be seen large: bold, with one face for each script, and with
    /// `spacing` more between letters that do not join.
    pub fn of_poster(lines: &[&str], spacing: f32) -> Vec<Self> {
        let lines: Vec<String> = lines.iter().copied().map(printable).collect();
        let matching = MatchingFaces::of(&lines.concat(), Weight::Bold);
        let shape = |text: &String| {
            let mut line = Self::default();
            for run in runs(text, Weight::Bold, BaseDirection::OfFirstLetter, &matching) {
                line.append(text, &run, if run.can_be_spaced_out() { spacing } else { 0.0 });
            }
            line
        };
        lines.iter().map(shape).collect()
    }

    /// Shapes one run of `text`, and adds its glyphs at the right end of the line, with `spacing`
    /// before each letter.
    fn append(&mut self, text: &str, run: &TextRun, spacing: f32) {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[run.bytes.clone()]);
        // Letters join their neighbours even where those come from another font.
        buffer.set_pre_context(&text[..run.bytes.start]);
        buffer.set_post_context(&text[run.bytes.end..]);
        let direction =
            if run.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let font = &run.face.font;
        if let Err(error) =
            harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new())
        {
            debug_assert!(false, "a new buffer with a direction can be shaped: {error}");
            return;
        }

        let units_per_em = f32::from(font.units_per_em());
        let mut previous_cluster = None;
        for (glyph, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            // An accent is in the cluster of its letter, and so stays above it.
            if previous_cluster != Some(glyph.cluster) {
                self.width += spacing;
            }
            previous_cluster = Some(glyph.cluster);
            let shift = vec2(position.x_offset as f32, -position.y_offset as f32) / units_per_em;
            self.glyphs.push(Glyph {
                offset: vec2(self.width, 0.0) + shift,
                face: Arc::clone(&run.face),
                id: GlyphId::new(glyph.glyph_id),
            });
            self.width += position.x_advance as f32 / units_per_em;
        }
    }
}

fn printable(text: &str) -> String {
    // macOS keeps the accents of a file name apart, and the bundled fonts have them joined.
    text.nfc().map(|character| if character.is_control() { ' ' } else { character }).collect()
}

impl Glyph {
    /// The outline is in [`UNITS_PER_EM`](super::UNITS_PER_EM), right and down from its origin. A
    /// space has none.
    pub fn outline(&self) -> Option<Path> {
        self.face.outline(self.id)
    }

    /// Whether no font has the character, so that the outline is a box.
    pub fn is_missing(&self) -> bool {
        self.id == GlyphId::NOTDEF
    }
}
