//! The Search view: every placement and take-back of one solver.

use egui::Ui;
use rust_i18n::t;

use super::searches::Searches;
use super::view::{View, blank_scene};
use crate::app::panels::{self, SolverChoice, Status};
use crate::app::widgets::heading;
use crate::board::notation::square_name;
use crate::draw::Scene;
use crate::files::Picture;
use crate::messages;
use crate::playback::Timeline;
use crate::solve::ImpossibleStarts;
use crate::solve::{MoveChoice, Outcome, Solver};
use crate::state::{Command, Role, State};

#[derive(Default)]
pub struct SearchView {
    searches: Searches<1>,
    choice: SolverChoice,
}

impl View for SearchView {
    fn update(&mut self, ui: &Ui, state: &State, _: &mut Vec<Command>) {
        self.searches.update(ui, state);
    }

    fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let title = t!("solver.title");
        heading(ui, &title);
        self.choice.show(ui, &title, &Solver::watchable(), Role::Search, state.setup(), out);
        self.searches.controls(ui, state, out);
        if !panels::is_wide(ui) {
            self.figures(ui, state);
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        state: &State,
        impossible: &ImpossibleStarts,
        out: &mut Vec<Command>,
    ) {
        panels::right(ui, state, |ui| self.figures(ui, state));
        self.searches.transport(ui, state, out);
        panels::counters(ui, state, || {
            let replay = self.timeline().and_then(Timeline::replay);
            replay
                .map(|replay| {
                    t!(
                        "search.counters",
                        counters = messages::counters(replay.counters()),
                        depth = messages::grouped(replay.walk().len())
                    )
                    .into()
                })
                .unwrap_or_default()
        });
        panels::centre(ui, |ui| {
            self.status(state, impossible).show(ui, state, out);
            out.extend(self.searches.board(ui, 0, blank_scene(ui, state, impossible), state));
        });
    }

    fn picture(&self, blank: Scene, state: &State) -> Picture {
        self.searches.picture(blank, state)
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.searches.race().lanes().first()
    }
}

impl SearchView {
    fn figures(&self, ui: &mut Ui, state: &State) {
        panels::search_figures(ui, self.timeline(), state.preferences().heat_map);
    }

    fn status(&self, state: &State, impossible: &ImpossibleStarts) -> Status {
        let (race, idle) = (self.searches.race(), self.searches.idle_status(impossible));
        let (Some(lane), None) = (self.timeline(), &idle) else {
            return idle.unwrap_or_default();
        };
        let puzzle = lane.task().puzzle();
        let name = |square| square_name(square, puzzle.board().size());
        if race.is_over(lane) {
            let is_found = lane
                .solution()
                .is_some_and(|solution| matches!(solution.outcome, Outcome::Found(_)));
            return match lane.walk().and_then(|walk| walk.square_at(1)) {
                Some(origin) if is_found && origin != puzzle.start => Status::of(lane, impossible)
                    .explained(t!(
                        "search.rotated",
                        origin = name(origin),
                        start = name(puzzle.start)
                    )),
                _ => Status::of(lane, impossible),
            };
        }
        let Some(position) = lane.position().filter(|_| self.searches.is_explained(state)) else {
            let counters = lane.replay().map(|replay| messages::counters(replay.counters()));
            return Status::new(
                t!("status.solving", square = name(puzzle.start)),
                counters.unwrap_or_default(),
            )
            .hushed();
        };
        let legend = match position.choice {
            _ if position.candidates().is_empty() => String::new(),
            MoveChoice::FirstInOrder => t!("search.order_legend").into(),
            MoveChoice::FewestOnward => t!("search.counts_legend").into(),
        };
        let stranded = position.stranded().len() as u64;
        let doom = if stranded > 0 {
            messages::counted("search.stranded", stranded)
        } else {
            String::new()
        };
        Status::new(
            messages::step_reason(&position, puzzle.board().size()),
            messages::paragraph([legend, doom]),
        )
    }
}
