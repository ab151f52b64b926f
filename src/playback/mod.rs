//! The timeline that a solver's events fill, the transport, and the replay of a search with its
//! commentary.

mod chart;
mod commentary;
mod failures;
mod improvement;
mod listing;
pub mod narration;
mod player;
mod race;
mod replay;
mod run;
mod search_scene;
mod slide;
mod timeline;
mod transport;

pub use crate::draw::TrialStatus;
pub use chart::DepthChart;
pub use commentary::{Call, Candidate, SearchPosition, StepReason, Trial};
pub use failures::Failures;
pub use improvement::Improvement;
pub use listing::{CodeLine, listing};
pub use player::{Playable, Player};
pub use race::{Jump, Race};
pub use replay::Replay;
pub use search_scene::{SearchFilm, Showing, is_readable};
pub use slide::side_caption;
pub use timeline::{RunStatus, Timeline};
pub use transport::{Extent, Transport, TransportCommand};
