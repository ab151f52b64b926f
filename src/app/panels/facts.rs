//! The figures of the tour on screen.

use egui::Ui;

use crate::app::widgets::{fact, heading};
use crate::messages::{grouped, solver_name};
use crate::playback::{RunStatus, Timeline};
use crate::solve::Outcome;
use crate::tour::Verdict;

pub fn facts(ui: &mut Ui, timeline: Option<&Timeline>) {
    heading(ui, &t!("facts.title"));
    let Some(timeline) = timeline else {
        ui.weak(t!("facts.empty"));
        return;
    };
    let (method, board) = (timeline.task().method(), timeline.task().puzzle().board());
    let (kind, solver, counters) = match timeline.status() {
        RunStatus::Solving(counters) => ("facts.solving", method.solver, *counters),
        RunStatus::Crashed(_) => ("facts.undecided", method.solver, Default::default()),
        RunStatus::Done(solution) => {
            let kind = match &solution.outcome {
                Outcome::Found(tour) if tour.closes(board.leaper()) => "facts.closed",
                Outcome::Found(_) => "facts.open",
                Outcome::Impossible(_) => "facts.impossible",
                Outcome::Undecided => "facts.undecided",
            };
            (kind, solution.solver(), solution.counters)
        }
    };
    fact(ui, "facts.kind", t!(kind).into());
    fact(ui, "solver.title", solver_name(solver));
    if method.seed != 0 && solver.uses_seed() {
        fact(ui, "facts.seed", method.seed.to_string());
    }
    if !solver.searches() {
        fact(ui, "facts.squares", grouped(board.square_count()));
    } else {
        fact(ui, "facts.placements", grouped(counters.placements));
        fact(ui, "facts.backtracks", grouped(counters.backtracks));
    }
}

/// Shows the facts of a tour from elsewhere, whose solver is not known.
pub fn imported_facts(ui: &mut Ui, verdict: &Verdict) {
    heading(ui, &t!("facts.title"));
    fact(ui, "facts.squares", grouped(verdict.puzzle.board().square_count()));
    fact(ui, "facts.legal_steps", grouped(verdict.legal_steps));
}
