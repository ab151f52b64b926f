//! The drawing's shapes as egui's.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Galley, Mesh, Painter, Pos2, Rect, StrokeKind, TextureHandle,
    TextureOptions, pos2,
};

use crate::app::theme;
use crate::draw::{Paint, Shape, Stroke, Text, knight_pixels};

/// The piece is drawn anew when it has grown or shrunk by more than in a hop.
const STRETCH: f32 = 1.12;

/// A drawing of more shapes than this is worth saving time on.
const BUSY: usize = 1000;

/// A tile of fewer points a side needs no smooth edge, and so can go into a plain mesh.
const SMALL_TILE: f32 = 24.0;

/// All that a step's number is set with.
const GLYPHS: &str = "0123456789,";

#[derive(Default)]
pub struct Renderer {
    knight: Option<TextureHandle>,
    /// The first mesh of the last busy drawing, whose memory the next one takes over.
    first_mesh: Option<Arc<Mesh>>,
}

/// The digits and the comma at one size: laying out each number would cost most of a frame.
struct Digits {
    font_size: f32,
    /// In the order of [`GLYPHS`].
    galleys: [Arc<Galley>; GLYPHS.len()],
}

impl Renderer {
    pub fn paint(&mut self, painter: &Painter, shapes: Vec<Shape>) {
        let is_busy = shapes.len() > BUSY;
        let pixel = 1.0 / painter.pixels_per_point();
        let mut batch = if is_busy { self.recycled_mesh() } else { Mesh::default() };
        let mut out = Vec::new();
        let mut digits: Option<Digits> = None;
        for shape in shapes {
            // Thousands of plain tiles and thin lines cost far less as one mesh.
            match shape {
                Shape::Rect { rect, radius: 0.0, fill } if rect.size().min_elem() < SMALL_TILE => {
                    batch.add_colored_rect(rect, fill.into());
                    continue;
                }
                Shape::Line { ends, stroke } if is_busy && stroke.width <= 2.0 * pixel => {
                    add_thin_line(&mut batch, ends, stroke, pixel);
                    continue;
                }
                _ if batch.is_empty() => {}
                _ => out.push(self.finish(std::mem::take(&mut batch))),
            }
            match shape {
                Shape::Number { value, centre, numerals, colour } => {
                    digits.take_if(|digits| digits.font_size != numerals.font_size);
                    let digits =
                        digits.get_or_insert_with(|| Digits::new(painter, numerals.font_size));
                    numerals.set(value, |glyph, offset, _| {
                        let galley = digits.galley(glyph);
                        let corner = centre + offset - galley.size() / 2.0;
                        out.push(egui::Shape::galley(corner, Arc::clone(galley), colour.into()));
                    });
                }
                shape => out.push(self.single(painter, shape)),
            }
        }
        out.push(self.finish(batch));
        painter.extend(out);
    }

    /// Fresh memory for a large mesh would take half of each frame.
    fn recycled_mesh(&mut self) -> Mesh {
        let mut mesh = self.first_mesh.take().and_then(Arc::into_inner).unwrap_or_default();
        mesh.vertices.clear();
        mesh.indices.clear();
        mesh
    }

    fn finish(&mut self, mesh: Mesh) -> egui::Shape {
        let mesh = Arc::new(mesh);
        self.first_mesh.get_or_insert_with(|| Arc::clone(&mesh));
        egui::Shape::Mesh(mesh)
    }

    fn single(&mut self, painter: &Painter, shape: Shape) -> egui::Shape {
        match shape {
            Shape::Rect { rect, radius, fill } => egui::Shape::rect_filled(rect, radius, fill),
            Shape::Frame { rect, radius, stroke } => {
                egui::Shape::rect_stroke(rect, radius, stroke, StrokeKind::Inside)
            }
            Shape::Disc { centre, radius, fill } => {
                egui::Shape::circle_filled(centre, radius, fill)
            }
            // egui strokes outside a circle.
            Shape::Ring { centre, radius, stroke } => {
                egui::Shape::circle_stroke(centre, radius - stroke.width / 2.0, stroke)
            }
            Shape::Line { ends, stroke } => egui::Shape::line_segment(ends, stroke),
            Shape::Triangle { corners, fill } => {
                egui::Shape::convex_polygon(corners.into(), fill, egui::Stroke::NONE)
            }
            Shape::Text(text) => {
                let Text { text, at, anchor, size, is_bold, colour } = *text;
                let font = if is_bold { theme::bold(size) } else { theme::regular(size) };
                let galley = painter.layout_no_wrap(text, font, colour.into());
                let corner = anchor.anchor_size(at, galley.size()).min;
                egui::Shape::galley(corner, galley, colour.into())
            }
            Shape::Symbol { character, centre, size, colour } => {
                let galley =
                    painter.layout_no_wrap(character.into(), theme::regular(size), colour.into());
                let corner = centre - galley.mesh_bounds.center().to_vec2();
                egui::Shape::galley(corner, galley, colour.into())
            }
            Shape::Knight(rect) => self.knight(painter, rect).unwrap_or(egui::Shape::Noop),
            Shape::Number { .. } => egui::Shape::Noop,
        }
    }

    /// egui fills no concave outline, so the piece is a texture with a texel to each pixel.
    fn knight(&mut self, painter: &Painter, rect: Rect) -> Option<egui::Shape> {
        let side = (rect.width() * painter.pixels_per_point()).round();
        self.knight
            .take_if(|texture| !(1.0..=STRETCH).contains(&(side / texture.resolution_vec2().x)));
        if self.knight.is_none() {
            let pixels = knight_pixels(side as u32)?;
            let image = ColorImage::from_rgba_premultiplied([side as usize; 2], pixels.data());
            self.knight = Some(painter.ctx().load_texture("knight", image, TextureOptions::LINEAR));
        }
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        Some(egui::Shape::image(self.knight.as_ref()?.id(), rect, whole, Color32::WHITE))
    }
}

/// A ridge that fades to nothing on either side, with as much ink as the stroke has.
fn add_thin_line(mesh: &mut Mesh, [from, to]: [Pos2; 2], stroke: Stroke, pixel: f32) {
    let reach = stroke.width.max(pixel);
    let side = (to - from).normalized().rot90() * reach;
    let colour = Color32::from(stroke.paint).gamma_multiply(stroke.width / reach);
    let first = mesh.vertices.len() as u32;
    for end in [from, to] {
        mesh.colored_vertex(end - side, Color32::TRANSPARENT);
        mesh.colored_vertex(end, colour);
        mesh.colored_vertex(end + side, Color32::TRANSPARENT);
    }
    mesh.indices.extend([0, 1, 3, 1, 3, 4, 1, 2, 4, 2, 4, 5].map(|corner| first + corner));
}

impl Digits {
    fn new(painter: &Painter, size: f32) -> Self {
        let glyph = |index: usize| {
            let text = GLYPHS[index..=index].into();
            painter.layout_no_wrap(text, theme::bold(size), Color32::PLACEHOLDER)
        };
        Self { font_size: size, galleys: std::array::from_fn(glyph) }
    }

    fn galley(&self, glyph: char) -> &Arc<Galley> {
        let comma = GLYPHS.len() - 1;
        &self.galleys[glyph.to_digit(10).map_or(comma, |digit| digit as usize)]
    }
}

impl From<Paint> for Color32 {
    fn from(Paint { colour, alpha }: Paint) -> Self {
        Self::from(colour).gamma_multiply_u8(alpha)
    }
}

impl From<Stroke> for egui::Stroke {
    fn from(stroke: Stroke) -> Self {
        Self::new(stroke.width, stroke.paint)
    }
}
