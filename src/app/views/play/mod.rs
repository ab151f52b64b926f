//! The Play view: the user makes the tour, with a coach.

mod bar;
mod position;
mod status;

use egui::{Key, Ui};

use super::view::{View, blank_scene, walk_picture};
use crate::app::board::{BoardView, Gesture, Handling};
use crate::app::keys;
use crate::app::panels::{self, Animation, Pace, Pressed};
use crate::app::wake::waker;
use crate::app::widgets::heading;
use crate::board::Board;
use crate::draw::Scene;
use crate::files::{Picture, Report};
use crate::jobs::Job;
use crate::playback::{Timeline, TransportCommand};
use crate::solve::ImpossibleStarts;
use crate::state::{BoardCommand, Command, Game, GameCommand, State};
use crate::tour::Tour;
use position::GamePosition;

#[derive(Default)]
pub struct PlayView {
    /// Its key is the game, and whether the coach is on.
    job: Job<(Option<Game>, bool), Option<GamePosition>>,
    board: BoardView,
    animation: Animation,
}

impl View for PlayView {
    fn update(&mut self, ui: &Ui, state: &State, _: &mut Vec<Command>) {
        let key = (state.game().cloned(), state.preferences().play.coach);
        self.job.follow(key, |(game, has_coach), old| {
            let old = old.filter(|old| game.as_ref().is_some_and(|game| game.is(&old.game)));
            if old.is_none() {
                self.board.begin_run();
            }
            game.as_ref().map(|game| GamePosition::new(game, *has_coach, old, &waker(ui.ctx())))
        });
        if let Some(position) = &mut self.job.run {
            position.advance(ui.input(|input| input.stable_dt).into(), state.timing());
            if keys::pressed(ui, Key::End) {
                position.skip_to_end();
            }
        }
    }

    fn board_command(&self, command: BoardCommand) -> Command {
        if command.shows_in_tour_view() {
            Command::Board(command)
        } else {
            Command::ChangeBoardAndGame(command)
        }
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        heading(ui, &t!("play.title"));
        panels::edit_preferences(state, out, |preferences| {
            let play = &mut preferences.play;
            ui.checkbox(&mut play.counts, t!("play.counts")).on_hover_text(t!("play.counts_tip"));
            ui.checkbox(&mut play.coach, t!("play.coach")).on_hover_text(t!("play.coach_tip"));
        });
        // Only the coach's moves pass without a click.
        if state.game().is_some_and(|game| game.tally().was_finished) {
            self.animation.show(ui, state, Pace::Tour { seconds_left: None }, out);
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        let position = &mut self.job.run;
        panels::right(ui, state, |ui| match position {
            Some(position) => {
                let command = panels::moves(ui, &position.walk, position.shown());
                if let Some(TransportCommand::Seek(step)) = command {
                    out.push(GameCommand::GoBackTo(step).into());
                }
            }
            None => _ = heading(ui, &t!("moves.title")),
        });
        panels::bottom(ui, |ui| bar::show(ui, position.as_mut(), state, out));
        panels::centre(ui, |ui| {
            let pressed = status::of(self.job.run.as_ref(), state, impossible).show(ui, state, out);
            if let (Some(Pressed::WhyNot), Some(position)) = (pressed, &mut self.job.run) {
                position.is_revealed = true;
                ui.ctx().request_repaint();
            }
            let scene = self.scene(blank_scene(ui, state, impossible), state);
            let lifts_knight =
                self.job.run.as_ref().is_some_and(|position| !position.legal_moves.is_empty());
            let handling = Handling { lifts_knight, ..Handling::watching(true) };
            let Some(gesture) = self.board.show(ui, &scene, handling, state) else { return };
            out.extend(match (&mut self.job.run, gesture) {
                (Some(position), Gesture::Pick(square)) => position.try_move(square, false),
                (Some(position), Gesture::Drop(square)) => position.try_move(square, true),
                (_, gesture) => gesture.command(state),
            });
            ui.ctx().request_repaint();
        });
        if self.job.run.as_ref().is_some_and(GamePosition::is_moving) {
            ui.ctx().request_repaint();
        }
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        walk_picture(self.scene(blank, state), state)
    }

    fn flashing_side(&self) -> f64 {
        self.board.camera.pitch()
    }

    fn timeline(&self) -> Option<&Timeline> {
        None
    }

    fn walk(&self) -> Option<(&Board, &Tour)> {
        self.job.run.as_ref().map(|position| (position.game.puzzle().board(), &position.walk))
    }

    fn report(&self, state: &State) -> Option<Report> {
        state.game().map(Game::report)
    }
}

impl PlayView {
    fn scene(&self, blank: Scene, state: &State) -> Scene {
        match &self.job.run {
            Some(position) => position.scene(blank, state),
            None => blank,
        }
    }
}
