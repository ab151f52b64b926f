//! The window, driven with made-up time and judged by what it paints.

mod animation;
mod controls;
mod driver;
mod editing;
mod settings;
