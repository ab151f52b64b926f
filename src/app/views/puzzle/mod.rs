//! The Puzzle view: the user fills in the numbers between those that are given.

mod appraisal;
mod bar;
mod clock;
mod digits;
mod gaps;
mod help;
mod hint;
mod hint_marks;
mod hint_pages;
mod panel;
mod pen;
mod setting;
mod slip;
mod status;
mod tools;
mod win;

use egui::{ScrollArea, Ui};

use super::view::{LeftPanel, View, walk_picture};
use crate::app::board::{BoardView, Handling};
use crate::app::panels::{self, Animation, Pace};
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
use pen::Pen;
use setting::PuzzleSetting;
use win::Win;

#[derive(Default)]
pub struct PuzzleView {
    setting: PuzzleSetting,
    appraisal: Appraisal,
    pen: Pen,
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
        self.pen.follow(attempt);
        if !self.pen.awaits_given_digit(ui, attempt) {
            self.appraisal.update(ui, &attempt.conditions);
        }
        // A hint stays on screen while its candidates are pencilled in.
        let entries = attempt.without_pencil_marks();
        self.help.update(ui, state, &entries, self.appraisal.answers(), out);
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
        panel::in_hand(ui, state, self.appraisal.answers(), out);
        if let Some(attempt) = state.attempt() {
            let can_help = self.can_help(attempt);
            tools::show(ui, state, attempt, &mut self.pen, &mut self.help, &can_help, out);
        }
        panel::new_puzzle(ui, state, out);
        if let Some(attempt) = state.attempt()
            && !panels::is_wide(ui)
        {
            gaps::show(ui, attempt, &mut self.pen, self.help.number_in_question());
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
        panels::right(ui, state, |ui| self.right_panel(ui, attempt, out));
        panels::bottom(ui, |ui| {
            bar::show(ui, state, attempt, &self.pen, &mut self.help, &can_help, out);
        });
        panels::centre(ui, |ui| {
            let of_attempt =
                |attempt| status::of(attempt, &self.appraisal, &self.pen, &self.help, state);
            let status = self.setting.status(ui).or_else(|| state.attempt().map(of_attempt));
            let status = tools::for_presenter(status.unwrap_or_default(), state, attempt);
            if let Some(button) = status.show(ui, state, out) {
                self.help.press(button, out);
                ui.ctx().request_repaint();
            }
            if state.attempt().is_none() {
                return;
            }
            if let Some(square) = self.pen.take_jump() {
                self.board.steer_to(square);
            }
            let mut scene = self.scene(state, attempt, classic(theme::palette(ui), state));
            if let Some(filling) = &mut scene.filling
                && self.pen.awaits_given_digit(ui, attempt)
            {
                filling.mistakes.clear();
            }
            let is_playing = self.win.run.as_ref().is_some_and(|win| win.player.is_busy());
            let handling =
                Handling { is_filled_in: !attempt.is_solved(), ..Handling::watching(is_playing) };
            let gesture = self.board.show(ui, &scene, handling, state);
            if attempt.is_solved() {
                return;
            }
            let has_written = self.pen.read(ui, attempt, gesture, self.board.cursor(), out);
            tools::read_keys(ui, attempt, &mut self.pen, out);
            gaps::read_keys(ui, attempt, &mut self.pen, out);
            if has_written {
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
            filling.goal = None;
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
    fn right_panel(&mut self, ui: &mut Ui, attempt: &Attempt, out: &mut Vec<Command>) {
        // The pointer may still be on the link to Today's puzzle.
        if panels::welcome(ui, false, out) {
            return;
        }
        if let Some(win) = &mut self.win.run {
            panels::played_moves(ui, &mut win.player);
        } else {
            let in_question = self.help.number_in_question();
            ScrollArea::vertical()
                .show(ui, |ui| gaps::show(ui, attempt, &mut self.pen, in_question));
        }
    }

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
            pencil_marks: attempt.pencil_marks().collect(),
            tried: attempt.tried(),
            tried_links: attempt.tried_links(),
            selected: self.pen.selected,
            typed: self.pen.typed(),
            types_mark: self.pen.makes_marks,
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
        let mut notes = Vec::new();
        if !is_marked && !attempt.is_typing() {
            filling.goal = self.pen.selected.and_then(|square| attempt.across_the_gap(square));
            notes = self.pen.notes(attempt);
        }
        Scene { filling: Some(filling), proof, notes, ..scene }
    }
}
