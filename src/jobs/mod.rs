//! Work in the background: the thread that reports over a channel, the job that follows a key, and
//! the work that views start.

mod coach;
mod job;
mod marking;
mod path_check;
mod pending;
mod remedy_search;
mod start_counts;
mod start_search;
mod worker;

pub use coach::{Coach, Judgement};
pub use job::Job;
pub use marking::{Discovery, Marking, MarkingProgress};
pub use path_check::PathCheck;
pub use pending::Pending;
pub use remedy_search::RemedySearch;
pub use start_counts::{Progress, StartCounts};
pub use start_search::StartSearch;
pub use worker::{CAPACITY, Crash, Outbox, Worker};
