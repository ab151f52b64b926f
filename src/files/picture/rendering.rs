//! How a sheet becomes pixels: its textures are painted, and its shapes rendered over them as SVG.

use std::io;

use emath::{Rect, Vec2};
use resvg::tiny_skia::{IntSize, Pixmap, Transform};

use super::artwork::Artwork;
use super::sheet::Sheet;
use super::svg::{self, SvgWriter};
use super::texture::Texture;
use crate::draw::{Rgb, Scene};
use crate::solve::{Limits, Stop};

/// Shapes are rendered in batches. As SVG they take many times their own memory, and a rendering
/// cannot be stopped halfway.
const SHAPES_IN_A_BATCH: usize = 512;

/// A square that is drawn has several shapes, which are copied once.
const BYTES_PER_DRAWN_SQUARE: u64 = 800;
const BYTES_PER_TEXEL: u64 = 16;
const BYTES_PER_PIXEL: u64 = 4;

impl Sheet {
    /// The most memory that one artwork and its pixels take.
    pub fn bytes_to_render(&self) -> u64 {
        let mut bytes = BYTES_PER_PIXEL * self.canvas().area() as u64;
        for layout in self.layouts() {
            if layout.is_sampled(self.style()) {
                let [columns, rows] = Texture::region(layout).resolution();
                bytes += BYTES_PER_TEXEL * columns as u64 * rows as u64;
            } else {
                bytes += BYTES_PER_DRAWN_SQUARE * layout.size.area();
            }
        }
        bytes
    }

    /// All that is painted for the scenes. `earlier` is an earlier frame of the same animation,
    /// whose samples are used again where they can be.
    pub fn artwork(
        &self,
        scenes: &[Scene],
        earlier: Option<&Artwork>,
        limits: &Limits,
    ) -> Result<Artwork, Stop> {
        let mut textures = Vec::new();
        for (board, (scene, layout)) in scenes.iter().zip(self.layouts()).enumerate() {
            if layout.is_sampled(scene.look.style) {
                let earlier = earlier.and_then(|artwork| artwork.textures[board].as_ref());
                textures.push(Some(Texture::new(scene, layout, earlier, limits)?));
            } else {
                textures.push(None);
            }
        }
        Ok(Artwork { textures, shapes: self.shapes(scenes) })
    }

    /// The pixels of one area of the canvas, which must lie on whole pixels.
    pub fn render(
        &self,
        artwork: &Artwork,
        area: Rect,
        writer: &mut SvgWriter,
        limits: &Limits,
    ) -> io::Result<Pixmap> {
        let mut pixmap = filled(area.size(), self.backdrop())?;
        for texture in artwork.textures.iter().flatten() {
            texture.paint(&mut pixmap, area, self.is_grey());
        }
        for batch in artwork.shapes.chunks(SHAPES_IN_A_BATCH) {
            limits.check()?;
            if batch.iter().any(|shape| svg::can_show(shape, area)) {
                let tree = svg::parse(&writer.write(batch, area, None))?;
                resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
            }
        }
        Ok(pixmap)
    }
}

/// A pixmap of one colour. Unlike `Pixmap::new`, this does not end the program if the memory has
/// gone since it was checked.
fn filled(size: Vec2, Rgb([red, green, blue]): Rgb) -> io::Result<Pixmap> {
    let size = IntSize::from_wh(size.x as u32, size.y as u32).ok_or(io::ErrorKind::InvalidInput)?;
    let count = size.width() as usize * size.height() as usize;
    let mut pixels = Vec::new();
    pixels.try_reserve_exact(count)?;
    pixels.resize(count, [red, green, blue, u8::MAX]);
    Ok(Pixmap::from_vec(pixels.into_flattened(), size).ok_or(io::ErrorKind::InvalidInput)?)
}
