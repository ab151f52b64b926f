//! Works out in the background where no tour starts, and what would help.

use egui::Context;

use super::wake::waker;
use crate::board::{Conditions, Question};
use crate::jobs::{Job, RemedySearch, StartSearch};
use crate::playback::Timeline;
use crate::solve::ImpossibleStarts;
use crate::state::State;

#[derive(Default)]
pub struct Obstacles {
    starts: Job<Conditions, StartSearch>,
    remedy: Job<Option<Question>, RemedySearch>,
}

impl Obstacles {
    /// `timeline` is the run on screen.
    pub fn update(&mut self, context: &Context, state: &State, timeline: Option<&Timeline>) {
        self.starts.follow(state.conditions().clone(), |conditions, _| {
            StartSearch::start(conditions, &waker(context))
        });
        self.starts.run.receive();
        self.remedy.follow(self.without_tour(state, timeline), |question, _| {
            question
                .clone()
                .map(|question| RemedySearch::start(question, &waker(context)))
                .unwrap_or_default()
        });
        self.remedy.run.receive();
        self.starts.run.impossible.remedy = self.remedy.run.remedy;
    }

    pub fn impossible(&self) -> &ImpossibleStarts {
        &self.starts.run.impossible
    }

    /// The widest question on screen that is known to have no tour.
    fn without_tour(&self, state: &State, timeline: Option<&Timeline>) -> Option<Question> {
        let conditions = state.conditions();
        let known = self.impossible();
        // An opened path that cannot be finished says nothing about its puzzle.
        let is_opened = state.board_document().source().opened().is_some();
        let is_about_board = |run: &&Timeline| run.task().puzzle().conditions == *conditions;
        let proof = if is_opened {
            None
        } else {
            timeline.filter(is_about_board).and_then(Timeline::proof)
        };
        if known.is_every_start() || proof.is_some_and(|proof| proof.holds_for_every_start()) {
            return Some(conditions.clone().into());
        }
        let start = state.start()?;
        let has_no_tour = proof.is_some() || known.contains(start);
        has_no_tour.then(|| Question::from_start(conditions, start))
    }
}
