//! The figures of the tour on screen.

use egui::{RichText, Ui};

use crate::app::widgets::{heading, pair};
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
    let method = timeline.task().method();
    let (kind, solver, counters) = match timeline.status() {
        RunStatus::Solving(counters) => ("facts.solving", method.solver, *counters),
        RunStatus::Crashed(_) => ("facts.undecided", method.solver, Default::default()),
        RunStatus::Done(solution) => {
            let kind = match &solution.outcome {
                Outcome::Found(tour) if tour.closes(timeline.task().puzzle().board().leaper()) => {
                    "facts.closed"
                }
                Outcome::Found(_) => "facts.open",
                Outcome::Impossible(_) => "facts.impossible",
                Outcome::Undecided => "facts.undecided",
            };
            (kind, solution.solver(), solution.counters)
        }
    };
    let mut fact = |name, value: String| pair(ui, RichText::new(t!(name)).weak(), value);
    fact("facts.kind", t!(kind).into());
    fact("solver.title", solver_name(solver));
    if method.seed != 0 && solver.uses_seed() {
        fact("facts.seed", method.seed.to_string());
    }
    if !solver.searches() {
        fact("facts.squares", grouped(timeline.task().puzzle().board().square_count()));
    } else {
        fact("facts.placements", grouped(counters.placements));
        fact("facts.backtracks", grouped(counters.backtracks));
    }
}

/// Of a tour from elsewhere, whose solver is not known.
pub fn imported_facts(ui: &mut Ui, verdict: &Verdict) {
    heading(ui, &t!("facts.title"));
    for (name, count) in [
        ("facts.squares", verdict.puzzle.board().square_count()),
        ("facts.legal_steps", verdict.legal_steps),
    ] {
        pair(ui, RichText::new(t!(name)).weak(), grouped(count));
    }
}
