//! The Tour view: click a square and watch the knight number the board.

use egui::Ui;

use crate::app::board::{BoardView, Scene};
use crate::app::editor::Editor;
use crate::app::panels::{self, Pace, Remedy, Status, Travel};
use crate::app::settings::Preferences;
use crate::app::setup::Setup;
use crate::app::{POLL, keys};
use crate::playback::{Command, Extent, Survey, Timeline, Transport};
use crate::solve::{Outcome, likely_start};
use crate::tour::Tour;

/// Small boards have few tours by one rule, and two seeds may give the same.
const SEEDS_TO_TRY: u32 = 30;

/// While editing, the last answer stays this long for the next to replace it without a flicker.
const LINGER_SECONDS: f64 = 0.15;

#[derive(Default)]
pub struct TourView {
    /// The setup that `run` answers, and whether it is being edited.
    asked: (Setup, bool),
    /// `None` until a start is picked; an error says why the setup cannot be solved.
    run: Option<Result<Timeline, String>>,
    /// The answer before the last edit, and the time at which it must go.
    lingering: Option<(Timeline, f64)>,
    /// After "Another tour": the tour that was on screen, and the seeds left for finding another.
    seen: Option<(Tour, u32)>,
    /// Counts the runs, so that the board can tell one walk from the next.
    revision: u64,
    transport: Transport,
    board: BoardView,
    travel: Travel,
}

impl TourView {
    pub fn timeline(&self) -> Option<&Timeline> {
        let lingering = self.lingering.as_ref().map(|(timeline, _)| timeline);
        lingering.or(self.run.as_ref()?.as_ref().ok())
    }

    fn extent(&self) -> Extent {
        self.timeline().map(Timeline::extent).unwrap_or_default()
    }

    /// Starts a run if the setup changed, takes in its events, and lets the frame's time pass.
    pub fn update(
        &mut self,
        ui: &Ui,
        setup: &mut Setup,
        editor: &Editor,
        preferences: &Preferences,
    ) {
        let is_editing = editor.tool().is_some();
        if (&self.asked.0, self.asked.1) != (setup, is_editing) {
            let old = self.run.take().and_then(Result::ok).filter(|old| !old.is_solving());
            let wants_another = self.asked.0.method.seed != setup.method.seed;
            self.seen = old
                .as_ref()
                .filter(|_| wants_another)
                .and_then(|old| Some((old.walk()?.clone(), SEEDS_TO_TRY)));
            self.lingering =
                old.map(|old| (old, ui.ctx().time() + LINGER_SECONDS)).or(self.lingering.take());
            self.lingering
                .take_if(|_| !is_editing || self.asked.0.board.size() != setup.board.size());
            self.begin(setup, is_editing);
        }
        let seconds = ui.input(|input| input.stable_dt).into();
        self.transport.advance(seconds, self.extent(), preferences.timing, preferences.looping);
        self.receive(setup);

        let is_solving = matches!(&self.run, Some(Ok(timeline)) if timeline.is_solving());
        self.lingering.take_if(|(_, until)| !is_solving || ui.ctx().time() > *until);
        if is_solving {
            ui.ctx().request_repaint_after(POLL);
        }
        if is_editing {
            self.transport.apply(Command::End, self.extent());
        }
    }

    fn begin(&mut self, setup: &Setup, is_editing: bool) {
        // A drawing gets its answer before any start is picked.
        let guess = || likely_start(&setup.board, setup.end).unwrap_or_default();
        let start = setup.start.or_else(|| is_editing.then(guess));
        self.run = start.map(|start| setup.task_from(start).map(Timeline::start));
        self.asked = (setup.clone(), is_editing);
        self.transport = Transport::default();
        if !is_editing {
            self.board.begin_run();
        }
        self.revision += 1;
    }

    fn receive(&mut self, setup: &mut Setup) {
        let Some(timeline) = self.run.iter_mut().flatten().find(|timeline| timeline.is_solving())
        else {
            return;
        };
        timeline.receive();
        let Some(solution) = timeline.solution() else { return };
        match (&solution.outcome, self.seen.take()) {
            (Outcome::Found(tour), Some((seen, seeds @ 1..))) if tour.begins_like(&seen) => {
                self.seen = Some((seen, seeds - 1));
                setup.next_seed();
                self.begin(setup, self.asked.1);
            }
            (Outcome::Found(_), _) => {}
            // A longest path is a result to look at, not a tour to wait for.
            _ => self.transport.apply(Command::End, timeline.extent()),
        }
    }

    pub fn pace(&self, setup: &Setup, preferences: &Preferences) -> Pace {
        let extent = self.extent();
        let is_under_way = extent.last > 0 && !self.transport.is_finished(extent);
        let seconds_left =
            is_under_way.then(|| self.transport.seconds_left(extent, preferences.timing));
        Pace { steps: setup.board.square_count(), seconds_left }
    }

    /// The view's own part of the left panel.
    pub fn controls(&mut self, ui: &mut Ui) {
        let walk = self.timeline().and_then(Timeline::walk).cloned();
        if let Some(command) =
            self.travel.show(ui, &mut self.board.camera, self.asked.0.board.size(), walk.as_ref())
        {
            self.transport.apply(command, self.extent());
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        setup: &mut Setup,
        editor: &mut Editor,
        survey: &Survey,
        preferences: &mut Preferences,
    ) {
        let extent = self.extent();
        let mut command = keys::transport_command(ui, self.board.has_focus());
        panels::right(ui, |ui| {
            panels::facts(ui, self.timeline());
            if let Some(walk) = self.timeline().and_then(Timeline::walk) {
                command = panels::moves(ui, walk, self.transport.step(extent)).or(command);
            }
        });
        panels::bottom(ui, |ui| match editor.tool() {
            Some(_) => panels::editing(ui, editor),
            None => {
                command = panels::transport(ui, self.transport, extent, &mut preferences.looping)
                    .or(command)
            }
        });
        panels::centre(ui, |ui| self.stage(ui, setup, editor, survey, preferences));

        if let Some(command) = command {
            self.transport.apply(command, extent);
        }
        if command.is_some()
            || self.transport.is_playing(extent)
            || self.asked.1 != editor.tool().is_some()
        {
            ui.ctx().request_repaint();
        }
    }

    /// The status line and the board.
    fn stage(
        &mut self,
        ui: &mut Ui,
        setup: &mut Setup,
        editor: &mut Editor,
        survey: &Survey,
        preferences: &Preferences,
    ) {
        let mut board = std::mem::take(&mut self.board);
        // The panels may have changed the setup in this frame; the run follows in the next.
        let (asked, is_editing) = &self.asked;
        let (timeline, extent) = (self.timeline(), self.extent());
        let status = match (timeline, &self.run) {
            (Some(timeline), _) => Status::of(timeline),
            (None, Some(Err(sentence))) => Status::refused(sentence),
            _ => Status::waiting(survey),
        };
        let remedy = status.show(ui);

        let outcome = timeline.and_then(Timeline::solution).map(|solution| &solution.outcome);
        let scene = Scene {
            board: &asked.board,
            layers: preferences.layers,
            walk: timeline.and_then(Timeline::walk),
            revision: 2 * self.revision + u64::from(self.lingering.is_some()),
            is_watchable: preferences.timing.is_watchable() && !self.transport.is_finished(extent),
            shown: self.transport.step(extent),
            flash: self.transport.flash(extent, preferences.timing, preferences.reduce_flashing),
            is_toured: matches!(outcome, Some(Outcome::Found(_)))
                && self.transport.step(extent) == extent.last,
            start: timeline.map(|timeline| timeline.task().puzzle().start).or(asked.start),
            end: asked.end,
            is_editing: *is_editing,
            proof: if let Some(Outcome::Impossible(impossible)) = outcome {
                Some(impossible)
            } else {
                None
            },
            survey,
        };
        if let Some(gesture) = board.show(ui, &scene) {
            editor.apply(gesture, setup);
        }
        match (remedy, timeline) {
            (Some(Remedy::Stop), Some(timeline)) => timeline.run().stop(),
            (Some(Remedy::Follow(advice)), _) => setup.follow(advice),
            _ => {}
        }
        self.board = board;
    }
}
