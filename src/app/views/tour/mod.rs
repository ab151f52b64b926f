//! The Tour view: click a square and watch the knight number the board.

mod best;
mod imported;
mod run;

use egui::Ui;

use super::view::{View, blank_scene, walk_picture};
use crate::app::board::{BoardView, Handling};
use crate::app::panels::{
    self, Animation, CameraControls, Pace, Pressed, SeedChoice, SolverChoice, Status,
};
use crate::app::widgets::complaint;
use crate::draw::{Scene, Style};
use crate::files::{Picture, Remark};
use crate::jobs::Job;
use crate::messages;
use crate::playback::{Playable, Player, Timeline};
use crate::solve::{ImpossibleStarts, Outcome, Refusal, Solver};
use crate::state::{Command, NoTask, Review, Role, State};
use best::Best;
use run::{Run, RunKey};

#[derive(Default)]
pub struct TourView {
    job: Job<RunKey, Run>,
    best: Best,
    board: BoardView,
    choice: SolverChoice,
    seed: SeedChoice,
    animation: Animation,
    camera: CameraControls,
}

impl View for TourView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let is_new = self.job.follow(RunKey::of(state), |_, old| Run::start(ui.ctx(), state, old));
        if is_new && state.tool().is_none() {
            self.board.begin_run();
        }
        self.job.run.update(ui.ctx(), state, out);
        self.best.update(ui, state, self.job.run.timeline(), self.job.run.revision(), out);
    }

    fn solver(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.choice.show(ui, None, Role::Tour, state, out);
        if let Err(refusal) = state.setup().methods.solver(Role::Tour).admits(state.conditions()) {
            complaint(ui, &refusal.to_string());
        }
        if !panels::is_wide(ui) {
            self.best.buttons(ui, state, self.job.run.timeline(), out);
            self.seed.show(ui, self.job.run.timeline(), state, out);
        }
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if !panels::is_wide(ui) {
            panels::listing(ui, state, out);
        }
        if state.tool().is_some() {
            return;
        }
        let player = &mut self.job.run.player;
        let pace = Pace::Tour { seconds_left: player.seconds_left(state.timing()) };
        self.animation.show(ui, state, pace, out);

        let walk = player.timeline.as_ref().and_then(Timeline::walk);
        let command = self.camera.show(ui, &mut self.board.camera, state.board().size(), walk);
        panels::steer(ui, player, command);
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        panels::right(ui, state, |ui| self.right_panel(ui, state, out));
        match state.tool() {
            Some(_) => panels::bottom(ui, |ui| panels::editing(ui, state, out)),
            None if self.best.is_searching() => {
                panels::transport(ui, &mut Player::default(), false, state, out)
            }
            None => {
                panels::transport(ui, &mut self.job.run.player, self.board.has_focus(), state, out)
            }
        }
        panels::counters(ui, state, || {
            let solution = self.timeline().and_then(Timeline::solution);
            let is_chosen = state.setup().methods.solver(Role::Tour) != Solver::Auto;
            let solved = solution.filter(|it| is_chosen && it.counters.placements > 0);
            solved.map(|solution| messages::counters(solution.counters)).unwrap_or_default()
        });
        panels::centre(ui, |ui| {
            let pressed = self.status(ui, state, impossible).show(ui, state, out);
            match (pressed, self.timeline()) {
                (Some(Pressed::Stop), _) if self.best.is_searching() => self.best.stop(),
                (Some(Pressed::Stop), Some(timeline)) => timeline.run().stop(),
                _ => {}
            }
            let is_playing = !self.job.run.player.is_finished() && !self.best.is_searching();
            let handling = Handling::watching(state.timing().is_watchable() && is_playing);
            let scene = self.scene(blank_scene(ui, state, impossible), state);
            let gesture = self.board.show(ui, &scene, handling);
            out.extend(gesture.map(|gesture| gesture.command(state)));
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        walk_picture(self.scene(blank, state), state)
    }

    fn flashing_side(&self) -> f64 {
        self.board.camera.pitch()
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.job.run.timeline()
    }
}

impl TourView {
    fn right_panel(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if panels::welcome(ui, state, out) {
            return;
        }
        let timeline = self.job.run.timeline();
        let opened =
            state.work().imported.as_ref().filter(|tour| !imported::was_solved_here(tour, state));
        match opened {
            Some(tour) => panels::imported_facts(ui, &tour.verdict),
            None => panels::facts(ui, timeline, self.best.path(), state),
        }
        self.best.figures(ui);
        self.best.buttons(ui, state, timeline, out);
        if opened.is_none() {
            self.seed.show(ui, timeline, state, out);
        }
        self.best.chart(ui);
        panels::listing(ui, state, out);
        if !self.best.is_searching() {
            panels::played_moves(ui, &mut self.job.run.player);
        }
    }

    fn scene(&self, blank: Scene, state: &State) -> Scene {
        let run = &self.job.run;
        self.best.scene(blank.clone(), run.is_ready()).unwrap_or_else(|| scene(run, blank, state))
    }

    fn status(&self, ui: &Ui, state: &State, impossible: &ImpossibleStarts) -> Status {
        let run = &self.job.run;
        match (run.timeline(), &run.refusal, &state.work().imported) {
            _ if let Some(status) =
                self.best.status(state).filter(|_| state.review() == Review::Verdict) =>
            {
                status
            }
            _ if run.is_about_to_answer(ui.ctx()) => Status::default(),
            (Some(timeline), _, Some(tour)) => imported::status(tour, timeline, state)
                .unwrap_or_else(|| Status::of(timeline, impossible)),
            (Some(timeline), ..) => {
                let status = offering_lines(Status::of(timeline, impossible), timeline, state);
                let has_no_tour =
                    timeline.solution().is_some_and(|it| it.outcome.proof().is_some());
                if has_no_tour { status.offering_longest(state.question()) } else { status }
            }
            (None, Some(why @ NoTask::Refused(Refusal::Unmet { .. })), _) => {
                Status::of_no_task(why).with(t!("action.automatic"), Command::SolveAutomatically)
            }
            (None, Some(why), _) => Status::of_no_task(why),
            _ if impossible.is_every_start() => {
                Status::waiting(impossible).offering_longest(state.question())
            }
            _ => Status::waiting(impossible),
        }
    }
}

/// A symmetry shows best in the Line style.
fn offering_lines(status: Status, timeline: &Timeline, state: &State) -> Status {
    let is_found = timeline.solution().is_some_and(|it| matches!(it.outcome, Outcome::Found(_)));
    let is_line = state.preferences().style == Style::Line;
    if !is_found || state.conditions().symmetry.is_none() || is_line {
        return status;
    }
    status.with(t!("action.as_line"), Command::ShowAsPoster(true))
}

fn scene(run: &Run, blank: Scene, state: &State) -> Scene {
    let scene = run.player.scene(blank, state.timing(), state.preferences().reduce_flashing);
    let faulty =
        state.work().imported.as_ref().filter(|_| run.player.step() == run.player.extent().last);
    Scene {
        revision: run.revision(),
        is_editing: state.tool().is_some(),
        notes: faulty.map(|tour| imported::notes(tour)).unwrap_or_default(),
        // Only beside a fault do the numbers have to match the student's own.
        counts_from_zero: state.work().imported.as_ref().is_some_and(|tour| {
            !tour.after_fault.is_empty() && tour.remarks.contains(&Remark::ZeroIsFirstStep)
        }),
        ..scene
    }
}
