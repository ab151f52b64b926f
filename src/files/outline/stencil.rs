//! A map of where a shape has ink, at any fineness.

use std::ops::Range;

/// The ink of a cell that is wholly covered.
pub const FULL: u8 = u8::MAX;

/// Enough cells for a clean edge on the largest board, and few enough to resize many times.
pub const MOST_CELLS: usize = 1_000_000;

/// One part in so many of the ink may lie beyond each edge, so that dust does not widen a shape.
const INK_PER_DUST: u64 = 5000;

pub struct Stencil {
    pub width: usize,
    pub height: usize,
    /// How much of each cell is covered, row by row.
    ink: Vec<u8>,
}

impl Stencil {
    pub fn new(width: usize, height: usize, ink: Vec<u8>) -> Self {
        assert!(width > 0 && height > 0 && ink.len() == width * height);
        Self { width, height, ink }
    }

    pub fn from_fn(width: usize, height: usize, ink_at: impl Fn(usize, usize) -> u8) -> Self {
        let ink = (0..width * height).map(|index| ink_at(index % width, index / width)).collect();
        Self::new(width, height, ink)
    }

    pub fn at(&self, x: usize, y: usize) -> u8 {
        self.ink[y * self.width + x]
    }

    /// Whether the cell is at least half covered.
    pub fn is_inked(&self, x: usize, y: usize) -> bool {
        self.at(x, y) > FULL / 2
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.ink.chunks_exact(self.width)
    }

    /// The area of the ink, in cells.
    pub fn area(&self) -> f64 {
        self.ink.iter().map(|&ink| f64::from(ink)).sum::<f64>() / f64::from(FULL)
    }

    /// The mean width of the strokes, in cells: a stroke's area is its width times half its contour.
    pub fn stroke_width(&self) -> f64 {
        // Coordinates count from 1 here, to take in the contour along the stencil's edges.
        let ink_at = |x: usize, y: usize| {
            let is_inside = (1..=self.width).contains(&x) && (1..=self.height).contains(&y);
            if is_inside { f64::from(self.at(x - 1, y - 1)) } else { 0.0 }
        };
        let mut contour = 0.0;
        for y in 0..=self.height {
            for x in 0..=self.width {
                let across = ink_at(x + 1, y) - ink_at(x, y);
                let down = ink_at(x, y + 1) - ink_at(x, y);
                contour += (across * across + down * down).sqrt() / f64::from(FULL);
            }
        }
        2.0 * self.area() / contour
    }

    /// The number of cells in each patch of ink that touches no other.
    pub fn patch_areas(&self) -> Vec<usize> {
        let mut is_left: Vec<bool> = self.ink.iter().map(|&ink| ink > FULL / 2).collect();
        let mut areas = Vec::new();
        let mut waiting = Vec::new();
        for first in 0..is_left.len() {
            let mut area = 0;
            waiting.push(first);
            while let Some(cell) = waiting.pop() {
                if is_left[cell] {
                    is_left[cell] = false;
                    area += 1;
                    waiting.extend(self.cells_beside(cell));
                }
            }
            if area > 0 {
                areas.push(area);
            }
        }
        areas
    }

    /// Cells count row by row here.
    fn cells_beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (cell % self.width, cell / self.width);
        let left = (x > 0).then(|| cell - 1);
        let right = (x + 1 < self.width).then(|| cell + 1);
        let above = (y > 0).then(|| cell - self.width);
        let below = (y + 1 < self.height).then(|| cell + self.width);
        [left, right, above, below].into_iter().flatten()
    }

    /// The stencil without its margins, in at most about [`MOST_CELLS`]. `None` if it has no ink.
    pub fn trimmed(&self) -> Option<Self> {
        let mut in_rows = vec![0; self.height];
        let mut in_columns = vec![0; self.width];
        for (row, in_row) in self.rows().zip(&mut in_rows) {
            for (&ink, in_column) in row.iter().zip(&mut in_columns) {
                *in_row += u64::from(ink);
                *in_column += u64::from(ink);
            }
        }
        let rows = inked_span(&in_rows)?;
        let columns = inked_span(&in_columns)?;
        let mut ink = Vec::with_capacity(rows.len() * columns.len());
        for row in self.rows().take(rows.end).skip(rows.start) {
            ink.extend_from_slice(&row[columns.clone()]);
        }
        let trimmed = Self::new(columns.len(), rows.len(), ink);
        if trimmed.ink.len() <= MOST_CELLS {
            return Some(trimmed);
        }
        let scale = (MOST_CELLS as f64 / trimmed.ink.len() as f64).sqrt();
        let scaled = |length: usize| (length as f64 * scale).ceil() as usize;
        Some(trimmed.resized(scaled(trimmed.width), scaled(trimmed.height)))
    }

    /// The same shape in other cells, each with the mean ink of the area that it covers.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let mut ink = Vec::with_capacity(width * height);
        let mut blended_row = vec![0.0; self.width];
        for y in 0..height {
            blended_row.fill(0.0);
            for (old_y, share) in shares(y, height, self.height) {
                let old_row = &self.ink[old_y * self.width..][..self.width];
                for (blend, &old_ink) in blended_row.iter_mut().zip(old_row) {
                    *blend += share * f32::from(old_ink);
                }
            }
            for x in 0..width {
                let parts = shares(x, width, self.width);
                let mean: f32 = parts.map(|(old_x, share)| share * blended_row[old_x]).sum();
                ink.push(mean.round() as u8);
            }
        }
        Self::new(width, height, ink)
    }
}

/// The lines from the first to the last with more than dust, given the ink in each.
fn inked_span(ink_in_lines: &[u64]) -> Option<Range<usize>> {
    let dust = ink_in_lines.iter().sum::<u64>() / INK_PER_DUST;
    let passes_the_dust = || {
        let mut seen = 0;
        move |ink: &u64| {
            seen += ink;
            seen > dust
        }
    };
    let first = ink_in_lines.iter().position(passes_the_dust())?;
    let last = ink_in_lines.iter().rposition(passes_the_dust())?;
    Some(first..last + 1)
}

/// The old cells under the new cell at `place`, each with its share of that cell. The same length is
/// cut into `old_count` and into `new_count` cells.
fn shares(place: usize, new_count: usize, old_count: usize) -> impl Iterator<Item = (usize, f32)> {
    // In these units a new cell is `old_count` long, and an old one `new_count`.
    let start = place * old_count;
    let end = start + old_count;
    (start / new_count..end.div_ceil(new_count)).map(move |old| {
        let overlap = end.min((old + 1) * new_count) - start.max(old * new_count);
        (old, overlap as f32 / old_count as f32)
    })
}
