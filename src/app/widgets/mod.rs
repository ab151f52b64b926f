//! Small controls that the panels share.

mod basic;
mod dialog;
mod field;
mod icon;
mod slider;
mod stepper;
mod usable;

pub use basic::*;
pub use dialog::{DialogButton, cancel_or_confirm, dialog, primary_button};
pub use field::{Complaint, Field, select_all};
pub use icon::{Icon, icon_button};
pub use slider::{Scale, Slider};
pub use usable::{Usable, if_usable, require};
