//! The numbers of a puzzle: given, written, tried, pencilled, and those of a hint.

use emath::{Align2, Pos2, Rect, vec2};

use super::{Colouring, Filling, Layout, Numerals, Rgb, Scene, Shape, Style, Text};
use crate::board::Square;

/// Where a square's pencil marks go, as parts of its tile, in the order of reading.
const CORNERS: [[f32; 2]; 4] = [[0.25, 0.19], [0.75, 0.19], [0.25, 0.81], [0.75, 0.81]];

/// Below this size in points a pencil mark could not be read, and is a dot.
const SMALLEST_MARK: f32 = 7.0;

/// On a small tile a pencil mark is as large as its corner allows, up to this size in points.
const LEGIBLE_MARK: f32 = 10.0;

/// The width of a digit or a question mark, in font sizes.
const SIGN_WIDTH: f32 = 0.62;

struct NumberPainter<'a> {
    filling: &'a Filling,
    scene: &'a Scene,
    layout: &'a Layout,
    colouring: &'a Colouring<'a>,
}

pub fn draw(
    shapes: &mut Vec<Shape>,
    filling: &Filling,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
) {
    let painter = NumberPainter { filling, scene, layout, colouring };
    painter.draw_pencil_marks(shapes);
    if let Some(numerals) = Numerals::fitting(scene.board.square_count(), layout.tile_side()) {
        painter.draw_numbers(shapes, numerals);
        painter.draw_unsettled_numbers(shapes, numerals);
    }
}

impl NumberPainter<'_> {
    /// Draws the given and the written numbers, except where a step or typing takes their place.
    fn draw_numbers(&self, shapes: &mut Vec<Shape>, numerals: Numerals) {
        let filling = self.filling;
        for (value, square) in filling.givens.iter().chain(filling.written.iter()) {
            if self.scene.step_at(square).is_some() || filling.is_typing_on(square) {
                continue;
            }
            let centre = self.layout.centre(square);
            let colour = self.colouring.blank(square).ink();
            // In Print, only their weight tells given numbers from others.
            let is_printed_entry =
                self.scene.look.style == Style::Print && filling.givens.number_on(square).is_none();
            if is_printed_entry || filling.tried.contains(&square) {
                shapes.push(light_text(value.to_string(), centre, numerals.font_size, colour));
            } else {
                shapes.push(Shape::Number { value, centre, numerals, colour });
            }
        }
    }

    /// Draws what a hint pencils in or asks about, and the number that is being typed.
    fn draw_unsettled_numbers(&self, shapes: &mut Vec<Shape>, numerals: Numerals) {
        let hint = &self.filling.hint;
        let typed_on = self.filling.typed.map(|(_, square)| square);
        let mut squares: Vec<Square> = hint.pencilled.iter().map(|(_, square)| square).collect();
        squares.extend(hint.asked.into_iter().chain(typed_on));
        squares.sort_unstable();
        squares.dedup();
        for square in squares {
            let Some(text) = self.filling.unsettled_text(square) else { continue };
            let width = SIGN_WIDTH * text.len() as f32;
            let fitting = 0.74 * self.layout.tile_side() / width / numerals.font_size;
            let size = numerals.resized(fitting.min(0.9)).font_size;
            let centre = self.layout.centre(square);
            let ground = self.colouring.blank(square);
            shapes.push(patch(&text, centre, size, ground));
            shapes.push(Shape::centred_text(text, centre, size, ground.ink()));
        }
    }

    fn draw_pencil_marks(&self, shapes: &mut Vec<Shape>) {
        let filling = self.filling;
        let typed = if filling.types_mark { filling.typed } else { None };
        let marks = filling.pencil_marks.iter().chain(&typed);
        let mut squares: Vec<Square> = marks.map(|&(_, square)| square).collect();
        squares.sort_unstable();
        squares.dedup();
        for square in squares.into_iter().filter(|&square| !filling.has_writing(square)) {
            let mut texts: Vec<_> =
                filling.pencil_marks_on(square).map(|n| n.to_string()).collect();
            if let Some((digits, _)) = typed.filter(|&(_, typed_on)| typed_on == square) {
                texts.truncate(CORNERS.len() - 1);
                texts.push(format!("{digits}_"));
            }
            self.draw_in_corners(shapes, square, texts);
        }
    }

    fn draw_in_corners(&self, shapes: &mut Vec<Shape>, square: Square, texts: Vec<String>) {
        let tile = self.layout.tile(square);
        let digits = self.scene.board.square_count().max(10).ilog10() + 1;
        let largest = 0.44 * tile.width() / (SIGN_WIDTH * digits as f32);
        let size = (0.2 * tile.width()).max(LEGIBLE_MARK).min(largest).floor();
        let ground = self.colouring.blank(square);
        let colour = ground.ink().mix(ground, 0.12);
        for (text, corner) in texts.into_iter().zip(CORNERS) {
            let at = tile.lerp_inside(corner);
            if size >= SMALLEST_MARK {
                shapes.push(patch(&text, at, size, ground));
                shapes.push(light_text(text, at, size, colour));
            } else {
                shapes.push(Shape::disc(at, 0.07 * tile.width(), colour));
            }
        }
    }
}

/// A patch of the square's colour, which keeps every line off the text that stands on it.
fn patch(text: &str, centre: Pos2, size: f32, ground: Rgb) -> Shape {
    let extent = size * vec2(SIGN_WIDTH * text.len() as f32, 1.0);
    Shape::rect(Rect::from_center_size(centre, extent), 0.2 * size, ground)
}

fn light_text(text: String, at: Pos2, size: f32, colour: Rgb) -> Shape {
    Shape::text(Text { text, at, anchor: Align2::CENTER_CENTER, size, is_bold: false, colour })
}
