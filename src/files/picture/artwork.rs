//! All that is painted at one moment, and where that differs from the moment before.

use emath::{Rect, Vec2};

use super::texture::Texture;
use crate::draw::Shape;

/// How many shapes in a row may come or go between two frames, and the shapes after them still be
/// recognised. More would only make the changed area larger than it need be.
const MOST_SKIPPED: usize = 48;

/// How many pixels a smooth edge reaches beyond its shape.
const SMOOTHING: f32 = 1.0;

pub struct Artwork {
    /// Each board that is sampled has a texture, which lies under all shapes.
    pub textures: Vec<Option<Texture>>,
    pub shapes: Vec<Shape>,
}

impl Artwork {
    /// Whole pixels of the canvas, outside which this looks like `earlier`. There is at least one.
    pub fn changed_since(&self, earlier: &Self, canvas: Rect) -> Rect {
        let mut changed = changed_shapes(&earlier.shapes, &self.shapes);
        for pair in self.textures.iter().zip(&earlier.textures) {
            match pair {
                (Some(now), Some(before)) => changed = changed.union(now.changed_since(before)),
                (None, None) => {}
                _ => return canvas,
            }
        }
        let changed = changed.expand(SMOOTHING);
        let area = Rect::from_min_max(changed.min.floor(), changed.max.ceil()).intersect(canvas);
        if area.is_positive() { area } else { Rect::from_min_size(canvas.min, Vec2::splat(1.0)) }
    }
}

/// The bounds of the shapes that are left over when the two lists are matched in their order.
/// Frames differ in a few shapes, so one pass finds them.
fn changed_shapes(mut before: &[Shape], mut after: &[Shape]) -> Rect {
    let mut changed = Rect::NOTHING;
    loop {
        let same = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        before = &before[same..];
        after = &after[same..];
        if before.is_empty() && after.is_empty() {
            return changed;
        }

        // Where nothing matches nearby, all that was looked at counts as changed.
        let looked_at = (before.len().min(MOST_SKIPPED), after.len().min(MOST_SKIPPED));
        let (removed, added) = next_match(before, after).unwrap_or(looked_at);
        for shape in before[..removed].iter().chain(&after[..added]) {
            changed = changed.union(shape.bounds());
        }
        before = &before[removed..];
        after = &after[added..];
    }
}

/// The fewest shapes to skip in each list, so that both go on with the same shape.
fn next_match(before: &[Shape], after: &[Shape]) -> Option<(usize, usize)> {
    for skipped in 1..=MOST_SKIPPED {
        for removed in 0..=skipped {
            let added = skipped - removed;
            if before.get(removed).is_some_and(|old| after.get(added) == Some(old)) {
                return Some((removed, added));
            }
        }
    }
    None
}
