//! The Tour view: click a square and watch the knight number the board.
//!
//! That job is in `animator.rs`. `source.rs` lists what else can put a path on screen.

mod about;
mod animator;
mod another;
mod chart;
mod drawing;
mod opened;
mod repairing;
mod seeking;
mod sought;
mod source;
mod status;

use egui::Ui;

use super::verdict;
use super::view::{View, blank_scene, walk_picture};
use crate::app::panels::{self, Animation, CameraControls, Pace, Pressed, SolverChoice, Status};
use crate::app::widgets::complaint;
use crate::draw::Scene;
use crate::files::Picture;
use crate::jobs::Job;
use crate::messages;
use crate::playback::{Improvement, Playable, Player, Timeline};
use crate::solve::{ImpossibleStarts, Solver};
use crate::state::{Command, Role, State};
use about::About;
use animator::Animator;
use repairing::Repairing;
use source::{Source, SourceKey};

#[derive(Default)]
pub struct TourView {
    animator: Animator,
    source: Job<SourceKey, Source>,
    repairing: Option<Repairing>,
    about: About,
    choice: SolverChoice,
    animation: Animation,
    camera: CameraControls,
}

impl View for TourView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let context = ui.ctx();
        self.repairing = self.repairing.take().and_then(|repairing| repairing.update(state, out));
        let animator = &mut self.animator;
        self.source.follow(SourceKey::of(state), |key, old| {
            Source::start(context, key, old, state, animator)
        });
        let has_answered = self.source.run.update(context, state, animator, out);
        if has_answered {
            self.about.another.skip_repeat(animator, state, out);
        }
        let is_between_seeds = has_answered && animator.timeline().is_none();
        self.about.update(context, animator, animator.is_solving() || is_between_seeds, state);
    }

    fn while_hidden(&mut self, state: &State, out: &mut Vec<Command>) {
        if let Source::Seeking(seeking) = &mut self.source.run {
            seeking.receive(state, out);
        }
    }

    fn timing(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let seconds_left = self.animator.player.seconds_left(state.timing());
        self.animation.show(ui, state, Pace::Tour { seconds_left }, out);
    }

    fn solver(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.choice.show(ui, None, Role::Tour, state, out);
        if let Err(refusal) = state.setup().methods.solver(Role::Tour).admits(state.conditions()) {
            complaint(ui, &refusal.to_string());
        }
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if !panels::is_wide(ui) {
            ui.add_space(8.0);
            self.about.buttons(ui, &self.animator, state, out);
            panels::listing(ui, state, out);
        }
        if state.tool().is_none() {
            let Animator { board, player, .. } = &mut self.animator;
            let walk = player.timeline.as_ref().and_then(Timeline::walk);
            let command = self.camera.show(ui, &mut board.camera, state.board().size(), walk);
            panels::steer(ui, player, command);
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        panels::right(ui, state, |ui| self.right_panel(ui, state, out));
        self.bottom_panel(ui, state, out);
        panels::counters(ui, state, || self.effort(state));
        panels::centre(ui, |ui| {
            match self.status(ui, state, impossible).show(ui, state, out) {
                Some(Pressed::Stop) => self.stop(),
                Some(Pressed::Repair) => self.repairing = Some(Repairing::start(ui.ctx(), state)),
                _ => {}
            }
            let mut scene = self.scene(blank_scene(ui, state, impossible), state);
            repairing::mark(&mut scene, state);
            out.extend(self.animator.show_board(ui, &scene, state));
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        walk_picture(self.scene(blank, state), state)
    }

    fn flashing_side(&self) -> f64 {
        self.animator.board.camera.pitch()
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.animator.timeline()
    }
}

impl TourView {
    fn right_panel(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if panels::welcome(ui, !self.about.has_subject(), out) {
            return;
        }
        self.about.facts(ui, &self.animator, state);
        self.about.buttons(ui, &self.animator, state, out);
        if let Some(search) = self.search() {
            chart::chart(ui, search);
        }
        panels::listing(ui, state, out);
        if !self.is_seeking() {
            panels::played_moves(ui, &mut self.animator.player);
        }
    }

    fn bottom_panel(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if state.tool().is_some() {
            panels::bottom(ui, |ui| panels::editing(ui, state, out));
        } else if self.is_seeking() {
            // A path that is about to be replaced is not played.
            panels::transport(ui, &mut Player::default(), false, state, out);
        } else {
            let has_focus = self.animator.board.has_focus();
            panels::transport(ui, &mut self.animator.player, has_focus, state, out);
        }
    }

    /// A solver's effort is of interest only to someone who picked that solver.
    fn effort(&self, state: &State) -> String {
        let is_chosen = state.setup().methods.solver(Role::Tour) != Solver::Auto;
        match self.timeline().and_then(Timeline::solution) {
            Some(solution) if is_chosen && solution.counters.placements > 0 => {
                messages::counters(solution.counters)
            }
            _ => String::new(),
        }
    }

    fn scene(&self, blank: Scene, state: &State) -> Scene {
        let mut scene = self.animator.scene(blank, state);
        scene.is_editing = state.tool().is_some();
        if self.is_seeking() {
            scene.look.layers.knight = false;
        }
        if state.setup().methods.never_cross {
            // Any square begins a path, whether or not it begins a tour.
            scene.impossible_starts = None;
        }
        if let Some(opened) = state.board_document().source().opened() {
            let player = &self.animator.player;
            verdict::mark(&mut scene, &opened.tour, player.step() == player.extent().last);
        }
        scene
    }

    fn status(&self, ui: &Ui, state: &State, impossible: &ImpossibleStarts) -> Status {
        if let Some(repairing) = &self.repairing {
            return repairing.status();
        }
        let status = status::of(ui.ctx(), &self.source.run, &self.animator, state, impossible);
        repairing::extend_status(status, &self.animator, state, impossible)
    }

    fn stop(&mut self) {
        if self.repairing.is_some() {
            self.repairing = None;
        } else if let Source::Seeking(seeking) = &mut self.source.run {
            seeking.stop();
        } else if let Some(timeline) = self.animator.timeline() {
            timeline.run().stop();
        }
    }

    fn is_seeking(&self) -> bool {
        matches!(self.source.run, Source::Seeking(_))
    }

    /// The search for the best path that runs, or that has just ended.
    fn search(&self) -> Option<&Improvement> {
        match &self.source.run {
            Source::Seeking(seeking) => seeking.search(),
            Source::Sought(sought) => sought.search.as_ref(),
            Source::Solver | Source::Drawing(_) | Source::Opened | Source::Written => None,
        }
    }
}
