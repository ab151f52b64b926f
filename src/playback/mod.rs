//! The solver thread and its channel, the timeline that its events fill, and the transport.
//! Nothing here draws.

mod chart;
mod coach;
mod game;
mod race;
mod replay;
mod run;
mod survey;
mod timeline;
mod transport;
mod worker;

pub use chart::DepthChart;
pub use coach::{Coach, Judgement};
pub use game::Game;
pub use race::{Goal, Race};
pub use replay::Replay;
pub use survey::Survey;
pub use timeline::{Progress, Timeline};
pub use transport::{Command, Extent, Transport};
pub use worker::{Crash, Outbox, Worker};
