//! What the transport's buttons and keys act on.

use super::{Extent, Timeline, Transport, TransportCommand};
use crate::draw::{Scene, Timing};

pub trait Playable {
    fn transport(&self) -> Transport;

    fn extent(&self) -> Extent;

    fn apply(&mut self, command: TransportCommand);

    fn step(&self) -> u64 {
        self.transport().step(self.extent())
    }

    fn is_playing(&self) -> bool {
        self.transport().is_playing(self.extent())
    }

    fn is_finished(&self) -> bool {
        self.transport().is_finished(self.extent())
    }

    /// Whether the next frame would differ.
    fn is_busy(&self) -> bool {
        self.transport().is_moving(self.extent())
    }
}

/// Plays one tour.
#[derive(Default)]
pub struct Player {
    pub timeline: Option<Timeline>,
    transport: Transport,
}

impl Player {
    pub fn new(timeline: Option<Timeline>) -> Self {
        Self { timeline, transport: Transport::default() }
    }

    /// Lets time pass, and takes in what the solver has sent. The outcome decides where a tour
    /// begins to play, so its time waits for that.
    pub fn advance(&mut self, seconds: f64, timing: Timing, looping: bool) {
        let extent = self.extent();
        match &mut self.timeline {
            Some(timeline) if !extent.is_final => timeline.receive(u64::MAX),
            _ => self.transport.advance(seconds, extent, timing, looping),
        }
    }

    /// `None` when there is nothing left to play.
    pub fn seconds_left(&self, timing: Timing) -> Option<f64> {
        let is_under_way = self.extent().last > 0 && !self.is_finished();
        is_under_way.then(|| self.transport.seconds_left(self.extent(), timing))
    }

    pub fn scene(&self, blank: Scene, timing: Timing, calm: bool) -> Scene {
        let Some(timeline) = &self.timeline else { return blank };
        timeline.tour_scene(blank).at(self.step(), self.transport.pose(self.extent(), timing, calm))
    }
}

impl Playable for Player {
    fn transport(&self) -> Transport {
        self.transport
    }

    fn extent(&self) -> Extent {
        self.timeline.as_ref().map(Timeline::extent).unwrap_or_default()
    }

    fn apply(&mut self, command: TransportCommand) {
        self.transport.apply(command, self.extent());
    }
}
