use egui::Ui;

use crate::app::theme;
use crate::board::Board;
use crate::draw::{Look, Scene};
use crate::files::{Content, Export, Picture, Report, SavedPuzzle};
use crate::playback::Timeline;
use crate::solve::ImpossibleStarts;
use crate::state::{BoardCommand, Command, Request, Role, State};
use crate::tour::Tour;

/// What the window shows at its left for a view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeftPanel {
    /// The board's size, start and options, and under them the view's own controls.
    BoardAndOwn,
    /// The view has a board of its own, and so only its own controls.
    Own,
    None,
}

/// The parts of a frame, in their order. A view keeps only what may be lost with it, such as its
/// runs and its camera; whatever else it wants changed, it adds to `out`.
pub trait View {
    /// Starts runs if the question changed, takes in their events, and lets the frame's time pass.
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>);

    /// Takes the place of all the rest while the window is minimised, and so draws no frames.
    fn while_hidden(&mut self, _state: &State, _out: &mut Vec<Command>) {}

    /// What a command to the board means when it is given in this view.
    fn board_command(&self, command: BoardCommand) -> Command {
        Command::Board(command)
    }

    fn left_panel(&self) -> LeftPanel {
        LeftPanel::BoardAndOwn
    }

    /// Its Animation section, if that belongs right below the size and the start.
    fn timing(&mut self, _ui: &mut Ui, _state: &State, _out: &mut Vec<Command>) {}

    /// Its rows among the options.
    fn solver(&mut self, _ui: &mut Ui, _state: &State, _out: &mut Vec<Command>) {}

    /// The left panel, below the options.
    fn controls(&mut self, _ui: &mut Ui, _state: &State, _out: &mut Vec<Command>) {}

    /// The rest of the window.
    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    );

    /// The scenes that `show` draws, starting from the `blank` board.
    fn picture(&self, blank: Scene, state: &State) -> Picture;

    /// The side of the squares that flash, in points, or 0 if none do.
    fn flashing_side(&self) -> f64;

    /// The first of its runs. Its path is the one on screen, which Save, Copy and Export write.
    fn timeline(&self) -> Option<&Timeline>;

    fn walk(&self) -> Option<(&Board, &Tour)> {
        let timeline = self.timeline()?;
        Some((timeline.task().puzzle().board(), timeline.walk()?))
    }

    /// What a request for a file means in this view. `None` if it cannot be met now.
    fn file_request(&self, request: Request, _state: &State) -> Option<Request> {
        Some(request)
    }

    /// Returns its answer, once it has one.
    fn report(&self, _state: &State) -> Option<Report> {
        let timeline = self.timeline()?;
        Some(Report::new(timeline.task().clone(), timeline.solution()?.clone()))
    }

    /// What the formats other than pictures tell of, if that is more than the setup.
    fn content(&self, state: &State) -> Option<Content> {
        self.report(state).map(|report| Content::Answer(Box::new(report)))
    }
}

/// The setup's board in the present look, with nothing on it.
pub fn blank_scene(ui: &Ui, state: &State, impossible: &ImpossibleStarts) -> Scene {
    let setup = state.setup();
    let chosen = state.preferences();
    let look = Look::new(chosen.style, theme::palette(ui), chosen.layers, chosen.naming);
    Scene {
        impossible_starts: Some(impossible.clone()),
        ..Scene::blank(&setup.question.conditions, setup.question.start, look)
    }
}

/// Makes the picture of a scene whose film is its walk, at the user's timing.
pub fn walk_picture(scene: Scene, state: &State) -> Picture {
    Picture::of_walk(scene, state.timing(), state.preferences().reduce_flashing)
}

/// Gathers what is on screen for an export.
pub fn export(view: &dyn View, ui: &Ui, state: &State, impossible: &ImpossibleStarts) -> Export {
    let setup = state.setup();
    let content = view.content(state).unwrap_or_else(|| {
        Content::Question(SavedPuzzle {
            question: setup.question.clone(),
            method: setup.method(Role::Tour),
            search: None,
        })
    });
    Export { content, picture: view.picture(blank_scene(ui, state, impossible), state) }
}
