use super::Paper;
use crate::solve::{FreeMemory, Memory};

/// The limit that an output would pass, and what would fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMuch {
    Steps {
        limit: u64,
    },
    SavedSteps {
        limit: u64,
    },
    CopiedSteps {
        limit: u64,
    },
    SvgSquares {
        limit: u64,
    },
    GifFrames {
        limit: u64,
        speed: u64,
    },
    Pixels {
        width: u32,
    },
    /// A picture needs more memory than is free, but would fit at this width, if there is one.
    Memory {
        needed: Memory,
        free: FreeMemory,
        width: Option<u32>,
    },
    /// Squares would be too small on the paper, which takes a board of this side.
    Fineness {
        paper: Paper,
        side: u32,
        larger: Option<Paper>,
    },
    /// Puzzles would leave no room to write.
    Crowding {
        paper: Paper,
        fewer: Option<usize>,
    },
}
