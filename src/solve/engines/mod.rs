//! The engines, a file or a folder each, and the `table` of what each answers and supports.
//!
//! `depth_first` is shared by `backtrack` and `warnsdorff`, `graph` by `cover` and `symmetric`, and
//! `tiny` by every engine whose method needs at least three squares.

mod anneal;
pub mod backtrack;
mod blocks;
pub(super) mod cover;
mod depth_first;
mod enumerate;
mod estimate;
pub(super) mod exhaustive;
pub(super) mod givens;
mod goal;
mod graph;
mod method;
mod search;
pub(super) mod sweep;
pub(super) mod symmetric;
mod table;
mod tiny;
pub mod warnsdorff;

pub use depth_first::completes;
pub use enumerate::Enumeration;
pub use estimate::{Amount, Estimate, Estimator};
pub use goal::{AnnealInput, Budget, Goal};
pub use method::{Method, MoveChoice, Solver, TieBreak};
pub use search::{Emit, Ending, SearchResult};
pub use sweep::{likely_memory, random_below};
pub use table::{Asker, Capabilities, Engine, Refusal, choose};
pub use table::{MOST_SPANNED_TO_IMPROVE, MOST_TO_IMPROVE};
