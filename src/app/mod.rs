//! The window: the only code that names egui. It reads the state and returns commands.
//!
//! Each module uses only those before it in this order: `wake`, `theme`, `keys`, `screen`,
//! `widgets`, `board`, `file_jobs`, `panels`, `views`, `window`, `linux`, `launch`.

mod board;
mod file_jobs;
mod keys;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
mod panels;
mod screen;
mod theme;
mod views;
mod wake;
mod widgets;
mod window;

pub use file_jobs::{Dialog, DialogAnswer};
pub use launch::{open, show_message};
pub use window::{App, Desktop};
