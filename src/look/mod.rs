//! The palette and the flash clock, shared by everything that draws a board.

mod clock;
mod colouring;
mod layers;
pub mod numerals;
mod palette;

pub use clock::{DELAYS_MS, FREQUENCIES, Flash, MIN_SPEED, Position, Timing};
pub use colouring::{Colouring, Heat, Shading};
pub use layers::Layers;
pub use palette::{Palette, Rgb};

/// The text face, its semibold weight, and the chess knight and star.
pub const REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub const SYMBOL_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSansSymbols2.ttf");
