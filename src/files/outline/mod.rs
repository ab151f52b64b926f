//! Text and pictures as boards.
//!
//! Either becomes a `Stencil`, a fine map of its ink, which is then cut into squares.
//! `solve::repair` gives those a tour, which writes them in their reading order.

mod bitmap;
mod error;
mod fitting;
mod reading;
mod silhouette;
mod stencil;
mod svg;
mod writing;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub use error::{LONGEST_SHAPE_TEXT, ShapeError};
pub use fitting::{InkBoard, SHAPE_HEIGHTS};

use super::MAX_FILE_BYTES;
use crate::board::Leaper;
use crate::solve::Limits;
use crate::solve::repair::{MOST_SQUARES, Repair, in_writing_order, repair};
use reading::ReadingOrder;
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

/// A board with a closed tour that writes it.
pub struct RepairedInk {
    pub repair: Repair,
    /// The rows of the ink: the height that was given, or else the one that was picked.
    pub height: u32,
}

/// The board of `source` for `leaper`, with its tour. For `height`, see [`ink_board`].
pub fn make_shape(
    source: &ShapeSource,
    height: Option<u32>,
    leaper: Leaper,
    seed: u64,
    limits: &Limits,
) -> Result<RepairedInk, ShapeError> {
    let stencil = stencil_of(source)?;
    let within_limit = |ink| repaired_within_limit(&stencil, ink, leaper, seed, limits);
    let made = match fitted(source, &stencil, height) {
        Ok(ink) => within_limit(ink)?,
        // A height is advised only once it has been seen to give a board.
        Err(ShapeError::TooLarge { height_that_fits: Some(lower) }) => {
            let height_that_fits = match fitting::at_height(&stencil, lower).and_then(within_limit)
            {
                Ok(made) if !made.repair.has_lost_much() => Some(made.height),
                _ => None,
            };
            return Err(ShapeError::TooLarge { height_that_fits });
        }
        Err(refusal) => return Err(refusal),
    };
    if height.is_some_and(|asked| made.height < asked) {
        return Err(ShapeError::TooLarge { height_that_fits: Some(made.height) });
    }

    let order = match source {
        ShapeSource::Text(text) => writing::reading_order(text),
        ShapeSource::Picture(_) => ReadingOrder::OF_A_PICTURE,
    };
    let Some((first, last)) = order.first_and_last(made.repair.board()) else {
        unreachable!("a board with a tour has squares")
    };
    Ok(RepairedInk { repair: in_writing_order(made.repair, first, last), ..made })
}

/// Repairs `ink`, or a lower board of the same stencil if the stepping stones take it past the limit.
fn repaired_within_limit(
    stencil: &Stencil,
    mut ink: InkBoard,
    leaper: Leaper,
    seed: u64,
    limits: &Limits,
) -> Result<RepairedInk, ShapeError> {
    loop {
        let board = ink.board.with_leaper(leaper).map_err(ShapeError::NotForPiece)?;
        let repair = repair(&board, seed, limits).map_err(ShapeError::NotRepaired)?;
        let squares = repair.board().square_count();
        if squares <= MOST_SQUARES {
            return Ok(RepairedInk { repair, height: ink.height });
        }
        ink = fitting::lower_than(stencil, ink.height, squares)?;
    }
}

/// The squares that the ink of `source` covers when it is `height` rows high. With no height given,
/// strokes are about six squares wide, as far as the limit on squares allows.
pub fn ink_board(source: &ShapeSource, height: Option<u32>) -> Result<InkBoard, ShapeError> {
    fitted(source, &stencil_of(source)?, height)
}

fn stencil_of(source: &ShapeSource) -> Result<Stencil, ShapeError> {
    match source {
        ShapeSource::Text(text) => writing::stencil(text),
        ShapeSource::Picture(bytes) => picture_stencil(bytes),
    }
}

fn fitted(
    source: &ShapeSource,
    stencil: &Stencil,
    height: Option<u32>,
) -> Result<InkBoard, ShapeError> {
    if let Some(height) = height {
        return fitting::at_height(stencil, height);
    }
    let fewest_squares = match source {
        ShapeSource::Text(_) => fitting::squares_for_dots(stencil),
        ShapeSource::Picture(_) => FEWEST_SQUARES_OF_A_PICTURE,
    };
    fitting::at_usual_height(stencil, fewest_squares)
}

/// Whether `bytes` begin like a PNG, a JPEG or an SVG.
pub fn is_picture(bytes: &[u8]) -> bool {
    infer::image::is_png(bytes) || infer::image::is_jpeg(bytes) || svg::is_svg(bytes)
}

/// Whether the file at `path` is a picture that can be opened. Only its beginning is read.
pub fn is_picture_file(path: &Path) -> bool {
    // A look into a pipe would use up what is in it.
    if !path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_FILE_BYTES) {
        return false;
    }
    let Ok(file) = File::open(path) else { return false };
    let mut head = Vec::new();
    file.take(svg::LONGEST_PREAMBLE as u64).read_to_end(&mut head).is_ok() && is_picture(&head)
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
