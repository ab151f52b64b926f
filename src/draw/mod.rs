//! One drawing for the window and for pictures: a [`Scene`] and a [`Layout`] become [`Shape`]s.

mod clock;
mod colouring;
mod drawing;
mod figure_texts;
mod figures;
mod filling;
mod filling_shapes;
mod fonts;
mod knight;
mod labels;
mod layout;
mod look;
mod marks;
mod notes;
mod numerals;
mod palette;
mod path;
mod sample;
mod scene;
mod shape;
mod tiles;

pub use clock::{DELAYS_MS, FREQUENCIES, Flash, MIN_SPEED, Pose, Position, Timing, Towards, eased};
pub use colouring::{Colouring, Shading};
pub use drawing::{Drawing, Pointer};
pub use figures::Figures;
pub use filling::{Filling, HintMarks};
pub use fonts::{BOLD_FONTS, REGULAR_FONTS};
pub use knight::{KNIGHT_SVG, knight_pixels};
pub use labels::label_room;
pub use layout::{Layout, at_least};
pub use look::{Layers, Look, Style};
pub use numerals::Numerals;
pub use palette::{Palette, Rgb, Theme};
pub use sample::{Region, Sample};
pub use scene::{Heat, Hop, Note, NoteKind, Scene};
pub use shape::{Paint, Shape, Stroke, Text};
