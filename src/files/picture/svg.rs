//! Shapes as SVG. librsvg stops at a million elements and at 500,000 references, so lines of one
//! stroke share an element, and a number takes one reference for every three digits.

use std::collections::BTreeMap;
use std::io;

use emath::{Pos2, Rect, Vec2};
use resvg::usvg;

use super::glyphs::Glyphs;
use crate::draw::{KNIGHT_SVG, Numerals, Paint, Rgb, Shape, Stroke};

/// More would make an attribute longer than XML readers take.
const LINES_IN_AN_ELEMENT: usize = 20_000;

#[derive(Default)]
pub struct SvgWriter {
    glyphs: Glyphs,
    /// The groups of digits that the picture uses, by their id.
    definitions: BTreeMap<String, String>,
    /// The width at which it is to be shown, if that is not its own.
    pub width: Option<u32>,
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
    /// Holds only what can show in the area.
    pub fn write(&mut self, shapes: &[Shape], area: Rect, backdrop: Option<Rgb>) -> String {
        let backdrop =
            backdrop.map(|colour| Shape::Rect { rect: area, radius: 0.0, fill: colour.into() });
        let shapes: Vec<&Shape> =
            backdrop.iter().chain(shapes).filter(|shape| can_show(shape, area)).collect();
        let mut body = String::new();
        let is_line = |shape: &Shape| matches!(shape, Shape::Line { .. });
        for run in shapes.chunk_by(|a, b| is_line(a) && is_line(b)) {
            // Few lines keep their order, which decides what lies on top where they cross.
            if run.len() > LINES_IN_AN_ELEMENT {
                body += &lines_by_stroke(run);
            } else {
                run.iter().for_each(|shape| body += &(self.element(shape) + "\n"));
            }
        }

        let definitions: String = std::mem::take(&mut self.definitions).into_values().collect();
        let names =
            r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
        let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (area.min, area.size());
        let [across, down] = [width, height]
            .map(|it| short(it * self.width.map_or(1.0, |shown| shown as f32 / width)));
        let head = format!(
            r#"<svg {names} width="{across}" height="{down}" viewBox="{x} {y} {width} {height}">"#
        );
        format!("{head}\n<defs>\n{definitions}</defs>\n{body}</svg>\n")
    }

    fn element(&mut self, shape: &Shape) -> String {
        let rect = |rect: Rect, radius: f32, paint: String| {
            let [x, y, width, height, radius] =
                [rect.left(), rect.top(), rect.width(), rect.height(), radius].map(short);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
            )
        };
        let circle = |centre: Pos2, radius: f32, paint: String| {
            let [x, y, radius] = [centre.x, centre.y, radius].map(short);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
        };
        match *shape {
            Shape::Rect { rect: place, radius, fill } => rect(place, radius, painted("fill", fill)),
            Shape::Frame { rect: place, radius, stroke } => {
                let inset = stroke.width / 2.0;
                rect(place.shrink(inset), (radius - inset).max(0.0), stroked(stroke))
            }
            Shape::Disc { centre, radius, fill } => circle(centre, radius, painted("fill", fill)),
            Shape::Ring { centre, radius, stroke } => circle(centre, radius, stroked(stroke)),
            Shape::Line { ends, stroke } => {
                format!(r#"<path d="{}" {}/>"#, through(&ends), stroked(stroke))
            }
            Shape::Triangle { corners, fill } => {
                format!(r#"<path d="{}Z" {}/>"#, through(&corners), painted("fill", fill))
            }
            Shape::Number { value, centre, numerals, colour } => {
                self.number(value, centre, numerals, colour)
            }
            Shape::Text(ref text) => group(text.colour, &self.glyphs.text(text)),
            Shape::Symbol { character, centre, size, colour } => {
                group(colour, &self.glyphs.symbol(character, centre, size))
            }
            Shape::Knight(place) => {
                let [x, y, side] = [place.left(), place.top(), place.width()].map(short);
                let placed = format!(
                    r#"<svg class="knight" x="{x}" y="{y}" width="{side}" height="{side}""#
                );
                KNIGHT_SVG.trim_end().replacen("<svg", &placed, 1)
            }
        }
    }

    fn number(&mut self, value: u64, centre: Pos2, numerals: Numerals, colour: Rgb) -> String {
        let mut glyphs = Vec::new();
        numerals
            .set(value, |character, offset, thousands| glyphs.push((character, offset, thousands)));
        let fill = painted("fill", colour.into());
        let references = glyphs.chunk_by(|a, b| a.2 == b.2).map(|digits| {
            let text = String::from_iter(digits.iter().map(|glyph| glyph.0));
            let first = digits[0].1;
            let id = format!("n{}-{}", text.replace(',', "c"), 2.0 * numerals.font_size);
            self.definitions.entry(id.clone()).or_insert_with(|| {
                let outlines = digits.iter().map(|&(character, offset, _)| {
                    self.glyphs.digit(character, (offset - first).to_pos2(), numerals.font_size)
                });
                format!(r#"<g id="{id}">{}</g>"#, String::from_iter(outlines)) + "\n"
            });
            let [x, y] = [centre.x + first.x, centre.y + first.y].map(short);
            format!(r##"<use xlink:href="#{id}" x="{x}" y="{y}" {fill}/>"##)
        });
        references.collect()
    }
}

/// Wider strokes come first, since they are the edges of the others.
fn lines_by_stroke(lines: &[&Shape]) -> String {
    let mut by_stroke = BTreeMap::<_, (Stroke, Vec<String>)>::new();
    for line in lines {
        if let Shape::Line { ends, stroke } = line {
            let key = (std::cmp::Reverse(stroke.width.to_bits()), stroke.paint);
            by_stroke.entry(key).or_insert((*stroke, Vec::new())).1.push(through(ends));
        }
    }
    let elements = by_stroke.values().flat_map(|(stroke, lines)| {
        lines
            .chunks(LINES_IN_AN_ELEMENT)
            .map(|lines| format!(r#"<path d="{}" {}/>"#, lines.concat(), stroked(*stroke)) + "\n")
    });
    elements.collect()
}

fn through(points: &[Pos2]) -> String {
    let places = points.iter().map(|point| format!("{} {}", short(point.x), short(point.y)));
    format!("M{}", Vec::from_iter(places).join("L"))
}

fn group(fill: Rgb, elements: &str) -> String {
    format!("<g {}>{elements}</g>", painted("fill", fill.into()))
}

fn stroked(Stroke { width, paint }: Stroke) -> String {
    format!(r#"fill="none" {} stroke-width="{}""#, painted("stroke", paint), short(width))
}

fn painted(part: &str, Paint { colour: Rgb([red, green, blue]), alpha }: Paint) -> String {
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
