//! Whether a picture can be made.

use super::plan::admits_frames;
use super::{Picture, WIDTHS};
use crate::files::{Format, TooMuch};

/// A PNG of more would take over half a gigabyte to make, and a GIF minutes.
const MOST_PNG_PIXELS: f32 = 120e6;
const MOST_GIF_PIXELS: f32 = 9e6;

impl Picture {
    pub fn admits(&self, format: Format) -> Result<(), TooMuch> {
        format.admits(self.size().area() * self.scenes.len() as u64, self.steps())?;
        if format == Format::Gif {
            admits_frames(self.steps(), self.timing)?;
        }
        let (sheet, most) = match (format, self.framing.width) {
            (Format::Pdf, _) => return self.fits_paper(),
            (Format::Png, Some(_)) => (self.png_sheet(), MOST_PNG_PIXELS),
            (Format::Gif, Some(_)) => (self.gif_sheet(), MOST_GIF_PIXELS),
            _ => return Ok(()),
        };
        let canvas = sheet.canvas();
        if canvas.area() <= most {
            return Ok(());
        }
        let fits = |&width: &u32| {
            let mut narrower = self.clone();
            narrower.framing.width = Some(width);
            let sheet =
                if format == Format::Png { narrower.png_sheet() } else { narrower.gif_sheet() };
            sheet.canvas().area() <= most
        };
        let widths = Vec::from_iter(WIDTHS.step_by(100));
        let width = widths[widths.partition_point(fits).saturating_sub(1)];
        Err(TooMuch::Pixels { width })
    }
}
