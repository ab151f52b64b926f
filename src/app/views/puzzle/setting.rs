//! Has the worker set the puzzle that is asked for.

use egui::Ui;

use crate::app::cards::is_within;
use crate::app::panels::{Sign, Status};
use crate::app::wake::waker;
use crate::board::Conditions;
use crate::jobs::{Job, Pending};
use crate::messages;
use crate::solve::puzzles::{Grade, NewPuzzle, NotSet, Setter};
use crate::state::{
    Attempt, Command, Origin, PuzzleCommand, PuzzlePreferences, PuzzleRequest, State,
};

/// PuzzleSetting that ends sooner goes unmentioned.
const QUIET_SECONDS: f64 = 0.3;

#[derive(Default)]
pub struct PuzzleSetting {
    job: Job<Option<PuzzleRequest>, Option<Pending<Result<NewPuzzle, NotSet>>>>,
    since: f64,
}

pub fn any_puzzle(conditions: Conditions, grade: Grade) -> Command {
    let request = PuzzleRequest { conditions, grade, seed: fastrand::u64(..), date: None };
    Command::Puzzle(PuzzleCommand::Request(Some(request)))
}

pub fn preferred_puzzle(state: &State, chosen: PuzzlePreferences) -> Command {
    any_puzzle(state.puzzle_board(chosen.side), chosen.grade)
}

impl PuzzleSetting {
    pub fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        if state.attempt().is_none() && state.puzzle_document().request().is_none() {
            out.push(preferred_puzzle(state, PuzzlePreferences::default()));
        }
        self.job.follow(state.puzzle_document().request().cloned(), |request, _| {
            let PuzzleRequest { conditions, grade, seed, .. } = request.clone()?;
            self.since = ui.ctx().time();
            Some(Pending::start(&waker(ui.ctx()), move |limits| {
                Setter::new(&conditions.into(), grade, limits)?.set(seed, limits)
            }))
        });
        let Some((setting, request)) = self.job.run.as_mut().zip(state.puzzle_document().request())
        else {
            return;
        };
        setting.receive();
        if let Some(Ok(new)) = setting.result() {
            let mut attempt = Attempt::new(new.conditions.clone().into());
            attempt.origin = Origin::Set { grade: new.grade, date: request.date.clone() };
            out.push(Command::Puzzle(PuzzleCommand::Begin(Box::new(attempt))));
        }
    }

    /// `None` while there is nothing to say.
    pub fn status(&self, ui: &Ui) -> Option<Status> {
        let setting = self.job.run.as_ref()?;
        let give_up = Command::Puzzle(PuzzleCommand::Request(None));
        let why = match (setting.result(), setting.crash()) {
            (Some(Err(why)), _) => messages::not_set(why),
            (_, Some(crash)) => crash.0.clone(),
            _ if is_within(ui.ctx(), self.since, QUIET_SECONDS) => return None,
            _ => {
                return Some(
                    Status::new(t!("puzzle.setting"), "").with(t!("status.stop"), give_up),
                );
            }
        };
        let status = Status::new(t!("puzzle.not_set"), why).signed(Sign::Impossible);
        Some(status.with(t!("file.dismiss"), give_up))
    }
}
