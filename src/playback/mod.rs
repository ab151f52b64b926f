//! Jobs and their channels, the timeline that a solver's events fill, and the transport.
//! Nothing here draws.

mod chart;
mod coach;
mod impossible_starts;
mod job;
mod race;
mod replay;
mod run;
mod timeline;
mod transport;
mod worker;

pub use chart::DepthChart;
pub use coach::{Coach, Judgement};
pub use impossible_starts::ImpossibleStarts;
pub use job::Job;
pub use race::{Goal, Race};
pub use replay::Replay;
pub use timeline::{RunStatus, Timeline};
pub use transport::{Extent, Transport, TransportCommand};
pub use worker::{Crash, Outbox, Worker};
