//! The Search view: every placement and take-back of one solver.

use egui::Ui;
use rust_i18n::t;

use super::View;
use super::searches::Searches;
use crate::app::desk::Desk;
use crate::app::panels::{self, SolverChoice, Status};
use crate::app::widgets::heading;
use crate::board::notation::square_name;
use crate::messages;
use crate::playback::Timeline;
use crate::solve::{Outcome, Solver};

#[derive(Default)]
pub struct SearchView {
    searches: Searches<1>,
    choice: SolverChoice,
}

impl View for SearchView {
    fn update(&mut self, ui: &Ui, desk: &mut Desk) {
        self.searches.update(ui, desk);
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let setup = &mut desk.setup;
        heading(ui, &t!("solver.title"));
        let (solver, order) = (&mut setup.searchers[0], &mut setup.method.move_order);
        self.choice.show(
            ui,
            &t!("solver.title"),
            &Solver::watchable(),
            solver,
            order,
            setup.board.leaper(),
        );
        panels::search_anyway(ui, &mut setup.method);
        self.searches.controls(ui, desk);
        if !panels::is_wide(ui) {
            self.figures(ui, desk);
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        panels::right(ui, |ui| self.figures(ui, desk));
        self.searches.transport(ui, desk);
        panels::centre(ui, |ui| {
            let remedy = self.status(desk).show(ui);
            self.searches.board(ui, 0, desk);
            remedy.into_iter().for_each(|remedy| remedy.apply(&mut desk.setup));
        });
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.searches.race.lanes().first()
    }
}

impl SearchView {
    fn figures(&self, ui: &mut Ui, desk: &Desk) {
        panels::search_figures(ui, self.timeline(), desk.preferences.heat_map);
    }

    fn status(&self, desk: &Desk) -> Status {
        let (race, idle) = (&self.searches.race, self.searches.idle_status(desk));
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
                Some(origin) if is_found && origin != puzzle.start => Status::of(lane).explained(
                    t!("search.rotated", origin = name(origin), start = name(puzzle.start)),
                ),
                _ => Status::of(lane),
            };
        }
        let Some(position) = Searches::<1>::moment(race, lane, desk) else {
            let counters = lane.replay().map(|replay| messages::counters(replay.counters()));
            return Status::new(
                t!("status.solving", square = name(puzzle.start)),
                counters.unwrap_or_default(),
            )
            .hushed();
        };
        let legend = match lane.task().method().solver {
            _ if position.candidates().is_empty() => String::new(),
            Solver::Backtrack => t!("search.order_legend").into(),
            _ => t!("search.counts_legend").into(),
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
