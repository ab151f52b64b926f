//! The Play view: the user makes the tour, with a coach.

mod bar;
mod status;

use egui::Ui;
use rust_i18n::t;

use super::View;
use crate::app::board::{BoardView, Gesture, Note, NoteKind, Scene};
use crate::app::desk::Desk;
use crate::app::panels::{self, Pace};
use crate::app::setup::Setup;
use crate::app::widgets::heading;
use crate::app::{GAME_SAVE_INTERVAL, POLL};
use crate::board::Square;
use crate::files::Document;
use crate::playback::{Coach, Extent, Game, Judgement, Timeline, Transport, TransportCommand};
use crate::solve::{Counters, Outcome, Solution, Solver, Task};
use crate::tour::Claim;

#[derive(Clone, Copy)]
enum Action {
    Move(Square),
    GoBackTo(u64),
    Restart,
    /// The hint, or why the game is lost.
    Reveal,
    Finish,
    Replay,
}

#[derive(Default)]
pub struct PlayView {
    /// The setup that the game belongs to, and whether the coach is on. `None` before the first frame.
    asked: Option<(Setup, bool)>,
    refusal: Option<String>,
    coach: Coach,
    is_revealed: bool,
    /// The square of a click that was no legal move.
    slip: Option<Square>,
    revision: u64,
    /// The window saves only when it draws, so it must draw once more at this time.
    save_due: f64,
    transport: Transport,
    board: BoardView,
}

impl View for PlayView {
    fn update(&mut self, ui: &Ui, desk: &mut Desk) {
        if self.asked.is_none() {
            desk.setup.start =
                desk.game_in_progress().map(|game| game.puzzle().start).or(desk.setup.start);
        }
        let asked = (desk.setup.clone(), desk.preferences.play.coach);
        if self.asked.as_ref() != Some(&asked) {
            let is_new_round =
                self.asked.replace(asked).is_some_and(|(old, _)| old.round != desk.setup.round);
            self.begin(desk, is_new_round);
        }
        self.coach.receive();
        self.transport.advance(
            ui.input(|input| input.stable_dt).into(),
            extent(desk),
            desk.preferences.timing,
            false,
        );
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let play = &mut desk.preferences.play;
        heading(ui, &t!("play.title"));
        ui.checkbox(&mut play.counts, t!("play.counts")).on_hover_text(t!("play.counts_tip"));
        ui.checkbox(&mut play.coach, t!("play.coach")).on_hover_text(t!("play.coach_tip"));
        panels::animation(
            ui,
            &mut desk.preferences.timing,
            Pace::Game { steps: desk.setup.board.square_count() },
        );
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let mut action = None;
        panels::right(ui, |ui| match &desk.game {
            Some(game) => {
                if let Some(TransportCommand::Seek(step)) =
                    panels::moves(ui, game.walk(), self.transport.step(extent(desk)))
                {
                    action = Some(Action::GoBackTo(step));
                }
            }
            None => heading(ui, &t!("moves.title")),
        });
        let pressed = panels::bottom(ui, |ui| self.buttons(ui, desk));
        let picked = panels::centre(ui, |ui| {
            self.status(desk).show(ui);
            self.stage(ui, desk)
        });
        if let Some(action) = picked.map(Action::Move).or(pressed).or(action) {
            self.act(action, desk);
            ui.ctx().request_repaint();
            self.save_due = ui.ctx().time() + 1.2 * GAME_SAVE_INTERVAL.as_secs_f64();
        }
        if self.save_due > ui.ctx().time() {
            ui.ctx().request_repaint_after_secs((self.save_due - ui.ctx().time()) as f32);
        }
        if self.transport.is_playing(extent(desk))
            || self.asked.as_ref().is_some_and(|asked| asked.1 != desk.preferences.play.coach)
        {
            ui.ctx().request_repaint();
        } else if self.coach.is_thinking() {
            ui.ctx().request_repaint_after(POLL);
        }
    }

    fn timeline(&self) -> Option<&Timeline> {
        None
    }

    fn result(&self, desk: &Desk) -> Option<(Task, Solution)> {
        let game = desk.game.as_ref()?;
        let walk = game.walk().clone();
        let counters = Counters { placements: walk.len(), backtracks: 0, longest: walk.len() };
        let (outcome, longest) = if game.is_won() {
            (Outcome::Found(walk), None)
        } else {
            (Outcome::Undecided, Some(walk))
        };
        Some((
            Task::automatic(game.puzzle().clone()),
            Solution { outcome, solver: Solver::Auto, counters, longest },
        ))
    }
}

impl PlayView {
    /// Keeps the game if it is still the one that the setup asks for.
    fn begin(&mut self, desk: &mut Desk, is_new_round: bool) {
        let setup = &desk.setup;
        let puzzle = match setup.board.size().allow_custom() {
            Ok(()) => setup
                .start
                .map(|start| setup.puzzle_from(start))
                .transpose()
                .map_err(|error| error.to_string()),
            Err(_) => Err(t!("play.too_large").into()),
        };
        self.refusal = puzzle.as_ref().err().cloned();
        let puzzle = puzzle.ok().flatten();
        let kept =
            desk.game.take().filter(|game| !is_new_round && Some(game.puzzle()) == puzzle.as_ref());
        desk.game = kept.or(puzzle.map(Game::new));
        self.coach = Coach::default();
        self.board.begin_run();
        self.moved(desk, None);
    }

    fn act(&mut self, action: Action, desk: &mut Desk) {
        let Some(game) = &mut desk.game else {
            if let Action::Move(square) = action {
                desk.editor.apply(Gesture::Pick(square), &mut desk.setup);
            }
            return;
        };
        let before = game.walk().len();
        match (action, self.coach.judgement()) {
            (Action::Move(square), _) if game.play(square) => self.moved(desk, Some(before + 1)),
            // Until the first move, the start can be changed.
            (Action::Move(square), _) if before == 1 => {
                desk.editor.apply(Gesture::Pick(square), &mut desk.setup)
            }
            (Action::Move(square), _) => self.slip = Some(square),
            (Action::GoBackTo(0) | Action::Restart, _) => desk.setup.start = None,
            (Action::GoBackTo(steps), _) => {
                game.go_back_to(steps);
                self.moved(desk, None);
            }
            (Action::Reveal, _) => self.is_revealed = true,
            (Action::Finish, Judgement::Winnable(tour)) => {
                tour.squares().skip(before as usize).for_each(|square| _ = game.play(square));
                self.moved(desk, Some(before + 1));
            }
            (Action::Finish, _) => {}
            (Action::Replay, _) => {
                let claim = Claim::new(game.puzzle().clone(), game.walk().squares().collect());
                desk.to_open = Some(Document::Tour(claim.judge(), None));
            }
        }
    }

    /// The steps from `first_new` on flash; without it, the last does.
    fn moved(&mut self, desk: &Desk, first_new: Option<u64>) {
        self.transport = Transport::playing_from(first_new.unwrap_or(extent(desk).last));
        (self.is_revealed, self.slip, self.revision) = (false, None, self.revision + 1);
        if let Some(game) = desk.game.as_ref().filter(|_| desk.preferences.play.coach) {
            self.coach.consider(game);
        }
    }

    fn hint(&self, game: &Game) -> Option<Square> {
        let Judgement::Winnable(tour) = self.coach.judgement() else { return None };
        tour.square_at(game.walk().len() + 1).filter(|_| self.is_revealed)
    }

    /// Returns the square that was picked.
    fn stage(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Square> {
        let (preferences, extent) = (&desk.preferences, extent(desk));
        let mut scene =
            Scene::blank(self.asked.as_ref().map_or(&desk.setup, |asked| &asked.0), desk);
        if let Some(game) = &desk.game {
            let candidate = |square| {
                let figure = preferences.play.counts.then(|| game.free_around(square).len());
                Note {
                    square,
                    kind: NoteKind::Candidate {
                        figure,
                        is_chosen: self.hint(game) == Some(square),
                    },
                }
            };
            let proof = if let Judgement::Lost { proof, .. } = self.coach.judgement() {
                Some(proof).filter(|_| self.is_revealed)
            } else {
                None
            };
            let shown = self.transport.step(extent);
            scene = Scene {
                walk: Some(game.walk()),
                revision: self.revision,
                shown,
                flash: self.transport.flash(
                    extent,
                    preferences.timing,
                    preferences.reduce_flashing,
                ),
                is_watchable: true,
                is_toured: game.is_won() && shown == extent.last,
                notes: if proof.is_none() {
                    game.legal_moves().into_iter().map(candidate).collect()
                } else {
                    Vec::new()
                },
                proof,
                ..scene
            };
        }
        if let Some(Gesture::Pick(square)) = self.board.show(ui, &scene) {
            Some(square)
        } else {
            None
        }
    }
}

fn extent(desk: &Desk) -> Extent {
    Extent {
        first: 1,
        last: desk.game.as_ref().map_or(0, |game| game.walk().len()),
        is_final: true,
    }
}
