//! What the Search and Compare views share: a race that follows the setup, and its boards.

use egui::Ui;
use rust_i18n::t;

use crate::app::board::{BoardView, Note, NoteKind, Scene};
use crate::app::keys;
use crate::app::panels::{self, Pace, Status};
use crate::app::wake::waker;
use crate::draw::{Flash, Heat};
use crate::playback::{ImpossibleStarts, Job, Race, Timeline};
use crate::solve::{Outcome, SearchPosition, Step, Task};
use crate::state::{Command, NoTask, Role, State};

/// The role of each board.
pub const ROLES: [Role; 2] = [Role::Search, Role::Rival];

/// Up to this many events a second, there is time to read what each one means.
const READABLE_RATE: f64 = 20.0;

#[derive(PartialEq)]
struct Question {
    /// Empty until a start is picked.
    tasks: Result<Vec<Task>, NoTask>,
    round: u64,
}

/// `N` searches of the same puzzle.
pub struct Searches<const N: usize> {
    job: Job<Question, Race>,
    boards: [BoardView; N],
}

impl<const N: usize> Default for Searches<N> {
    fn default() -> Self {
        Self { job: Job::default(), boards: std::array::from_fn(|_| BoardView::default()) }
    }
}

impl<const N: usize> Searches<N> {
    pub fn race(&self) -> &Race {
        &self.job.run
    }

    pub fn update(&mut self, ui: &Ui, state: &State) {
        let tasks =
            ROLES[..N].iter().filter_map(|&role| state.setup().task(role).transpose()).collect();
        self.job.follow(Question { tasks, round: state.round() }, |question, _| {
            self.boards.iter_mut().for_each(BoardView::begin_run);
            Race::start(question.tasks.clone().unwrap_or_default(), &waker(ui.ctx()))
        });
        let seconds = ui.input(|input| input.stable_dt).into();
        self.job.run.advance(seconds, state.timing(), state.preferences().looping);
    }

    pub fn controls(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        panels::search_anyway(ui, state.setup(), out);
        panels::animation(ui, state, Pace::Search, out);
        let race = &mut self.job.run;
        if let Some(goal) =
            panels::jumps(ui, !race.transport().is_finished(race.extent()), state, out)
        {
            race.rush_to(goal);
        }
    }

    pub fn transport(&mut self, ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
        let race = &mut self.job.run;
        let (transport, extent) = (race.transport(), race.extent());
        let is_playing = transport.is_playing(extent) || race.is_rushing();
        let pressed = panels::bottom(ui, |ui| {
            panels::transport(ui, transport.step(extent), extent, is_playing, state, out)
        });
        let command =
            pressed.or(keys::transport_command(ui, self.boards.iter().any(BoardView::has_focus)));
        if let Some(command) = command {
            race.apply(command);
        }
        if command.is_some() || race.is_busy() {
            ui.ctx().request_repaint();
        }
    }

    /// The status when there is nothing to play: no start, a refusal, or a known "no".
    pub fn idle_status(&self, impossible: &ImpossibleStarts) -> Option<Status> {
        match (self.race().lanes().first(), self.job.key().map(|question| &question.tasks)) {
            (_, Some(Err(why))) => Some(Status::refused(why)),
            (None, _) => Some(Status::waiting(impossible)),
            (Some(lane), _) if lane.extent().last == 0 && lane.solution().is_some() => {
                Some(Status::of(lane).with(t!("action.search_anyway"), Command::SearchAnyway(true)))
            }
            _ => None,
        }
    }

    pub fn board(
        &mut self,
        ui: &mut Ui,
        index: usize,
        state: &State,
        impossible: &ImpossibleStarts,
    ) -> Option<Command> {
        let mut scene = Scene::blank(state, impossible);
        let (race, preferences, timing) = (&self.job.run, state.preferences(), state.timing());
        if let Some((lane, replay)) =
            race.lanes().get(index).and_then(|lane| Some((lane, lane.replay()?)))
        {
            let solution = lane.solution().filter(|_| race.is_over(lane));
            // A search ends on its tour, rotated to the start, or on its longest path.
            let walk = solution.and_then(|solution| solution.walk()).unwrap_or(replay.walk());
            let is_retreat = !matches!(replay.event(replay.shown()), Some(Step::Placed(_)));
            let position = position(race, lane, state);
            let flash = race.transport().flash(lane.extent(), timing, preferences.reduce_flashing);
            scene = Scene {
                walk: Some(walk),
                revision: if solution.is_some() { u64::MAX } else { replay.shown() },
                shown: walk.len(),
                flash: if is_retreat && position.is_some() { Flash::Red } else { flash },
                is_watchable: timing.is_watchable() && solution.is_none(),
                is_toured: solution
                    .is_some_and(|solution| matches!(solution.outcome, Outcome::Found(_))),
                proof: solution.and_then(|solution| solution.outcome.proof()),
                heat: preferences.heat_map.then(|| Heat::new(replay.tries())),
                notes: position.map(|position| notes(&position, walk.len())).unwrap_or_default(),
                ..scene
            };
        }
        self.boards[index].show(ui, &scene).map(|gesture| gesture.command(state))
    }
}

/// The newest event of a lane, while events pass slowly enough to be explained.
pub fn position<'a>(
    race: &'a Race,
    lane: &'a Timeline,
    state: &State,
) -> Option<SearchPosition<'a>> {
    let is_slow = state.timing().steps_per_second() <= READABLE_RATE;
    let is_readable =
        !race.is_rushing() && (is_slow || !race.transport().is_playing(race.extent()));
    let replay = lane.replay().filter(|_| is_readable && !race.is_over(lane))?;
    let around = [0, 1, 2].map(|later| replay.event((replay.shown() + later).checked_sub(1)?));
    SearchPosition::new(lane.task(), replay.walk(), around)
}

fn notes(position: &SearchPosition<'_>, depth: u64) -> Vec<Note> {
    let stranded =
        position.stranded().into_iter().map(|square| Note { square, kind: NoteKind::Stranded });
    let candidates = position.candidates().into_iter().map(|candidate| Note {
        square: candidate.square,
        kind: NoteKind::Candidate {
            figure: Some(candidate.figure),
            is_chosen: candidate.is_chosen,
        },
    });
    let is_vacated = !matches!(position.step, Step::Placed(_));
    let vacated = is_vacated
        .then(|| Note { square: position.step.square(), kind: NoteKind::Vacated(depth + 1) });
    let others = stranded
        .chain(candidates)
        .filter(|note| !is_vacated || note.square != position.step.square());
    others.chain(vacated).collect()
}
