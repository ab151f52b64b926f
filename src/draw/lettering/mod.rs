//! Turns a line of text in any script into outlines at their places.
//!
//! The line is cut into runs of one direction, script and face (`runs.rs`), and HarfRust shapes each
//! run. A face is a bundled one wherever that has the characters, and else one of the system's.

mod face;
mod line;
mod matching;
mod runs;
mod system;

pub use face::{UNITS_PER_EM, Weight};
pub use line::{Glyph, ShapedLine};
pub use runs::BaseDirection;
