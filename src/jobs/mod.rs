//! Work in the background: the thread that reports over a channel, the job that follows a key, and
//! the work that views start.

mod cause_search;
mod coach;
mod job;
mod path_check;
mod start_counts;
mod start_search;
mod worker;

pub use cause_search::CauseSearch;
pub use coach::{Coach, Judgement};
pub use job::Job;
pub use path_check::PathCheck;
pub use start_counts::{Progress, StartCounts};
pub use start_search::StartSearch;
pub use worker::{CAPACITY, Crash, Outbox, Worker};
