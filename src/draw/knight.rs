//! The piece: where it stands or hops, and the number that makes way for it.

use std::f32::consts::PI;

use emath::{Pos2, Rect, Vec2, lerp, vec2};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::{Colouring, Hop, Layout, Numerals, Palette, Scene, Shape, Stroke};
use crate::board::Square;

/// It fills a square of 100 units.
pub const KNIGHT_SVG: &str = include_str!("../../assets/knight.svg");

/// The side of the piece in points, however small the squares.
const SMALLEST: f32 = 16.0;

/// The part of a hop over which the number slides between its corner and the middle.
const SLIDE: f32 = 0.45;

pub fn draw(
    shapes: &mut Vec<Shape>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Option<Numerals>,
    carried: Option<Pos2>,
) {
    let Some(current) = scene.current() else { return };
    let (tile, fill) = (layout.tile(current), colouring.fill(current, scene.shown));
    let has_knight = scene.look.layers.knight;
    if layout.pitch < f64::from(SMALLEST) && (has_knight || scene.flash.is_some()) {
        // The square is too small for its flash to be seen, or seen past the piece.
        let radius = if has_knight { 0.8 * SMALLEST } else { (0.6 * tile.width()).max(3.0) };
        shapes.push(Shape::disc(tile.center(), radius, fill));
        if has_knight {
            let stroke = Stroke::new(1.0, Palette::SHADOW.at(0.5));
            shapes.push(Shape::ring(tile.center(), radius, stroke));
        }
    }
    if !has_knight {
        return;
    }

    let corner = numerals.map(|numerals| numerals.resized(0.72));
    // A long number leaves less of the square to the piece.
    let is_cramped = corner.is_some_and(|it| it.extent(scene.shown).x > 0.52 * tile.width());
    let side = (tile.width() * if is_cramped { 0.66 } else { 0.78 }).max(SMALLEST).round();
    let aside = if corner.is_some() { vec2(0.42, 0.3) * (tile.width() - side) } else { Vec2::ZERO };

    let lift =
        if carried.is_some() { 0.5 } else { hop(scene).map_or(0.0, |hop| (PI * hop.away).sin()) };
    let ground = carried.unwrap_or(foot(scene, layout, current) + aside);
    if lift > 0.0 {
        let size = side * vec2(0.72 - 0.16 * lift, 0.14);
        let shadow = Rect::from_center_size(ground + side * vec2(0.05, 0.44), size);
        shapes.push(Shape::rect(shadow, side * 0.07, Palette::SHADOW.at(0.35 * lift)));
    }
    let middle = ground - vec2(0.0, 0.26 * side * lift);
    let piece = Rect::from_center_size(middle, Vec2::splat(side * (1.0 + 0.1 * lift)));
    let on_pixels = if lift > 0.0 { Vec2::ZERO } else { layout.snap(piece.min) - piece.min };

    if let Some((numerals, corner)) = numerals.zip(corner) {
        let absence = if carried.is_some() { 1.0 } else { absence(scene) };
        let in_corner =
            tile.min + corner.extent(scene.shown) / 2.0 + tile.width() * vec2(0.06, 0.03);
        let centre = in_corner.lerp(layout.centre(current), absence);
        let numerals = numerals.resized(lerp(0.72..=1.0, absence));
        // In the corner, the number is in the way of lines that pass by.
        let patch = Rect::from_center_size(centre, numerals.extent(scene.shown) * vec2(1.1, 0.9))
            .intersect(tile);
        if absence < 1.0 {
            shapes.push(Shape::rect(patch, 0.2 * patch.height(), fill));
        }
        let value = scene.number_of(scene.shown);
        shapes.push(Shape::Number { value, centre, numerals, colour: fill.ink() });
    }
    shapes.push(Shape::Knight(piece.translate(on_pixels)));
}

/// With no piece drawn, nothing hops.
pub fn hop(scene: &Scene) -> Option<Hop> {
    scene.hop.filter(|_| scene.look.layers.knight)
}

/// The point on the board under the piece.
pub fn foot(scene: &Scene, layout: &Layout, current: Square) -> Pos2 {
    let here = layout.centre(current);
    hop(scene).map_or(here, |hop| here.lerp(layout.centre(hop.other), hop.away))
}

/// Goes from 0 while the piece stands on the newest square, to 1 once it is clear of it.
pub fn absence(scene: &Scene) -> f32 {
    if scene.look.layers.knight {
        scene.hop.map_or(0.0, |hop| (hop.away / SLIDE).min(1.0))
    } else {
        1.0
    }
}

/// The piece at so many pixels a side, for a renderer that has no curves.
pub fn knight_pixels(side: u32) -> Option<Pixmap> {
    let tree =
        usvg::Tree::from_str(KNIGHT_SVG, &usvg::Options::default(), &usvg::Resolvers::default())
            .ok()?;
    let (mut pixmap, scale) = (Pixmap::new(side, side)?, side as f32 / tree.size().width());
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}
