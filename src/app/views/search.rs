//! The Search view: every placement and take-back of one solver, and the recursion behind them.

use egui::{Checkbox, Rect, Ui, vec2};

use super::searches::Searches;
use super::view::{View, blank_scene};
use crate::app::panels::{self, CallStack, SolverChoice, Status};
use crate::app::wake::waker;
use crate::board::Puzzle;
use crate::board::notation::square_name;
use crate::draw::{Note, NoteKind, Scene};
use crate::files::Picture;
use crate::jobs::{Job, PathCheck};
use crate::messages::{self, grouped};
use crate::playback::{CodeLine, SearchPosition, Timeline, narration};
use crate::solve::{ImpossibleStarts, MoveChoice, Task};
use crate::state::{Command, Request, Role, State, Topic};

/// The width of the panel with the code.
const WIDTH: f32 = 344.0;

/// The size of the code's font.
const FONT_SIZE: f32 = 13.0;

#[derive(Default)]
pub struct SearchView {
    searches: Searches<1>,
    choice: SolverChoice,
    /// Its key is the search and its event, while it is paused.
    path_check: Job<Option<(Task, u64)>, PathCheck>,
    /// The marks on the board for what is pointed at in the call stack.
    marks: Vec<Note>,
}

impl View for SearchView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        self.searches.update(ui, state, out);
        self.marks.clear();

        let paused = match self.searches.race().lanes().first() {
            Some(lane) if self.searches.is_paused() => {
                lane.replay().map(|replay| (lane.task(), replay))
            }
            _ => None,
        };
        let judged = self.path_check.key().and_then(Option::as_ref).map(|(task, _)| task.clone());
        let key = paused.map(|(task, replay)| (task.clone(), replay.shown()));
        self.path_check.follow(key, |_, old| {
            let Some((task, replay)) = paused else { return PathCheck::default() };
            let old = if judged.as_ref() == Some(task) { old } else { PathCheck::default() };
            old.considering(task.puzzle(), replay.walk(), &waker(ui.ctx()))
        });
        self.path_check.run.receive();
    }

    fn timing(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.searches.timing(ui, state, out);
    }

    fn solver(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.choice.show(ui, None, Role::Search, state, out);
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.searches.controls(ui, state, out);
        if !panels::is_wide(ui) {
            self.recursion(ui, state, FONT_SIZE - 1.0, Some(260.0));
            panels::search_figures(ui, self.timeline(), state.preferences().heat_map);
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        // In Present the bar has more buttons, and so takes the whole width.
        if state.is_presenting() {
            self.searches.transport(ui, state, out);
            self.right_panel(ui, state);
        } else {
            self.right_panel(ui, state);
            self.searches.transport(ui, state, out);
        }
        if let Some(line) = panels::counters(ui, state, || self.counters()) {
            let place = Rect::from_min_size(line.right_top() - vec2(110.0, 0.0), vec2(100.0, 28.0));
            panels::edit_preferences(state, out, |preferences| {
                ui.place(place, Checkbox::new(&mut preferences.presents_code, t!("code.title")))
            });
        }
        panels::lesson(ui, state, out);
        panels::centre(ui, |ui| {
            self.status(state, impossible).show(ui, state, out);
            let blank = Scene { notes: self.notes(), ..blank_scene(ui, state, impossible) };
            out.extend(self.searches.board(ui, 0, blank, state));
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        let mut picture = self.searches.picture(blank, state);
        // The notes are about this event alone, so the film does not get them.
        for scene in &mut picture.scenes {
            scene.notes.extend(self.notes());
        }
        picture
    }

    fn file_request(&self, request: Request, state: &State) -> Option<Request> {
        Some(self.searches.file_request(request, state))
    }

    fn flashing_side(&self) -> f64 {
        self.searches.flashing_side()
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.searches.race().lanes().first()
    }
}

impl SearchView {
    fn right_panel(&mut self, ui: &mut Ui, state: &State) {
        if state.is_presenting() {
            self.presented_panel(ui, state);
        } else if panels::is_wide(ui) {
            panels::beside(ui, WIDTH, |ui| {
                panels::foot(ui, |ui| {
                    panels::search_figures(ui, self.timeline(), state.preferences().heat_map);
                });
                self.recursion(ui, state, FONT_SIZE, None);
            });
        }
    }

    /// In Present, the panel has only what the presenter has asked for or the lesson is about.
    fn presented_panel(&mut self, ui: &mut Ui, state: &State) {
        let preferences = state.preferences();
        let is_about_chart = state.lesson().is_some_and(|lesson| lesson.topic == Topic::DepthChart);
        let has_chart = is_about_chart || preferences.heat_map;
        if !has_chart && !preferences.presents_code {
            return;
        }
        let scale = (ui.ctx().content_rect().height() / 600.0).clamp(1.0, 1.8);
        let width = (scale * WIDTH).min(0.45 * ui.available_width());
        panels::beside(ui, width, |ui| {
            let height = ui.available_height();
            if !preferences.presents_code {
                panels::search_chart(ui, self.timeline(), preferences.heat_map, 0.5 * height);
                return;
            }
            if has_chart {
                panels::foot(ui, |ui| {
                    panels::search_chart(ui, self.timeline(), preferences.heat_map, 0.15 * height);
                });
            }
            self.recursion(ui, state, (scale * FONT_SIZE).round(), None);
        });
    }

    /// What is pointed at in the call stack, and the step at which the path was lost.
    fn notes(&self) -> Vec<Note> {
        let mut notes = self.marks.clone();
        if let Some((_, square)) = self.path_check.run.lost_since() {
            notes.push(Note { square, kind: NoteKind::Pointed { from: None } });
        }
        notes
    }

    /// Without a `height`, the stack takes all that is left.
    fn recursion(&mut self, ui: &mut Ui, state: &State, font_size: f32, height: Option<f32>) {
        let setup = state.setup();
        let position = self.timeline().and_then(Timeline::position);
        let choice = setup.methods.solver(Role::Search).move_choice();
        // At speed the light would only flicker.
        let running = match &position {
            Some(position) if self.searches.is_explained(state) => {
                Some(CodeLine::running(position, self.searches.pose(0, state)))
            }
            _ => None,
        };
        let choice = choice.unwrap_or(MoveChoice::FirstInOrder);
        panels::code(ui, &setup.question.conditions, choice, running, font_size);

        let stack = CallStack {
            position: position.as_ref(),
            lost_since: self.path_check.run.lost_since().map(|(step, _)| step),
            font_size,
            height: height.unwrap_or(ui.available_height()),
        };
        self.marks = stack.show(ui);
    }

    fn counters(&self) -> String {
        let Some(replay) = self.timeline().and_then(Timeline::replay) else { return String::new() };
        let counters = messages::counters(replay.counters());
        let depth = replay.walk().len();
        t!("search.counters", counters = counters, depth = grouped(depth)).into()
    }

    fn status(&self, state: &State, impossible: &ImpossibleStarts) -> Status {
        if let Some(idle) = self.searches.idle_status(impossible) {
            return idle;
        }
        let Some(lane) = self.timeline() else { return Status::default() };
        let task = lane.task();
        let position = lane.position();
        if !lane.is_solving() && position.as_ref().is_none_or(|position| position.next.is_none()) {
            return outcome(lane, impossible, state);
        }
        if self.searches.is_explained(state)
            && let Some(position) = position
            && let Some(reason) = narration::next_step(&position)
        {
            return Status::new(reason, self.remarks(&position));
        }
        let counters = lane.replay().map(|replay| replay.counters()).unwrap_or_default();
        let status = Status::searching(task, counters);
        // In Present, the counts stand under the board.
        if state.is_presenting() && !task.is_struggling(counters) {
            status.explained("")
        } else {
            status
        }
    }

    fn remarks(&self, position: &SearchPosition<'_>) -> String {
        let Puzzle { conditions, start } = position.puzzle();
        let name = |square| square_name(square, conditions.board.size());
        let path_check = &self.path_check.run;
        let origin = position.head().filter(|head| position.depth() == 1 && head != start);
        let legend = match (origin, position.choice) {
            _ if position.candidates().is_empty() => "".into(),
            (Some(origin), _) => t!("search.from_centre", square = name(origin)),
            (_, MoveChoice::FirstInOrder) => t!("search.order_legend"),
            (_, MoveChoice::FewestOnward) => t!("search.counts_legend"),
        };
        let stranded = match position.stranded().len() as u64 {
            0 => String::new(),
            count => messages::counted("search.stranded", count),
        };
        let prospect = match path_check.lost_since() {
            Some((1, square)) => {
                t!("counting.sentence", text = t!("play.hopeless", square = name(square)))
            }
            Some((step, square)) => {
                t!("search.lost_since", step = grouped(step), square = name(square))
            }
            None if path_check.is_hopeful() => t!("search.hopeful"),
            None => "".into(),
        };
        messages::paragraph([legend.into(), stranded, prospect.into()])
    }
}

fn outcome(lane: &Timeline, impossible: &ImpossibleStarts, state: &State) -> Status {
    let puzzle = lane.task().puzzle();
    let status = Status::of(lane, impossible);
    let name = |square| square_name(square, puzzle.board().size());
    let is_found = lane.tour().is_some();
    match lane.walk().and_then(|walk| walk.square_at(1)) {
        Some(origin) if is_found && origin != puzzle.start => {
            let detail = t!("search.rotated", origin = name(origin), start = name(puzzle.start));
            status.explained(detail)
        }
        _ if is_found && state.is_presenting() => status.explained(""),
        _ => status,
    }
}
