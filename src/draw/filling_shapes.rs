//! The lines, frames and numbers of a puzzle. Each kind differs from the others in more than its colour.

use emath::{Align2, Pos2};

use super::layout::rounding;
use super::path::joining;
use super::{
    Colouring, Filling, Layout, Numerals, Palette, Rgb, Scene, Shape, Stroke, Style, Text,
};
use crate::board::Square;

/// `drag` is a line that the pointer is drawing.
pub fn draw(
    shapes: &mut Vec<Shape>,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    drag: Option<[Pos2; 2]>,
) {
    let Some(filling) = &scene.filling else { return };
    let (palette, width) = (scene.look.palette, (layout.pitch as f32 * 0.03).max(1.3));
    let frame = |square, width: f32, colour: Rgb| {
        let tile = layout.tile(square);
        Shape::frame(tile, rounding(tile.width()), Stroke::new(width, colour))
    };
    let mut lines = |pairs: &[[Square; 2]], room: f32, stroke: Stroke| {
        let ends = pairs.iter().filter_map(|&squares| joining(squares, room, layout));
        shapes.extend(ends.map(|ends| Shape::line(ends, stroke)));
    };
    let is_hinting = !filling.hint.pencilled.is_empty();
    if scene.walk.is_none() && scene.look.style != Style::Print {
        lines(
            &moves(filling, scene),
            0.22,
            Stroke::new(0.8 * width, Palette::THREAD.at(if is_hinting { 0.5 } else { 0.85 })),
        );
    }
    lines(&filling.links, 0.0, Stroke::new(width, palette.text));
    lines(&filling.hint.moves, 0.24, Stroke::new(1.2 * width, palette.mark));
    shapes.extend(drag.map(|ends| Shape::line(ends, Stroke::new(1.5 * width, palette.link))));

    let joints = filling.links.as_flattened().iter().filter(|&&it| filling.number_on(it).is_none());
    shapes.extend(joints.map(|&it| Shape::disc(layout.centre(it), 1.8 * width, palette.text)));
    let hinted = filling.hint.framed.iter().chain(&filling.hint.asked);
    // In the light theme a given square is dark, and the usual amber would be lost on it.
    let amber = |square| {
        if filling.number_on(square).is_some() { Palette::DARK.mark } else { palette.mark }
    };
    shapes.extend(hinted.map(|&square| frame(square, (2.0 * width).max(4.0), amber(square))));
    for &square in &filling.hint.ruled_out {
        let stroke = Stroke::new(1.5 * width, palette.mark);
        shapes.extend(Shape::cross(layout.centre(square), 4.0 * width, stroke));
    }
    shapes.extend(filling.selected.map(|square| frame(square, 2.2 * width, palette.blue)));
    shapes
        .extend(filling.mistakes.iter().map(|&square| frame(square, 1.5 * width, Palette::ALARM)));

    let side = layout.pitch as f32 - layout.gap();
    if let Some(numerals) = Numerals::fitting(scene.board.square_count(), side) {
        numbers(shapes, filling, scene, layout, colouring, numerals);
    }
}

fn numbers(
    shapes: &mut Vec<Shape>,
    filling: &Filling,
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Numerals,
) {
    let is_free = |&(_, square): &(u64, Square)| {
        scene.step_at(square).is_none() && filling.typed.is_none_or(|(_, at)| at != square)
    };
    for (value, square) in filling.givens.iter().chain(filling.written.iter()).filter(is_free) {
        let (centre, colour) = (layout.centre(square), colouring.blank(square).ink());
        // In Print, only their weight tells given numbers from others.
        if scene.look.style == Style::Print && filling.givens.number_on(square).is_none() {
            let (text, anchor, size) =
                (value.to_string(), Align2::CENTER_CENTER, numerals.font_size);
            shapes.push(Shape::Text(Box::new(Text {
                text,
                at: centre,
                anchor,
                size,
                is_bold: false,
                colour,
            })));
            continue;
        }
        shapes.push(Shape::Number { value, centre, numerals, colour });
        if filling.mistakes.contains(&square) {
            let (tile, arm) = (layout.tile(square), 0.06 * layout.pitch as f32);
            let stroke = Stroke::new((0.5 * arm).max(1.0), Palette::ALARM);
            shapes.extend(Shape::cross(tile.lerp_inside([0.8, 0.2]), arm, stroke));
        }
    }
    let pencilled = filling.hint.pencilled.iter().map(|(number, at)| (format!("{number}?"), at));
    let asked = filling.hint.asked.filter(|&at| filling.hint.pencilled.number_on(at).is_none());
    let typed = filling.typed.map(|(digits, at)| (format!("{digits}_"), at));
    for (text, square) in pencilled.chain(asked.map(|at| ("?".into(), at))).chain(typed) {
        let (size, ink) = (numerals.resized(0.9).font_size, colouring.blank(square).ink());
        shapes.push(Shape::figure(text, layout.centre(square), size, ink));
    }
}

/// The pairs of consecutive numbers that are a move apart, as they should be.
fn moves(filling: &Filling, scene: &Scene) -> Vec<[Square; 2]> {
    let all = filling.givens.with(filling.written.iter().chain(filling.hint.pencilled.iter()));
    let pairs =
        all.iter().flat_map(|(number, from)| all.squares_of(number + 1).map(move |to| [from, to]));
    pairs.filter(|&[from, to]| scene.board.leaper().joins(from, to)).collect()
}
