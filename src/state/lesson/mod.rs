//! The lessons, and the one that is being given. A lesson has nothing to undo, and so does not
//! implement `Document`: the search that it sets up is a step of the board.

mod lessons;
mod open;
mod stored;

pub use lessons::{LESSONS, Lesson, Topic};
pub use open::{LessonCommand, OpenLesson};
pub use stored::StoredLesson;
