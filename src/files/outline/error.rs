//! Why a text or a picture makes no board.

use std::fmt;

use crate::board::BadInput;
use crate::messages::{grouped, quoted};
use crate::solve::repair::{MOST_SPANNED, MOST_SQUARES, NotRepaired};

/// With more, the limit on squares leaves each character too few to be read.
pub const LONGEST_SHAPE_TEXT: usize = 500;

/// The most pixels of a picture that is decoded.
pub const MOST_PIXELS: u64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeError {
    BlankText,
    LongText,
    BlankPicture,
    /// No font has this character, with its accents.
    NoFont(String),
    /// At this height, no square is half covered.
    TooFaint {
        height: u32,
    },
    /// The shape is past the limit. `height_that_fits` is `None` if it is so at any height.
    TooLarge {
        height_that_fits: Option<u32>,
    },
    NoPicture,
    /// The decoder gave up, for this cause.
    Damaged(String),
    TooManyPixels {
        width: u64,
        height: u64,
    },
    NotForPiece(BadInput),
    NotRepaired(NotRepaired),
}

impl ShapeError {
    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(cause.to_string().trim().trim_end_matches('.').to_owned())
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares = grouped(MOST_SQUARES);
        let area = grouped(MOST_SPANNED);
        let text = match self {
            Self::BlankText => t!("ink.blank_text"),
            Self::LongText => t!("ink.long_text", limit = LONGEST_SHAPE_TEXT),
            Self::BlankPicture => t!("ink.blank_picture"),
            Self::NoFont(character) => {
                t!("ink.no_font", character = quoted(character), code = code_points(character))
            }
            Self::TooFaint { height } => t!("ink.too_faint", height = height),
            Self::TooLarge { height_that_fits: Some(height) } => {
                t!("ink.too_large", squares = squares, area = area, height = height)
            }
            Self::TooLarge { height_that_fits: None } => {
                t!("ink.never_fits", squares = squares, area = area)
            }
            Self::NoPicture => t!("ink.no_picture"),
            Self::Damaged(cause) => t!("ink.damaged", cause = cause),
            Self::TooManyPixels { width, height } => t!(
                "ink.too_many_pixels",
                limit = grouped(MOST_PIXELS),
                width = grouped(*width),
                height = grouped(*height),
            ),
            Self::NotForPiece(error) => return error.fmt(f),
            Self::NotRepaired(why) => return why.fmt(f),
        };
        f.write_str(&text)
    }
}

impl std::error::Error for ShapeError {}

/// `U+0065 U+0301`. A character that no font has cannot be told by its look.
fn code_points(text: &str) -> String {
    let codes: Vec<String> = text.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect();
    codes.join(" ")
}
