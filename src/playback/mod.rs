//! The timeline that a solver's events fill, the transport, and the replay of a search with its
//! commentary.

mod chart;
mod commentary;
mod failures;
mod improvement;
pub mod narration;
mod player;
mod race;
mod replay;
mod run;
mod search_scene;
mod timeline;
mod transport;

pub use chart::DepthChart;
pub use commentary::{Call, Candidate, SearchPosition, StepReason, Trial, TrialStatus};
pub use failures::Failures;
pub use improvement::Improvement;
pub use player::{Playable, Player};
pub use race::{Jump, Race};
pub use replay::Replay;
pub use search_scene::{SearchFilm, Showing, is_readable};
pub use timeline::{RunStatus, Timeline};
pub use transport::{Extent, Transport, TransportCommand};
