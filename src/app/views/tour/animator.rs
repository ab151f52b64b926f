//! The plain job, from top to bottom: a click starts a worker, the worker's steps come over a
//! channel, and the clock flashes them.

use egui::{Context, Ui};

use crate::app::board::{BoardView, Handling};
use crate::app::cards::is_within;
use crate::app::wake::waker;
use crate::draw::Scene;
use crate::playback::{Playable, Player, Timeline};
use crate::solve::Task;
use crate::state::{Command, Role, State};

/// An answer that comes this soon is not waited for visibly, so that nothing flickers.
pub const PROMPT_SECONDS: f64 = 0.15;

/// Its player has the path that is on screen, wherever that came from.
#[derive(Default)]
pub struct Animator {
    pub board: BoardView,
    pub player: Player,
    /// The task that it has started a worker for, and the board's round at that time.
    solving: Option<(Option<Task>, u64)>,
    /// Counts the timelines, so that the board can tell one walk from the next.
    revision: u64,
    /// When the timeline came, by egui's clock.
    loaded_at: f64,
}

impl Animator {
    /// 1. The board is drawn. A click on a square becomes a command, which makes it the start.
    pub fn show_board(&mut self, ui: &mut Ui, scene: &Scene, state: &State) -> Option<Command> {
        let is_under_way = !self.player.is_finished();
        let handling = Handling::watching(is_under_way && state.timing().is_watchable());
        self.board.show(ui, scene, handling, state)?.command(state)
    }

    /// 2. A new start is a new task. Its timeline starts a solver on a worker thread, and dropping
    ///    the old timeline ends the old thread.
    pub fn follow_start(&mut self, context: &Context, state: &State) {
        let task = state.setup().task(Role::Tour).ok().flatten();
        let wanted = (task.clone(), state.board_document().round());
        if self.solving.as_ref() != Some(&wanted) {
            self.board.begin_run();
            self.load(context, task.map(|task| Timeline::of_tour(task, &waker(context))));
            self.solving = Some(wanted);
        }
    }

    /// 3. In each frame, the player takes the steps that have come over the channel, and lets the
    ///    frame's time pass. Returns whether the solver has just ended.
    pub fn advance(&mut self, context: &Context, state: &State) -> bool {
        let was_solving = self.is_solving();
        let seconds = context.input(|input| input.stable_dt).into();
        self.player.advance(seconds, state.timing(), state.preferences().looping);
        was_solving && !self.is_solving()
    }

    /// 4. The clock says which step the player is at, and whether its square is blue or red now.
    pub fn scene(&self, blank: Scene, state: &State) -> Scene {
        let scene = self.player.scene(blank, state.timing(), state.preferences().reduce_flashing);
        Scene { revision: self.revision, ..scene }
    }

    /// Puts a timeline on screen, to be played from its first step.
    pub fn load(&mut self, context: &Context, timeline: Option<Timeline>) {
        self.player = Player::new(timeline);
        self.solving = None;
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

    pub fn is_about_to_answer(&self, context: &Context) -> bool {
        self.is_solving() && is_within(context, self.loaded_at, PROMPT_SECONDS)
    }
}
