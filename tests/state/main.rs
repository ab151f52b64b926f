//! The state and its stored form, with no window.

mod commands;
mod properties;
mod storing;
mod undoing;
