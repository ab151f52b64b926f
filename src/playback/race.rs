//! One search, or several side by side, played event for event by one transport.

use std::task::Waker;

use super::{Extent, Playable, Replay, Timeline, Transport, TransportCommand};
use crate::draw::Timing;
use crate::solve::Task;

/// Events that one frame plays at most, shared among the searches: about 3 ms of work.
const MOST_IN_A_FRAME: u64 = 190_000;

/// Where to run to at top speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    DeadEnd,
    Record,
    /// The event with this number, from 1.
    Event(u64),
    End,
}

#[derive(Default)]
pub struct Race {
    lanes: Vec<Timeline>,
    transport: Transport,
    jump: Option<Jump>,
}

impl Race {
    pub fn start(tasks: Vec<Task>, waker: &Waker) -> Self {
        Self {
            lanes: tasks.into_iter().map(|task| Timeline::of_search(task, waker)).collect(),
            ..Self::default()
        }
    }

    pub fn lanes(&self) -> &[Timeline] {
        &self.lanes
    }

    /// Whether a search has been played to its end.
    pub fn is_over(&self, lane: &Timeline) -> bool {
        self.transport.is_finished(lane.extent())
    }

    pub fn is_rushing(&self) -> bool {
        self.jump.is_some()
    }

    pub fn advance(&mut self, seconds: f64, timing: Timing, looping: bool) {
        let step = self.transport.step(self.extent());
        let most = step + MOST_IN_A_FRAME / self.lanes.len().max(1) as u64;
        let wanted = if self.is_rushing() {
            most
        } else {
            self.transport.step_after(seconds, timing).min(most)
        };
        let had_events = self.extent().last > 0;
        self.lanes.iter_mut().for_each(|lane| lane.receive(wanted));

        let extent = self.extent();
        if let Some(jump) = self.jump {
            let arrival = self
                .lanes
                .iter()
                .filter_map(Timeline::replay)
                .filter_map(|replay| jump.next_in(replay))
                .min();
            let arrival = arrival.filter(|&event| event <= extent.last);
            // Whether the newest event is a dead end shows only with the one after it.
            let holds_last_back = !extent.is_final && extent.last > step;
            let furthest = most.min(if holds_last_back { extent.last - 1 } else { extent.last });
            self.transport.apply(TransportCommand::Seek(arrival.unwrap_or(furthest)), extent);
            if arrival.is_some() || self.transport.is_finished(extent) {
                self.jump = None;
            }
        } else if had_events {
            // Only a search whose beginning is still there can loop.
            let reach = Extent {
                last: extent.last.min(most),
                is_final: extent.is_final && extent.last <= most,
                ..extent
            };
            self.transport.advance(seconds, reach, timing, looping && extent.first == 1);
        }
        self.show();
    }

    /// Runs at top speed to where `jump` says, and pauses there.
    pub fn rush_to(&mut self, jump: Jump) {
        self.transport.pause();
        self.jump = Some(jump);
    }

    fn show(&mut self) {
        let step = self.transport.step(self.extent());
        self.lanes.iter_mut().for_each(|lane| lane.show(step));
    }
}

impl Playable for Race {
    fn transport(&self) -> Transport {
        self.transport
    }

    /// The events that every search has to show. One that has ended keeps showing its last.
    fn extent(&self) -> Extent {
        let extents = || self.lanes.iter().map(Timeline::extent);
        let waiting_at =
            extents().filter(|extent| !extent.is_final).map(|extent| extent.last).min();
        Extent {
            first: extents().map(|extent| extent.first).max().unwrap_or(1),
            last: waiting_at.or_else(|| extents().map(|extent| extent.last).max()).unwrap_or(0),
            is_final: waiting_at.is_none(),
        }
    }

    fn apply(&mut self, command: TransportCommand) {
        match (command, self.jump.take()) {
            (TransportCommand::End, _) => self.rush_to(Jump::End),
            (TransportCommand::PlayOrPause, Some(_)) => {}
            _ => self.transport.apply(command, self.extent()),
        }
        self.show();
    }

    /// While the race is not busy, no frames are drawn, and the solvers wait on their channels.
    fn is_busy(&self) -> bool {
        let extent = self.extent();
        let is_starved = !extent.is_final && self.transport.step(extent) >= extent.last;
        self.is_rushing() || self.transport.is_moving(extent) || is_starved
    }

    fn is_playing(&self) -> bool {
        self.is_rushing() || self.transport.is_playing(self.extent())
    }
}

impl Jump {
    fn next_in(self, replay: &Replay) -> Option<u64> {
        match self {
            Self::DeadEnd => replay.next_dead_end(),
            Self::Record => replay.next_record(),
            Self::Event(event) => Some(event),
            Self::End => None,
        }
    }
}
