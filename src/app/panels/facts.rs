//! The figures of the tour on screen. Their rows do not depend on the answer, so that the buttons
//! below them hold still.

use egui::Ui;

use crate::app::widgets::{fact, heading};
use crate::messages::{grouped, solver_name};
use crate::playback::{RunStatus, Timeline};
use crate::solve::{Counters, Solver};
use crate::state::{Role, State};
use crate::tour::Verdict;

/// A solver's effort is of interest only to someone who picked that solver.
pub fn facts(ui: &mut Ui, timeline: Option<&Timeline>, state: &State) {
    heading(ui, &t!("facts.title"));
    let board = state.board();
    let chosen = state.setup().methods.solver(Role::Tour);
    let kind = match timeline.and_then(Timeline::walk) {
        None => "–".into(),
        Some(_) if timeline.is_some_and(Timeline::is_solving) => "–".into(),
        Some(path) if path.len() < board.square_count() => t!("best.partial"),
        Some(tour) if tour.closes(board.leaper()) => t!("facts.closed"),
        Some(_) => t!("facts.open"),
    };
    let (solver, counters) = match timeline.map(Timeline::status) {
        Some(RunStatus::Solving(counters)) => (chosen, *counters),
        Some(RunStatus::Done(solution)) => (solution.solver(), solution.counters),
        Some(RunStatus::Crashed(_)) | None => (chosen, Counters::default()),
    };
    fact(ui, "facts.kind", kind.into());
    fact(ui, "solver.title", solver_name(solver));
    if chosen != Solver::Auto && chosen.searches() {
        fact(ui, "facts.placements", grouped(counters.placements));
        fact(ui, "facts.backtracks", grouped(counters.backtracks));
    } else {
        fact(ui, "facts.squares", grouped(board.square_count()));
    }
}

/// Shows the facts of a tour from elsewhere, whose solver is not known.
pub fn imported_facts(ui: &mut Ui, verdict: &Verdict) {
    heading(ui, &t!("facts.title"));
    fact(ui, "facts.squares", grouped(verdict.puzzle.board().square_count()));
    fact(ui, "facts.legal_steps", grouped(verdict.legal_steps));
}
