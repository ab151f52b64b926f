use super::{BestTimes, Preferences, Recent, ViewName, Work};

/// The part of the state that survives a restart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedState {
    pub work: Work,
    pub recent: Recent,
    pub preferences: Preferences,
    pub best_times: BestTimes,
    pub tab: ViewName,
}
