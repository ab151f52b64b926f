//! The state and its stored form, with no window.

mod properties;
mod storing;
