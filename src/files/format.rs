use std::path::Path;

use super::picture::{self, MAX_GIF_FRAMES};
use crate::draw::Timing;

const MAX_STEPS_WRITTEN: u64 = 1_000_000_000;
const MAX_SVG_SQUARES: u64 = 250_000;

/// Pictures, films and documents that no program would open if they held plain text.
const FOREIGN_EXTENSIONS: [&str; 30] = [
    "apng", "avi", "avif", "bmp", "doc", "docx", "emf", "eps", "heic", "ico", "jpeg", "jpg", "mkv",
    "mov", "mp4", "odp", "ods", "odt", "pdf", "ppt", "pptx", "ps", "rtf", "svgz", "tif", "tiff",
    "webm", "webp", "xls", "xlsx",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Grid,
    Csv,
    Moves,
    Coords,
    Json,
    Svg,
    Png,
    Gif,
}

/// The limit that an output would pass. A GIF would fit at the `speed` that is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMuch {
    Steps { limit: u64 },
    SavedSteps { limit: u64 },
    CopiedSteps { limit: u64 },
    SvgSquares { limit: u64 },
    GifFrames { limit: u64, speed: u64 },
}

impl Format {
    pub const ALL: [Self; 8] = [
        Self::Grid,
        Self::Csv,
        Self::Moves,
        Self::Coords,
        Self::Json,
        Self::Svg,
        Self::Png,
        Self::Gif,
    ];

    pub const TEXTS: [Self; 5] = [Self::Grid, Self::Csv, Self::Moves, Self::Coords, Self::Json];

    /// The name on the command line, and the file extension that selects it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Csv => "csv",
            Self::Moves => "moves",
            Self::Coords => "coords",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    pub fn extension(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Moves | Self::Coords) { "txt" } else { self.key() }
    }

    pub fn usual_name(self) -> String {
        format!("tour.{}", self.extension())
    }

    pub fn lists_steps(self) -> bool {
        matches!(self, Self::Moves | Self::Coords | Self::Json)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Gif)
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Gif)
    }

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.key()))
    }

    /// The path's extension, if it promises a kind of file that no format makes.
    pub fn foreign_extension(path: &Path) -> Option<&'static str> {
        let extension = path.extension()?;
        FOREIGN_EXTENSIONS.into_iter().find(|foreign| extension.eq_ignore_ascii_case(foreign))
    }

    /// Whether so many steps can be written, on boards that span so many squares.
    pub fn admits(self, area: u64, steps: u64, timing: Timing) -> Result<(), TooMuch> {
        match self {
            Self::Svg if area > MAX_SVG_SQUARES => {
                Err(TooMuch::SvgSquares { limit: MAX_SVG_SQUARES })
            }
            Self::Gif if picture::fewest_frames(steps, timing) > MAX_GIF_FRAMES => {
                let speed = picture::speed_for(MAX_GIF_FRAMES, steps, timing);
                Err(TooMuch::GifFrames { limit: MAX_GIF_FRAMES, speed })
            }
            Self::Svg | Self::Png | Self::Gif => Ok(()),
            _ if steps > MAX_STEPS_WRITTEN => Err(TooMuch::Steps { limit: MAX_STEPS_WRITTEN }),
            _ => Ok(()),
        }
    }
}
