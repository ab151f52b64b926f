//! What the command line asks of the window. Whatever it leaves open stays as it was stored.

use std::path::PathBuf;

use super::{Import, PuzzleOptions, ViewName};
use crate::board::notation::Naming;
use crate::draw::{Style, Timing};
use crate::messages::Language;
use crate::tour::Tour;

#[derive(Clone, Debug, Default)]
pub struct LaunchOptions {
    pub puzzle: PuzzleOptions,
    /// The tour that writes the board, if that is a shape.
    pub shape_tour: Option<Tour>,
    pub timing: TimingOptions,
    pub style: Option<Style>,
    pub naming: Option<Naming>,
    pub view: Option<ViewName>,
    pub language: Option<Language>,
    /// What a file holds: a tour of `puzzle`, or given numbers, which take its place.
    pub import: Option<Import>,
    /// The file that the board came from.
    pub file: Option<PathBuf>,
    /// A picture to show in the dialog for shapes, above the board that would open without it.
    pub picture: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TimingOptions {
    pub delay_ms: Option<u32>,
    pub frequency: Option<u32>,
    pub speed: Option<f64>,
}

impl TimingOptions {
    /// The timing that these options ask for, with `usual` for whatever they leave open.
    pub fn or(self, usual: Timing) -> Timing {
        Timing {
            delay_ms: self.delay_ms.unwrap_or(usual.delay_ms),
            frequency: self.frequency.unwrap_or(usual.frequency),
            speed: self.speed.unwrap_or(usual.speed),
        }
    }
}
