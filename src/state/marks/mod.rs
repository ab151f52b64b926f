//! The marks, as a teacher gives them: the files that a class of students has handed in, and the
//! assignment that they are judged against. The verdicts are not part of the document, since the
//! files may have changed: the view works them out.

mod class;
mod document;
mod stored;

pub use class::{Assignment, Class};
pub use document::{MarksCommand, MarksDocument};
pub use stored::{StoredClass, StoredMarks};
