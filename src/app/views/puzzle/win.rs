//! The tour of a solved puzzle, played with the usual flashes.

use egui::Ui;

use crate::app::panels;
use crate::draw::{Scene, Timing};
use crate::playback::{Extent, Transport, TransportCommand};
use crate::state::State;
use crate::tour::Tour;

pub struct Win {
    pub tour: Tour,
    transport: Transport,
    is_fresh: bool,
}

impl Win {
    /// One that is not fresh shows its tour at rest.
    pub fn new(tour: Tour, is_fresh: bool) -> Self {
        let mut win = Self { tour, transport: Transport::playing_from(1), is_fresh };
        if !is_fresh {
            win.skip_to_end();
        }
        win
    }

    pub fn has_played(&self) -> bool {
        self.is_fresh
    }

    pub fn is_moving(&self) -> bool {
        self.transport.is_moving(self.extent())
    }

    pub fn advance(&mut self, seconds: f64, timing: Timing) {
        self.transport.advance(seconds, self.extent(), timing, false);
    }

    pub fn skip_to_end(&mut self) {
        self.transport.apply(TransportCommand::End, self.extent());
    }

    /// The list of moves, in which a click goes to that step.
    pub fn moves(&mut self, ui: &mut Ui) {
        if let Some(command) = panels::moves(ui, &self.tour, self.transport.step(self.extent())) {
            self.transport.apply(command, self.extent());
            ui.ctx().request_repaint();
        }
    }

    /// `givens` is the board with only the given numbers on it.
    pub fn scene(&self, givens: Scene, state: &State) -> Scene {
        let pose =
            self.transport.pose(self.extent(), state.timing(), state.preferences().reduce_flashing);
        let (start, walk) = (self.tour.square_at(1), Some(self.tour.clone()));
        Scene { start, walk, is_tour: true, ..givens }.at(self.transport.step(self.extent()), pose)
    }

    fn extent(&self) -> Extent {
        Extent { first: 1, last: self.tour.len(), is_final: true }
    }
}
