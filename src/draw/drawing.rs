//! A scene as shapes.

use emath::Pos2;

use super::layout::{at_least, rounding};
use super::{
    Colouring, Layout, Scene, Shape, Stroke, figure_texts, filling_shapes, knight, labels, marks,
    notes, path, tiles,
};
use crate::board::Square;

/// The layers go from the bottom up. Where the layout is sampled, the squares' texture lies under
/// all of them.
pub struct Drawing {
    /// These are to be cut off at the edge of the layout's area.
    pub squares: Vec<Shape>,
    /// What stands on the squares, and may reach a little beyond them.
    pub marks: Vec<Shape>,
    /// What is around the board.
    pub margin: Vec<Shape>,
}

/// What only the window has.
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
        let (colouring, numerals) = (Colouring::new(scene, layout), scene.numerals(layout));
        let mut drawing = Self { squares: Vec::new(), marks: Vec::new(), margin: Vec::new() };
        let Self { squares, marks: above, margin } = &mut drawing;

        if layout.is_sampled(scene.look.style) {
            tiles::gaps(squares, scene, layout);
        } else {
            let steps = visible_steps(scene, layout);
            squares.reserve(4 * steps.len());
            tiles::draw(squares, &steps, scene, layout, &colouring);
            path::draw(
                squares,
                &steps,
                scene,
                layout,
                numerals,
                pointer.hovered.or(pointer.cursor),
            );
            path::draw_forced(squares, scene, layout);
            notes::draw_illegal_moves(squares, scene, layout);
            filling_shapes::draw(squares, scene, layout, &colouring, pointer.drag);
            figure_texts::draw(squares, steps.iter().map(|it| it.0), scene, layout, &colouring);
            if let Some(numerals) = numerals {
                tiles::numbers(squares, &steps, scene, layout, &colouring, numerals);
            }
        }
        notes::draw(above, scene, layout, numerals);
        marks::draw(above, scene, layout, &colouring);
        frames(above, scene, layout, pointer);
        knight::draw(above, scene, layout, &colouring, numerals, pointer.carried);

        let palette = scene.look.palette;
        let border =
            scene.celebration.map(|_| palette.mark).or(scene.is_editing.then_some(palette.blue));
        if let Some(colour) = border {
            margin.push(Shape::frame(layout.covered().expand(3.0), 8.0, Stroke::new(2.0, colour)));
        }
        labels::draw(margin, scene, layout);
        drawing
    }

    pub fn into_shapes(self) -> impl Iterator<Item = Shape> {
        self.squares.into_iter().chain(self.marks).chain(self.margin)
    }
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

fn frames(shapes: &mut Vec<Shape>, scene: &Scene, layout: &Layout, pointer: Pointer) {
    for (square, width) in [(pointer.hovered, 1.5), (pointer.cursor, 3.0)] {
        let Some(square) = square else { continue };
        let tile = layout.tile(square);
        let rect = at_least(tile, 5.0).expand(width);
        // Given squares have the colour of text.
        let palette = scene.look.palette;
        let stroke =
            Stroke::new(width, if scene.filling.is_some() { palette.link } else { palette.text });
        shapes.push(Shape::frame(rect, rounding(tile.width()) + width, stroke));
    }
}
