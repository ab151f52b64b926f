//! A page, as drawings at their places. It becomes a page of a PDF, or pixels for a preview.

use std::io;

use emath::{Pos2, Rect, Vec2};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::Tree;

use super::svg;

/// One page. Lengths are in points, from the top left.
pub struct Page {
    pub size: Vec2,
    pub parts: Vec<Part>,
}

/// One drawing on a page.
pub struct Part {
    pub svg: String,
    pub corner: Pos2,
    /// The points in one unit of the drawing.
    pub scale: f32,
}

impl Part {
    /// Puts a drawing of `size` units in the middle of `place`.
    pub fn centred(svg: String, size: Vec2, scale: f32, place: Rect) -> Self {
        Self { svg, corner: place.center() - scale * size / 2.0, scale }
    }

    /// The parsed drawing, and the transform that puts it on its page.
    pub fn tree(&self) -> io::Result<(Tree, Transform)> {
        let transform =
            Transform::from_row(self.scale, 0.0, 0.0, self.scale, self.corner.x, self.corner.y);
        Ok((svg::parse(&self.svg)?, transform))
    }
}

impl Page {
    /// Renders the page on white, with `side` pixels along its longer side.
    pub fn pixels(&self, side: f32) -> io::Result<Pixmap> {
        let scale = side / self.size.max_elem();
        let Vec2 { x: width, y: height } = (scale * self.size).round();
        let mut pixmap =
            Pixmap::new(width as u32, height as u32).ok_or(io::ErrorKind::OutOfMemory)?;
        pixmap.fill(Color::WHITE);
        for part in &self.parts {
            let (tree, transform) = part.tree()?;
            resvg::render(&tree, transform.post_scale(scale, scale), &mut pixmap.as_mut());
        }
        Ok(pixmap)
    }
}
