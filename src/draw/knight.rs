//! The piece: where it stands or hops, and the number that makes way for it.

use std::f32::consts::PI;

use emath::{Pos2, Rect, Vec2, lerp, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::{Colouring, Hop, Layout, Numerals, Palette, Rgb, Scene, Shape, Stroke};
use crate::board::Square;

/// The drawing of the piece, which fills a square of 100 units.
pub const KNIGHT_SVG: &str = include_str!("../../assets/knight.svg");

/// The side of the piece in points, however small the squares.
const SMALLEST_SIDE: f32 = 16.0;

/// The part of a hop over which the number slides between its corner and the middle.
const SLIDE: f32 = 0.45;

/// The size of the number in the corner, beside that of the other numbers.
const CORNER_NUMBER_SCALE: f32 = 0.72;

/// A number in the corner that takes more of its square's width than this makes the piece smaller.
const LONG_NUMBER_WIDTH: f32 = 0.52;

/// Draws the piece and the number of its square. `carried` is where the pointer has dragged it to.
pub fn draw(
    shapes: &mut Vec<Shape>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Option<Numerals>,
    carried: Option<Pos2>,
) {
    let Some(current) = scene.current() else { return };
    let tile = layout.tile(current);
    let fill = colouring.fill(current, scene.shown);
    if layout.pitch < f64::from(SMALLEST_SIDE) {
        draw_halo(shapes, scene, tile, fill);
    }
    if !scene.look.layers.knight {
        return;
    }

    let (side, aside) = side_and_offset(tile, numerals, scene.shown);
    let ground = carried.unwrap_or(foot(scene, layout, current) + aside);
    // The lift goes from 0 on the ground to 1 at the top of a hop.
    let lift = match (carried, hop(scene)) {
        (Some(_), _) => 0.5,
        (None, Some(hop)) => (PI * hop.away).sin(),
        (None, None) => 0.0,
    };
    let middle = ground - vec2(0.0, 0.26 * side * lift);
    let mut piece = Rect::from_center_size(middle, Vec2::splat(side * (1.0 + 0.1 * lift)));
    if lift > 0.0 {
        shapes.push(shadow(ground, side, lift));
    } else {
        // A piece at rest stands on whole pixels, so that it is sharp.
        piece = piece.translate(layout.snap(piece.min) - piece.min);
    }

    if let Some(numerals) = numerals {
        let absence = if carried.is_some() { 1.0 } else { absence(scene) };
        draw_number(shapes, scene, layout, current, numerals, fill, absence);
    }
    shapes.push(Shape::Knight(piece));
}

/// Draws a disc in the colour of the newest square, which is too small for its flash to be seen, or
/// seen past the piece.
fn draw_halo(shapes: &mut Vec<Shape>, scene: &Scene, tile: Rect, fill: Rgb) {
    if scene.look.layers.knight {
        let radius = 0.8 * SMALLEST_SIDE;
        let edge = Stroke::new(1.0, Palette::SHADOW.at(0.5));
        shapes.push(Shape::disc(tile.center(), radius, fill));
        shapes.push(Shape::ring(tile.center(), radius, edge));
    } else if scene.flash.is_some() {
        let radius = (0.6 * tile.width()).max(3.0);
        shapes.push(Shape::disc(tile.center(), radius, fill));
    }
}

/// The side of the piece, and how far from the middle of its tile it stands to make room for the
/// number of `step`.
fn side_and_offset(tile: Rect, numerals: Option<Numerals>, step: u64) -> (f32, Vec2) {
    let is_cramped = numerals.is_some_and(|numerals| {
        numerals.resized(CORNER_NUMBER_SCALE).extent(step).x > LONG_NUMBER_WIDTH * tile.width()
    });
    let part_of_tile = if is_cramped { 0.66 } else { 0.78 };
    let side = (tile.width() * part_of_tile).max(SMALLEST_SIDE).round();
    let spare = tile.width() - side;
    let offset = if numerals.is_some() { vec2(0.42, 0.3) * spare } else { Vec2::ZERO };
    (side, offset)
}

/// The shadow under a piece that is in the air.
fn shadow(ground: Pos2, side: f32, lift: f32) -> Shape {
    let centre = ground + side * vec2(0.05, 0.44);
    let size = side * vec2(0.72 - 0.16 * lift, 0.14);
    Shape::rect(Rect::from_center_size(centre, size), side * 0.07, Palette::SHADOW.at(0.35 * lift))
}

/// Draws the newest number. It slides from the corner of its square to the middle, and grows, as
/// the piece's `absence` goes from 0 to 1.
fn draw_number(
    shapes: &mut Vec<Shape>,
    scene: &Scene,
    layout: &Layout,
    square: Square,
    numerals: Numerals,
    fill: Rgb,
    absence: f32,
) {
    let tile = layout.tile(square);
    let extent_in_corner = numerals.resized(CORNER_NUMBER_SCALE).extent(scene.shown);
    let margin = tile.width() * vec2(0.06, 0.03);
    let in_corner = tile.min + extent_in_corner / 2.0 + margin;
    let centre = in_corner.lerp(layout.centre(square), absence);
    let numerals = numerals.resized(lerp(CORNER_NUMBER_SCALE..=1.0, absence));
    if absence < 1.0 {
        // In the corner, the number is in the way of lines that pass by. A patch covers them.
        let patch_size = numerals.extent(scene.shown) * vec2(1.1, 0.9);
        let patch = Rect::from_center_size(centre, patch_size).intersect(tile);
        shapes.push(Shape::rect(patch, 0.2 * patch.height(), fill));
    }
    let value = scene.number_of(scene.shown);
    shapes.push(Shape::Number { value, centre, numerals, colour: fill.ink() });
}

/// The hop that is under way. With no piece drawn, nothing hops.
pub fn hop(scene: &Scene) -> Option<Hop> {
    if scene.look.layers.knight { scene.hop } else { None }
}

/// The point on the board under the piece.
pub fn foot(scene: &Scene, layout: &Layout, current: Square) -> Pos2 {
    let here = layout.centre(current);
    match hop(scene) {
        Some(hop) => here.lerp(layout.centre(hop.other), hop.away),
        None => here,
    }
}

/// Goes from 0 while the piece stands on the newest square, to 1 once it is clear of it.
pub fn absence(scene: &Scene) -> f32 {
    if scene.look.layers.knight {
        scene.hop.map_or(0.0, |hop| (hop.away / SLIDE).min(1.0))
    } else {
        1.0
    }
}

/// The piece as an image of `side` by `side` pixels, for a renderer that has no curves.
pub fn knight_pixels(side: u32) -> Option<Pixmap> {
    let options = usvg::Options::default();
    let tree = usvg::Tree::from_str(KNIGHT_SVG, &options, &usvg::Resolvers::default()).ok()?;
    let mut pixmap = Pixmap::new(side, side)?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}
