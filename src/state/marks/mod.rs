//! The marks: a class's files, and the assignment that they are held to. The verdicts are not part
//! of it, since the files may have changed: the view works them out.

mod class;
mod document;
mod stored;

pub use class::{Assignment, Class};
pub use document::{MarksCommand, MarksDocument};
pub use stored::{StoredClass, StoredMarks};
