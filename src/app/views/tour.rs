//! The Tour view: click a square and watch the knight number the board.

use std::time::Duration;

use egui::Ui;

use crate::app::board::{BoardView, Scene};
use crate::app::keys;
use crate::app::panels::{self, Pace, Remedy, Status};
use crate::app::settings::Preferences;
use crate::app::setup::Setup;
use crate::playback::{Command, Extent, Timeline, Transport};
use crate::solve::Outcome;
use crate::tour::Tour;

/// How often the channel is read while nothing moves on the board.
const POLL: Duration = Duration::from_millis(25);

/// Small boards have few tours by one rule, and two seeds may give the same.
const SEEDS_TO_TRY: u32 = 30;

#[derive(Default)]
pub struct TourView {
    /// The setup that `timeline` answers.
    asked: Option<Setup>,
    timeline: Option<Timeline>,
    /// After "Another tour": the tour that was on screen, and the seeds left for finding another.
    seen: Option<(Tour, u32)>,
    transport: Transport,
    board: BoardView,
}

impl TourView {
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    fn extent(&self) -> Extent {
        self.timeline.as_ref().map(Timeline::extent).unwrap_or_default()
    }

    /// Starts a run if the setup changed, takes in its events, and lets the frame's time pass.
    pub fn update(&mut self, ui: &Ui, setup: &mut Setup, preferences: &Preferences) {
        if self.asked.as_ref() != Some(setup) {
            let wants_another =
                self.asked.take().is_some_and(|asked| asked.method.seed != setup.method.seed);
            let old = self.timeline.take().filter(|_| wants_another);
            self.seen = old.map(|old| (old.walk().clone(), SEEDS_TO_TRY));
            self.begin(setup);
        }
        let seconds = ui.input(|input| input.stable_dt).into();
        self.transport.advance(seconds, self.extent(), preferences.timing, preferences.looping);

        let Some(timeline) = self.timeline.as_mut().filter(|timeline| timeline.is_solving()) else {
            return;
        };
        timeline.receive();
        let Some(solution) = timeline.solution() else { return };
        match (&solution.outcome, self.seen.take()) {
            (Outcome::Found(tour), Some((seen, seeds @ 1..))) if tour.begins_like(&seen) => {
                self.seen = Some((seen, seeds - 1));
                setup.next_seed();
                self.begin(setup);
            }
            (Outcome::Found(_), _) => {}
            // A longest path is a result to look at, not a tour to wait for.
            _ => self.transport.apply(Command::End, timeline.extent()),
        }
    }

    fn begin(&mut self, setup: &Setup) {
        self.asked = Some(setup.clone());
        self.timeline = setup.task().and_then(Result::ok).map(Timeline::start);
        self.transport = Transport::default();
    }

    pub fn pace(&self, setup: &Setup, preferences: &Preferences) -> Pace {
        let extent = self.extent();
        let is_under_way = extent.last > 0 && !self.transport.is_finished(extent);
        let seconds_left =
            is_under_way.then(|| self.transport.seconds_left(extent, preferences.timing));
        Pace { steps: setup.board.square_count(), seconds_left }
    }

    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, preferences: &mut Preferences) {
        let extent = self.extent();
        let mut command = keys::transport_command(ui, self.board.has_focus());
        panels::right(ui, |ui| {
            panels::facts(ui, self.timeline());
            if let Some(timeline) = self.timeline().filter(|_| extent.last > 0) {
                command =
                    panels::moves(ui, timeline.walk(), self.transport.step(extent)).or(command);
            }
        });
        let pressed = panels::bottom(ui, |ui| {
            panels::transport(ui, self.transport, extent, &mut preferences.looping)
        });
        panels::centre(ui, |ui| self.stage(ui, setup, preferences));

        if let Some(command) = pressed.or(command) {
            self.transport.apply(command, extent);
            ui.ctx().request_repaint();
        }
        if self.transport.is_playing(extent) {
            ui.ctx().request_repaint();
        } else if self.timeline().is_some_and(Timeline::is_solving) {
            ui.ctx().request_repaint_after(POLL);
        }
    }

    /// The status line and the board.
    fn stage(&mut self, ui: &mut Ui, setup: &mut Setup, preferences: &Preferences) {
        // The panels may have changed the setup in this frame; the run follows in the next.
        let asked = self.asked.as_ref().unwrap_or(setup);
        let (timeline, extent) = (self.timeline.as_ref(), self.extent());
        let remedy = timeline.map_or_else(|| Status::waiting(asked), Status::of).show(ui);

        let outcome = timeline.and_then(Timeline::solution).map(|solution| &solution.outcome);
        let is_toured = matches!(outcome, Some(Outcome::Found(_)))
            && self.transport.step(extent) == extent.last;
        let scene = Scene {
            board: &asked.board,
            layers: preferences.layers,
            walk: timeline.map(Timeline::walk),
            shown: self.transport.step(extent),
            flash: self.transport.flash(extent, preferences.timing, preferences.reduce_flashing),
            is_toured,
            start: asked.start,
            proof: if let Some(Outcome::Impossible(impossible)) = outcome {
                Some(impossible)
            } else {
                None
            },
            is_hopeless: &|square| asked.is_hopeless(square),
        };
        let picked = self.board.show(ui, &scene);

        match (remedy, timeline) {
            (Some(Remedy::Stop), Some(timeline)) => timeline.run().stop(),
            (Some(Remedy::Follow(advice)), _) => setup.follow(advice),
            _ => {}
        }
        if let Some(square) = picked.filter(|&square| setup.board.contains(square)) {
            setup.pick(square);
        }
    }
}
