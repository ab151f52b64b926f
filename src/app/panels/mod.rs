//! The parts around the board, a file each.

mod animation;
mod board_form;
mod call_stack;
mod camera;
mod chips;
mod code;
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
mod presenting;
mod search;
mod setting;
mod sign;
mod solver;
mod status;
mod status_buttons;
mod tabs;
mod top_bar;
mod transport;
mod welcome;

pub use animation::{Animation, Pace};
pub use board_form::{BoardForm, reset_link};
pub use call_stack::CallStack;
pub use camera::CameraControls;
pub use code::code;
pub use editing::{editing, undo_and_redo};
pub use facts::{facts, imported_facts};
pub use layout::{
    beside, bottom, centre, counters, foot, is_short, is_wide, left, list_beside, presenting_scale,
    right, top,
};
pub use lesson::lesson;
pub use listing::listing;
pub use move_order::MoveOrder;
pub use moves::{moves, played_moves};
pub use preferences::edit_preferences;
pub use presenting::presenter_controls;
pub use search::{jump_buttons, jump_by_key, jumps, search_chart, search_figures};
pub use sign::Sign;
pub use solver::{SolverChoice, tie_break};
pub use status::Status;
pub use status_buttons::Pressed;
pub use top_bar::TopBar;
pub use transport::{steer, transport, transport_with};
pub use welcome::welcome;
