//! What a search, a game or a verdict has to say about single squares. Each kind has a shape of
//! its own.

use emath::{Pos2, Rect, vec2};

use super::layout::{at_least, rounding};
use super::path::joining;
use super::{Layout, Note, NoteKind, Numerals, Palette, Rgb, Scene, Shape, Stroke};
use crate::board::Square;

/// Below this size in points, the text of a note could not be read, and is left out.
const SMALLEST_FONT: f32 = 7.0;

/// On a tile of up to this many points, the cross of a fault would hide the square.
const LARGEST_WITHOUT_CROSS: f32 = 10.0;

/// Draws the note on one square.
struct NotePainter<'a> {
    layout: &'a Layout,
    palette: &'a Palette,
    square: Square,
    tile: Rect,
    /// The width of a thin line.
    line_width: f32,
}

pub fn draw(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, numerals: Option<Numerals>) {
    let palette = scene.look.palette;
    for &Note { square, kind } in &scene.notes {
        let tile = layout.tile(square);
        let line_width = (tile.width() * 0.03).max(1.2);
        let painter = NotePainter { layout, palette, square, tile, line_width };
        match kind {
            NoteKind::Candidate { figure: None, is_chosen: false } => painter.draw_dot(shapes),
            NoteKind::Candidate { figure, is_chosen } => {
                painter.draw_candidate(shapes, figure, is_chosen);
            }
            NoteKind::Stranded => painter.draw_warning(shapes),
            NoteKind::Cut => painter.draw_cut(shapes),
            NoteKind::Added => painter.draw_pointed(shapes, None),
            NoteKind::Vacated(step) => painter.draw_struck_out(shapes, step),
            NoteKind::Unchecked(value) => {
                let centre = tile.center();
                if let Some(numerals) = numerals
                    && layout.area.contains(centre)
                {
                    let colour = palette.weak_text;
                    shapes.push(Shape::Number { value, centre, numerals, colour });
                }
            }
            NoteKind::Pointed { from } => painter.draw_pointed(shapes, from),
            NoteKind::Fault { from } => painter.draw_fault(shapes, from),
        }
    }
}

impl NotePainter<'_> {
    fn draw_dot(&self, shapes: &mut Vec<Shape>) {
        let radius = (self.tile.width() * 0.12).max(2.0);
        shapes.push(Shape::disc(self.tile.center(), radius, self.palette.weak_text));
    }

    fn draw_candidate(&self, shapes: &mut Vec<Shape>, figure: Option<usize>, is_chosen: bool) {
        let palette = self.palette;
        let centre = self.tile.center();
        let side = self.tile.width();
        let radius = (side * 0.24).max((side * 0.42).min(10.0));
        let fill = if is_chosen { palette.text } else { palette.backdrop };
        let ink = if is_chosen { palette.backdrop } else { palette.text };
        shapes.push(Shape::disc(centre, radius, fill));
        shapes.push(Shape::ring(centre, radius, Stroke::new(self.line_width, palette.text)));
        if let Some(figure) = figure {
            self.draw_text(shapes, figure.to_string(), centre, 1.1 * radius / side, ink);
        }
    }

    fn draw_warning(&self, shapes: &mut Vec<Shape>) {
        let centre = self.tile.center();
        let side = self.tile.width();
        let offsets = [vec2(0.0, -0.24), vec2(0.25, 0.19), vec2(-0.25, 0.19)];
        let corners = offsets.map(|offset| centre + side * offset);
        shapes.push(Shape::Triangle { corners, fill: self.palette.mark.into() });
        let text_centre = centre + vec2(0.0, side * 0.04);
        self.draw_text(shapes, "!".into(), text_centre, 0.26, self.palette.backdrop);
    }

    fn draw_cut(&self, shapes: &mut Vec<Shape>) {
        let arm = (self.tile.width() * 0.25).max(3.0);
        let stroke = Stroke::new(1.6 * self.line_width, self.palette.mark);
        shapes.extend(Shape::cross(self.tile.center(), arm, stroke));
    }

    fn draw_struck_out(&self, shapes: &mut Vec<Shape>, step: u64) {
        let centre = self.tile.center();
        let side = self.tile.width();
        let stroke = Stroke::new(self.line_width, self.palette.error);
        shapes.push(Shape::frame(self.tile, rounding(side), stroke));
        self.draw_text(shapes, step.to_string(), centre, 0.3, self.palette.text);
        let half_strike = side * vec2(0.26, -0.18);
        shapes.push(Shape::line([centre - half_strike, centre + half_strike], stroke));
    }

    fn draw_pointed(&self, shapes: &mut Vec<Shape>, from: Option<Square>) {
        let ends = from.and_then(|from| joining([from, self.square], 0.3, self.layout));
        let frame = at_least(self.tile, 8.0);
        let edge = Stroke::new(3.0 * self.line_width, self.palette.backdrop);
        let core = Stroke::new(1.6 * self.line_width, self.palette.mark);
        for stroke in [edge, core] {
            if let Some(ends) = ends {
                shapes.push(Shape::line(ends, stroke));
            }
            shapes.push(Shape::frame(frame, rounding(self.tile.width()), stroke));
        }
    }

    fn draw_fault(&self, shapes: &mut Vec<Shape>, from: Option<Square>) {
        let side = self.tile.width();
        let stroke = Stroke::new(2.0 * self.line_width, self.palette.error);
        shapes.push(Shape::frame(at_least(self.tile, 12.0), rounding(side), stroke));
        if let Some(from) = from
            && side > LARGEST_WITHOUT_CROSS
        {
            let centre = facing_corner(self.square, from, self.layout);
            let radius = (side * 0.13).max(4.5);
            draw_cross_on_disc(shapes, centre, radius, self.palette);
        }
    }

    /// Draws a text whose size is `scale` times the side of the tile, if that can be read.
    fn draw_text(&self, shapes: &mut Vec<Shape>, text: String, at: Pos2, scale: f32, colour: Rgb) {
        let size = (self.tile.width() * scale).round();
        if size >= SMALLEST_FONT {
            shapes.push(Shape::centred_text(text, at, size, colour));
        }
    }
}

/// Draws the line of each fault. Unlike the rest of its note, it goes under the numbers.
pub fn draw_illegal_moves(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout) {
    let palette = scene.look.palette;
    let width = (layout.pitch as f32 * 0.045).max(1.6);
    for note in &scene.notes {
        if let NoteKind::Fault { from: Some(from) } = note.kind
            && from != note.square
        {
            let ends = [layout.centre(from), facing_corner(note.square, from, layout)];
            shapes.push(Shape::line(ends, Stroke::new(2.0 * width, palette.backdrop)));
            shapes.push(Shape::line(ends, Stroke::new(width, palette.error)));
        }
    }
}

/// The corner of `square` that is nearest to the knight's square. Numbers keep clear of corners,
/// except of the knight's own top left one.
fn facing_corner(square: Square, knight: Square, layout: &Layout) -> Pos2 {
    let cell = layout.cell(square);
    let knight_cell = layout.cell(knight);
    let corners = [cell.left_top(), cell.right_top(), cell.left_bottom(), cell.right_bottom()];
    let free = corners.into_iter().filter(|&corner| corner != knight_cell.left_top());
    let nearest = free.min_by_key(|corner| corner.distance(knight_cell.center()) as u32);
    // All four corners are one point where squares are smaller than a pixel.
    nearest.unwrap_or(cell.min)
}

fn draw_cross_on_disc(shapes: &mut Vec<Shape>, centre: Pos2, radius: f32, palette: &Palette) {
    shapes.push(Shape::disc(centre, 1.2 * radius, palette.backdrop));
    shapes.push(Shape::disc(centre, radius, palette.error));
    let stroke = Stroke::new(0.24 * radius, palette.backdrop);
    shapes.extend(Shape::cross(centre, 0.42 * radius, stroke));
}
