//! What puts a path on screen: the plain job's solver, or something that stands in for it.

use std::sync::Arc;

use egui::Context;

use super::animator::Animator;
use super::drawing::DrawingAnswer;
use super::opened;
use super::seeking::Seeking;
use super::sought::Sought;
use crate::board::{Question, Square};
use crate::playback::{Playable, Timeline, TransportCommand};
use crate::solve::{Goal, Method, Solution};
use crate::state::{BestPath, Command, ImportedTour, Review, Role, State, TourSource};
use crate::tour::Path;

#[derive(Default)]
pub enum Source {
    #[default]
    Solver,
    /// A board is being drawn, and is answered stroke by stroke.
    Drawing(Box<DrawingAnswer>),
    Opened,
    /// The tour came with its board, from a text or a picture.
    Written,
    Seeking(Box<Seeking>),
    Sought(Box<Sought>),
}

/// All that a source depends on. When it changes, the source begins anew.
#[derive(PartialEq)]
pub enum SourceKey {
    Solver,
    Drawing(Question, Method),
    Opened { tour: Arc<ImportedTour>, is_finishing: bool, round: u64 },
    Written { tour: Arc<[Square]>, round: u64 },
    Seeking { question: Question, goal: Goal, seed: u64, round: u64 },
    Sought(Arc<BestPath>),
}

impl SourceKey {
    pub fn of(state: &State) -> Self {
        let board = state.board_document();
        let question = state.question().clone();
        let round = board.round();
        let is_drawing = state.tool().is_some();
        if !is_drawing && let Some(search) = board.search() {
            let seed = state.setup().methods.tour_seed().wrapping_add(search.number);
            return Self::Seeking { question, goal: search.goal, seed, round };
        }
        match board.source() {
            TourSource::Opened(opened) => {
                let is_finishing = opened.review == Review::Finishing;
                Self::Opened { tour: Arc::clone(&opened.tour), is_finishing, round }
            }
            TourSource::Written(tour) => Self::Written { tour: Arc::clone(tour), round },
            TourSource::Sought { best, .. } => Self::Sought(Arc::clone(best)),
            _ if is_drawing => Self::Drawing(question, state.setup().method(Role::Tour)),
            _ => Self::Solver,
        }
    }
}

impl Source {
    /// `old` is the source that it follows.
    pub fn start(
        context: &Context,
        key: &SourceKey,
        old: Self,
        state: &State,
        animator: &mut Animator,
    ) -> Self {
        match key {
            SourceKey::Solver => Self::Solver,
            SourceKey::Drawing(..) => {
                let old = if let Self::Drawing(old) = old { Some(*old) } else { None };
                Self::Drawing(Box::new(DrawingAnswer::start(context, state, old, animator)))
            }
            SourceKey::Opened { tour, is_finishing, .. } => {
                opened::start(context, tour, *is_finishing, animator);
                Self::Opened
            }
            SourceKey::Written { tour, .. } => {
                begin_writing(context, tour, state, animator);
                Self::Written
            }
            SourceKey::Seeking { goal, seed, .. } => {
                Self::Seeking(Box::new(Seeking::start(context, *goal, *seed, state, animator)))
            }
            SourceKey::Sought(best) => {
                let search = if let Self::Seeking(old) = old { old.into_ended() } else { None };
                Self::Sought(Box::new(Sought::start(context, best, search, state, animator)))
            }
        }
    }

    /// Returns whether the animator's solver has just ended.
    pub fn update(
        &mut self,
        context: &Context,
        state: &State,
        animator: &mut Animator,
        out: &mut Vec<Command>,
    ) -> bool {
        match self {
            Self::Solver => animator.follow_start(context, state),
            Self::Drawing(drawing) => drawing.update(context, animator),
            Self::Opened | Self::Written => {}
            Self::Seeking(seeking) => seeking.update(context, state, animator, out),
            Self::Sought(sought) => sought.update(state, animator, out),
        }
        let has_ended = animator.advance(context, state);
        if has_ended {
            animator.player.apply(first_position(state, animator));
        }
        if state.tool().is_some() {
            animator.player.apply(TransportCommand::End);
        }
        has_ended
    }
}

fn begin_writing(context: &Context, tour: &[Square], state: &State, animator: &mut Animator) {
    let path = Path::from_squares(state.conditions().board.size(), tour.iter().copied());
    let task = state.setup().task(Role::Tour).ok().flatten();
    let timeline = task.map(|task| Timeline::of_known(task, Solution::of_path(path.into(), true)));
    animator.board.begin_run();
    animator.load(context, timeline);
    animator.player.apply(TransportCommand::Start);
}

/// Where an answer that has just come begins to play.
fn first_position(state: &State, animator: &Animator) -> TransportCommand {
    let source = state.board_document().source();
    let has_tour = animator.timeline().is_some_and(|timeline| timeline.tour().is_some());
    match source.opened() {
        Some(opened) => TransportCommand::Seek(opened.tour.verdict.legal_steps),
        None if has_tour && !source.is_poster() => TransportCommand::Start,
        // A poster or a longest path is a result to look at, and not a tour to wait for.
        None => TransportCommand::End,
    }
}
