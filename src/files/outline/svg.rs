//! Renders a user's SVG, from nothing but its own bytes.

use resvg::tiny_skia::{BYTES_PER_PIXEL, Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use super::error::ShapeError;
use super::silhouette::Pixels;

/// In pixels, whatever size the file claims. A small drawing on a large page is still fine enough.
const LONGER_SIDE: f32 = 1500.0;

/// Room for the declaration, a licence and a document type before the root element.
pub const LONGEST_PREAMBLE: usize = 1 << 16;

/// Deeper than drawings nest, and shallow enough for the stack of a worker thread.
const DEEPEST_NESTING: u32 = 64;

pub fn is_svg(bytes: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(LONGEST_PREAMBLE)]);
    head.trim_start().starts_with('<') && head.contains("<svg")
}

pub fn render(bytes: &[u8]) -> Result<Pixels, ShapeError> {
    // The usual resolver would open any file that an `<image>` names.
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = Options { max_depth: DEEPEST_NESTING, ..Options::default() };
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let tree =
        Tree::from_str(&text, &options, &Resolvers { image_href }).map_err(ShapeError::damaged)?;

    let page = tree.size();
    let longer_side = page.width().max(page.height());
    let width = (page.width() / longer_side * LONGER_SIDE).ceil();
    let height = (page.height() / longer_side * LONGER_SIDE).ceil();
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or(ShapeError::BlankPicture)?;
    // The page fills whole pixels, or a painted ground would have a transparent rim.
    let transform = Transform::from_scale(width / page.width(), height / page.height());
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    Ok(Pixels {
        width: width as usize,
        height: height as usize,
        channels: BYTES_PER_PIXEL,
        bytes: pixmap.take(),
    })
}
