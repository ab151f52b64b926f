//! Has the worker find out how many answers the puzzle in hand has.

use std::time::Duration;

use egui::Ui;

use crate::app::panels::{Sign, Status};
use crate::app::wake::waker;
use crate::board::{Conditions, Size};
use crate::jobs::{Job, Pending};
use crate::messages;
use crate::solve::Unanswered;
use crate::solve::puzzles::{Answers, appraise, as_wazir_puzzle};

/// After this long, a puzzle is too open to be decided.
const TIME_TO_APPRAISE: Duration = Duration::from_secs(20);

/// It does nothing until a number is given.
#[derive(Default)]
pub struct Appraisal(Job<Conditions, Option<Pending<Result<Appraised, Unanswered>>>>);

struct Appraised {
    answers: Answers,
    /// The same puzzle for the wazir, if that may have an answer where this has none.
    for_wazir: Option<Conditions>,
}

impl Appraisal {
    pub fn update(&mut self, ui: &Ui, conditions: &Conditions) {
        self.0.follow(conditions.clone(), |conditions, _| {
            if conditions.givens.is_empty() {
                return None;
            }
            let question = conditions.clone().into();
            Some(Pending::start(&waker(ui.ctx()), move |limits| {
                let answers = appraise(&question, &limits.for_time(Some(TIME_TO_APPRAISE)))?;
                let for_wazir = match answers {
                    Answers::None(_) => as_wazir_puzzle(&question, limits),
                    _ => None,
                };
                Ok(Appraised { answers, for_wazir })
            }))
        });
        if let Some(pending) = &mut self.0.run {
            pending.receive();
        }
    }

    /// `None` until the puzzle is decided.
    pub fn answers(&self) -> Option<&Answers> {
        Some(&self.finding()?.answers)
    }

    pub fn for_wazir(&self) -> Option<&Conditions> {
        self.finding()?.for_wazir.as_ref()
    }

    fn finding(&self) -> Option<&Appraised> {
        self.0.run.as_ref()?.result()?.as_ref().ok()
    }

    pub fn status(&self, size: Size) -> Status {
        let Some(pending) = &self.0.run else {
            return Status::new(t!("puzzle.typing"), t!("puzzle.typing_detail"));
        };
        match (pending.result(), pending.crash()) {
            (Some(Ok(Appraised { answers: found, .. })), _) => {
                let [headline, detail] = messages::answers(found, size);
                let status = Status::new(headline, detail);
                match found {
                    Answers::None(_) => status.signed(Sign::Impossible),
                    Answers::One(..) => status.signed(Sign::Valid),
                    Answers::Several(_) => status,
                }
            }
            (Some(Err(_)), _) => Status::new(t!("status.undecided"), t!("puzzle.too_open")),
            (None, Some(crash)) => Status::new(t!("status.crashed"), &crash.0),
            (None, None) => Status::new(t!("puzzle.appraising"), "").hushed(),
        }
    }
}
