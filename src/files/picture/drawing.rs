//! The board as SVG, in the window's proportions.

use std::io;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::glyphs::Glyphs;
use super::{Picture, blank_pixmap};
use crate::board::Square;
use crate::board::notation::column_letters;
use crate::draw::{Flash, Rgb, numerals};

/// A moment of the animation.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub shown: u64,
    pub flash: Flash,
}

/// A rectangle of pixels.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

pub struct Drawing<'a> {
    picture: Picture<'a>,
    /// Pixels from square to square.
    pitch: u32,
    margin: u32,
    numerals: Option<numerals::Style>,
}

impl<'a> Drawing<'a> {
    pub fn new(picture: Picture<'a>, pitch: u32) -> Self {
        let mut drawing = Self { picture, pitch, margin: 12, numerals: None };
        drawing.numerals = numerals::Style::fitting(drawing.side(), picture.walk.len());
        if let Some(size) = drawing.label_size() {
            drawing.margin += (size * 0.65 * (picture.walk.size().rows.ilog10() + 2) as f32) as u32;
        }
        drawing
    }

    pub fn canvas(&self) -> Area {
        let length = |squares: u32| squares * self.pitch + 2 * self.margin;
        let size = self.picture.walk.size();
        Area { left: 0, top: 0, width: length(size.cols), height: length(size.rows) }
    }

    /// The smallest area that holds these squares, of which there is at least one.
    pub fn around(&self, squares: impl Iterator<Item = Square>) -> Area {
        let [top, left, bottom, right] =
            squares.fold([u32::MAX, u32::MAX, 0, 0], |[top, left, bottom, right], at| {
                [top.min(at.row), left.min(at.col), bottom.max(at.row + 1), right.max(at.col + 1)]
            });
        let [left, top, right, bottom] =
            [left, top, right, bottom].map(|line| self.margin + line * self.pitch);
        Area { left, top, width: right - left, height: bottom - top }
    }

    pub fn render(&self, frame: Frame, area: Area) -> io::Result<Pixmap> {
        let tree = usvg::Tree::from_str(
            &self.svg(frame, area),
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )
        .map_err(io::Error::other)?;
        let mut pixmap = blank_pixmap(area.width, area.height)?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    /// Holds only what can show in the area.
    pub fn svg(&self, frame: Frame, area: Area) -> String {
        let Picture { puzzle, walk, palette, .. } = self.picture;
        let Area { left, top, width, height } = area;
        let lines = |from: u32, length: u32, count: u32| {
            let reach = puzzle.board().leaper().long;
            let first = from.saturating_sub(self.margin) / self.pitch;
            first.saturating_sub(reach)..(first + length.div_ceil(self.pitch) + reach).min(count)
        };
        let cols = lines(left, width, walk.size().cols);
        let near = lines(top, height, walk.size().rows)
            .flat_map(|row| cols.clone().map(move |col| Square::new(row, col)));
        let step_at = |square| walk.step_at(square).filter(|&step| step <= frame.shown);
        let squares: Vec<_> = near
            .filter(|&at| puzzle.board().contains(at))
            .map(|square| (square, step_at(square)))
            .collect();

        let mut glyphs = Glyphs::default();
        let is_canvas = width == self.canvas().width;
        let body = [
            format!(
                r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{}"/>"#,
                hex(palette.backdrop)
            ),
            squares.iter().map(|&(square, step)| self.tile(square, step, frame)).collect(),
            self.path(&squares, frame),
            group(
                palette.ink,
                squares
                    .iter()
                    .map(|&(square, step)| self.number(&mut glyphs, square, step))
                    .collect(),
            ),
            self.badges(&mut glyphs, frame),
            if is_canvas { self.labels(&mut glyphs) } else { String::new() },
        ];
        let names =
            r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
        let head = format!(
            r#"<svg {names} width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">"#
        );
        format!("{head}\n<defs>\n{}</defs>\n{}\n</svg>\n", glyphs.definitions(), body.join("\n"))
    }

    fn tile(&self, square: Square, step: Option<u64>, frame: Frame) -> String {
        let fill =
            self.picture.colouring().fill(square, step.unwrap_or(0), frame.shown, frame.flash);
        let ([x, y], side) =
            (self.centre(square).map(|middle| middle - self.side() / 2.0), self.side());
        let radius = (side * 0.07).floor();
        format!(
            r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}" fill="{}"/>"#,
            hex(fill)
        ) + "\n"
    }

    fn path(&self, squares: &[(Square, Option<u64>)], frame: Frame) -> String {
        let Picture { puzzle, walk, palette, layers } = self.picture;
        let width = (self.pitch as f32 * 0.025).max(1.0);
        let segment = |from: u64, to: u64| {
            let ends =
                [walk.square_at(from)?, walk.square_at(to)?].map(|square| self.centre(square));
            let [[x1, y1], [x2, y2]] =
                numerals::between(self.numerals, ends, [from, to], 2.0 * width);
            Some(format!("M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}"))
        };
        let stroke = |segments: String, colour: Rgb, style: String| {
            format!(r#"<path d="{segments}" stroke="{}" {style}/>"#, hex(colour))
        };
        let line = |segments, opacity: f32| {
            stroke(
                segments,
                palette.path,
                format!(r#"stroke-width="{width}" stroke-opacity="{opacity}""#),
            )
        };

        let is_toured = frame.shown == puzzle.board().square_count() && frame.flash == Flash::Red;
        let newest = if is_toured { frame.shown } else { frame.shown - 1 };
        let mut elements = String::new();
        if layers.path {
            let old = squares.iter().filter_map(|&(_, step)| step.filter(|&step| step < newest));
            elements += &line(old.filter_map(|step| segment(step, step + 1)).collect(), 0.33);
            elements +=
                &line(segment(newest, newest + 1).filter(|_| !is_toured).unwrap_or_default(), 0.9);
        }
        if layers.closing_move && is_toured && walk.closes(puzzle.board().leaper()) {
            let dashes = format!(
                r#"stroke-width="{}" stroke-dasharray="{} {}""#,
                1.4 * width,
                4.0 * width,
                2.5 * width
            );
            elements += &stroke(segment(frame.shown, 1).unwrap_or_default(), palette.star, dashes);
        }
        elements
    }

    fn number(&self, glyphs: &mut Glyphs, square: Square, step: Option<u64>) -> String {
        let (mut elements, [x, y]) = (String::new(), self.centre(square));
        if let Some((style, step)) = self.numerals.zip(step) {
            style.set(step, |glyph, [right, down]| {
                elements += &glyphs.place(glyph, style.font_size, [x + right, y + down])
            });
            elements.push('\n');
        }
        elements
    }

    fn badges(&self, glyphs: &mut Glyphs, frame: Frame) -> String {
        let Picture { walk, palette, layers, .. } = self.picture;
        let badges = [
            (layers.star, 1, '★', 0.2, -1.0, palette.star),
            (layers.knight, frame.shown, '♞', 0.32, 1.0, palette.ink),
        ];
        let badge =
            |(is_wanted, step, symbol, scale, side, colour): (bool, u64, char, f32, f32, Rgb)| {
                let [x, y] =
                    self.centre(walk.square_at(step).filter(|_| is_wanted && self.pitch >= 30)?);
                let offset = self.side() * (0.45 - 0.42 * scale);
                Some(group(
                    colour,
                    glyphs.place(symbol, self.side() * scale, [x + side * offset, y - offset]),
                ))
            };
        badges.into_iter().filter_map(badge).collect()
    }

    fn labels(&self, glyphs: &mut Glyphs) -> String {
        let Some(font_size) = self.label_size() else { return String::new() };
        let (size, advance) = (self.picture.walk.size(), 0.62 * font_size);
        let ranks = (0..size.rows).map(|row| {
            let text = (size.rows - row).to_string();
            let x = self.margin as f32 - 6.0 - advance * text.len() as f32 / 2.0;
            (text, [x, self.centre(Square::new(row, 0))[1]])
        });
        let foot = (self.canvas().height - self.margin) as f32 + font_size * 0.85;
        let files = (0..size.cols)
            .map(|col| (column_letters(col), [self.centre(Square::new(0, col))[0], foot]));
        let mut elements = String::new();
        for (text, [x, y]) in ranks.chain(files) {
            for (place, character) in text.char_indices() {
                elements += &glyphs.place(
                    character,
                    font_size,
                    [x + advance * (place as f32 - (text.len() - 1) as f32 / 2.0), y],
                );
            }
        }
        group(self.picture.palette.weak_text, elements)
    }

    fn label_size(&self) -> Option<f32> {
        (self.picture.layers.labels && self.pitch >= 20)
            .then(|| (self.pitch as f32 * 0.18).max(11.0).round())
    }

    /// The side of a square without its gap, which is even so that edges fall on whole pixels.
    fn side(&self) -> f32 {
        (self.pitch - 2 * (self.pitch / 36).clamp(1, 3)) as f32
    }

    fn centre(&self, square: Square) -> [f32; 2] {
        [square.col, square.row]
            .map(|line| (self.margin + line * self.pitch) as f32 + self.pitch as f32 / 2.0)
    }
}

fn group(fill: Rgb, elements: String) -> String {
    format!(r#"<g fill="{}">{elements}</g>"#, hex(fill))
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
