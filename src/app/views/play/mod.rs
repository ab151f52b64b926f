//! The Play view: the user makes the tour, with a coach.

mod bar;
mod position;
mod status;

use egui::Ui;
use rust_i18n::t;

use super::view::View;
use crate::app::board::{BoardView, Gesture, Scene};
use crate::app::panels::{self, Pace};
use crate::app::wake::waker;
use crate::app::widgets::heading;
use crate::board::Board;
use crate::files::Report;
use crate::playback::{ImpossibleStarts, Job, Timeline, TransportCommand};
use crate::state::{Command, Game, State};
use crate::tour::Tour;
use position::Position;

#[derive(Default)]
pub struct PlayView {
    /// Its key is the game, and whether the coach is on.
    job: Job<(Option<Game>, bool), Option<Position>>,
    board: BoardView,
}

impl View for PlayView {
    fn update(&mut self, ui: &Ui, state: &State, _: &mut Vec<Command>) {
        let key = (state.work().game.clone(), state.preferences().play.coach);
        self.job.follow(key, |(game, has_coach), old| {
            let old = old.filter(|old| game.as_ref().is_some_and(|game| game.is(&old.game)));
            if old.is_none() {
                self.board.begin_run();
            }
            game.as_ref().map(|game| Position::new(game, *has_coach, old, &waker(ui.ctx())))
        });
        if let Some(position) = &mut self.job.run {
            position.advance(ui.input(|input| input.stable_dt).into(), state.timing());
        }
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        heading(ui, &t!("play.title"));
        panels::edit_preferences(state, out, |preferences| {
            let play = &mut preferences.play;
            ui.checkbox(&mut play.counts, t!("play.counts")).on_hover_text(t!("play.counts_tip"));
            ui.checkbox(&mut play.coach, t!("play.coach")).on_hover_text(t!("play.coach_tip"));
        });
        panels::animation(ui, state, Pace::Game, out);
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        let position = &mut self.job.run;
        panels::right(ui, |ui| match position {
            Some(position) => {
                if let Some(TransportCommand::Seek(step)) =
                    panels::moves(ui, &position.walk, position.shown())
                {
                    out.push(Command::GoBackTo(step));
                }
            }
            None => heading(ui, &t!("moves.title")),
        });
        panels::bottom(ui, |ui| bar::show(ui, position.as_mut(), state, out));
        panels::centre(ui, |ui| {
            status::of(position.as_ref(), state).show(ui, out);
            let blank = Scene::blank(state, impossible);
            let scene = match position {
                Some(position) => position.scene(blank, state),
                None => blank,
            };
            if let Some(Gesture::Pick(square)) = self.board.show(ui, &scene) {
                out.extend(
                    position.as_mut().map_or(Some(Command::Pick(square)), |it| it.try_move(square)),
                );
                ui.ctx().request_repaint();
            }
        });
        if position.as_ref().is_some_and(Position::is_moving) {
            ui.ctx().request_repaint();
        }
    }

    fn timeline(&self) -> Option<&Timeline> {
        None
    }

    fn walk(&self) -> Option<(&Board, &Tour)> {
        self.job.run.as_ref().map(|position| (position.game.puzzle().board(), &position.walk))
    }

    fn report(&self, state: &State) -> Option<Report> {
        state.work().game.as_ref().map(Game::report)
    }
}
