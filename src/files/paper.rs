//! Sizes of paper. Lengths are in points, of which an inch has 72.

use std::sync::LazyLock;

use emath::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::region;

/// Half an inch on every side. No common printer needs more.
pub const PAGE_MARGIN: f32 = 36.0;

/// The regions whose printers take Letter.
const WITH_LETTER: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    A4,
    A3,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::A4, Self::A3, Self::Letter];

    /// The name on the command line and among the texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::A3 => "a3",
            Self::Letter => "letter",
        }
    }

    /// The usual paper of the user's region. The system is asked once, since the Export dialog
    /// wants this in every frame.
    pub fn of_system() -> Self {
        static PAPER: LazyLock<Paper> =
            LazyLock::new(|| Paper::of_region(region::for_paper().as_deref()));
        *PAPER
    }

    /// `region` is a code such as `US`.
    fn of_region(region: Option<&str>) -> Self {
        match region {
            Some(region) if WITH_LETTER.contains(&region) => Self::Letter,
            _ => Self::A4,
        }
    }

    /// The width and height of an upright page.
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.276, 841.89),
            Self::A3 => vec2(841.89, 1190.551),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}
