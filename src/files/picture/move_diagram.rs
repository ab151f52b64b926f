//! A small diagram of a piece among the squares that it can move to.

use emath::{Rect, lerp, pos2, vec2};

use super::stationery::{INK, Stationery};
use crate::board::Leap;
use crate::draw::{Rgb, Shape};

/// The squares of a longer leap would be too small, so its diagram shows only the directions.
const LONGEST_DRAWN_TO_SCALE: i32 = 4;

/// What stands on the square at the end of each move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveMark {
    Dot,
    PlaceInOrder,
}

/// Draws `moves` into the square `area`.
pub fn draw(page: &mut Stationery, moves: &[Leap], mark: MoveMark, area: Rect) {
    let longest = moves.iter().map(|leap| leap.down.abs()).max().unwrap_or(1);
    let is_to_scale = longest <= LONGEST_DRAWN_TO_SCALE;
    let reach = if is_to_scale { longest } else { 2 };
    let squares = 2 * reach + 1;
    let pitch = area.width() / squares as f32;
    let drawn_length = |length: i32| {
        if is_to_scale || length == 0 {
            length
        } else if length.abs() == longest {
            reach * length.signum()
        } else {
            length.signum()
        }
    };

    if is_to_scale {
        for line in 0..=squares {
            let part = line as f32 / squares as f32;
            let width = if line == 0 || line == squares { 0.9 } else { 0.4 };
            let x = lerp(area.x_range(), part);
            let y = lerp(area.y_range(), part);
            page.rule([pos2(x, area.top()), pos2(x, area.bottom())], width);
            page.rule([pos2(area.left(), y), pos2(area.right(), y)], width);
        }
    }
    for (place, leap) in (1..).zip(moves) {
        let offset = vec2(drawn_length(leap.right) as f32, drawn_length(leap.down) as f32);
        let centre = area.center() + pitch * offset;
        if !is_to_scale {
            page.rule([area.center(), centre], 0.6);
        }
        if mark == MoveMark::Dot {
            page.shapes.push(Shape::disc(centre, 0.24 * pitch, INK));
        } else {
            page.shapes.push(Shape::disc(centre, 0.38 * pitch, INK));
            page.shapes.push(Shape::centred_text(
                format!("{place}"),
                centre,
                0.5 * pitch,
                Rgb::WHITE,
            ));
        }
    }
    page.shapes.push(Shape::Symbol {
        character: '♞',
        centre: area.center(),
        size: 1.05 * pitch,
        colour: INK,
    });
}
