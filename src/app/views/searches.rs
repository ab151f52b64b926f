//! What the Search and Compare views share: a race that follows the setup, and its boards.

use std::sync::Arc;

use egui::Ui;

use crate::app::board::{BoardView, Handling};
use crate::app::panels::{self, Animation, Pace, Status};
use crate::app::wake::waker;
use crate::app::widgets::{Usable, require};
use crate::draw::{Pose, Scene};
use crate::files::{Framing, Picture, SavedPuzzle, SavedSearch, admits_frames};
use crate::jobs::Job;
use crate::playback::{
    Jump, Playable, Race, SearchFilm, Showing, Timeline, is_readable, side_caption,
};
use crate::solve::{ImpossibleStarts, Task};
use crate::state::{BoardCommand, Command, LessonCommand, NoTask, Request, Role, State};

/// The role of each board.
pub const ROLES: [Role; 2] = [Role::Search, Role::Rival];

/// How long the GIF of a search takes that would be too long at its own speed.
const HURRIED_GIF_SECONDS: f64 = 20.0;

/// While a lesson plays, its event is stored this often.
const SECONDS_BETWEEN_NOTES: f64 = 2.0;

#[derive(PartialEq)]
struct RaceKey {
    /// The list is empty until a start is picked.
    tasks: Result<Vec<Task>, NoTask>,
    round: u64,
}

/// `N` searches of the same puzzle.
pub struct Searches<const N: usize> {
    job: Job<RaceKey, Race>,
    boards: [BoardView; N],
    animation: Animation,
    /// When the lesson was last told of the event.
    noted_at: f64,
}

impl<const N: usize> Default for Searches<N> {
    fn default() -> Self {
        let boards = std::array::from_fn(|_| BoardView::default());
        Self { job: Job::default(), boards, animation: Animation::default(), noted_at: 0.0 }
    }
}

impl<const N: usize> Searches<N> {
    pub fn race(&self) -> &Race {
        &self.job.run
    }

    pub fn update(&mut self, ui: &Ui, state: &State, out: &mut Vec<Command>) {
        let tasks =
            ROLES[..N].iter().filter_map(|&role| state.setup().task(role).transpose()).collect();
        self.job.follow(RaceKey { tasks, round: state.board_document().round() }, |key, _| {
            self.boards.iter_mut().for_each(BoardView::begin_run);
            let mut race = Race::start(key.tasks.clone().unwrap_or_default(), &waker(ui.ctx()));
            if let Some(event) = state.event_to_resume_at() {
                race.rush_to(Jump::Event(event));
            } else if state.lesson().is_some_and(|lesson| lesson.begins_paused) {
                race.rush_to(Jump::Record);
            }
            race
        });
        let seconds = ui.input(|input| input.stable_dt).into();
        self.job.run.advance(seconds, state.timing(), state.preferences().looping);
        if state.is_giving_lesson() {
            self.note_event(ui.ctx().time(), state, out);
        }
    }

    /// Tells the lesson where its search stands, so that a restart comes back there.
    fn note_event(&mut self, now: f64, state: &State, out: &mut Vec<Command>) {
        let event = self.race().step();
        let is_due = self.is_paused() || now - self.noted_at >= SECONDS_BETWEEN_NOTES;
        let is_news = event > 0 && state.event_to_resume_at() != Some(event);
        if is_due && is_news && !self.race().is_rushing() {
            self.noted_at = now;
            out.push(Command::Lesson(LessonCommand::NoteEvent(Some(event))));
        }
    }

    /// Save writes the search and its event, and not the tour that it ends with.
    pub fn file_request(&self, request: Request, state: &State) -> Request {
        let Request::Save = request else { return request };
        let setup = state.setup();
        let rival = if N > 1 { Some(setup.method(Role::Rival)) } else { None };
        Request::SaveSearch(Box::new(SavedPuzzle {
            question: setup.question.clone(),
            method: setup.method(Role::Search),
            search: Some(SavedSearch { event: self.race().step(), rival }),
        }))
    }

    pub fn timing(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        self.animation.show(ui, state, Pace::Search, out);
    }

    pub fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        if let Some(goal) = panels::jumps(ui, &self.can_jump(), state, out) {
            self.job.run.rush_to(goal);
        }
    }

    fn can_jump(&self) -> Usable {
        require(!self.race().lanes().is_empty(), "why_not.nothing_to_play")?;
        require(!self.race().is_finished(), "why_not.search_is_over")
    }

    pub fn transport(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let has_focus = self.boards.iter().any(BoardView::has_focus);
        let can_jump = self.can_jump();
        let race = &mut self.job.run;
        let mut goal = None;
        panels::transport_with(ui, race, has_focus, state, out, |ui| {
            if state.is_presenting() {
                goal = panels::jump_buttons(ui, &can_jump);
            }
        });
        if can_jump.is_ok() {
            goal = goal.or(panels::jump_by_key(ui));
        }
        if let Some(goal) = goal {
            race.rush_to(goal);
            ui.ctx().request_repaint();
        }
    }

    pub fn flashing_side(&self) -> f64 {
        self.boards.iter().map(|board| board.camera.pitch()).fold(0.0, f64::max)
    }

    /// The status when there is nothing to play: no start, a refusal, or a known "no".
    pub fn idle_status(&self, impossible: &ImpossibleStarts) -> Option<Status> {
        match (self.race().lanes().first(), self.job.key().map(|key| &key.tasks)) {
            (_, Some(Err(why))) => Some(Status::of_no_task(why)),
            (None, _) => Some(Status::waiting(impossible)),
            (Some(lane), _) if lane.extent().last == 0 && lane.solution().is_some() => Some(
                Status::of(lane, impossible)
                    .with(t!("action.search_anyway"), BoardCommand::SearchAnyway(true)),
            ),
            _ => None,
        }
    }

    /// Whether events pass slowly enough to be explained.
    pub fn is_explained(&self, state: &State) -> bool {
        self.is_paused() || (is_readable(state.timing()) && !self.race().is_rushing())
    }

    pub fn is_paused(&self) -> bool {
        !self.race().is_playing()
    }

    pub fn pose(&self, index: usize, state: &State) -> Pose {
        let extent = self.race().lanes().get(index).map(Timeline::extent).unwrap_or_default();
        self.race().transport().pose(extent, state.timing(), state.preferences().reduce_flashing)
    }

    pub fn board(
        &mut self,
        ui: &mut Ui,
        index: usize,
        blank: Scene,
        state: &State,
    ) -> Option<Command> {
        let is_under_way =
            self.race().lanes().get(index).is_some_and(|lane| !self.race().is_over(lane));
        let handling = Handling::watching(is_under_way && state.timing().is_watchable());
        let scene = self.scene(index, blank, state);
        self.boards[index].show(ui, &scene, handling, state)?.command(state)
    }

    /// Its GIF runs to the event on screen; or, while a search of known length plays, to its end.
    pub fn picture(&self, blank: Scene, state: &State) -> Picture {
        let race = self.race();
        let preferences = state.preferences();
        let mut scenes = Vec::new();
        for index in 0..N {
            let mut scene = self.scene(index, blank.clone(), state);
            scene.caption = side_caption(race.lanes(), index);
            if let [lane] = race.lanes() {
                scene.recursion = lane.recursion(Some(Pose::default()));
            }
            scenes.push(scene);
        }
        let transport = race.transport();
        let extent = race.extent();
        if extent.last == 0 {
            return Picture::still(scenes);
        }

        let events = if extent.is_final && transport.is_playing(extent) {
            extent.last
        } else {
            transport.step(extent)
        };
        let fits = admits_frames(events, state.timing()).is_ok();
        let timing =
            if fits { state.timing() } else { state.timing().fitted(events, HURRIED_GIF_SECONDS) };
        let tasks = race.lanes().iter().map(|lane| lane.task().clone()).collect();
        let heat_map = preferences.heat_map;
        let reduce_flashing = preferences.reduce_flashing;
        let film = SearchFilm { tasks, events, blank, is_explained: is_readable(timing), heat_map };
        Picture {
            scenes,
            film: Arc::new(film),
            timing,
            reduce_flashing,
            framing: Framing::default(),
        }
    }

    fn scene(&self, index: usize, blank: Scene, state: &State) -> Scene {
        let race = self.race();
        let preferences = state.preferences();
        let Some(lane) = race.lanes().get(index) else { return blank };
        let showing = Showing {
            pose: self.pose(index, state),
            is_over: race.is_over(lane),
            is_explained: self.is_explained(state),
            heat_map: preferences.heat_map,
        };
        lane.search_scene(blank, showing)
    }
}
