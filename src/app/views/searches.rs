//! What the Search and Compare views share: a race that follows the setup, and its boards.

use egui::Ui;
use rust_i18n::t;

use crate::app::board::{BoardView, Note, NoteKind, Scene};
use crate::app::desk::Desk;
use crate::app::keys;
use crate::app::panels::{self, Pace, Status, StatusAction};
use crate::app::setup::Setup;
use crate::draw::{Flash, Heat};
use crate::playback::{Race, Timeline};
use crate::solve::{Outcome, SearchPosition, Step};

/// Up to this many events a second, there is time to read what each one means.
const READABLE_RATE: f64 = 20.0;

/// `N` searches of the same puzzle.
pub struct Searches<const N: usize> {
    asked: Setup,
    refusal: Option<String>,
    pub race: Race,
    pub boards: [BoardView; N],
}

impl<const N: usize> Default for Searches<N> {
    fn default() -> Self {
        let boards = std::array::from_fn(|_| BoardView::default());
        Self { asked: Setup::default(), refusal: None, race: Race::default(), boards }
    }
}

impl<const N: usize> Searches<N> {
    pub fn update(&mut self, ui: &Ui, desk: &Desk) {
        if self.asked != desk.setup {
            self.asked = desk.setup.clone();
            let tasks: Result<Vec<_>, _> =
                (0..N).filter_map(|lane| desk.setup.search(lane).transpose()).collect();
            self.refusal = tasks.as_ref().err().cloned();
            self.race = Race::start(tasks.unwrap_or_default());
            self.boards.iter_mut().for_each(BoardView::begin_run);
        }
        let preferences = &desk.preferences;
        self.race.advance(
            ui.input(|input| input.stable_dt).into(),
            preferences.search_timing,
            preferences.looping,
        );
    }

    pub fn controls(&mut self, ui: &mut Ui, desk: &mut Desk) {
        panels::animation(ui, &mut desk.preferences.search_timing, Pace::Search);
        let can_jump = !self.race.transport().is_finished(self.race.extent());
        if let Some(goal) = panels::jumps(ui, can_jump, &mut desk.preferences.heat_map) {
            self.race.rush_to(goal);
        }
    }

    pub fn transport(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (transport, extent) = (self.race.transport(), self.race.extent());
        let is_playing = transport.is_playing(extent) || self.race.is_rushing();
        let pressed = panels::bottom(ui, |ui| {
            panels::transport(
                ui,
                transport.step(extent),
                extent,
                is_playing,
                &mut desk.preferences.looping,
            )
        });
        let command =
            pressed.or(keys::transport_command(ui, self.boards.iter().any(BoardView::has_focus)));
        if let Some(command) = command {
            self.race.apply(command);
        }
        if command.is_some() || self.race.is_busy() {
            ui.ctx().request_repaint();
        }
    }

    /// The status when there is nothing to play: no start, a refusal, or a known "no".
    pub fn idle_status(&self, desk: &Desk) -> Option<Status> {
        match (self.race.lanes().first(), &self.refusal) {
            (_, Some(sentence)) => Some(Status::refused(sentence)),
            (None, _) => Some(Status::waiting(&desk.impossible_starts)),
            (Some(lane), _) if lane.extent().last == 0 && lane.solution().is_some() => {
                Some(Status::of(lane).with(t!("remedy.search_anyway"), StatusAction::SearchAnyway))
            }
            _ => None,
        }
    }

    /// The newest event of a lane, while events pass slowly enough to be explained.
    pub fn moment<'a>(
        race: &'a Race,
        lane: &'a Timeline,
        desk: &Desk,
    ) -> Option<SearchPosition<'a>> {
        let is_slow = desk.preferences.search_timing.steps_per_second() <= READABLE_RATE;
        let is_readable =
            !race.is_rushing() && (is_slow || !race.transport().is_playing(race.extent()));
        let replay = lane.replay().filter(|_| is_readable && !race.is_over(lane))?;
        let around = [0, 1, 2].map(|later| replay.event((replay.shown() + later).checked_sub(1)?));
        SearchPosition::new(lane.task(), replay.walk(), around)
    }

    pub fn board(&mut self, ui: &mut Ui, index: usize, desk: &mut Desk) {
        let mut scene = Scene::blank(&self.asked, desk);
        let (race, preferences) = (&self.race, &desk.preferences);
        if let Some((lane, replay)) =
            race.lanes().get(index).and_then(|lane| Some((lane, lane.replay()?)))
        {
            let solution = lane.solution().filter(|_| race.is_over(lane));
            // A search ends on its tour, rotated to the start, or on its longest path.
            let walk = solution.and_then(|solution| solution.walk()).unwrap_or(replay.walk());
            let is_retreat = !matches!(replay.event(replay.shown()), Some(Step::Placed(_)));
            let position = Self::moment(race, lane, desk);
            let flash = race.transport().flash(
                lane.extent(),
                preferences.search_timing,
                preferences.reduce_flashing,
            );
            scene = Scene {
                walk: Some(walk),
                revision: 2 * replay.shown() + u64::from(solution.is_some()),
                shown: walk.len(),
                flash: if is_retreat && position.is_some() { Flash::Red } else { flash },
                is_watchable: preferences.search_timing.is_watchable() && solution.is_none(),
                is_toured: solution
                    .is_some_and(|solution| matches!(solution.outcome, Outcome::Found(_))),
                proof: solution.and_then(|solution| solution.outcome.proof()),
                heat: preferences.heat_map.then(|| Heat::new(replay.tries())),
                notes: position.map(|position| notes(&position, walk.len())).unwrap_or_default(),
                ..scene
            };
        }
        if let Some(gesture) = self.boards[index].show(ui, &scene) {
            desk.editor.apply(gesture, &mut desk.setup);
        }
    }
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
