//! Whether a picture can be made.

use super::patches::PatchRenderer;
use super::plan::admits_frames;
use super::{Picture, WIDTHS};
use crate::files::{Format, TooMuch};
use crate::solve::{FreeMemory, Memory};

/// A PNG of more pixels would take over half a gigabyte to make.
const MOST_PNG_PIXELS: f32 = 120e6;

/// A GIF of more pixels would take minutes to make.
const MOST_GIF_PIXELS: f32 = 9e6;

/// The widths that a refusal names are multiples of this.
const WIDTH_STEP: usize = 100;

/// The width that a refusal names leaves some memory over, since less may be free at the next try.
const NAMED_PERCENT_OF_FREE: u64 = 90;

/// A batch of shapes as SVG, and the encoder's buffers.
const BYTES_TO_ENCODE: u64 = 8_000_000;

/// A GIF also holds a table with a byte for every colour.
const GIF_TABLE_BYTES: u64 = 1 << 24;

/// A GIF also holds the screen, a frame, and the frame's packed form.
const GIF_BYTES_PER_PIXEL: u64 = 4;

/// An SVG is held as text, and copied as it grows.
const SVG_BYTES_PER_SQUARE: u64 = 2000;

/// A PDF holds the outlines of each square's number.
const PDF_BYTES_PER_NUMBER: u64 = 24_000;

/// Where a page has more squares than this, they are too small for numbers, and take less in all.
const MOST_NUMBERS_ON_A_PAGE: u64 = 7000;

impl Picture {
    pub fn admits(&self, format: Format) -> Result<(), TooMuch> {
        self.admits_within(format, FreeMemory::now)
    }

    /// Whether the picture is within every limit. `free_memory` is asked only about a large
    /// picture.
    pub fn admits_within(
        &self,
        format: Format,
        free_memory: impl FnOnce() -> Option<FreeMemory>,
    ) -> Result<(), TooMuch> {
        format.admits(self.area_of_boards(), self.steps())?;
        match format {
            Format::Gif => admits_frames(self.steps(), self.timing)?,
            Format::Pdf => self.fits_paper()?,
            _ => {}
        }

        let needed = self.bytes_to_make(format);
        let free = if needed > Memory::SURELY_FREE.bytes() { free_memory() } else { None };
        let has_too_many_pixels = self.has_too_many_pixels(format);
        let scarce = free.filter(|free| needed > free.amount.bytes());
        if scarce.is_none() && !has_too_many_pixels {
            return Ok(());
        }
        let width = self.widest(format, free);
        // Where both limits are passed, the pixels are named, unless no width at all would fit.
        if let Some(free) = scarce
            && (!has_too_many_pixels || width.is_none())
        {
            let needed = Memory::megabytes(needed.div_ceil(1_000_000));
            return Err(TooMuch::Memory { needed, free, width });
        }
        Err(TooMuch::Pixels { width: width.unwrap_or(*WIDTHS.start()) })
    }

    /// The largest round width that is within both the limit on pixels and the memory.
    fn widest(&self, format: Format, free: Option<FreeMemory>) -> Option<u32> {
        let most_bytes =
            free.map_or(u64::MAX, |free| free.amount.bytes() / 100 * NAMED_PERCENT_OF_FREE);
        let fits = |&width: &u32| {
            let mut narrower = self.clone();
            narrower.framing.width = Some(width);
            !narrower.has_too_many_pixels(format) && narrower.bytes_to_make(format) <= most_bytes
        };
        let widths: Vec<u32> = WIDTHS.step_by(WIDTH_STEP).collect();
        let fitting = widths.partition_point(fits);
        widths[..fitting].last().copied()
    }

    /// A picture whose width is left to suit the board never has too many.
    fn has_too_many_pixels(&self, format: Format) -> bool {
        match (format, self.framing.width) {
            (Format::Png, Some(_)) => self.png_sheet().canvas().area() > MOST_PNG_PIXELS,
            (Format::Gif, Some(_)) => self.gif_sheet().canvas().area() > MOST_GIF_PIXELS,
            _ => false,
        }
    }

    fn area_of_boards(&self) -> u64 {
        self.size().area() * self.scenes.len() as u64
    }

    /// An estimate of the most memory that making the picture takes.
    fn bytes_to_make(&self, format: Format) -> u64 {
        let squares = self.area_of_boards();
        match format {
            Format::Png => BYTES_TO_ENCODE + self.png_sheet().bytes_to_render(),
            Format::Gif => {
                let sheet = self.gif_sheet();
                let encoding = GIF_TABLE_BYTES + GIF_BYTES_PER_PIXEL * sheet.canvas().area() as u64;
                BYTES_TO_ENCODE + encoding + PatchRenderer::most_bytes(&sheet)
            }
            Format::Svg => squares * SVG_BYTES_PER_SQUARE,
            Format::Pdf => squares.min(MOST_NUMBERS_ON_A_PAGE) * PDF_BYTES_PER_NUMBER,
            Format::Grid | Format::Csv | Format::Moves | Format::Coords | Format::Json => 0,
        }
    }
}
