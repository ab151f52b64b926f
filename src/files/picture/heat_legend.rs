//! What makes a heat map readable away from the window, and without its colours.

use emath::{Align2, Rect, lerp, pos2, vec2};

use super::glyphs;
use super::paragraph::{label, size_to_fit};
use crate::draw::{Colouring, Heat, Layout, Palette, Scene, Shape};
use crate::messages::{abridged, grouped};

/// The room for the legend under a board, in its font sizes.
pub const LEGEND_HEIGHT: f32 = 2.6;

/// The bar has this many steps of colour.
const SWATCHES: u8 = 32;

/// On smaller squares, a count in the corner could not be read.
const SMALLEST_COUNTED_PITCH: f64 = 40.0;

/// A square has no room for a larger count in full.
const MOST_IN_FULL: u64 = 999_999;

/// Draws the scale of colours in `area`, and the count of each square in its corner.
pub fn draw(shapes: &mut Vec<Shape>, heat: &Heat, scene: &Scene, layout: &Layout, area: Rect) {
    draw_scale(shapes, heat.most, scene.look.palette, area);
    if layout.pitch >= SMALLEST_COUNTED_PITCH {
        draw_counts(shapes, heat, scene, layout);
    }
}

fn draw_scale(shapes: &mut Vec<Shape>, most: u64, palette: &Palette, area: Rect) {
    let size = area.height() / LEGEND_HEIGHT;
    let bar = area.with_max_y(area.top() + 0.7 * size);
    for swatch in 0..SWATCHES {
        let left = lerp(bar.x_range(), f32::from(swatch) / f32::from(SWATCHES));
        let colour = Palette::heat(f32::from(swatch) / f32::from(SWATCHES - 1));
        // Each swatch runs on under the next, so that no seam shows.
        shapes.push(Shape::rect(bar.with_min_x(left), 0.0, colour));
    }
    let y = bar.bottom() + 0.9 * size;
    let name = t!("slide.tries");
    let size = size_to_fit(&name, 0.85 * size, false, 0.6 * area.width());
    let ink = palette.weak_text;
    shapes.push(label("0", pos2(bar.left(), y), Align2::LEFT_CENTER, size, ink));
    shapes.push(label(name, pos2(bar.center().x, y), Align2::CENTER_CENTER, size, ink));
    shapes.push(label(grouped(most), pos2(bar.right(), y), Align2::RIGHT_CENTER, size, ink));
}

fn draw_counts(shapes: &mut Vec<Shape>, heat: &Heat, scene: &Scene, layout: &Layout) {
    let colouring = Colouring::new(scene, layout);
    for (square, &tries) in scene.board.size().squares().zip(heat.tries.iter()) {
        if tries > 0 {
            let tile = layout.tile(square);
            let figure = if tries <= MOST_IN_FULL { tries.to_string() } else { abridged(tries) };
            let count = format!("×{figure}");
            let size = 0.15 * tile.width();
            // The count stands on a patch of the square's colour, which keeps the line off it.
            let patch_size = size * vec2(glyphs::width(&count, true) + 0.4, 1.1);
            let patch =
                Align2::RIGHT_BOTTOM.align_size_within_rect(patch_size, tile.shrink(0.2 * size));
            let fill = colouring.fill(square, scene.step_at(square).unwrap_or(0));
            shapes.push(Shape::rect(patch, 0.3 * size, fill));
            shapes.push(Shape::centred_text(count, patch.center(), size, fill.ink()));
        }
    }
}
