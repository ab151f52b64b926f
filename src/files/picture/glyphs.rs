//! Characters as outlines from the bundled fonts, so that a picture needs no font to be shown.

use std::collections::BTreeMap;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::SvgPen;
use skrifa::{FontRef, MetadataProvider};

use crate::draw::BOLD_FONTS;

const UNITS: f32 = 1000.0;

/// The outlines that a drawing has used so far.
#[derive(Default)]
pub struct Glyphs {
    /// By character and font size in half pixels.
    definitions: BTreeMap<(char, u32), String>,
}

impl Glyphs {
    /// An element that shows a character centred on a point.
    pub fn place(&mut self, character: char, font_size: f32, [x, y]: [f32; 2]) -> String {
        let half_pixels = (2.0 * font_size) as u32;
        let id = format!("g{}-{half_pixels}", u32::from(character));
        let define = || definition(character, half_pixels as f32 / 2.0, &id).unwrap_or_default();
        self.definitions.entry((character, half_pixels)).or_insert_with(define);
        format!(r##"<use xlink:href="#{id}" x="{x:.1}" y="{y:.1}"/>"##)
    }

    pub fn definitions(&self) -> String {
        self.definitions.values().map(String::as_str).collect()
    }
}

fn definition(character: char, font_size: f32, id: &str) -> Option<String> {
    let font = BOLD_FONTS
        .into_iter()
        .flat_map(FontRef::new)
        .find(|font| font.charmap().map(character).is_some())?;
    let (size, location, glyph) =
        (Size::new(UNITS), LocationRef::default(), font.charmap().map(character)?);
    let mut pen = SvgPen::with_precision(0);
    font.outline_glyphs()
        .get(glyph)?
        .draw(DrawSettings::unhinted(size, location), &mut pen)
        .ok()?;
    // Text shares a baseline; a symbol is centred by its ink.
    let ink = font.glyph_metrics(size, location).bounds(glyph)?;
    let (x, y) = if character.is_ascii() {
        (
            font.glyph_metrics(size, location).advance_width(glyph)?,
            font.metrics(size, location).cap_height?,
        )
    } else {
        (ink.x_min + ink.x_max, ink.y_min + ink.y_max)
    };
    let scale = font_size / UNITS;
    let transform = format!("scale({scale} {}) translate({:.0} {:.0})", -scale, -x / 2.0, -y / 2.0);
    Some(format!(r#"<path id="{id}" transform="{transform}" d="{pen}"/>"#) + "\n")
}
