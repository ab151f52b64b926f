//! The parts around the board, a file each.

mod animation;
mod board_form;
mod camera;
mod custom;
mod editing;
mod facts;
mod layout;
mod lesson;
mod listing;
mod menus;
mod move_order;
mod moves;
mod preferences;
mod search;
mod sign;
mod solver;
mod status;
mod top_bar;
mod transport;

pub use animation::{Animation, Pace};
pub use board_form::BoardForm;
pub use camera::CameraControls;
pub use editing::editing;
pub use facts::{facts, imported_facts};
pub use layout::{bottom, centre, counters, is_short, is_wide, left, right};
pub use lesson::lesson;
pub use listing::listing;
pub use move_order::MoveOrder;
pub use moves::moves;
pub use preferences::edit_preferences;
pub use search::{jumps, search_figures};
pub use sign::Sign;
pub use solver::{SolverChoice, search_anyway};
pub use status::{Pressed, Status};
pub use top_bar::TopBar;
pub use transport::transport;
