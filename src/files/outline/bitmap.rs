//! Decodes a PNG or a JPEG, once its header has shown that it is not too large.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::error::{MOST_PIXELS, ShapeError};
use super::silhouette::Pixels;
use super::stencil::Stencil;

pub fn decode_png(bytes: &[u8]) -> Result<Pixels, ShapeError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(ShapeError::damaged)?;
    admit(header.width.into(), header.height.into())?;

    let mut reader = decoder.read_info().map_err(ShapeError::damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or(ShapeError::NoPicture)?];
    let frame = reader.next_frame(&mut bytes).map_err(ShapeError::damaged)?;
    bytes.truncate(frame.buffer_size());
    let channels = frame.color_type.samples();
    Ok(Pixels { width: frame.width as usize, height: frame.height as usize, channels, bytes })
}

pub fn decode_jpeg(bytes: &[u8]) -> Result<Pixels, ShapeError> {
    // The decoder's own limit on a side would refuse a panorama. Unless it is strict, it fills the
    // rest of a file that breaks off with grey, which would count as ink.
    let options = DecoderOptions::default()
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .set_strict_mode(true)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(ShapeError::damaged)?;
    let (width, height) = decoder.dimensions().ok_or(ShapeError::NoPicture)?;
    admit(width as u64, height as u64)?;

    let bytes = decoder.decode().map_err(ShapeError::damaged)?;
    let channels = decoder.output_colorspace().ok_or(ShapeError::NoPicture)?.num_components();
    if bytes.len() != width * height * channels {
        return Err(ShapeError::NoPicture);
    }
    Ok(Pixels { width, height, channels, bytes })
}

fn admit(width: u64, height: u64) -> Result<(), ShapeError> {
    if width * height > MOST_PIXELS {
        return Err(ShapeError::TooManyPixels { width, height });
    }
    Ok(())
}

/// Turns `stencil` as the camera has noted in the picture's `file`.
pub fn upright(stencil: Stencil, file: &[u8]) -> Stencil {
    let Stencil { width, height, .. } = stencil;
    let right = width - 1;
    let bottom = height - 1;
    // The numbers are Exif's. From 5 on, rows become columns.
    match orientation(file) {
        Some(2) => Stencil::from_fn(width, height, |x, y| stencil.at(right - x, y)),
        Some(3) => Stencil::from_fn(width, height, |x, y| stencil.at(right - x, bottom - y)),
        Some(4) => Stencil::from_fn(width, height, |x, y| stencil.at(x, bottom - y)),
        Some(5) => Stencil::from_fn(height, width, |x, y| stencil.at(y, x)),
        Some(6) => Stencil::from_fn(height, width, |x, y| stencil.at(y, bottom - x)),
        Some(7) => Stencil::from_fn(height, width, |x, y| stencil.at(right - y, bottom - x)),
        Some(8) => Stencil::from_fn(height, width, |x, y| stencil.at(right - y, x)),
        _ => stencil,
    }
}

fn orientation(file: &[u8]) -> Option<u32> {
    // A camera's own notes are often malformed, and must not hide the orientation.
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
    let notes = read.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}
