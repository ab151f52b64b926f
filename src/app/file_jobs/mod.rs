//! Opening, saving and copying, and the cards that tell of them. Jobs run side by side, and one
//! ends only by finishing, by failing with a message, or by its own Cancel.

mod dialog;
mod export;
mod jobs;
mod notice;
mod path_prompt;
mod request;
mod shape;
mod work;

pub use dialog::{Dialog, DialogAnswer, Wanted, system_dialog};
pub use jobs::FileJobs;
pub use notice::Notice;
pub use request::by_key;
