//! Untangle, Straighten, Longest path and Never cross, while the search goes on.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use super::animator::Animator;
use crate::app::panels::{Pressed, Sign, Status};
use crate::app::wake::waker;
use crate::messages::{self, grouped};
use crate::playback::{Improvement, Playable, Timeline, TransportCommand};
use crate::solve::{BestPathTask, Goal, Refusal, Solution};
use crate::state::{BestPath, BoardCommand, Command, State};

/// How often the clock and the chart move on while no better path comes.
const BETWEEN_FRAMES: Duration = Duration::from_millis(50);

/// The board gets each better path at once, so that nothing is lost whatever ends the search. The
/// screen gets them at a pace that can be watched.
pub struct Seeking {
    search: Result<Improvement, Refusal>,
    /// How many of the search's paths have been put on screen.
    paths_shown: usize,
}

impl Seeking {
    pub fn start(
        context: &Context,
        goal: Goal,
        seed: u64,
        state: &State,
        animator: &mut Animator,
    ) -> Self {
        let begun = state.board_document().source().best();
        match begun {
            Some(best) => show_finished(context, best, state, animator),
            None => {
                animator.board.begin_run();
                animator.load(context, None);
            }
        }
        let begun = begun.map(|best| (best.path().clone(), *best.record()));
        let best_task = BestPathTask::new(state.question().clone(), goal);
        let search =
            best_task.map(|best_task| Improvement::start(best_task, seed, begun, &waker(context)));
        Self { search, paths_shown: 0 }
    }

    pub fn update(
        &mut self,
        context: &Context,
        state: &State,
        animator: &mut Animator,
        out: &mut Vec<Command>,
    ) {
        self.receive(state, out);
        let Ok(search) = &mut self.search else { return };
        search.advance(context.input(|input| input.unstable_dt).min(1.0).into());
        if self.paths_shown < search.history().len()
            && let Some((path, record)) = search.shown()
        {
            self.paths_shown = search.history().len();
            let shown = BestPath::measured(search.best_task.clone(), path.clone(), *record);
            show_finished(context, &shown, state, animator);
        }
        match search.ending() {
            None => context.request_repaint_after(BETWEEN_FRAMES),
            Some(_) if search.best().is_some() => out.push(BoardCommand::StopSearch.into()),
            // The status says why there is no path, until that is dismissed.
            Some(_) => {}
        }
    }

    /// Hands the board the best path so far, if it has a worse one.
    pub fn receive(&mut self, state: &State, out: &mut Vec<Command>) {
        let Ok(search) = &mut self.search else { return };
        search.receive();
        let Some((path, record)) = search.best() else { return };
        let kept = state.board_document().source().best();
        if kept.is_none_or(|kept| record.beats(kept.record())) {
            let better = BestPath::measured(search.best_task.clone(), path.clone(), *record);
            out.push(BoardCommand::Improve(Arc::new(better)).into());
        }
    }

    pub fn stop(&mut self) {
        if let Ok(search) = &mut self.search {
            search.stop();
        }
    }

    pub fn search(&self) -> Option<&Improvement> {
        self.search.as_ref().ok()
    }

    /// `None` if the search was cut short.
    pub fn into_ended(self) -> Option<Improvement> {
        self.search.ok().filter(|search| search.ending().is_some())
    }

    pub fn status(&self, state: &State) -> Status {
        let failure = match &self.search {
            Err(refusal) => Status::refused(refusal).dropping_need_of(refusal),
            Ok(search) => match search.ending() {
                Some(Err(crash)) => Status::new(t!("status.crashed"), &crash.0),
                Some(Ok(solution)) if search.best().is_none() => {
                    none_found(search.best_task.goal, solution)
                }
                _ => return progress(search).hushed().offering(t!("status.stop"), Pressed::Stop),
            },
        };
        let give_up = if state.setup().methods.never_cross {
            BoardCommand::NeverCross(false)
        } else {
            BoardCommand::StopSearch
        };
        failure.with(t!("file.dismiss"), give_up)
    }
}

/// Puts a best path on screen, with all its steps made.
pub fn show_finished(context: &Context, best: &BestPath, state: &State, animator: &mut Animator) {
    let task = best.task(state.setup().methods.tour_seed());
    animator.load(context, Some(Timeline::of_known(task, best.solution())));
    animator.player.apply(TransportCommand::End);
}

fn none_found(goal: Goal, solution: &Solution) -> Status {
    let proof = solution.outcome.proof();
    let [headline, detail] = messages::best::none_found(goal, proof);
    let status = Status::new(headline, detail);
    if proof.is_some() { status.signed(Sign::Impossible) } else { status }
}

fn progress(search: &Improvement) -> Status {
    let (Some((_, record)), Some(&(_, first))) = (search.shown(), search.history().first()) else {
        return Status::new(t!("best.beginning"), "");
    };
    let has_gained = record.figure() != first;
    let key = match record.goal {
        Goal::Crossings if has_gained => "best.untangling",
        Goal::Crossings => "best.untangling_begun",
        Goal::Turns if has_gained => "best.straightening",
        Goal::Turns => "best.straightening_begun",
        Goal::Length | Goal::Uncrossed => "best.lengthening",
    };
    let lull = search.lull() as u64;
    // The second line is always there, so that the first holds still.
    let detail = if lull > 0 { t!("best.lull", n = lull) } else { " ".into() };
    Status::new(t!(key, figure = messages::best::figure(record), first = grouped(first)), detail)
}
