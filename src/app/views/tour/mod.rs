//! The Tour view: click a square and watch the knight number the board.

mod imported;
mod run;

use egui::Ui;
use rust_i18n::t;

use super::view::View;
use crate::app::board::{BoardView, Scene};
use crate::app::keys;
use crate::app::panels::{self, CameraControls, Pace, SolverChoice, Status};
use crate::app::widgets::{complaint, heading, wide_button_if};
use crate::playback::{ImpossibleStarts, Job, Timeline};
use crate::solve::{Outcome, Solver};
use crate::state::{Command, Role, State};
use run::{Answer, Question, Run};

#[derive(Default)]
pub struct TourView {
    job: Job<Question, Run>,
    board: BoardView,
    choice: SolverChoice,
    camera: CameraControls,
}

impl View for TourView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let is_new =
            self.job.follow(Question::of(state), |_, old| Run::start(ui.ctx(), state, old));
        if is_new && state.tool().is_none() {
            self.board.begin_run();
        }
        self.job.run.update(ui.ctx(), state, out);
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.solver(ui, state, out);
        let run = &mut self.job.run;
        let (extent, transport) = (run.extent(), run.transport);
        let is_under_way = extent.last > 0 && !transport.is_finished(extent);
        let seconds_left = is_under_way.then(|| transport.seconds_left(extent, state.timing()));
        panels::animation(ui, state, Pace::Tour { seconds_left }, out);

        let walk = run.timeline().and_then(Timeline::walk);
        if let Some(command) =
            self.camera.show(ui, &mut self.board.camera, state.board().size(), walk)
        {
            run.transport.apply(command, extent);
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        let (extent, transport) = (self.job.run.extent(), self.job.run.transport);
        let (step, is_playing) = (transport.step(extent), transport.is_playing(extent));
        let mut command = keys::transport_command(ui, self.board.has_focus());

        panels::right(ui, |ui| {
            match &state.work().imported {
                Some(tour) if !imported::was_solved_here(tour, state) => {
                    panels::imported_facts(ui, &tour.verdict)
                }
                _ => panels::facts(ui, self.timeline()),
            }
            if let Some(walk) = self.timeline().and_then(Timeline::walk) {
                command = panels::moves(ui, walk, step).or(command);
            }
        });
        panels::bottom(ui, |ui| match state.tool() {
            Some(_) => panels::editing(ui, state, out),
            None => {
                command = panels::transport(ui, step, extent, is_playing, state, out).or(command)
            }
        });
        panels::centre(ui, |ui| {
            if self.status(ui, state, impossible).show(ui, out) {
                self.timeline().into_iter().for_each(|timeline| timeline.run().stop());
            }
            let gesture = self.board.show(ui, &scene(&self.job.run, state, impossible));
            out.extend(gesture.map(|gesture| gesture.command(state)));
        });

        if let Some(command) = command {
            self.job.run.transport.apply(command, extent);
        }
        if command.is_some() || is_playing {
            ui.ctx().request_repaint();
        }
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.job.run.timeline()
    }
}

impl TourView {
    fn solver(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let (setup, title) = (state.setup(), t!("solver.title"));
        let solver = setup.methods.solver(Role::Tour);
        heading(ui, &title);
        self.choice.show(ui, &title, &Solver::ALL, Role::Tour, setup, out);
        if let Err(refusal) = solver.admits(&setup.conditions) {
            complaint(ui, &refusal.to_string());
        }
        panels::search_anyway(ui, setup, out);
        if solver.description().uses_seed {
            let has_no_tour =
                self.timeline().and_then(|timeline| timeline.solution()?.outcome.proof()).is_some();
            let another =
                wide_button_if(ui, setup.start.is_some() && !has_no_tour, t!("solver.another"));
            if another.on_hover_text(t!("solver.another_tip")).clicked() {
                out.push(Command::NextSeed);
            }
        }
    }

    fn status(&self, ui: &Ui, state: &State, impossible: &ImpossibleStarts) -> Status {
        let run = &self.job.run;
        match (run.timeline(), &run.answer, &state.work().imported) {
            _ if run.is_about_to_answer(ui.ctx()) => Status::default(),
            (Some(timeline), _, Some(tour)) => imported::status(tour, timeline, state),
            (Some(timeline), ..) => Status::of(timeline),
            (None, Answer::Refused(why), _) => Status::refused(why),
            _ => Status::waiting(impossible),
        }
    }
}

fn scene<'a>(run: &'a Run, state: &'a State, impossible: &'a ImpossibleStarts) -> Scene<'a> {
    let (timeline, extent, timing) = (run.timeline(), run.extent(), state.timing());
    let shown = run.transport.step(extent);
    let outcome = timeline.and_then(Timeline::solution).map(|solution| &solution.outcome);
    let faulty = state.work().imported.as_ref().filter(|_| shown == extent.last);
    Scene {
        walk: timeline.and_then(Timeline::walk),
        revision: run.revision(),
        shown,
        flash: run.transport.flash(extent, timing, state.preferences().reduce_flashing),
        is_watchable: timing.is_watchable() && !run.transport.is_finished(extent),
        is_toured: matches!(outcome, Some(Outcome::Found(_))) && shown == extent.last,
        start: timeline.map(|timeline| timeline.task().puzzle().start).or(state.setup().start),
        is_editing: state.tool().is_some(),
        notes: faulty.map(|tour| imported::faults(&tour.verdict)).unwrap_or_default(),
        proof: outcome.and_then(Outcome::proof),
        ..Scene::blank(state, impossible)
    }
}
