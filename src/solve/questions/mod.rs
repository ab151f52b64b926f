//! What can be asked: solve, count, list, and the best path. Each looks for a proof that there is no
//! tour, picks an engine from the table, and says what its result means.
//!
//! Work is measured here in *reports* of progress, which unlike time are the same on every run. See
//! `Limits::for_reports`.

mod any_start;
mod automatic;
mod best;
mod count;
mod effort;
mod list;
mod partial_tour;
mod solution;
mod solve;
mod task;
mod trace;

pub use best::BestPathTask;
pub use count::{Counting, Counts, Finding, Precision, count};
pub use effort::effort_by_start;
pub use list::{OrderedTours, sample};
pub use partial_tour::PartialTour;
pub use solution::{Outcome, Proof, Record, Solution, Unanswered};
pub use task::Task;
pub use trace::{MOST_TRACED_EVENTS, SearchTrace, TraceEnding, TracedEvent};
