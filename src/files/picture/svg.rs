//! Shapes as SVG. librsvg stops at a million elements and at 500,000 references, so lines of one
//! stroke share an element, and a number takes one reference for every three digits.

use std::collections::BTreeMap;
use std::io;

use emath::{Pos2, Rect, Vec2};
use resvg::usvg;

use super::glyphs::Glyphs;
use crate::draw::{KNIGHT_SVG, Numerals, Paint, Rgb, Shape, Stroke};

/// More lines in one element would make an attribute longer than XML readers take.
const LINES_IN_AN_ELEMENT: usize = 20_000;

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;

#[derive(Default)]
pub struct SvgWriter {
    glyphs: Glyphs,
    /// The groups of digits that the picture uses, by their id.
    definitions: BTreeMap<String, String>,
    /// The width at which a picture is to be shown, if that is not its own.
    shown_width: Option<u32>,
    /// The element that names the picture for a browser or a screen reader, or nothing.
    title: String,
}

/// A digit or a comma of a number.
struct PlacedDigit {
    character: char,
    /// From the centre of the number to the centre of the digit.
    offset: Vec2,
    /// The power of 1,000 that the digit belongs to.
    group: u32,
}

pub fn parse(svg: &str) -> io::Result<usvg::Tree> {
    usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(io::Error::other)
}

/// Whether a shape or its smooth edge may reach into the area.
pub fn can_show(shape: &Shape, area: Rect) -> bool {
    shape.bounds().expand(1.0).intersects(area)
}

impl SvgWriter {
    /// A writer whose pictures are shown at `shown_width`, or without one at their own size.
    pub fn with_width(shown_width: Option<u32>) -> Self {
        Self { shown_width, ..Self::default() }
    }

    pub fn titled(self, title: &str) -> Self {
        let escaped = title.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        Self { title: format!("<title>{escaped}</title>\n"), ..self }
    }

    /// An SVG document of the area. It holds only the shapes that can show there.
    pub fn write(&mut self, shapes: &[Shape], area: Rect, backdrop: Option<Rgb>) -> String {
        let backdrop = backdrop.map(|colour| Shape::rect(area, 0.0, colour));
        let shapes: Vec<&Shape> =
            backdrop.iter().chain(shapes).filter(|shape| can_show(shape, area)).collect();
        let body = self.body(&shapes);
        let definitions: String = std::mem::take(&mut self.definitions).into_values().collect();
        let opening_tag = self.opening_tag(area);
        let title = &self.title;
        format!("{opening_tag}\n{title}<defs>\n{definitions}</defs>\n{body}</svg>\n")
    }

    fn opening_tag(&self, area: Rect) -> String {
        let Pos2 { x, y } = area.min;
        let Vec2 { x: width, y: height } = area.size();
        let scale = self.shown_width.map_or(1.0, |shown_width| shown_width as f32 / width);
        let across = short(width * scale);
        let down = short(height * scale);
        let view_box = format!("{x} {y} {width} {height}");
        format!(r#"<svg {NAMESPACES} width="{across}" height="{down}" viewBox="{view_box}">"#)
    }

    fn body(&mut self, shapes: &[&Shape]) -> String {
        let is_line = |shape: &Shape| matches!(shape, Shape::Line { .. });
        let mut body = String::new();
        for run in shapes.chunk_by(|shape, next| is_line(shape) && is_line(next)) {
            if run.len() > LINES_IN_AN_ELEMENT {
                body.push_str(&lines_by_stroke(run));
            } else {
                // Few lines keep their order, which decides what lies on top where they cross.
                for shape in run {
                    body.push_str(&self.element(shape));
                    body.push('\n');
                }
            }
        }
        body
    }

    fn element(&mut self, shape: &Shape) -> String {
        match *shape {
            Shape::Rect { rect, radius, fill } => {
                rect_element(rect, radius, &painted("fill", fill))
            }
            Shape::Frame { rect, radius, stroke } => {
                // SVG centres a stroke on the outline, and a frame's lies inside.
                let inset = stroke.width / 2.0;
                rect_element(rect.shrink(inset), (radius - inset).max(0.0), &stroked(stroke))
            }
            Shape::Disc { centre, radius, fill } => {
                circle_element(centre, radius, &painted("fill", fill))
            }
            Shape::Ring { centre, radius, stroke } => {
                circle_element(centre, radius, &stroked(stroke))
            }
            Shape::Line { ends, stroke } => stroked_path(&path_through(&ends), stroke),
            Shape::Triangle { corners, fill } => {
                format!(r#"<path d="{}Z" {}/>"#, path_through(&corners), painted("fill", fill))
            }
            Shape::Number { value, centre, numerals, colour } => {
                self.number(value, centre, numerals, colour)
            }
            Shape::Text(ref text) => filled_group(text.colour, &self.glyphs.text(text)),
            Shape::Symbol { character, centre, size, colour } => {
                filled_group(colour, &self.glyphs.symbol(character, centre, size))
            }
            Shape::Knight(place) => knight_element(place),
        }
    }

    /// A number, as one reference for each group of three digits.
    fn number(&mut self, value: u64, centre: Pos2, numerals: Numerals, colour: Rgb) -> String {
        let mut digits = Vec::new();
        numerals.set(value, |character, offset, group| {
            digits.push(PlacedDigit { character, offset, group });
        });
        let fill = painted("fill", colour.into());
        let mut references = String::new();
        for group in digits.chunk_by(|digit, next| digit.group == next.group) {
            let id = self.define(group, numerals.font_size);
            let origin = centre + group[0].offset;
            let [x, y] = [origin.x, origin.y].map(short);
            references.push_str(&format!(r##"<use xlink:href="#{id}" x="{x}" y="{y}" {fill}/>"##));
        }
        references
    }

    /// Defines a group of digits unless the picture has it already, and returns its id. The origin
    /// of the group is the centre of its first digit.
    fn define(&mut self, digits: &[PlacedDigit], font_size: f32) -> String {
        let text: String = digits.iter().map(|digit| digit.character).collect();
        // Font sizes are in half points, so twice the size is a whole number.
        let id = format!("n{}-{}", text.replace(',', "c"), 2.0 * font_size);
        if !self.definitions.contains_key(&id) {
            let mut outlines = String::new();
            for digit in digits {
                let centre = (digit.offset - digits[0].offset).to_pos2();
                outlines.push_str(&self.glyphs.digit(digit.character, centre, font_size));
            }
            let definition = format!(r#"<g id="{id}">{outlines}</g>"#) + "\n";
            self.definitions.insert(id.clone(), definition);
        }
        id
    }
}

/// Writes the lines of each stroke as few elements. Wider strokes come first, since they are the
/// edges of the others.
fn lines_by_stroke(lines: &[&Shape]) -> String {
    let mut by_stroke = BTreeMap::<_, (Stroke, Vec<String>)>::new();
    for line in lines {
        if let Shape::Line { ends, stroke } = line {
            // The bits of positive floats are in the same order as the floats.
            let key = (std::cmp::Reverse(stroke.width.to_bits()), stroke.paint);
            let (_, paths) = by_stroke.entry(key).or_insert((*stroke, Vec::new()));
            paths.push(path_through(ends));
        }
    }
    let mut elements = String::new();
    for (stroke, paths) in by_stroke.values() {
        for chunk in paths.chunks(LINES_IN_AN_ELEMENT) {
            elements.push_str(&stroked_path(&chunk.concat(), *stroke));
            elements.push('\n');
        }
    }
    elements
}

fn rect_element(rect: Rect, radius: f32, paint: &str) -> String {
    let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(short);
    let radius = short(radius);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#)
}

fn circle_element(centre: Pos2, radius: f32, paint: &str) -> String {
    let [x, y, radius] = [centre.x, centre.y, radius].map(short);
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
}

/// The knight's own SVG, nested at its place.
fn knight_element(place: Rect) -> String {
    let [x, y, side] = [place.left(), place.top(), place.width()].map(short);
    let placed = format!(r#"<svg class="knight" x="{x}" y="{y}" width="{side}" height="{side}""#);
    KNIGHT_SVG.trim_end().replacen("<svg", &placed, 1)
}

fn stroked_path(data: &str, stroke: Stroke) -> String {
    format!(r#"<path d="{data}" {}/>"#, stroked(stroke))
}

/// The path data of straight lines from each point to the next.
fn path_through(points: &[Pos2]) -> String {
    let places: Vec<String> =
        points.iter().map(|point| format!("{} {}", short(point.x), short(point.y))).collect();
    format!("M{}", places.join("L"))
}

fn filled_group(fill: Rgb, elements: &str) -> String {
    format!("<g {}>{elements}</g>", painted("fill", fill.into()))
}

/// The attributes of an outline without a fill.
fn stroked(Stroke { width, paint }: Stroke) -> String {
    format!(r#"fill="none" {} stroke-width="{}""#, painted("stroke", paint), short(width))
}

/// The attributes that give a paint to `part`, which is `fill` or `stroke`.
fn painted(part: &str, Paint { colour, alpha }: Paint) -> String {
    let Rgb([red, green, blue]) = colour;
    let colour = format!(r##"{part}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha == u8::MAX {
        colour
    } else {
        format!(r#"{colour} {part}-opacity="{}""#, short(f32::from(alpha) / 255.0))
    }
}

/// Rounds to a hundredth, which prints without a tail of digits.
fn short(number: f32) -> f64 {
    (f64::from(number) * 100.0).round() / 100.0
}
