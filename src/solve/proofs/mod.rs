//! Why a puzzle has no tour: the reasons, the table of rectangles, and the arguments.

mod any_start;
mod arguments;
mod clash;
mod impossible_starts;
mod largest_cover;
mod length_bound;
mod no_path;
mod obstacle;
mod reason;
mod symmetric_sizes;
pub mod table;

pub use any_start::from_any_start;
pub use arguments::{at_a_glance, crowded, likely_start};
pub use clash::Clash;
pub use impossible_starts::{ImpossibleStarts, Remedy};
pub use largest_cover::LargestCover;
pub use length_bound::LengthBound;
pub use no_path::NoPath;
pub use obstacle::{Cause, Obstacle};
pub use reason::{Advice, Axis, ColourClash, Impossible, Mark, Reason};
pub use symmetric_sizes::symmetric_sizes;
