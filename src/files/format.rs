//! The formats that can be written, their names, and their limits.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::TooMuch;

/// A text of this many steps already takes about ten gigabytes.
const MAX_STEPS_WRITTEN: u64 = 1_000_000_000;

/// The SVG of a larger board would pass librsvg's limit of 500,000 references.
const MAX_SVG_SQUARES: u64 = 250_000;

/// Pictures, films and documents that no program would open if they held plain text.
const FOREIGN_EXTENSIONS: [&str; 29] = [
    "apng", "avi", "avif", "bmp", "doc", "docx", "emf", "eps", "heic", "ico", "jpeg", "jpg", "mkv",
    "mov", "mp4", "odp", "ods", "odt", "ppt", "pptx", "ps", "rtf", "svgz", "tif", "tiff", "webm",
    "webp", "xls", "xlsx",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Grid,
    Csv,
    Moves,
    Coords,
    Json,
    Svg,
    Png,
    Gif,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Grid,
        Self::Csv,
        Self::Moves,
        Self::Coords,
        Self::Json,
        Self::Svg,
        Self::Png,
        Self::Gif,
        Self::Pdf,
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
            Self::Pdf => "pdf",
        }
    }

    pub fn extension(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Moves | Self::Coords) { "txt" } else { self.key() }
    }

    pub fn usual_name(self) -> String {
        format!("tour.{}", self.extension())
    }

    /// Whether the format lists the squares step by step, on one line.
    pub fn lists_steps(self) -> bool {
        matches!(self, Self::Moves | Self::Coords | Self::Json)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Gif | Self::Pdf)
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Gif | Self::Pdf)
    }

    /// The format that a path's extension selects.
    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.key()))
    }

    /// The path's extension, if it promises a kind of file that no format makes.
    pub fn foreign_extension(path: &Path) -> Option<&'static str> {
        let extension = path.extension()?;
        FOREIGN_EXTENSIONS.into_iter().find(|foreign| extension.eq_ignore_ascii_case(foreign))
    }

    /// Whether `steps` steps can be written, on boards that span `area` squares in all. A picture
    /// has more limits of its own.
    pub fn admits(self, area: u64, steps: u64) -> Result<(), TooMuch> {
        match self {
            Self::Svg if area > MAX_SVG_SQUARES => {
                Err(TooMuch::SvgSquares { limit: MAX_SVG_SQUARES })
            }
            Self::Svg | Self::Png | Self::Gif | Self::Pdf => Ok(()),
            _ if steps > MAX_STEPS_WRITTEN => Err(TooMuch::Steps { limit: MAX_STEPS_WRITTEN }),
            _ => Ok(()),
        }
    }
}
