//! A board whose squares are too small to draw, as a grid of colours stretched over its place.

use std::sync::Arc;

use emath::{Rect, vec2};
use resvg::tiny_skia::Pixmap;

use crate::draw::{Colouring, Layout, Region, Sample, Scene};
use crate::solve::{Limits, Stop};

pub struct Texture {
    /// The frames of an animation share a sample for as long as the walk only grows.
    sample: Arc<Sample>,
    revision: u64,
    shown: u64,
    place: Rect,
}

impl Texture {
    /// `earlier` is the texture of the same board in an earlier frame, if there was one.
    pub fn new(
        scene: &Scene,
        layout: &Layout,
        earlier: Option<&Self>,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let sample = match earlier {
            Some(earlier) if earlier.revision == scene.revision => Arc::clone(&earlier.sample),
            _ => {
                let region = Self::region(layout);
                let colouring = Colouring::of_sample(scene, layout, region.stride);
                Arc::new(Sample::take_within(region, scene.walk.as_ref(), &colouring, limits)?)
            }
        };
        Ok(Self { sample, revision: scene.revision, shown: scene.shown, place: place(layout) })
    }

    /// The squares that are sampled, at no more than a texel to a pixel.
    pub fn region(layout: &Layout) -> Region {
        Region::in_view(layout, 1.0)
    }

    /// The bounds of the texels whose colour differs from that in `earlier`.
    pub fn changed_since(&self, earlier: &Self) -> Rect {
        let [columns, rows] = self.sample.resolution();
        debug_assert_eq!([columns, rows], earlier.sample.resolution());
        let texel_size = self.place.size() / vec2(columns as f32, rows as f32);
        let mut changed = Rect::NOTHING;
        let colours = self.sample.colours(self.shown).zip(earlier.sample.colours(earlier.shown));
        for (index, (now, before)) in colours.enumerate() {
            if now != before {
                let texel = vec2((index % columns) as f32, (index / columns) as f32);
                let corner = self.place.min + texel * texel_size;
                changed = changed.union(Rect::from_min_size(corner, texel_size));
            }
        }
        changed
    }

    /// Gives each pixel of the board the colour of the nearest texel. The pixmap shows `area`.
    pub fn paint(&self, pixmap: &mut Pixmap, area: Rect, is_grey: bool) {
        let [columns, rows] = self.sample.resolution();
        let place = self.place.translate(-area.min.to_vec2());
        let width = pixmap.width() as usize;
        // Every line of pixels has the same columns, so they are worked out once.
        let column_at: Vec<Option<usize>> =
            (0..width).map(|x| texel_at(x, place.left(), place.width(), columns)).collect();
        let (pixels, _) = pixmap.data_mut().as_chunks_mut::<4>();
        for (y, line) in pixels.chunks_mut(width).enumerate() {
            let Some(row) = texel_at(y, place.top(), place.height(), rows) else { continue };
            for (pixel, column) in line.iter_mut().zip(&column_at) {
                let Some(column) = column else { continue };
                let colour = self.sample.colour(row * columns + column, self.shown);
                let colour = if is_grey { colour.grey() } else { colour };
                pixel[..3].copy_from_slice(&colour.0);
            }
        }
    }
}

/// Where the texture lies. Lines between the squares must fall on the texels' edges. With none, it
/// fills the board's area, which for a very thin board is wider than its squares.
fn place(layout: &Layout) -> Rect {
    if layout.gap() > 0.0 { layout.exact_bounds() } else { layout.area }
}

/// Along one axis: the texel under the middle of a pixel, if the pixel is on the board. The board
/// begins at `start`, is `length` pixels long, and has `count` texels.
fn texel_at(pixel: usize, start: f32, length: f32, count: usize) -> Option<usize> {
    let part = (pixel as f64 + 0.5 - f64::from(start)) / f64::from(length);
    if (0.0..1.0).contains(&part) { Some((part * count as f64) as usize) } else { None }
}
