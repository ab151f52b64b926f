//! Jobs and their channels, the timeline that a solver's events fill, and the transport.

mod census;
mod chart;
mod coach;
mod job;
mod outlook;
mod race;
mod replay;
mod run;
mod search_scene;
mod start_search;
mod timeline;
mod transport;
mod worker;

pub use census::{Census, Progress};
pub use chart::DepthChart;
pub use coach::{Coach, Judgement};
pub use job::Job;
pub use outlook::Outlook;
pub use race::{Goal, Race};
pub use replay::Replay;
pub use search_scene::{SearchFilm, Showing, is_readable};
pub use start_search::StartSearch;
pub use timeline::{RunStatus, Timeline};
pub use transport::{Extent, Transport, TransportCommand};
pub use worker::{Crash, Outbox, Worker};
