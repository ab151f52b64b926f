//! Text and pictures as boards.
//!
//! Either becomes a `Stencil`, a fine map of its ink, which is then cut into squares. The board has
//! the shape and nothing more: giving it a tour is the work of `solve::repair`.

mod bitmap;
mod error;
mod fitting;
mod silhouette;
mod stencil;
mod svg;
mod writing;

use std::sync::Arc;

pub use error::ShapeError;
pub use fitting::{InkBoard, SHAPE_HEIGHTS};
pub use writing::LONGEST_SHAPE_TEXT;

use stencil::Stencil;

/// A solid silhouette is one broad stroke, and needs this many squares to show its contour.
const FEWEST_SQUARES_OF_A_PICTURE: u64 = 3000;

/// What a shape is made from.
#[derive(Clone, Debug, PartialEq)]
pub enum ShapeSource {
    /// A line break starts a new line.
    Text(String),
    /// The content of a PNG, JPEG or SVG file.
    Picture(Arc<[u8]>),
}

/// The squares that the ink of `source` covers when it is `height` rows high. With no height given,
/// strokes are about six squares wide, as far as the limit on squares allows.
pub fn ink_board(source: &ShapeSource, height: Option<u32>) -> Result<InkBoard, ShapeError> {
    let (stencil, fewest_squares) = match source {
        ShapeSource::Text(text) => (writing::stencil(text)?, 0),
        ShapeSource::Picture(bytes) => (picture_stencil(bytes)?, FEWEST_SQUARES_OF_A_PICTURE),
    };
    match height {
        Some(height) => fitting::at_height(&stencil, height),
        None => fitting::at_usual_height(&stencil, fewest_squares),
    }
}

/// Whether `bytes` begin like a PNG, a JPEG or an SVG.
pub fn is_picture(bytes: &[u8]) -> bool {
    infer::image::is_png(bytes) || infer::image::is_jpeg(bytes) || svg::is_svg(bytes)
}

fn picture_stencil(bytes: &[u8]) -> Result<Stencil, ShapeError> {
    let pixels = if infer::image::is_png(bytes) {
        bitmap::decode_png(bytes)?
    } else if infer::image::is_jpeg(bytes) {
        bitmap::decode_jpeg(bytes)?
    } else if svg::is_svg(bytes) {
        svg::render(bytes)?
    } else {
        return Err(ShapeError::NoPicture);
    };
    let stencil = pixels.silhouette().ok_or(ShapeError::BlankPicture)?;
    Ok(bitmap::upright(stencil, bytes))
}
