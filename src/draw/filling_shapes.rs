//! The lines and frames of a puzzle. Each kind differs from the others in more than its
//! colour.

use emath::Pos2;

use super::layout::rounding;
use super::path::joining_with;
use super::{
    Colouring, Filling, Layout, Palette, Rgb, Scene, Shape, Stroke, Style, filling_numbers,
};
use crate::board::Square;

/// The opacity of the thread, except at the selected number.
const FAINT: f32 = 0.3;

/// How far a line keeps from the centre of a number, as a part of the pitch.
const NUMBER_ROOM: f32 = 0.26;

/// The length of a dash and the gap after it, in widths of its line.
const DASH_PERIOD: f32 = 5.0;

struct FillingPainter<'a> {
    filling: &'a Filling,
    scene: &'a Scene,
    layout: &'a Layout,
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
    let painter = FillingPainter { filling, scene, layout, line_width };
    painter.draw_moves(shapes);
    if let Some(ends) = drag {
        shapes.push(Shape::line(ends, Stroke::new(1.5 * line_width, scene.look.palette.link)));
    }
    painter.draw_link_ends(shapes);
    painter.draw_tried_squares(shapes);
    painter.draw_hinted_squares(shapes);
    painter.draw_selection_and_mistakes(shapes);
    filling_numbers::draw(shapes, filling, scene, layout, colouring);
}

impl FillingPainter<'_> {
    /// Draws the thread between consecutive numbers, the player's links, and the moves of a hint.
    fn draw_moves(&self, shapes: &mut Vec<Shape>) {
        let look = self.scene.look;
        let hint = &self.filling.hint;
        if self.scene.walk.is_none() && look.style != Style::Print {
            self.draw_thread(shapes);
        }
        for link in &self.filling.links {
            let Some(ends) = self.line_of(*link, 0.0) else { continue };
            if self.filling.tried_links.contains(link) {
                draw_dashes(shapes, ends, Stroke::new(self.line_width, look.palette.tentative));
            } else {
                shapes
                    .push(Shape::line(ends, Stroke::new(self.line_width, look.palette.weak_text)));
            }
        }
        let hinted = Stroke::new(1.2 * self.line_width, look.palette.mark);
        for ends in hint.moves.iter().filter_map(|&squares| self.line_of(squares, NUMBER_ROOM)) {
            shapes.push(Shape::line(ends, hinted));
        }
    }

    /// The thread is faint, but for the moves into and out of the selected number.
    fn draw_thread(&self, shapes: &mut Vec<Shape>) {
        let faint = Stroke::new(0.7 * self.line_width, Palette::THREAD.at(FAINT));
        let strong = Stroke::new(1.1 * self.line_width, Palette::THREAD);
        for squares in self.numbered_moves() {
            let is_selected = self.filling.selected.is_some_and(|at| squares.contains(&at));
            if let Some(ends) = self.line_of(squares, NUMBER_ROOM) {
                shapes.push(Shape::line(ends, if is_selected { strong } else { faint }));
            }
        }
    }

    /// The line stops short of writing, and by `room` of the centre of a square without any.
    fn line_of(&self, squares: [Square; 2], room: f32) -> Option<[Pos2; 2]> {
        let room_on = |square| if self.filling.has_writing(square) { NUMBER_ROOM } else { room };
        joining_with(squares, squares.map(room_on), self.layout)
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
        let colour = self.scene.look.palette.weak_text;
        for &square in self.filling.links.as_flattened() {
            if !self.filling.has_writing(square) {
                shapes.push(Shape::disc(self.layout.centre(square), radius, colour));
            }
        }
    }

    fn draw_tried_squares(&self, shapes: &mut Vec<Shape>) {
        let stroke = Stroke::new(0.7 * self.line_width, self.scene.look.palette.tentative);
        for &square in &self.filling.tried {
            let tile = self.layout.tile(square);
            let edge = tile.shrink(0.07 * tile.width());
            let corners =
                [edge.left_top(), edge.right_top(), edge.right_bottom(), edge.left_bottom()];
            for side in 0..corners.len() {
                draw_dashes(shapes, [corners[side], corners[(side + 1) % corners.len()]], stroke);
            }
        }
    }

    fn draw_hinted_squares(&self, shapes: &mut Vec<Shape>) {
        let palette = self.scene.look.palette;
        let hint = &self.filling.hint;
        let frame_width = (2.0 * self.line_width).max(3.0);
        for &square in hint.framed.iter().chain(&hint.asked) {
            // In the light theme a given square is dark, and the usual amber would be lost on it.
            let has_number = self.filling.number_on(square).is_some();
            let amber = if has_number { Palette::DARK.mark } else { palette.mark };
            shapes.push(self.frame(square, Stroke::new(frame_width, amber)));
        }
        let stroke = Stroke::new(1.5 * self.line_width, palette.mark);
        for &square in &hint.ruled_out {
            if self.filling.has_writing(square) {
                shapes.extend(self.corner_cross(square, palette.mark));
            } else {
                let centre = self.layout.centre(square);
                shapes.extend(Shape::cross(centre, 4.0 * self.line_width, stroke));
            }
        }
    }

    fn draw_selection_and_mistakes(&self, shapes: &mut Vec<Shape>) {
        if let Some(square) = self.filling.goal {
            shapes.push(self.frame(square, Stroke::new(0.8 * self.line_width, Palette::THREAD)));
        }
        if let Some(square) = self.filling.selected {
            let stroke = Stroke::new(2.2 * self.line_width, self.scene.look.palette.blue);
            shapes.push(self.frame(square, stroke));
        }
        for &square in &self.filling.mistakes {
            // A wrong entry is red all over, except in Print.
            let is_written = self.filling.written.number_on(square).is_some();
            if is_written && self.scene.look.style != Style::Print {
                shapes.extend(self.corner_cross(square, Rgb::WHITE));
            } else {
                shapes.push(self.frame(square, Stroke::new(1.5 * self.line_width, Palette::ALARM)));
            }
        }
    }

    fn corner_cross(&self, square: Square, colour: Rgb) -> [Shape; 2] {
        let top_right = self.layout.tile(square).lerp_inside([0.8, 0.2]);
        let arm = 0.06 * self.layout.pitch as f32;
        Shape::cross(top_right, arm, Stroke::new((0.5 * arm).max(1.0), colour))
    }

    fn frame(&self, square: Square, stroke: Stroke) -> Shape {
        let tile = self.layout.tile(square);
        Shape::frame(tile, rounding(tile.width()), stroke)
    }
}

/// A dashed line, which begins and ends with half a dash.
fn draw_dashes(shapes: &mut Vec<Shape>, [from, to]: [Pos2; 2], stroke: Stroke) {
    let periods = (from.distance(to) / (DASH_PERIOD * stroke.width)).round().max(1.0);
    let point = |period: f32| from.lerp(to, (period / periods).clamp(0.0, 1.0));
    for dash in 0..=periods as u32 {
        let middle = dash as f32;
        shapes.push(Shape::line([point(middle - 0.28), point(middle + 0.28)], stroke));
    }
}
