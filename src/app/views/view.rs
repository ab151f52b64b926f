use egui::Ui;

use crate::app::theme;
use crate::board::Board;
use crate::files::{Export, Report, SavedPuzzle};
use crate::playback::{ImpossibleStarts, Timeline};
use crate::state::{Command, Role, State};
use crate::tour::Tour;

/// The parts of a frame, in their order. A view keeps only what may be lost with it, such as its
/// runs and its camera; whatever else it wants changed, it adds to `out`.
pub trait View {
    /// Starts runs if the question changed, takes in their events, and lets the frame's time pass.
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>);

    /// The left panel, below the Board section.
    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>);

    /// The rest of the window.
    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    );

    /// The first of its runs.
    fn timeline(&self) -> Option<&Timeline>;

    fn walk(&self) -> Option<(&Board, &Tour)> {
        let timeline = self.timeline()?;
        Some((timeline.task().puzzle().board(), timeline.walk()?))
    }

    /// Its answer, once it has one.
    fn report(&self, _state: &State) -> Option<Report> {
        let timeline = self.timeline()?;
        Some(Report::new(timeline.task().clone(), timeline.solution()?.clone()))
    }
}

/// What is on screen, in its present look.
pub fn export(view: &dyn View, ui: &Ui, state: &State) -> Export {
    let setup = state.setup();
    let Some(report) = view.report(state) else {
        let method = setup.methods.of(Role::Tour, setup.conditions.board.leaper());
        return Export::Question(SavedPuzzle {
            conditions: setup.conditions.clone(),
            start: setup.start,
            method,
        });
    };
    let preferences = state.preferences();
    Export::Answer(Box::new(Report {
        palette: theme::palette(ui),
        layers: preferences.layers,
        timing: preferences.timing,
        ..report
    }))
}
