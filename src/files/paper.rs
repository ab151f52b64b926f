//! Sizes of paper. Lengths are in points, of which an inch has 72.

use std::sync::LazyLock;

use emath::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// No common printer needs more.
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

    /// The system is asked once, since the Export dialog wants this in every frame.
    pub fn of_system() -> Self {
        static PAPER: LazyLock<Paper> = LazyLock::new(Paper::of_region);
        *PAPER
    }

    /// Linux keeps the region for paper apart from the language.
    fn of_region() -> Self {
        let for_paper = std::env::var("LC_PAPER").ok().filter(|it| !it.is_empty());
        let locale = for_paper.or_else(sys_locale::get_locale).unwrap_or_default();
        let mut parts = locale.split(['-', '_', '.', '@']).skip(1);
        if parts.any(|part| WITH_LETTER.contains(&part)) { Self::Letter } else { Self::A4 }
    }

    /// Upright.
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.276, 841.89),
            Self::A3 => vec2(841.89, 1190.551),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}
