//! The Play view: the user makes the tour, with a coach.

use egui::{Align, Button, Key, Layout, Ui};
use rust_i18n::t;

use super::View;
use crate::app::board::{BoardView, Gesture, Note, NoteKind, Scene};
use crate::app::desk::Desk;
use crate::app::panels::{self, Pace, Status};
use crate::app::setup::Setup;
use crate::app::widgets::heading;
use crate::app::{POLL, keys};
use crate::board::Square;
use crate::board::notation::square_name;
use crate::files::Document;
use crate::playback::{Coach, Command, Extent, Game, Judgement, Timeline, Transport};
use crate::solve::{Counters, Outcome, Solution, Solver, Task};
use crate::tour::Claim;
use crate::words::{self, grouped};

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
    transport: Transport,
    board: BoardView,
}

impl View for PlayView {
    fn update(&mut self, ui: &Ui, desk: &mut Desk) {
        if self.asked.is_none() {
            desk.setup.start =
                desk.game_in_progress().map(|game| game.puzzle().start).or(desk.setup.start);
        }
        if self.asked.as_ref().is_none_or(|(setup, has_coach)| {
            (setup, *has_coach) != (&desk.setup, desk.preferences.play.coach)
        }) {
            let is_new_round =
                self.asked.as_ref().is_some_and(|(setup, _)| setup.round != desk.setup.round);
            let puzzle = desk.setup.board.size().allow_custom().and_then(|()| {
                desk.setup.start.map(|start| desk.setup.puzzle_from(start)).transpose()
            });
            self.refusal = puzzle.as_ref().err().map(|error| {
                if desk.setup.board.size().allow_custom().is_ok() {
                    error.to_string()
                } else {
                    t!("play.too_large").into()
                }
            });
            let kept = desk.game.take().filter(|game| {
                !is_new_round
                    && puzzle.as_ref().is_ok_and(|puzzle| puzzle.as_ref() == Some(game.puzzle()))
            });
            desk.game = kept.or_else(|| puzzle.ok().flatten().map(Game::new));
            (self.asked, self.coach) =
                (Some((desk.setup.clone(), desk.preferences.play.coach)), Coach::default());
            self.board.begin_run();
            self.moved(desk, None);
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
                if let Some(Command::Seek(step)) =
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
            // One more frame, in which the window saves the game.
            ui.ctx().request_repaint_after_secs(1.2);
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
                let claim = Claim {
                    puzzle: game.puzzle().clone(),
                    squares: game.walk().squares().collect(),
                    misnumbering: None,
                };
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

    fn buttons(&self, ui: &mut Ui, desk: &Desk) -> Option<Action> {
        let game = desk.game.as_ref();
        let steps = extent(desk).last;
        let (undo, redo) = (
            (steps > 1).then(|| Action::GoBackTo(steps - 1)),
            game.and_then(Game::next_redo).map(Action::Move),
        );
        let mut buttons = vec![
            ("play.undo", undo),
            ("play.redo", redo),
            ("play.restart", game.map(|_| Action::Restart)),
        ];
        match self.coach.judgement() {
            _ if game.is_some_and(Game::is_won) => {
                buttons.push(("play.replay", Some(Action::Replay)))
            }
            _ if !desk.preferences.play.coach => {}
            Judgement::Unknown => buttons.extend([("play.hint", None), ("remedy.finish", None)]),
            Judgement::Winnable(_) => buttons.extend([
                ("play.hint", Some(Action::Reveal)),
                ("remedy.finish", Some(Action::Finish)),
            ]),
            Judgement::Lost { rescue, .. } => buttons.extend([
                ("play.why", Some(Action::Reveal)),
                ("play.go_back", rescue.map(Action::GoBackTo)),
            ]),
        }

        let mut chosen = match keys::undo_or_redo(ui) {
            Some(keys::History::Undo) => undo,
            Some(keys::History::Redo) => redo,
            None => None,
        };
        for (place, (key, action)) in buttons.into_iter().enumerate() {
            ui.add_space(if place == 3 { 12.0 } else { 0.0 });
            let is_hint = key == "play.hint" && keys::pressed(ui, Key::H);
            if ui
                .add_enabled(action.is_some(), Button::new(t!(key)).min_size([56.0, 30.0].into()))
                .clicked()
                || is_hint
            {
                chosen = action;
            }
        }
        let count = t!(
            "transport.count",
            step = grouped(steps),
            last = grouped(desk.setup.board.square_count())
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(count).truncate())
        });
        chosen
    }

    fn status(&self, desk: &Desk) -> Status {
        let Some(game) = &desk.game else {
            return self.refusal.as_deref().map_or_else(
                || Status::new(t!("play.pick"), t!("play.pick_detail")),
                Status::refused,
            );
        };
        let name = |square| square_name(square, game.walk().size());
        let (here, left) =
            (name(game.head()), game.puzzle().board.square_count() - game.walk().len());
        if game.is_won() {
            let is_closed = game.walk().closes(game.puzzle().board.leaper());
            return Status::new(
                if is_closed { t!("play.won_closed") } else { t!("play.won") },
                t!("play.won_detail"),
            );
        }
        let headline = match self.slip {
            Some(square) => t!("play.slip", square = name(square), here = here),
            None if left == 0 => t!("play.not_closed", square = here),
            None if game.legal_moves().is_empty() => t!("play.stuck", square = here),
            None => t!("play.turn", square = here, left = words::counted("count.squares", left)),
        };
        let detail = match (self.coach.judgement(), self.hint(game)) {
            _ if !desk.preferences.play.coach => String::new(),
            (_, Some(square)) => t!("play.hinted", square = name(square)).into(),
            (Judgement::Unknown, _) => t!("play.unknown").into(),
            (Judgement::Winnable(_), _) => t!("play.winnable").into(),
            (Judgement::Lost { proof, .. }, _) if self.is_revealed => proof.explanation(),
            (Judgement::Lost { rescue: Some(0), .. }, _) => t!("play.hopeless").into(),
            (Judgement::Lost { rescue: Some(step), .. }, _) => {
                t!("play.lost_since", step = grouped(*step)).into()
            }
            (Judgement::Lost { .. }, _) => t!("play.lost").into(),
        };
        Status::new(headline, detail)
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
