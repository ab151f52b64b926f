//! A part of the board as a grid of texels, each standing for one square or for many.

use std::iter::StepBy;
use std::ops::Range;

use emath::{Rect, pos2};

use super::layout::{THINNEST, at_least};
use super::{Colouring, Layout, Rgb};
use crate::board::Square;
use crate::solve::{Limits, Stop};
use crate::tour::Tour;

/// A grid of squares to sample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub rows: Range<u32>,
    pub cols: Range<u32>,
    /// Squares to a texel, each way.
    pub stride: u32,
}

/// Holds a square's colour both before and after its step, so that playing needs no new sample.
struct Texel {
    /// The step of the square, or `u64::MAX` if the walk never comes there.
    step: u64,
    before: Rgb,
    after: Rgb,
}

/// The texels of a region, row by row.
pub struct Sample {
    region: Region,
    texels: Vec<Texel>,
}

impl Region {
    /// What is in view, with texels of at least `points_per_texel`. The region begins on a multiple
    /// of the stride, so that panning picks the same squares again.
    pub fn in_view(layout: &Layout, points_per_texel: f64) -> Self {
        let (rows, cols) = layout.visible();
        let stride = (points_per_texel / layout.pitch).ceil().max(1.0) as u32;
        Self {
            rows: rows.start / stride * stride..rows.end,
            cols: cols.start / stride * stride..cols.end,
            stride,
        }
    }

    /// The number of texels across and down.
    pub fn resolution(&self) -> [usize; 2] {
        [&self.cols, &self.rows].map(|range| range.len().div_ceil(self.stride as usize))
    }

    fn sampled_rows(&self) -> StepBy<Range<u32>> {
        self.rows.clone().step_by(self.stride as usize)
    }

    /// A square of the texel at this corner, chosen by a hash: a regular choice would beat against
    /// the period of the blocks.
    fn pick(&self, row: u32, col: u32) -> Square {
        // The multipliers are those of SplitMix64. The high bits are the best mixed.
        let corner = (u64::from(row) << 32) | u64::from(col);
        let hash = corner.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = (hash ^ (hash >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        // Sixteen bits are a fraction of the texel's side, which is shorter at the region's edge.
        let within = |bits: u64, first: u32, end: u32| {
            let fraction = bits & 0xffff;
            let side = u64::from(self.stride.min(end - first));
            first + ((fraction * side) >> 16) as u32
        };
        Square::new(within(hash >> 48, row, self.rows.end), within(hash >> 32, col, self.cols.end))
    }
}

impl Texel {
    /// `step` is 0 for a square without one.
    fn new(square: Square, step: u64, colouring: &Colouring<'_>) -> Self {
        Self {
            step: if step == 0 { u64::MAX } else { step },
            before: colouring.blank(square),
            after: colouring.visited(square, step),
        }
    }

    fn colour(&self, shown: u64) -> Rgb {
        if self.step <= shown { self.after } else { self.before }
    }
}

impl Sample {
    pub fn take(region: Region, walk: Option<&Tour>, colouring: &Colouring<'_>) -> Self {
        let mut sample = Self::empty(region);
        for row in sample.region.sampled_rows() {
            sample.push_row(row, walk, colouring);
        }
        sample
    }

    /// The same as [`Self::take`], for a sample so large that it may have to be stopped.
    pub fn take_within(
        region: Region,
        walk: Option<&Tour>,
        colouring: &Colouring<'_>,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        let mut sample = Self::empty(region);
        for row in sample.region.sampled_rows() {
            limits.check()?;
            sample.push_row(row, walk, colouring);
        }
        Ok(sample)
    }

    fn empty(region: Region) -> Self {
        let [width, height] = region.resolution();
        Self { region, texels: Vec::with_capacity(width * height) }
    }

    fn push_row(&mut self, row: u32, walk: Option<&Tour>, colouring: &Colouring<'_>) {
        let Self { region, texels } = self;
        if region.stride == 1 {
            // A whole row is read much faster than its squares one by one.
            let mut steps = vec![0; region.cols.len()];
            if let Some(walk) = walk {
                walk.read_row(Square::new(row, region.cols.start), &mut steps);
            }
            for (col, step) in region.cols.clone().zip(steps) {
                texels.push(Texel::new(Square::new(row, col), step, colouring));
            }
        } else {
            for col in region.cols.clone().step_by(region.stride as usize) {
                let square = region.pick(row, col);
                let step = walk.and_then(|walk| walk.step_at(square)).unwrap_or(0);
                texels.push(Texel::new(square, step, colouring));
            }
        }
    }

    /// The number of texels across and down.
    pub fn resolution(&self) -> [usize; 2] {
        self.region.resolution()
    }

    /// Returns the colours row by row, with `shown` steps on the board.
    pub fn colours(&self, shown: u64) -> impl Iterator<Item = Rgb> {
        self.texels.iter().map(move |texel| texel.colour(shown))
    }

    /// The colour at `index` among [`Self::colours`].
    pub fn colour(&self, index: usize, shown: u64) -> Rgb {
        self.texels[index].colour(shown)
    }

    /// Where the sampled squares are on the screen, and the part of the texture that covers them.
    pub fn place(&self, layout: &Layout) -> (Rect, Rect) {
        let Region { rows, cols, stride } = &self.region;
        let corner = |row: u32, col: u32| layout.screen_from_board(row.into(), col.into());
        let place = Rect::from_min_max(corner(rows.start, cols.start), corner(rows.end, cols.end));
        // The last texels may stand for fewer squares than the others.
        let used = |range: &Range<u32>| {
            range.len() as f32 / range.len().next_multiple_of(*stride as usize) as f32
        };
        let part = Rect::from_min_max(pos2(0.0, 0.0), pos2(used(cols), used(rows)));
        (at_least(place, THINNEST), part)
    }
}
