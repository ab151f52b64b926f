//! How many tours there are: exactly by the sweep, or as an estimate.

mod amount;
mod edge_odds;
mod estimate;
mod exact;
mod population;
mod question;

pub use amount::Amount;
pub use estimate::{Estimate, MOST_TO_ESTIMATE, estimate};
pub use exact::count_by_start;
pub use question::Question;
