//! The tour of a solved puzzle, played with the usual flashes.

use egui::{Key, Ui};

use crate::app::keys;
use crate::playback::{Playable, Player, Timeline, TransportCommand};
use crate::solve::{Solution, Task};
use crate::state::{Attempt, State};

pub struct Win {
    pub player: Player,
    /// Whether the puzzle was solved on screen. One that came solved shows its tour at rest.
    pub has_played: bool,
}

impl Win {
    /// `None` unless the puzzle is solved.
    pub fn of(attempt: &Attempt, plays: bool) -> Option<Self> {
        let tour = attempt.tour()?;
        let puzzle = attempt.conditions.starting_at(tour.square_at(1)?).ok()?;
        let timeline = Timeline::of_known(Task::automatic(puzzle), Solution::of_path(tour, true));
        let mut player = Player::new(Some(timeline));
        if !plays {
            player.apply(TransportCommand::End);
        }
        Some(Self { player, has_played: plays })
    }

    pub fn advance(&mut self, ui: &Ui, state: &State) {
        if !self.player.is_busy() {
            return;
        }
        self.player.advance(ui.input(|input| input.stable_dt).into(), state.timing(), false);
        if keys::pressed(ui, Key::End) {
            self.player.apply(TransportCommand::End);
        }
        ui.ctx().request_repaint();
    }
}
