//! The Count view: a figure on every square, and the tours from one of them to leaf through.

mod browser;
mod status;

use egui::{Key, Ui};

use super::view::{View, blank_scene, walk_picture};
use crate::app::board::{BoardView, Handling};
use crate::app::keys;
use crate::app::panels::{self, Animation, MoveOrder, Pace, Pressed};
use crate::app::wake::waker;
use crate::app::widgets::{heading, wide_button, wide_toggle};
use crate::board::Conditions;
use crate::draw::Scene;
use crate::files::Picture;
use crate::jobs::{Job, StartCounts};
use crate::playback::Timeline;
use crate::solve::{Advice, Amount, ImpossibleStarts, Method, OrderedTours, Solver};
use crate::state::{BoardCommand, Command, Measure, Preferences, Role, State};
use browser::TourBrowser;

#[derive(Default)]
pub struct CountView {
    /// The tours are counted whatever is shown, since browsing needs them. Neither this job nor the
    /// next has a run on a board that cannot be counted.
    tours: Job<Conditions, Option<StartCounts>>,
    effort: Job<Option<(Conditions, Method)>, Option<StartCounts>>,
    browser: TourBrowser,
    board: BoardView,
    order: MoveOrder,
    animation: Animation,
}

impl View for CountView {
    fn update(&mut self, ui: &Ui, state: &State, _: &mut Vec<Command>) {
        let conditions = state.conditions();
        let waker = waker(ui.ctx());
        let fits = OrderedTours::admits(conditions).is_ok();
        let mut is_new = self.tours.follow(conditions.clone(), |conditions, _| {
            fits.then(|| StartCounts::of_tours(conditions, &waker))
        });
        let solver = if fits { state.preferences().measure.solver() } else { None };
        let key = solver.map(|solver| (conditions.clone(), state.setup().method_with(solver)));
        is_new |= self.effort.follow(key, |key, _| {
            let (conditions, method) = key.clone()?;
            let caption = match method.solver {
                Solver::Backtrack => "counting.square.placements",
                _ => "counting.square.backtracks",
            };
            Some(StartCounts::of_effort(&conditions, method, caption, &waker))
        });
        self.receive();
        if self.browser.update(ui, state, fits) || is_new {
            self.board.begin_run();
        }
    }

    /// The counts go on only for as long as their findings are taken in.
    fn while_hidden(&mut self, _: &State, _: &mut Vec<Command>) {
        self.receive();
    }

    fn board_command(&self, command: BoardCommand) -> Command {
        match command {
            BoardCommand::Pick(start) | BoardCommand::Follow(Advice::Start(start)) => {
                BoardCommand::BrowseFrom(start).into()
            }
            other => other.into(),
        }
    }

    fn solver(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let solver = state.preferences().measure.solver().unwrap_or(Solver::Backtrack);
        let method = state.setup().method_with(solver);
        out.extend(panels::tie_break(ui, &method, Role::Search));
        out.extend(self.order.show(ui, &method, Role::Search, state));
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if !panels::is_wide(ui) {
            self.choices(ui, state, out);
        }
        if self.timeline().is_some() {
            let seconds_left = self.browser.job.run.seconds_left(state.timing());
            self.animation.show(ui, state, Pace::Tour { seconds_left }, out);
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        panels::right(ui, state, |ui| {
            self.choices(ui, state, out);
            panels::played_moves(ui, &mut self.browser.job.run);
        });
        panels::transport(ui, &mut self.browser.job.run, self.board.has_focus(), state, out);
        panels::lesson(ui, state, out);
        let is_escape_free = !state.is_presenting() && !self.board.has_focus();
        if self.timeline().is_some() && is_escape_free && keys::pressed(ui, Key::Escape) {
            out.push(BoardCommand::Browse(None).into());
        }
        panels::centre(ui, |ui| {
            let status = self.browser.status(self.count_from_start(state), impossible);
            let status =
                status.unwrap_or_else(|| status::of(self.shown(), state, impossible.cause()));
            let pressed = status.show(ui, state, out);
            let shown = self.effort.run.as_mut().or(self.tours.run.as_mut());
            match (pressed, self.browser.timeline(), shown) {
                (Some(Pressed::Stop), Some(timeline), _) => timeline.run().stop(),
                (Some(Pressed::Stop), None, Some(counts)) => counts.stop(),
                (Some(Pressed::CountExactly), _, Some(counts)) => {
                    counts.count_exactly(state.conditions(), &waker(ui.ctx()));
                }
                _ => {}
            }
            let is_playing = self.browser.job.run.seconds_left(state.timing()).is_some();
            let handling = Handling::watching(state.timing().is_watchable() && is_playing);
            let scene = self.scene(blank_scene(ui, state, impossible), state);
            if let Some(gesture) = self.board.show(ui, &scene, handling, state) {
                out.extend(gesture.command(state));
            }
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        walk_picture(self.scene(blank, state), state)
    }

    fn flashing_side(&self) -> f64 {
        if self.timeline().is_some() { self.board.camera.pitch() } else { 0.0 }
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.browser.timeline()
    }
}

impl CountView {
    fn receive(&mut self) {
        for counts in self.tours.run.iter_mut().chain(&mut self.effort.run) {
            counts.receive();
        }
    }

    fn choices(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        heading(ui, &t!("counting.shows"));
        for measure in Measure::ALL {
            let key = measure.key();
            let is_on = measure == state.preferences().measure && self.timeline().is_none();
            let button = wide_toggle(ui, is_on, t!(format!("measure.{key}.name")));
            if button.on_hover_text(t!(format!("measure.{key}.tip"))).clicked() {
                out.push(Command::SetPreferences(Preferences { measure, ..state.preferences() }));
                out.push(BoardCommand::Browse(None).into());
            }
        }
        let count = self.count_from_start(state).cloned();
        self.browser.controls(ui, count.as_ref(), out);
        if self.timeline().is_some() && wide_button(ui, t!("counting.back")).clicked() {
            out.push(BoardCommand::Browse(None).into());
        }
    }

    /// Returns the counts whose figures are on the squares.
    fn shown(&self) -> Option<&StartCounts> {
        self.effort.run.as_ref().or(self.tours.run.as_ref())
    }

    fn count_from_start(&self, state: &State) -> Option<&Amount> {
        self.tours.run.as_ref()?.figures.amount(state.question().start?)
    }

    fn scene(&self, blank: Scene, state: &State) -> Scene {
        if self.timeline().is_some() {
            let player = &self.browser.job.run;
            return player.scene(blank, state.timing(), state.preferences().reduce_flashing);
        }
        let Some(counts) = self.shown() else { return blank };
        let figures = Some(counts.figures.clone());
        Scene { figures, revision: counts.revision, start: None, ..blank }
    }
}
