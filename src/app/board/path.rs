//! The line that the knight leaves. It stops short of each number and fades with age.

use egui::{Color32, Pos2, Rect, Shape, Stroke, remap_clamp};

use super::layout::Layout;
use super::numerals::Numerals;
use super::scene::Scene;
use crate::board::Square;
use crate::draw::Palette;
use crate::draw::numerals::{between, leave};

/// Moves after which the line has faded as far as it will.
const TRAIL: f32 = 12.0;

pub fn draw(
    shapes: &mut Vec<Shape>,
    scene: &Scene<'_>,
    layout: &Layout,
    palette: &Palette,
    visited: impl Iterator<Item = (Square, u64)>,
    numerals: Option<&Numerals>,
) {
    let Some(walk) = scene.walk else { return };
    let width = (layout.pitch as f32 * 0.025).clamp(1.0, 3.0);
    let ends = |(from, from_step): (Square, u64), to_step: u64| {
        let centres = [from, walk.square_at(to_step)?].map(|square| layout.centre(square).into());
        Some(
            between(
                numerals.map(|numerals| numerals.style),
                centres,
                [from_step, to_step],
                2.0 * width,
            )
            .map(Pos2::from),
        )
    };

    // Among close-set numbers the old line must keep further back.
    let faintest = if numerals.is_some() && layout.pitch < 36.0 { 0.14 } else { 0.28 };
    let line = |ends, later_step: u64| {
        let age = if scene.is_toured { TRAIL } else { (scene.shown - later_step) as f32 };
        let colour = Color32::from(palette.path).gamma_multiply(remap_clamp(
            age,
            0.0..=TRAIL,
            0.9..=faintest,
        ));
        Shape::line_segment(ends, Stroke::new(width, colour))
    };
    let out_of_view =
        |ends: &[Pos2; 2]| !layout.area.expand(layout.pitch as f32 / 2.0).contains(ends[1]);
    let well_inside = layout.area.shrink(layout.pitch as f32 * scene.board.leaper().long as f32);
    for here @ (square, step) in visited.filter(|_| scene.layers.path) {
        if step < scene.shown {
            shapes.extend(ends(here, step + 1).map(|ends| line(ends, step + 1)));
        }
        // A move from out of view has no visible square to be drawn from.
        if !well_inside.contains(layout.centre(square)) {
            shapes.extend(ends(here, step - 1).filter(out_of_view).map(|ends| line(ends, step)));
        }
    }
    if scene.layers.closing_move
        && scene.is_toured
        && walk.closes(scene.board.leaper())
        && let Some(ends) = scene.current().and_then(|last| ends((last, walk.len()), 1))
        && layout.area.intersects(Rect::from_two_pos(ends[0], ends[1]))
    {
        shapes.extend(Shape::dashed_line(
            &ends,
            Stroke::new(1.4 * width, palette.star),
            4.0 * width,
            2.5 * width,
        ));
    }
}

/// The moves that an argument is about: those that are forced, or all that lead out of a set.
pub fn draw_forced(shapes: &mut Vec<Shape>, scene: &Scene<'_>, layout: &Layout, palette: &Palette) {
    let Some(proof) = scene.proof else { return };
    let stroke = Stroke::new((layout.pitch as f32 * 0.03).clamp(1.0, 3.0), palette.mark);
    let room = [layout.pitch as f32 * 0.14; 2];
    for ends in proof.moves() {
        let [from, to] = ends.map(|square| layout.centre(square).into());
        shapes.push(Shape::line_segment(
            [leave(from, to, room), leave(to, from, room)].map(Pos2::from),
            stroke,
        ));
    }
}
