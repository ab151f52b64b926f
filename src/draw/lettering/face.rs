//! One font at one weight, ready to shape text and to give outlines.

use std::sync::{Arc, LazyLock};

use harfrust::{Font, GlyphId, Tag};
use resvg::tiny_skia::{Path, PathBuilder};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

use crate::draw::fonts::{BOLD_FONTS, REGULAR_FONTS};

/// The units of an outline in one font size, whatever the font's own are.
pub const UNITS_PER_EM: f32 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

/// The content of a font file.
pub type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub struct Face {
    data: FontData,
    /// The place of the font in a file that holds several.
    index: u32,
    pub font: Font,
}

impl Face {
    /// `variations` set the axes of a variable font. Returns `None` for a damaged file.
    pub fn new(data: FontData, index: u32, variations: &[(Tag, f32)]) -> Option<Self> {
        let font = Font::new(Arc::clone(&data), index)?;
        if font.units_per_em() == 0 {
            return None;
        }
        let font = font.instance_builder().variations(variations).build();
        Some(Self { data, index, font })
    }

    /// The faces that come with the program, in the order in which they are tried.
    pub fn bundled(weight: Weight) -> &'static [Arc<Self>] {
        fn load(fonts: [&'static [u8]; 3]) -> Vec<Arc<Face>> {
            let faces = fonts.into_iter().filter_map(|data| Face::new(Arc::new(data), 0, &[]));
            let faces: Vec<_> = faces.map(Arc::new).collect();
            debug_assert_eq!(faces.len(), fonts.len(), "a bundled font cannot be read");
            faces
        }
        static REGULAR: LazyLock<Vec<Arc<Face>>> = LazyLock::new(|| load(REGULAR_FONTS));
        static BOLD: LazyLock<Vec<Arc<Face>>> = LazyLock::new(|| load(BOLD_FONTS));
        match weight {
            Weight::Regular => &REGULAR,
            Weight::Bold => &BOLD,
        }
    }

    /// Whether the face has a glyph for each character that needs one.
    pub fn covers(&self, cluster: &str) -> bool {
        let charmap = self.font.charmap();
        let mut visible = cluster.chars().filter(|&character| !is_invisible(character));
        visible.all(|character| {
            charmap.map_unicode(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
        })
    }

    /// Whether the face can draw the first character. A font of colour emoji has only pictures.
    pub fn has_outline_for(&self, cluster: &str) -> bool {
        let Some(first) = cluster.chars().next() else { return false };
        let glyph = self.font.charmap().map_unicode(first);
        first.is_whitespace() || glyph.is_some_and(|glyph| self.outline(glyph).is_some())
    }

    /// Returns `None` for a glyph without ink, such as a space.
    pub fn outline(&self, glyph: GlyphId) -> Option<Path> {
        let font = FontRef::from_index((*self.data).as_ref(), self.index).ok()?;
        let location = LocationRef::new(self.font.normalized_coords());
        let settings = DrawSettings::unhinted(Size::new(UNITS_PER_EM), location);
        let mut pen = FlippingPen(PathBuilder::new());
        font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        pen.0.finish()
    }
}

/// Whether a character only steers the shaping: joiners, marks of direction, variation selectors
/// and the tags of flags. HarfRust hides these where a font lacks them.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{34f}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Builds a path upside down, since a font measures upwards and a picture downwards.
struct FlippingPen(PathBuilder);

impl OutlinePen for FlippingPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
