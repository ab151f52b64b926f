//! The views, a file each. A view turns the setup into runs, and the runs into a scene.

mod compare;
mod play;
mod search;
mod searches;
mod tour;

use egui::Ui;

use super::desk::Desk;
use crate::cli::ViewName;
use crate::playback::Timeline;
use crate::solve::{Solution, Task};

/// The parts of a frame, in their order.
pub trait View {
    /// Starts runs if the setup changed, takes in their events, and lets the frame's time pass.
    fn update(&mut self, ui: &Ui, desk: &mut Desk);

    /// The left panel, below the Board section.
    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// The rest of the window.
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// The first of its runs.
    fn timeline(&self) -> Option<&Timeline>;

    /// What there is to save.
    fn result(&self, _desk: &Desk) -> Option<(Task, Solution)> {
        let timeline = self.timeline()?;
        Some((timeline.task().clone(), timeline.solution()?.clone()))
    }
}

pub fn open(name: ViewName) -> Box<dyn View> {
    match name {
        ViewName::Tour => Box::<tour::TourView>::default(),
        ViewName::Play => Box::<play::PlayView>::default(),
        ViewName::Search => Box::<search::SearchView>::default(),
        ViewName::Compare => Box::<compare::CompareView>::default(),
    }
}
