//! The window: the only code that names egui. It reads the state and returns commands.
//!
//! Each module uses only those before it in this order: `wake`, `obstacles`, `theme`, `keys`,
//! `double_click`, `screen`, `widgets`, `cards`, `board`, `file_jobs`, `panels`, `reminders`,
//! `views`, `window`, `linux`, `launch`.

mod board;
mod cards;
mod double_click;
mod file_jobs;
mod keys;
mod launch;
#[cfg(target_os = "linux")]
mod linux;
mod obstacles;
mod panels;
mod reminders;
mod screen;
mod theme;
mod today;
mod views;
mod wake;
mod widgets;
mod window;

pub use file_jobs::{Dialog, DialogAnswer, Wanted};
pub use launch::{open, show_message};
pub use window::{App, Desktop};
