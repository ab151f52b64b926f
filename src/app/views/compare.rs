//! The Compare view: two solvers or two move orders on one puzzle, event for event.

use egui::{RichText, Ui, vec2};
use rust_i18n::t;

use super::View;
use super::searches::Searches;
use crate::app::desk::Desk;
use crate::app::panels::{self, SolverChoice, Status};
use crate::app::setup::Setup;
use crate::app::theme;
use crate::app::widgets::heading;
use crate::messages;
use crate::playback::Timeline;
use crate::solve::Solver;

const LETTERS: [&str; 2] = ["A", "B"];

#[derive(Default)]
pub struct CompareView {
    searches: Searches<2>,
    choices: [SolverChoice; 2],
}

impl View for CompareView {
    fn update(&mut self, ui: &Ui, desk: &mut Desk) {
        self.searches.update(ui, desk);
    }

    fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Setup { board, method, searchers, rival_order, .. } = &mut desk.setup;
        for (lane, order) in [&mut method.move_order, rival_order].into_iter().enumerate() {
            let title = t!("compare.solver", letter = LETTERS[lane]);
            heading(ui, &title);
            self.choices[lane].show(
                ui,
                &title,
                &Solver::watchable(),
                &mut searchers[lane],
                order,
                board.leaper(),
            );
        }
        panels::search_anyway(ui, method);
        self.searches.controls(ui, desk);
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.searches.transport(ui, desk);
        panels::centre(ui, |ui| {
            let remedy = self
                .searches
                .idle_status(desk)
                .unwrap_or_else(|| self.status(&desk.setup))
                .show(ui);
            // Boards that are limited by their width stay close under their titles.
            let size = desk.setup.board.size();
            let tallest = 120.0 + ui.available_width() / 2.0 * size.rows as f32 / size.cols as f32;
            ui.add_space(((ui.available_height() - tallest) / 3.0).max(0.0));
            let room = vec2(ui.available_width(), ui.available_height().min(tallest.max(240.0)));
            ui.allocate_ui(room, |ui| {
                ui.columns(2, |columns| {
                    for (lane, column) in columns.iter_mut().enumerate() {
                        column.push_id(lane, |ui| {
                            self.caption(ui, lane, &desk.setup);
                            self.searches.board(ui, lane, desk);
                        });
                    }
                });
            });
            remedy.into_iter().for_each(|remedy| remedy.apply(&mut desk.setup));
        });
    }

    fn timeline(&self) -> Option<&Timeline> {
        self.searches.race.lanes().first()
    }
}

impl CompareView {
    fn status(&self, setup: &Setup) -> Status {
        let race = &self.searches.race;
        let result = |lane: usize| {
            let solution = race.lanes().get(lane).filter(|lane| race.is_over(lane))?.solution()?;
            Some((name(lane, setup), solution.counters.placements))
        };
        if let Some(crashed) =
            race.lanes().iter().find(|lane| !lane.is_solving() && lane.solution().is_none())
        {
            return Status::of(crashed);
        }
        match [result(0), result(1)] {
            [Some(a), Some(b)] => {
                let proof = self.timeline().and_then(|lane| lane.solution()?.outcome.proof());
                let no_tour = proof.map(|proof| t!("outcome.impossible", reason = proof));
                Status::new(messages::comparison([a, b]), no_tour.unwrap_or_default())
            }
            [Some((name, count)), None] | [None, Some((name, count))] => {
                let placements = messages::counted("count.placements", count);
                Status::new(
                    t!("compare.one_done", name = name, placements = placements),
                    t!("compare.other_searching"),
                )
            }
            [None, None] => Status::new(t!("compare.both_searching"), t!("compare.in_step")),
        }
    }

    fn caption(&self, ui: &mut Ui, lane: usize, setup: &Setup) {
        let replay = self.searches.race.lanes().get(lane).and_then(Timeline::replay);
        let counters = replay.map(|replay| replay.counters()).unwrap_or_default();
        let depth = messages::grouped(replay.map_or(0, |replay| replay.walk().len()));
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            ui.label(RichText::new(name(lane, setup)).font(theme::bold(14.5)));
            ui.weak(messages::counted("count.placements", counters.placements));
            ui.weak(messages::counted("count.backtracks", counters.backtracks));
            ui.weak(t!(
                "compare.depths",
                depth = depth,
                longest = messages::grouped(counters.longest)
            ));
            ui.add_space(6.0);
        });
    }
}

fn name(lane: usize, setup: &Setup) -> String {
    format!("{} ({})", messages::solver_name(setup.searchers[lane]), LETTERS[lane])
}
