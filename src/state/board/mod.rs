//! The board: the question and its methods, which Tour, Search, Compare and Count share, and the
//! tour in hand.
//!
//! Start at `document.rs`, which applies each `command`. The document has two main parts:
//!
//! - The `setup` is what is asked: the question, and the `methods` to solve it with.
//! - The `source` says where the tour comes from: the solver, a text, a search for a `best_path`, or
//!   the `writing` of a shape.
//!
//! `import` reads a text into a `listing` of `imported` tours. `editing`, `examples` and `launch`
//! change the setup by pointer, from the menu and from the command line. `work` is what goes into
//! Recent, and `stored` what goes into `state.json`.

mod best_path;
mod command;
mod document;
mod editing;
pub mod examples;
mod import;
mod imported;
mod launch;
mod listing;
mod methods;
mod setup;
mod source;
mod stored;
mod work;
mod writing;

pub use best_path::BestPath;
pub use command::{BoardCommand, Selection};
pub use document::BoardDocument;
pub use editing::{PaintStroke, Tool};
pub use import::BoardImport;
pub use imported::ImportedTour;
pub use launch::{BoardLaunch, PuzzleOptions};
pub use listing::Listing;
pub use methods::{Methods, Role};
pub use setup::{NoTask, Setup};
pub use source::{BestSearch, OpenedTour, Review, TourSource};
pub use stored::{StoredBoard, StoredBoardWork, StoredTourText};
pub use work::BoardWork;
pub use writing::{Writing, writing_pace};
