//! The Puzzle view: the user fills in the numbers between those that are given.

mod appraisal;
mod bar;
mod clock;
mod help;
mod hint_marks;
mod panel;
mod pencil;
mod setting;
mod status;
mod win;

use egui::Ui;

use super::view::{LeftPanel, View, walk_picture};
use crate::app::board::{BoardView, Handling};
use crate::app::panels::{self, Animation, Pace, Pressed};
use crate::app::theme;
use crate::app::widgets::{Usable, require};
use crate::board::Conditions;
use crate::draw::{Filling, Layers, Look, Palette, Scene, Style};
use crate::files::{Content, Picture};
use crate::jobs::Job;
use crate::playback::{Playable, Timeline};
use crate::solve::ImpossibleStarts;
use crate::solve::puzzles::Answers;
use crate::state::{Attempt, Command, State};
use appraisal::Appraisal;
use clock::Clock;
use help::Help;
use pencil::Pencil;
use setting::PuzzleSetting;
use win::Win;

#[derive(Default)]
pub struct PuzzleView {
    setting: PuzzleSetting,
    appraisal: Appraisal,
    pencil: Pencil,
    help: Help,
    /// Its key is the puzzle in hand, and whether that is solved.
    win: Job<(Conditions, bool), Option<Win>>,
    clock: Clock,
    board: BoardView,
    animation: Animation,
}

impl View for PuzzleView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        self.setting.update(ui, state, out);
        let Some(attempt) = state.attempt() else { return };
        self.appraisal.update(ui, &attempt.conditions);
        self.pencil.follow(attempt);
        self.help.update(ui, state, attempt, self.appraisal.answers(), out);
        self.follow_win(ui, state, attempt);
        self.clock.update(ui, state, attempt, out);
    }

    fn while_hidden(&mut self, _: &State, _: &mut Vec<Command>) {
        self.clock.stop();
    }

    fn left_panel(&self) -> LeftPanel {
        LeftPanel::Own
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        panel::controls(ui, state, out);
        if let Some(attempt) = state.attempt().filter(|attempt| !attempt.is_typing()) {
            let can_help = self.can_help(attempt);
            panel::solving(ui, state, attempt, &mut self.help, &can_help, out);
        }
        if let Some(win) = self.win.run.as_ref().filter(|win| win.has_played) {
            let seconds_left = win.player.seconds_left(state.timing());
            self.animation.show(ui, state, Pace::Tour { seconds_left }, out);
        }
    }

    fn show(&mut self, ui: &mut Ui, state: &State, _: &ImpossibleStarts, out: &mut Vec<Command>) {
        let blank = Attempt::default();
        let attempt = state.attempt().unwrap_or(&blank);
        let can_help = self.can_help(attempt);
        panels::right(ui, state, |ui| match &mut self.win.run {
            Some(win) => panels::played_moves(ui, &mut win.player),
            None => panel::missing(ui, attempt, self.help.number_in_question()),
        });
        panels::bottom(ui, |ui| {
            bar::show(ui, state, attempt, &self.pencil, &mut self.help, &can_help, out);
        });
        panels::centre(ui, |ui| {
            let of_attempt =
                |attempt| status::of(attempt, &self.appraisal, &self.pencil, &self.help, state);
            let status = self.setting.status(ui).or_else(|| state.attempt().map(of_attempt));
            if status.unwrap_or_default().show(ui, state, out) == Some(Pressed::Reveal) {
                self.help.reveal(out);
            }
            if state.attempt().is_none() {
                return;
            }
            let scene = self.scene(state, attempt, classic(theme::palette(ui), state));
            let is_playing = self.win.run.as_ref().is_some_and(|win| win.player.is_busy());
            let handling =
                Handling { is_filled_in: !attempt.is_solved(), ..Handling::watching(is_playing) };
            let gesture = self.board.show(ui, &scene, handling, state);
            if !attempt.is_solved()
                && self.pencil.read(ui, attempt, gesture, self.board.cursor(), out)
            {
                self.help.stop_showing();
                ui.ctx().request_repaint();
            }
        });
    }

    /// Of the other styles, only Print suits a puzzle.
    fn picture(&self, blank: Scene, state: &State) -> Picture {
        let Some(attempt) = state.attempt() else { return walk_picture(blank, state) };
        let look = classic(blank.look.palette, state);
        let style = if blank.look.style == Style::Print { Style::Print } else { look.style };
        let mut scene = self.scene(state, attempt, Look { style, ..look });
        scene.notes.clear();
        if let Some(filling) = &mut scene.filling {
            filling.selected = None;
        }
        walk_picture(scene, state)
    }

    fn flashing_side(&self) -> f64 {
        if self.win.run.as_ref().is_some_and(|win| win.has_played) {
            self.board.camera.pitch()
        } else {
            0.0
        }
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.win.run.as_ref()?.player.timeline.as_ref()
    }

    fn content(&self, state: &State) -> Option<Content> {
        state.attempt().map(|attempt| Content::Numbers(attempt.to_save()))
    }
}

/// Whatever the user's style and layers, a puzzle needs its numbers.
fn classic(palette: &'static Palette, state: &State) -> Look {
    let chosen = state.preferences();
    Look::new(Style::Classic, palette, Layers { numbers: true, ..chosen.layers }, chosen.naming)
}

impl PuzzleView {
    fn can_help(&self, attempt: &Attempt) -> Usable {
        require(!attempt.is_solved(), "why_not.is_solved")?;
        match self.appraisal.answers() {
            Some(answers) => require(answers.first().is_some(), "why_not.no_answer"),
            None => Err(t!("why_not.undecided").into()),
        }
    }

    /// A puzzle that was solved before it came on screen has had its tour played.
    fn follow_win(&mut self, ui: &Ui, state: &State, attempt: &Attempt) {
        let was_open = self.win.key() == Some(&(attempt.conditions.clone(), false));
        self.win.follow((attempt.conditions.clone(), attempt.is_solved()), |_, _| {
            self.board.begin_run();
            Win::of(attempt, was_open)
        });
        if let Some(win) = &mut self.win.run {
            win.advance(ui, state);
        }
    }

    fn scene(&self, state: &State, attempt: &Attempt, look: Look) -> Scene {
        let scene = Scene::blank(&attempt.conditions, None, look);
        if let Some(win) = &self.win.run {
            return win.player.scene(scene, state.timing(), state.preferences().reduce_flashing);
        }
        let mut filling = Filling {
            givens: attempt.conditions.givens.clone(),
            written: attempt.written().clone(),
            links: attempt.links().to_vec(),
            selected: self.pencil.selected,
            typed: self.pencil.typed,
            mistakes: attempt.clashes().iter().flat_map(|clash| clash.squares()).collect(),
            ..Filling::default()
        };
        filling.mistakes.retain(|&square| attempt.is_open(square));
        let is_marked = self.help.mark(attempt, &mut filling);
        let proof = match self.appraisal.answers() {
            Some(Answers::None(proof)) => Some(proof.clone()),
            Some(several) if attempt.is_typing() => {
                filling.hint.asked = several.difference().map(|(square, _)| square);
                None
            }
            _ => None,
        };
        let notes = if is_marked { Vec::new() } else { self.pencil.notes(attempt) };
        Scene { filling: Some(filling), proof, notes, ..scene }
    }
}
