//! A board too large to draw, as a sample of its squares' colours.

use std::io;

use resvg::tiny_skia::Pixmap;

use super::{Frame, Picture, blank_pixmap};
use crate::board::Square;
use crate::draw::{Flash, Layers, Rgb};
use crate::files::Progress;

/// Pixels across the thinnest board, and across the mark of the newest square.
const THINNEST: u32 = 8;

pub struct Overview<'a> {
    picture: Picture<'a>,
    pub width: u32,
    pub height: u32,
    /// Each pixel's step, and its colours before and after it.
    pixels: Vec<(u64, Rgb, Rgb)>,
}

impl<'a> Overview<'a> {
    /// At most `longest` pixels a side.
    pub fn new(picture: Picture<'a>, longest: u32, progress: Progress<'_>) -> io::Result<Self> {
        let picture = Picture { layers: Layers { chequer: false, ..picture.layers }, ..picture };
        let (size, side) = (picture.walk.size(), picture.longest_side());
        let scale = if side <= longest {
            f64::from(longest / side)
        } else {
            f64::from(longest) / f64::from(side)
        };
        let [width, height] =
            [size.cols, size.rows].map(|count| ((f64::from(count) * scale) as u32).max(THINNEST));
        // A pixel takes one of its squares at random: a regular choice would beat against the blocks.
        let mut rng = fastrand::Rng::with_seed(0);
        let mut pick = |pixel: u32, pixels: u32, count: u32| {
            let edge =
                |pixel: u32| (u64::from(pixel) * u64::from(count) / u64::from(pixels)) as u32;
            rng.u32(edge(pixel)..edge(pixel + 1).max(edge(pixel) + 1))
        };
        let colouring = picture.colouring();
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for y in 0..height {
            progress(f64::from(y) / f64::from(height))?;
            pixels.extend((0..width).map(|x| {
                let square = Square::new(pick(y, height, size.rows), pick(x, width, size.cols));
                let step = picture.walk.step_at(square).unwrap_or(u64::MAX);
                (step, colouring.blank(square), colouring.visited(square, step))
            }));
        }
        Ok(Self { picture, width, height, pixels })
    }

    pub fn render(&self, frame: Frame) -> io::Result<Pixmap> {
        let mut pixmap = blank_pixmap(self.width, self.height)?;
        let (bytes, _) = pixmap.data_mut().as_chunks_mut::<4>();
        let opaque = |Rgb([red, green, blue])| [red, green, blue, u8::MAX];
        for (byte, &(step, before, after)) in bytes.iter_mut().zip(&self.pixels) {
            *byte = opaque(if step <= frame.shown { after } else { before });
        }
        let Picture { walk, palette, .. } = self.picture;
        if let Some(newest) = walk.square_at(frame.shown).filter(|_| frame.flash == Flash::Blue) {
            let around = |line: u32, count: u32, pixels: u32| {
                let middle =
                    (f64::from(pixels) * (f64::from(line) + 0.5) / f64::from(count)) as u32;
                middle.saturating_sub(THINNEST / 2)..(middle + THINNEST / 2).min(pixels)
            };
            for y in around(newest.row, walk.size().rows, self.height) {
                around(newest.col, walk.size().cols, self.width)
                    .for_each(|x| bytes[(y * self.width + x) as usize] = opaque(palette.blue));
            }
        }
        Ok(pixmap)
    }
}
