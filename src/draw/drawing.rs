//! A scene as shapes.

use emath::Pos2;

use super::layout::{at_least, rounding};
use super::{
    Colouring, Layout, Numerals, Scene, Shape, Stroke, figure_texts, filling_shapes, knight,
    labels, marks, notes, path, tiles,
};
use crate::board::Square;

/// The shapes of a scene, in three layers from the bottom up. Where the layout is sampled, the
/// squares' texture lies under all of them.
pub struct Drawing {
    /// The squares and what lies flat on them, to be cut off at the edge of the layout's area.
    pub squares: Vec<Shape>,
    /// What stands on the squares, and may reach a little beyond them.
    pub marks: Vec<Shape>,
    /// What is around the board.
    pub margin: Vec<Shape>,
}

/// What the pointer and the keys are doing on the board. Only the window has any of it.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub hovered: Option<Square>,
    /// The square that the arrow keys are on.
    pub cursor: Option<Square>,
    /// Where the knight has been dragged to.
    pub carried: Option<Pos2>,
    /// A line that is being dragged from a square.
    pub drag: Option<[Pos2; 2]>,
}

impl Drawing {
    pub fn new(scene: &Scene, layout: &Layout, pointer: Pointer) -> Self {
        let colouring = Colouring::new(scene, layout);
        let numerals = scene.numerals(layout);
        Self {
            squares: squares_layer(scene, layout, &colouring, numerals, pointer),
            marks: marks_layer(scene, layout, &colouring, numerals, pointer),
            margin: margin_layer(scene, layout),
        }
    }

    pub fn into_shapes(self) -> impl Iterator<Item = Shape> {
        self.squares.into_iter().chain(self.marks).chain(self.margin)
    }
}

fn squares_layer(
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Option<Numerals>,
    pointer: Pointer,
) -> Vec<Shape> {
    let mut shapes = Vec::new();
    if layout.is_sampled(scene.look.style) {
        tiles::draw_gaps(&mut shapes, scene, layout);
        return shapes;
    }
    let steps = visible_steps(scene, layout);
    // A square mostly has a tile, a move with its edge, and a number.
    shapes.reserve(4 * steps.len());
    tiles::draw(&mut shapes, &steps, scene, layout, colouring);
    let pointed = pointer.hovered.or(pointer.cursor);
    path::draw(&mut shapes, &steps, scene, layout, numerals, pointed);
    path::draw_forced(&mut shapes, scene, layout);
    notes::draw_illegal_moves(&mut shapes, scene, layout);
    filling_shapes::draw(&mut shapes, scene, layout, colouring, pointer.drag);
    let squares = steps.iter().map(|&(square, _)| square);
    figure_texts::draw(&mut shapes, squares, scene, layout, colouring);
    if let Some(numerals) = numerals {
        tiles::draw_numbers(&mut shapes, &steps, scene, layout, colouring, numerals);
    }
    shapes
}

fn marks_layer(
    scene: &Scene,
    layout: &Layout,
    colouring: &Colouring<'_>,
    numerals: Option<Numerals>,
    pointer: Pointer,
) -> Vec<Shape> {
    let mut shapes = Vec::new();
    notes::draw(&mut shapes, scene, layout, numerals);
    marks::draw(&mut shapes, scene, layout, colouring);
    if let Some(square) = pointer.hovered {
        shapes.push(pointer_frame(square, 1.5, scene, layout));
    }
    if let Some(square) = pointer.cursor {
        shapes.push(pointer_frame(square, 3.0, scene, layout));
    }
    knight::draw(&mut shapes, scene, layout, colouring, numerals, pointer.carried);
    shapes
}

fn margin_layer(scene: &Scene, layout: &Layout) -> Vec<Shape> {
    let palette = scene.look.palette;
    let border = |colour| Shape::frame(layout.covered().expand(3.0), 8.0, Stroke::new(2.0, colour));
    let mut shapes = Vec::new();
    if scene.celebration.is_some() {
        shapes.push(border(palette.mark));
    } else if scene.is_editing {
        shapes.push(border(palette.blue));
    }
    labels::draw(&mut shapes, scene, layout);
    shapes
}

/// Each square in view with its step, or 0.
fn visible_steps(scene: &Scene, layout: &Layout) -> Vec<(Square, u64)> {
    let (rows, cols) = layout.visible();
    let mut squares = Vec::with_capacity(rows.len() * cols.len());
    let mut steps = vec![0; cols.len()];
    for row in rows {
        if let Some(walk) = &scene.walk {
            walk.read_row(Square::new(row, cols.start), &mut steps);
        }
        squares.extend(cols.clone().map(|col| Square::new(row, col)).zip(steps.iter().copied()));
    }
    squares
}

/// A frame of this `width` just outside a square that is pointed at.
fn pointer_frame(square: Square, width: f32, scene: &Scene, layout: &Layout) -> Shape {
    let palette = scene.look.palette;
    // Given squares have the colour of text, and would hide a frame of that colour.
    let colour = if scene.filling.is_some() { palette.link } else { palette.text };
    let tile = layout.tile(square);
    let rect = at_least(tile, 5.0).expand(width);
    Shape::frame(rect, rounding(tile.width()) + width, Stroke::new(width, colour))
}
