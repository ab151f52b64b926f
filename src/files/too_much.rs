//! Why an output is refused before it is begun.

use super::Paper;
use crate::solve::{FreeMemory, Memory};

/// The limit that an output would pass, and what would fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooMuch {
    /// A text would list more steps than are ever written.
    Steps { limit: u64 },
    /// A tour is too long for the window to save.
    SavedSteps { limit: u64 },
    /// A tour is too long for the clipboard.
    CopiedSteps { limit: u64 },
    /// An SVG would have too many squares.
    SvgSquares { limit: u64 },
    /// A GIF would have too many frames, but would fit at this speed.
    GifFrames { limit: u64, speed: u64 },
    /// A picture would have too many pixels, but would fit at this width.
    Pixels { width: u32 },
    /// A picture needs more memory than is free, but would fit at this width, if there is one.
    Memory { needed: Memory, free: FreeMemory, width: Option<u32> },
    /// Squares would be too small on the paper, which takes a board of this side. The `larger`
    /// paper would take the board, if there is one.
    Fineness { paper: Paper, side: u32, larger: Option<Paper> },
    /// Puzzles would leave no room to write, but `fewer` on a page would, if any number does.
    Crowding { paper: Paper, fewer: Option<usize> },
    /// The table of a worksheet would have too many rows.
    WorksheetEvents { limit: usize },
}
