//! The Tour view: click a square and watch the knight number the board.

use egui::Ui;
use rust_i18n::t;

use super::View;
use crate::app::board::{BoardView, Note, NoteKind, Scene};
use crate::app::desk::Desk;
use crate::app::opened::Opened;
use crate::app::panels::{self, CameraControls, Pace, SolverChoice, Status, StatusAction};
use crate::app::setup::Setup;
use crate::app::widgets::{complaint, heading, wide_button_if};
use crate::app::{POLL, keys};
use crate::playback::{Extent, Timeline, Transport, TransportCommand};
use crate::solve::{Outcome, Solver, likely_start};
use crate::tour::{Fault, Tour, Verdict};

/// Small boards have few tours by one rule, and two seeds may give the same.
const SEEDS_TO_TRY: u32 = 30;

/// An answer that comes this soon is not waited for visibly: the status stays empty, and while
/// editing the last answer stays, so that nothing flickers.
const PROMPT_SECONDS: f64 = 0.15;

#[derive(Default)]
pub struct TourView {
    /// The setup that `run` answers, and whether it is being edited.
    asked: (Setup, bool),
    /// `None` until a start is picked; an error says why the setup cannot be solved.
    run: Option<Result<Timeline, String>>,
    /// The time until which `run` counts as prompt.
    due: f64,
    /// The answer before the last edit, and the time at which it must go.
    lingering: Option<(Timeline, f64)>,
    /// After "Another tour": the tour that was on screen, and the seeds left for finding another.
    seen: Option<(Tour, u32)>,
    /// Counts the runs, so that the board can tell one walk from the next.
    revision: u64,
    transport: Transport,
    board: BoardView,
    choice: SolverChoice,
    travel: CameraControls,
}

impl View for TourView {
    fn update(&mut self, ui: &Ui, desk: &mut Desk) {
        let Desk { setup, editor, preferences, opened, .. } = desk;
        let opened = opened.as_ref();
        let is_editing = editor.tool().is_some();
        if (&self.asked.0, self.asked.1) != (&*setup, is_editing) {
            let old = self.run.take().and_then(Result::ok).filter(|old| !old.is_solving());
            let wants_another = self.asked.0.method.seed != setup.method.seed;
            self.seen = old
                .as_ref()
                .filter(|_| wants_another)
                .and_then(|old| Some((old.walk()?.clone(), SEEDS_TO_TRY)));
            self.due = ui.ctx().time() + PROMPT_SECONDS;
            self.lingering = old.map(|old| (old, self.due)).or(self.lingering.take());
            self.lingering
                .take_if(|_| !is_editing || self.asked.0.board.size() != setup.board.size());
            self.begin(setup, opened, is_editing);
        }
        let seconds = ui.input(|input| input.stable_dt).into();
        self.transport.advance(seconds, self.extent(), preferences.timing, preferences.looping);
        self.receive(setup, opened);

        let is_solving = matches!(&self.run, Some(Ok(timeline)) if timeline.is_solving());
        self.lingering.take_if(|(_, until)| !is_solving || ui.ctx().time() > *until);
        if is_solving {
            ui.ctx().request_repaint_after(POLL);
        }
        if is_editing {
            self.transport.apply(TransportCommand::End, self.extent());
        }
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.solver(ui, &mut desk.setup);
        let (extent, timing) = (self.extent(), &mut desk.preferences.timing);
        let is_under_way = extent.last > 0 && !self.transport.is_finished(extent);
        let seconds_left = is_under_way.then(|| self.transport.seconds_left(extent, *timing));
        panels::animation(
            ui,
            timing,
            Pace::Tour { steps: desk.setup.board.square_count(), seconds_left },
        );

        let walk = self.timeline().and_then(Timeline::walk).cloned();
        if let Some(command) =
            self.travel.show(ui, &mut self.board.camera, self.asked.0.board.size(), walk.as_ref())
        {
            self.transport.apply(command, extent);
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let extent = self.extent();
        let (step, is_playing) = (self.transport.step(extent), self.transport.is_playing(extent));
        let mut command = keys::transport_command(ui, self.board.has_focus());
        panels::right(ui, |ui| {
            match &desk.opened {
                Some(opened) if !opened.was_solved_here() => {
                    panels::opened_facts(ui, &opened.verdict)
                }
                _ => panels::facts(ui, self.timeline()),
            }
            if let Some(walk) = self.timeline().and_then(Timeline::walk) {
                command = panels::moves(ui, walk, step).or(command);
            }
        });
        panels::bottom(ui, |ui| match desk.editor.tool() {
            Some(_) => panels::editing(ui, &mut desk.editor),
            None => {
                command =
                    panels::transport(ui, step, extent, is_playing, &mut desk.preferences.looping)
                        .or(command)
            }
        });
        panels::centre(ui, |ui| self.stage(ui, desk));

        if let Some(command) = command {
            self.transport.apply(command, extent);
        }
        if command.is_some() || is_playing {
            ui.ctx().request_repaint();
        }
    }

    fn timeline(&self) -> Option<&Timeline> {
        let lingering = self.lingering.as_ref().map(|(timeline, _)| timeline);
        lingering.or(self.run.as_ref()?.as_ref().ok())
    }
}

impl TourView {
    fn extent(&self) -> Extent {
        self.timeline().map(Timeline::extent).unwrap_or_default()
    }

    fn begin(&mut self, setup: &Setup, opened: Option<&Opened>, is_editing: bool) {
        // A drawing gets its answer before any start is picked.
        let guess = || likely_start(&setup.board, setup.end).unwrap_or_default();
        let start = setup.start.or_else(|| is_editing.then(guess));
        let solve = || {
            start.map(|start| setup.task_from(start, setup.method.clone()).map(Timeline::of_tour))
        };
        self.run = opened.map(|opened| Ok(opened.timeline())).or_else(solve);
        self.asked = (setup.clone(), is_editing);
        self.transport = Transport::default();
        if !is_editing {
            self.board.begin_run();
        }
        self.revision += 1;
    }

    fn receive(&mut self, setup: &mut Setup, opened: Option<&Opened>) {
        let Some(timeline) = self.run.iter_mut().flatten().find(|timeline| timeline.is_solving())
        else {
            return;
        };
        timeline.receive(u64::MAX);
        let Some(solution) = timeline.solution() else { return };
        if let Some(opened) = opened {
            return self.transport.apply(
                TransportCommand::Seek(opened.first_new_step().unwrap_or(1)),
                timeline.extent(),
            );
        }
        match (&solution.outcome, self.seen.take()) {
            (Outcome::Found(tour), Some((seen, seeds @ 1..))) if tour.begins_like(&seen) => {
                self.seen = Some((seen, seeds - 1));
                setup.next_seed();
                self.begin(setup, None, self.asked.1);
            }
            (Outcome::Found(_), _) => {}
            // A longest path is a result to look at, not a tour to wait for.
            _ => self.transport.apply(TransportCommand::End, timeline.extent()),
        }
    }

    fn solver(&mut self, ui: &mut Ui, setup: &mut Setup) {
        let Setup { board, method, end, .. } = setup;
        heading(ui, &t!("solver.title"));
        self.choice.show(
            ui,
            &t!("solver.title"),
            &Solver::ALL,
            &mut method.solver,
            &mut method.move_order,
            board.leaper(),
        );
        if let Err(refusal) = method.solver.admits(&crate::board::Conditions {
            board: board.clone(),
            end: *end,
            closed: false,
        }) {
            complaint(ui, &refusal.to_string());
        }
        panels::search_anyway(ui, method);
        if method.solver.description().uses_seed {
            let has_no_tour =
                self.timeline().and_then(|timeline| timeline.solution()?.outcome.proof()).is_some();
            let another =
                wide_button_if(ui, setup.start.is_some() && !has_no_tour, t!("solver.another"));
            if another.on_hover_text(t!("solver.another_tip")).clicked() {
                setup.next_seed();
            }
        }
    }

    /// The status line and the board.
    fn stage(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut board = std::mem::take(&mut self.board);
        let (timeline, extent) = (self.timeline(), self.extent());
        let status = match (timeline, &self.run) {
            (Some(timeline), _) if timeline.is_solving() && ui.ctx().time() < self.due => {
                Status::default()
            }
            (Some(timeline), _) => desk
                .opened
                .as_ref()
                .map_or_else(|| Status::of(timeline), |opened| opened.status(timeline)),
            (None, Some(Err(sentence))) => Status::refused(sentence),
            _ => Status::waiting(&desk.impossible_starts),
        };
        let remedy = status.show(ui);

        // The panels may have changed the setup in this frame; the run follows in the next.
        let (asked, is_editing) = &self.asked;
        let (preferences, shown) = (&desk.preferences, self.transport.step(extent));
        let outcome = timeline.and_then(Timeline::solution).map(|solution| &solution.outcome);
        let scene = Scene {
            walk: timeline.and_then(Timeline::walk),
            revision: 2 * self.revision + u64::from(self.lingering.is_some()),
            shown,
            flash: self.transport.flash(extent, preferences.timing, preferences.reduce_flashing),
            is_watchable: preferences.timing.is_watchable() && !self.transport.is_finished(extent),
            is_toured: matches!(outcome, Some(Outcome::Found(_))) && shown == extent.last,
            start: timeline.map(|timeline| timeline.task().puzzle().start).or(asked.start),
            is_editing: *is_editing,
            notes: desk
                .opened
                .as_ref()
                .filter(|_| shown == extent.last)
                .map(|opened| faults(&opened.verdict))
                .unwrap_or_default(),
            proof: outcome.and_then(Outcome::proof),
            ..Scene::blank(asked, desk)
        };
        if let Some(gesture) = board.show(ui, &scene) {
            desk.editor.apply(gesture, &mut desk.setup);
        }
        match (remedy, timeline) {
            (Some(StatusAction::Stop), Some(timeline)) => timeline.run().stop(),
            (Some(StatusAction::Finish), _) => {
                desk.opened.iter_mut().for_each(|opened| opened.finish(&mut desk.setup))
            }
            (Some(remedy), _) => remedy.apply(&mut desk.setup),
            (None, _) => {}
        }
        self.board = board;
    }
}

fn faults(verdict: &Verdict) -> Vec<Note> {
    let last = verdict.walk.as_ref().and_then(Tour::last);
    let from = last.filter(|_| {
        matches!(verdict.fault, Some(Fault::IllegalMove { .. } | Fault::VisitedTwice { .. }))
    });
    verdict
        .culprits()
        .into_iter()
        .map(|square| Note { square, kind: NoteKind::Fault { from } })
        .collect()
}
