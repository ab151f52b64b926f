//! Text as outlines in SVG, so that a picture needs no font to be shown.

use std::collections::HashMap;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use resvg::tiny_skia::{Path, PathSegment, Point};

use crate::draw::Text;
use crate::draw::lettering::{BaseDirection, ShapedLine, UNITS_PER_EM, Weight};

/// Half the height of a capital or a digit, in font sizes.
const HALF_HEIGHT: f32 = 0.364;

/// The outlines so far, by their text and whether it is bold.
#[derive(Default)]
pub struct Glyphs(HashMap<(String, bool), Outlines>);

/// A line of text. Lengths are in font sizes, from the left end of its baseline.
struct Outlines {
    /// The place and the path data of each glyph that has ink.
    paths: Vec<(Vec2, String)>,
    width: f32,
    ink: Rect,
}

impl Glyphs {
    /// The SVG elements of a bold digit or comma, centred as a digit is.
    pub fn digit(&mut self, character: char, centre: Pos2, size: f32) -> String {
        let outlines = self.outlines(character.into(), true);
        outlines.elements(centre + size * vec2(-outlines.width / 2.0, HALF_HEIGHT), size)
    }

    /// The SVG elements of a character that is centred by its ink.
    pub fn symbol(&mut self, character: char, centre: Pos2, size: f32) -> String {
        let outlines = self.outlines(character.into(), true);
        outlines.elements(centre - size * outlines.ink.center().to_vec2(), size)
    }

    /// The SVG elements of a text, without its colour.
    pub fn text(&mut self, text: &Text) -> String {
        let outlines = self.outlines(text.text.clone(), text.is_bold);
        let extent = text.size * vec2(outlines.width, 2.0 * HALF_HEIGHT);
        let place = text.anchor.anchor_size(text.at, extent);
        outlines.elements(place.left_bottom(), text.size)
    }

    fn outlines(&mut self, text: String, is_bold: bool) -> &Outlines {
        let entry = self.0.entry((text, is_bold));
        entry.or_insert_with_key(|(text, _)| Outlines::of(&shaped(text, is_bold)))
    }
}

/// The width of a text, in font sizes.
pub fn width(text: &str, is_bold: bool) -> f32 {
    shaped(text, is_bold).width
}

fn shaped(text: &str, is_bold: bool) -> ShapedLine {
    let weight = if is_bold { Weight::Bold } else { Weight::Regular };
    ShapedLine::new(text, weight, BaseDirection::LeftToRight)
}

impl Outlines {
    fn of(line: &ShapedLine) -> Self {
        let mut paths = Vec::new();
        let mut ink = Rect::NOTHING;
        for glyph in &line.glyphs {
            let Some(outline) = glyph.outline() else { continue };
            let bounds = outline.bounds();
            ink.extend_with(pos2(bounds.left(), bounds.top()) / UNITS_PER_EM + glyph.offset);
            ink.extend_with(pos2(bounds.right(), bounds.bottom()) / UNITS_PER_EM + glyph.offset);
            paths.push((glyph.offset, path_data(&outline)));
        }
        Self { paths, width: line.width, ink }
    }

    /// An SVG path for each glyph, with the left end of the baseline at `origin`.
    fn elements(&self, origin: Pos2, size: f32) -> String {
        let scale = size / UNITS_PER_EM;
        let elements = self.paths.iter().map(|(offset, path)| {
            let Pos2 { x, y } = origin + size * *offset;
            format!(r#"<path transform="matrix({scale} 0 0 {scale} {x:.2} {y:.2})" d="{path}"/>"#)
        });
        elements.collect()
    }
}

/// An outline as the `d` attribute of an SVG path. Whole units are fine enough, and keep the file
/// small.
fn path_data(outline: &Path) -> String {
    let whole = |point: Point| format!("{:.0},{:.0}", point.x, point.y);
    let commands = outline.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", whole(to)),
        PathSegment::LineTo(to) => format!("L{}", whole(to)),
        PathSegment::QuadTo(control, to) => format!("Q{} {}", whole(control), whole(to)),
        PathSegment::CubicTo(first, second, to) => {
            format!("C{} {} {}", whole(first), whole(second), whole(to))
        }
        PathSegment::Close => "Z".to_owned(),
    });
    commands.collect()
}
