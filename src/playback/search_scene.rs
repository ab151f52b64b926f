//! What a search looks like at one of its events, in the window and in a GIF.

use std::task::Waker;

use super::slide::{frame_caption, side_caption};
use super::{Replay, SearchPosition, Timeline};
use crate::draw::{Heat, Hop, Note, NoteKind, Pose, Scene, Timing, Towards};
use crate::files::{Film, FrameSource};
use crate::solve::{Outcome, Step, Task};

/// Up to this many events a second, there is time to read what each one means.
const READABLE_RATE: f64 = 20.0;

/// How a search's board is shown.
#[derive(Clone, Copy)]
pub struct Showing {
    pub pose: Pose,
    /// Whether the search has been played to its end.
    pub is_over: bool,
    pub is_explained: bool,
    pub heat_map: bool,
}

pub fn is_readable(timing: Timing) -> bool {
    timing.steps_per_second() <= READABLE_RATE
}

impl Timeline {
    /// Where a search stands after the event on the board.
    pub fn position(&self) -> Option<SearchPosition<'_>> {
        let replay = self.replay()?;
        let step = replay.event(replay.shown())?;
        let next = replay.event(replay.shown() + 1);
        SearchPosition::new(self.task(), replay.walk(), replay.failures(), step, next)
    }

    pub fn search_scene(&self, blank: Scene, showing: Showing) -> Scene {
        let Some(replay) = self.replay() else { return blank };
        let solution = if showing.is_over { self.solution() } else { None };
        // A search ends on its tour, rotated to the start, or on its longest path.
        let walk = solution.and_then(|solution| solution.walk()).unwrap_or(replay.walk());
        let position =
            if showing.is_explained && !showing.is_over { self.position() } else { None };
        let is_retreat = position.as_ref().is_some_and(|position| position.vacated().is_some());
        let own_notes = position.map(|position| notes(&position)).unwrap_or_default();
        let pose = if showing.is_over { Pose::default() } else { showing.pose };
        Scene {
            walk: Some(walk.clone()),
            revision: if solution.is_some() { u64::MAX } else { replay.shown() },
            shown: walk.len(),
            flash: if is_retreat { None } else { pose.flash },
            hop: pose.hop.and_then(|(towards, away)| hop(replay, towards, away)),
            is_tour: solution.is_some_and(|solution| matches!(solution.outcome, Outcome::Found(_))),
            proof: solution.and_then(|solution| solution.outcome.proof().cloned()),
            heat: showing.heat_map.then(|| Heat::new(replay.tries())),
            notes: [own_notes.as_slice(), &blank.notes].concat(),
            ..blank
        }
    }
}

/// The other end is where the knight stands after the next event, or stood before this one.
fn hop(replay: &Replay, towards: Towards, away: f32) -> Option<Hop> {
    let walk = replay.walk();
    if walk.is_empty() {
        return None;
    }
    let event = match towards {
        Towards::Next => replay.event(replay.shown() + 1)?,
        Towards::Previous => replay.event(replay.shown())?,
    };
    let goes_deeper = matches!(event, Step::Placed(_)) == (towards == Towards::Next);
    let other = if goes_deeper { event.square() } else { walk.square_at(walk.len() - 1)? };
    Some(Hop { other, away })
}

fn notes(position: &SearchPosition<'_>) -> Vec<Note> {
    let stranded =
        position.stranded().into_iter().map(|square| Note { square, kind: NoteKind::Stranded });
    let candidates = position.candidates().into_iter().map(|candidate| Note {
        square: candidate.square,
        kind: NoteKind::Candidate {
            figure: Some(candidate.figure),
            is_chosen: candidate.is_chosen,
        },
    });
    let others = stranded.chain(candidates).filter(|note| Some(note.square) != position.vacated());
    let vacated =
        position.vacated().map(|square| Note { square, kind: NoteKind::Vacated(position.depth()) });
    others.chain(vacated).collect()
}

/// The first `events` events of some searches, which are run again for the frames.
pub struct SearchFilm {
    pub tasks: Vec<Task>,
    pub events: u64,
    pub blank: Scene,
    pub is_explained: bool,
    pub heat_map: bool,
}

impl Film for SearchFilm {
    fn steps(&self) -> u64 {
        self.events
    }

    fn frame_source(&self) -> FrameSource<'_> {
        let mut lanes: Vec<_> = self
            .tasks
            .iter()
            .map(|task| Timeline::of_search(task.clone(), Waker::noop()))
            .collect();
        // The frames are made on a worker, whose words must name squares as the board's labels do.
        self.blank.look.naming.set_current();
        Box::new(move |event, pose| {
            for lane in &mut lanes {
                lane.play_to(event);
            }
            self.scenes(&lanes, event, pose)
        })
    }
}

impl SearchFilm {
    /// One frame of `lanes`, which have been played to `event`.
    fn scenes(&self, lanes: &[Timeline], event: u64, pose: Pose) -> Vec<Scene> {
        let Self { is_explained, heat_map, .. } = *self;
        let is_over = |lane: &Timeline| {
            let extent = lane.extent();
            extent.is_final
                && (event > extent.last || (event == extent.last && pose.flash.is_none()))
        };
        let narration = frame_caption(lanes, event, lanes.iter().all(is_over), is_explained);
        let mut scenes = Vec::new();
        for (place, lane) in lanes.iter().enumerate() {
            let showing = Showing { pose, is_over: is_over(lane), is_explained, heat_map };
            let mut scene = lane.search_scene(self.blank.clone(), showing);
            scene.caption = side_caption(lanes, place);
            scene.narration = Some(narration.clone());
            if lanes.len() == 1 {
                scene.recursion = lane.recursion(is_explained.then_some(pose));
            }
            scenes.push(scene);
        }
        scenes
    }
}
