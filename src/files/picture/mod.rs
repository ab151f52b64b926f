//! Pictures of what is on screen. The shapes of `draw` become SVG; the PNG and the GIF's frames are
//! renderings of that, over a sample of the squares where those are too small to draw. A PDF has
//! its paths.

mod artwork;
mod caption;
mod colours;
mod film;
mod framed;
mod gif;
mod glyphs;
mod heat_legend;
mod limits;
mod move_diagram;
mod page;
mod paragraph;
mod patches;
pub mod pdf;
mod plan;
mod png;
mod poster;
mod puzzle_page;
mod puzzle_sheets;
mod recursion_panel;
mod rendering;
mod restyling;
mod sheet;
mod stationery;
mod svg;
mod texture;
mod trace_table;
mod worksheet;
mod worksheet_task;

pub use caption::Caption;
pub use film::{Film, FrameSource};
pub use framed::{Framing, Picture, WIDTHS, tidy_title};
pub use paragraph::Paragraph;
pub use plan::admits_frames;
pub use puzzle_sheets::{PUZZLES_ON_A_PAGE, PuzzleSheets, SheetContents};
pub use resvg::tiny_skia::Pixmap;
pub use worksheet::Worksheet;
