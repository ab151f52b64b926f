//! The Compare view: two solvers or two move orders on one puzzle, event for event.

use egui::{RichText, Ui, vec2};

use super::searches::{ROLES, Searches};
use super::view::{View, blank_scene};
use crate::app::panels::{self, SolverChoice, Status};
use crate::app::theme;
use crate::draw::Scene;
use crate::files::Picture;
use crate::messages;
use crate::playback::{Timeline, narration};
use crate::solve::ImpossibleStarts;
use crate::state::{Command, Request, Setup, State};

const LETTERS: [&str; 2] = ["A", "B"];

#[derive(Default)]
pub struct CompareView {
    searches: Searches<2>,
    choices: [SolverChoice; 2],
}

impl View for CompareView {
    fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        self.searches.update(ui, state, out);
    }

    fn timing(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.searches.timing(ui, state, out);
    }

    fn solver(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        for ((choice, role), letter) in self.choices.iter_mut().zip(ROLES).zip(LETTERS) {
            choice.show(ui, Some(letter), role, state, out);
        }
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.searches.controls(ui, state, out);
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        self.searches.transport(ui, state, out);
        panels::lesson(ui, state, out);
        panels::centre(ui, |ui| {
            let idle = self.searches.idle_status(impossible);
            idle.unwrap_or_else(|| self.status(state.setup(), impossible)).show(ui, state, out);
            // Boards that are limited by their width stay close under their titles.
            let size = state.board().size();
            let tallest = 120.0 + ui.available_width() / 2.0 * size.rows as f32 / size.cols as f32;
            ui.add_space(((ui.available_height() - tallest) / 3.0).max(0.0));
            let room = vec2(ui.available_width(), ui.available_height().min(tallest.max(240.0)));
            ui.allocate_ui(room, |ui| {
                ui.columns(2, |columns| {
                    for (lane, column) in columns.iter_mut().enumerate() {
                        column.push_id(lane, |ui| {
                            self.caption(ui, lane, state);
                            let blank = blank_scene(ui, state, impossible);
                            out.extend(self.searches.board(ui, lane, blank, state));
                        });
                    }
                });
            });
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        self.searches.picture(blank, state)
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

impl CompareView {
    fn status(&self, setup: &Setup, impossible: &ImpossibleStarts) -> Status {
        let race = self.searches.race();
        let result = |lane: usize| {
            let timeline = race.lanes().get(lane).filter(|timeline| race.is_over(timeline))?;
            let solution = timeline.solution()?;
            Some((name(lane, setup), solution.counters.placements))
        };
        let has_crashed = |lane: &&Timeline| !lane.is_solving() && lane.solution().is_none();
        if let Some(crashed) = race.lanes().iter().find(has_crashed) {
            return Status::of(crashed, impossible);
        }
        match [result(0), result(1)] {
            [Some(a), Some(b)] => {
                let proof = self.timeline().and_then(Timeline::proof);
                let no_tour = proof.map(|proof| t!("outcome.impossible", reason = proof));
                Status::new(narration::comparison([a, b]), no_tour.unwrap_or_default())
            }
            [Some((name, count)), None] | [None, Some((name, count))] => {
                let placements = messages::counted("count.placements", count);
                let headline = t!("compare.one_done", name = name, placements = placements);
                Status::new(headline, t!("compare.other_searching"))
            }
            [None, None] => Status::new(t!("compare.both_searching"), t!("compare.in_step")),
        }
    }

    fn caption(&self, ui: &mut Ui, lane: usize, state: &State) {
        let replay = self.searches.race().lanes().get(lane).and_then(Timeline::replay);
        let counters = replay.map(|replay| replay.counters()).unwrap_or_default();
        let depth = messages::grouped(replay.map_or(0, |replay| replay.walk().len()));
        let scale = panels::presenting_scale(ui, state);
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            ui.label(theme::bold_text(name(lane, state.setup()), 14.5 * scale));
            // Once a search is over, the status line has its placements.
            let race = self.searches.race();
            let is_over = race.lanes().get(lane).is_some_and(|lane| race.is_over(lane));
            let placements = messages::counted("count.placements", counters.placements);
            let placements = if is_over && state.is_presenting() { " ".into() } else { placements };
            ui.label(RichText::new(placements).size(14.0 * scale).weak());
            if panels::is_short(ui) || state.is_presenting() {
                return;
            }
            ui.weak(messages::counted("count.backtracks", counters.backtracks));
            let longest = messages::grouped(counters.longest);
            ui.weak(t!("compare.depths", depth = depth, longest = longest));
            ui.add_space(6.0);
        });
    }
}

fn name(lane: usize, setup: &Setup) -> String {
    let [own, other] = [ROLES[lane], ROLES[1 - lane]].map(|role| setup.method(role));
    let name = narration::side_name(&own, &other, setup.question.conditions.board.leaper());
    format!("{name} ({})", LETTERS[lane])
}
