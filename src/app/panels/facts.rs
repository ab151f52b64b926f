//! The figures of the tour on screen. Their rows do not depend on the answer, so that the buttons
//! below them hold still.

use egui::Ui;

use crate::app::widgets::{fact, heading};
use crate::messages::{grouped, solver_name};
use crate::playback::{RunStatus, Timeline};
use crate::solve::{Outcome, Solver};
use crate::state::{Role, State};
use crate::tour::{Tour, Verdict};

/// A solver's effort is of interest only to someone who picked that solver. `sought` is the path
/// that a search for the best shows in place of the timeline's.
pub fn facts(ui: &mut Ui, timeline: Option<&Timeline>, sought: Option<&Tour>, state: &State) {
    heading(ui, &t!("facts.title"));
    let (board, chosen) = (state.board(), state.setup().methods.solver(Role::Tour));
    let kind_of = |tour: &Tour| match tour.closes(board.leaper()) {
        _ if tour.len() < board.square_count() => "best.partial",
        true => "facts.closed",
        false => "facts.open",
    };
    let (kind, solver, counters) = match timeline.map(Timeline::status) {
        _ if let Some(path) = sought => (kind_of(path), Solver::Auto, Default::default()),
        Some(RunStatus::Solving(counters)) => ("facts.solving", chosen, *counters),
        Some(RunStatus::Crashed(_)) | None => ("facts.undecided", chosen, Default::default()),
        Some(RunStatus::Done(solution)) => {
            let kind = match &solution.outcome {
                Outcome::Found(tour) => kind_of(tour),
                Outcome::Impossible(_) => "facts.impossible",
                Outcome::Undecided => "facts.undecided",
            };
            (kind, solution.solver(), solution.counters)
        }
    };
    fact(ui, "facts.kind", t!(kind).into());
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
