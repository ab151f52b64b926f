//! Characters as outlines from the bundled fonts, so that a picture needs no font to be shown.

use std::collections::HashMap;

use emath::{Pos2, Vec2, vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

use crate::draw::{BOLD_FONTS, REGULAR_FONTS, Text};

const UNITS: f32 = 1000.0;

/// Half the height of a capital or a digit, in font sizes.
const HALF_HEIGHT: f32 = 0.364;

/// The outlines so far, by their character and whether it is bold.
#[derive(Default)]
pub struct Glyphs(HashMap<(char, bool), Outline>);

/// Lengths are in font sizes.
#[derive(Default)]
struct Outline {
    path: String,
    advance: f32,
    /// This is measured from the point where the pen starts.
    middle_of_ink: Vec2,
}

impl Glyphs {
    pub fn digit(&mut self, character: char, centre: Pos2, size: f32) -> String {
        let outline = self.outline(character, true);
        outline.element(centre + size * vec2(-outline.advance / 2.0, HALF_HEIGHT), size)
    }

    pub fn symbol(&mut self, character: char, centre: Pos2, size: f32) -> String {
        let outline = self.outline(character, true);
        outline.element(centre - size * outline.middle_of_ink, size)
    }

    pub fn text(&mut self, &Text { ref text, at, anchor, size, is_bold, .. }: &Text) -> String {
        let width = self.width(text, is_bold);
        let mut pen = anchor.anchor_size(at, size * vec2(width, 2.0 * HALF_HEIGHT)).left_bottom();
        let elements = text.chars().map(|character| {
            let outline = self.outline(character, is_bold);
            let element = outline.element(pen, size);
            pen.x += size * outline.advance;
            element
        });
        elements.collect()
    }

    /// In font sizes.
    pub fn width(&mut self, text: &str, is_bold: bool) -> f32 {
        text.chars().map(|character| self.outline(character, is_bold).advance).sum()
    }

    fn outline(&mut self, character: char, is_bold: bool) -> &Outline {
        let draw = || Outline::of(character, is_bold).unwrap_or_default();
        self.0.entry((character, is_bold)).or_insert_with(draw)
    }
}

impl Outline {
    fn of(character: char, is_bold: bool) -> Option<Self> {
        let mut fonts =
            if is_bold { BOLD_FONTS } else { REGULAR_FONTS }.into_iter().flat_map(FontRef::new);
        let (glyph, font) = fonts.find_map(|font| Some((font.charmap().map(character)?, font)))?;
        let (size, location) = (Size::new(UNITS), LocationRef::default());
        let mut pen = SvgPen::with_precision(0);
        let settings = DrawSettings::unhinted(size, location);
        font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;

        let metrics = font.glyph_metrics(size, location);
        let ink = metrics.bounds(glyph).unwrap_or_default();
        Some(Self {
            path: pen.to_string(),
            advance: metrics.advance_width(glyph)? / UNITS,
            middle_of_ink: vec2(ink.x_min + ink.x_max, -ink.y_min - ink.y_max) / (2.0 * UNITS),
        })
    }

    fn element(&self, Pos2 { x, y }: Pos2, size: f32) -> String {
        let (path, scale) = (&self.path, size / UNITS);
        format!(r#"<path transform="matrix({scale} 0 0 -{scale} {x:.2} {y:.2})" d="{path}"/>"#)
    }
}
