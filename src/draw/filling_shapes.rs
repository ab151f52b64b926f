//! The lines, frames and numbers of a puzzle. Each kind differs from the others in more than its
//! colour.

use emath::{Align2, Pos2};

use super::layout::rounding;
use super::path::joining;
use super::{Colouring, Filling, Layout, Numerals, Palette, Scene, Shape, Stroke, Style, Text};
use crate::board::Square;

struct FillingPainter<'a> {
    filling: &'a Filling,
    scene: &'a Scene,
    layout: &'a Layout,
    colouring: &'a Colouring<'a>,
    /// The width of a link. The other lines are measured by it.
    line_width: f32,
}

/// Draws the scene's puzzle, if it has one. `drag` is a line that the pointer is drawing.
pub fn draw(
    shapes: &mut Vec<Shape>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    drag: Option<[Pos2; 2]>,
) {
    let Some(filling) = &scene.filling else { return };
    let line_width = (layout.pitch as f32 * 0.03).max(1.3);
    let painter = FillingPainter { filling, scene, layout, colouring, line_width };
    painter.draw_moves(shapes);
    if let Some(ends) = drag {
        shapes.push(Shape::line(ends, Stroke::new(1.5 * line_width, scene.look.palette.link)));
    }
    painter.draw_link_ends(shapes);
    painter.draw_hinted_squares(shapes);
    painter.draw_selection_and_mistakes(shapes);
    if let Some(numerals) = Numerals::fitting(scene.board.square_count(), layout.tile_side()) {
        painter.draw_numbers(shapes, numerals);
        painter.draw_unsettled_numbers(shapes, numerals);
    }
}

impl FillingPainter<'_> {
    /// Draws the thread between consecutive numbers, the player's links, and the moves of a hint.
    fn draw_moves(&self, shapes: &mut Vec<Shape>) {
        let look = self.scene.look;
        let hint = &self.filling.hint;
        if self.scene.walk.is_none() && look.style != Style::Print {
            let opacity = if hint.pencilled.is_empty() { 0.85 } else { 0.5 };
            let thread = Stroke::new(0.8 * self.line_width, Palette::THREAD.at(opacity));
            self.draw_lines(shapes, &self.numbered_moves(), 0.22, thread);
        }
        let link = Stroke::new(self.line_width, look.palette.text);
        self.draw_lines(shapes, &self.filling.links, 0.0, link);
        let hinted = Stroke::new(1.2 * self.line_width, look.palette.mark);
        self.draw_lines(shapes, &hint.moves, 0.24, hinted);
    }

    /// The lines stop short of the centres of their squares by `room`, a part of the pitch.
    fn draw_lines(
        &self,
        shapes: &mut Vec<Shape>,
        moves: &[[Square; 2]],
        room: f32,
        stroke: Stroke,
    ) {
        for &squares in moves {
            if let Some(ends) = joining(squares, room, self.layout) {
                shapes.push(Shape::line(ends, stroke));
            }
        }
    }

    /// The pairs of consecutive numbers that are a move apart, as they should be.
    fn numbered_moves(&self) -> Vec<[Square; 2]> {
        let Filling { givens, written, hint, .. } = self.filling;
        let numbering = givens.with(written.iter().chain(hint.pencilled.iter()));
        let leaper = self.scene.board.leaper();
        let mut moves = Vec::new();
        for (number, from) in numbering.iter() {
            for to in numbering.squares_of(number + 1) {
                if leaper.joins(from, to) {
                    moves.push([from, to]);
                }
            }
        }
        moves
    }

    /// Draws a dot where a link ends on a square without a number.
    fn draw_link_ends(&self, shapes: &mut Vec<Shape>) {
        let radius = 1.8 * self.line_width;
        let colour = self.scene.look.palette.text;
        for &square in self.filling.links.as_flattened() {
            if self.filling.number_on(square).is_none() {
                shapes.push(Shape::disc(self.layout.centre(square), radius, colour));
            }
        }
    }

    fn draw_hinted_squares(&self, shapes: &mut Vec<Shape>) {
        let palette = self.scene.look.palette;
        let hint = &self.filling.hint;
        let frame_width = (2.0 * self.line_width).max(4.0);
        for &square in hint.framed.iter().chain(&hint.asked) {
            // In the light theme a given square is dark, and the usual amber would be lost on it.
            let has_number = self.filling.number_on(square).is_some();
            let amber = if has_number { Palette::DARK.mark } else { palette.mark };
            shapes.push(self.frame(square, Stroke::new(frame_width, amber)));
        }
        let stroke = Stroke::new(1.5 * self.line_width, palette.mark);
        for &square in &hint.ruled_out {
            shapes.extend(Shape::cross(self.layout.centre(square), 4.0 * self.line_width, stroke));
        }
    }

    fn draw_selection_and_mistakes(&self, shapes: &mut Vec<Shape>) {
        if let Some(square) = self.filling.selected {
            let stroke = Stroke::new(2.2 * self.line_width, self.scene.look.palette.blue);
            shapes.push(self.frame(square, stroke));
        }
        for &square in &self.filling.mistakes {
            shapes.push(self.frame(square, Stroke::new(1.5 * self.line_width, Palette::ALARM)));
        }
    }

    fn frame(&self, square: Square, stroke: Stroke) -> Shape {
        let tile = self.layout.tile(square);
        Shape::frame(tile, rounding(tile.width()), stroke)
    }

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
            if self.scene.look.style == Style::Print && filling.givens.number_on(square).is_none() {
                shapes.push(Shape::text(Text {
                    text: value.to_string(),
                    at: centre,
                    anchor: Align2::CENTER_CENTER,
                    size: numerals.font_size,
                    is_bold: false,
                    colour,
                }));
                continue;
            }
            shapes.push(Shape::Number { value, centre, numerals, colour });
            if filling.mistakes.contains(&square) {
                let top_right = self.layout.tile(square).lerp_inside([0.8, 0.2]);
                let arm = 0.06 * self.layout.pitch as f32;
                let stroke = Stroke::new((0.5 * arm).max(1.0), Palette::ALARM);
                shapes.extend(Shape::cross(top_right, arm, stroke));
            }
        }
    }

    /// Draws what a hint pencils in or asks about, and the number that is being typed.
    fn draw_unsettled_numbers(&self, shapes: &mut Vec<Shape>, numerals: Numerals) {
        let size = numerals.resized(0.9).font_size;
        let text_on = |square: Square, text: String| {
            let ink = self.colouring.blank(square).ink();
            Shape::centred_text(text, self.layout.centre(square), size, ink)
        };
        let hint = &self.filling.hint;
        for (number, square) in hint.pencilled.iter() {
            shapes.push(text_on(square, format!("{number}?")));
        }
        if let Some(square) = hint.asked
            && hint.pencilled.number_on(square).is_none()
        {
            shapes.push(text_on(square, "?".into()));
        }
        if let Some((digits, square)) = self.filling.typed {
            shapes.push(text_on(square, format!("{digits}_")));
        }
    }
}
