//! Animates one tour. A click starts a solver on a worker thread, its steps come over a channel,
//! and the clock flashes them. The four numbered methods tell that story in order.
//!
//! A [`Timeline`] holds the worker and the steps that it has sent. A [`Player`] holds a timeline
//! and the position in it, and a [`Scene`] is what to draw at that position. `source.rs` loads the
//! timelines that come from elsewhere, such as an opened file.

use egui::{Context, Ui};

use crate::app::board::{BoardView, Handling};
use crate::app::cards::is_within;
use crate::app::wake::waker;
use crate::draw::Scene;
use crate::playback::{Playable, Player, Timeline};
use crate::solve::Task;
use crate::state::{Command, Role, State};

/// How soon an answer must come to count as prompt. Until then the view shows no sign of waiting,
/// so that nothing flickers.
pub const PROMPT_SECONDS: f64 = 0.15;

/// The board on screen, and the player of the path on it, wherever that path came from.
#[derive(Default)]
pub struct Animator {
    pub board: BoardView,
    pub player: Player,
    /// The task that [`Self::follow_start`] last acted on, and the board's round at that time. The
    /// round changes when the same start is picked again. `None` if the timeline came from
    /// elsewhere.
    followed: Option<(Option<Task>, u64)>,
    /// Counts the timelines that have been loaded, so that the board can tell one path from the
    /// next.
    revision: u64,
    /// When the timeline was loaded, in seconds by egui's clock.
    loaded_at: f64,
}

impl Animator {
    /// 1. The board is drawn. A click on a square becomes a command, which makes it the start.
    pub fn show_board(&mut self, ui: &mut Ui, scene: &Scene, state: &State) -> Option<Command> {
        let is_under_way = !self.player.is_finished();
        let eye_can_follow = is_under_way && state.timing().is_watchable();
        let gesture = self.board.show(ui, scene, Handling::watching(eye_can_follow), state)?;
        gesture.command(state)
    }

    /// 2. A new start is a new task. Its timeline starts a solver on a worker thread, and dropping
    ///    the old timeline ends the old thread.
    pub fn follow_start(&mut self, context: &Context, state: &State) {
        // There is no task before a start is picked, nor for a setup that cannot be solved.
        let task = state.setup().task(Role::Tour).ok().flatten();
        let wanted = (task.clone(), state.board_document().round());
        if self.followed.as_ref() != Some(&wanted) {
            self.board.begin_run();
            let timeline = task.map(|task| Timeline::of_tour(task, &waker(context)));
            self.load(context, timeline);
            self.followed = Some(wanted);
        }
    }

    /// 3. In each frame, the player takes the steps that have come over the channel or, once the
    ///    solver has ended, lets the frame's time pass. Returns whether the solver has just ended.
    pub fn advance(&mut self, context: &Context, state: &State) -> bool {
        let was_solving = self.is_solving();
        let seconds = context.input(|input| input.stable_dt).into();
        self.player.advance(seconds, state.timing(), state.preferences().looping);
        was_solving && !self.is_solving()
    }

    /// 4. The clock says which step the player is at, and whether its square is blue or red now.
    ///    That is added to `blank`, the scene of the board with no path on it.
    pub fn scene(&self, blank: Scene, state: &State) -> Scene {
        let scene = self.player.scene(blank, state.timing(), state.preferences().reduce_flashing);
        Scene { revision: self.revision, ..scene }
    }

    /// Puts a timeline on screen, to be played from its first step.
    pub fn load(&mut self, context: &Context, timeline: Option<Timeline>) {
        self.player = Player::new(timeline);
        self.followed = None;
        self.revision += 1;
        self.loaded_at = context.time();
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        self.player.timeline.as_ref()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_solving(&self) -> bool {
        self.timeline().is_some_and(Timeline::is_solving)
    }

    /// Whether the solver is still at work, but has had less than [`PROMPT_SECONDS`].
    pub fn is_about_to_answer(&self, context: &Context) -> bool {
        self.is_solving() && is_within(context, self.loaded_at, PROMPT_SECONDS)
    }
}
