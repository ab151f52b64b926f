//! The lesson that is being given.

use super::{Lesson, Topic};
use crate::draw::Timing;

/// A lesson in progress. While it lasts, its `timing`, `heat_map` and `presents_code` stand in for
/// the user's preferences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenLesson {
    pub(super) lesson: &'static Lesson,
    pub(super) shows_text: bool,
    pub timing: Timing,
    pub heat_map: bool,
    pub presents_code: bool,
    /// The event that the lesson's search has reached. `None` until the view has reported one.
    pub event: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum LessonCommand {
    /// Puts its sentences away. Its search plays on.
    HideText,
    SetTiming(Timing),
    SetHeatMap(bool),
    PresentCode(bool),
    NoteEvent(Option<u64>),
}

impl OpenLesson {
    pub fn new(lesson: &'static Lesson) -> Self {
        let timing = Timing { speed: lesson.speed, ..Timing::default() };
        Self {
            lesson,
            shows_text: true,
            timing,
            heat_map: lesson.heat_map,
            presents_code: lesson.topic == Topic::CallStack,
            event: None,
        }
    }

    pub fn apply(&mut self, command: LessonCommand) {
        match command {
            LessonCommand::HideText => self.shows_text = false,
            LessonCommand::SetTiming(timing) => self.timing = timing,
            LessonCommand::SetHeatMap(is_on) => self.heat_map = is_on,
            LessonCommand::PresentCode(is_on) => self.presents_code = is_on,
            LessonCommand::NoteEvent(event) => self.event = event,
        }
    }

    /// `None` once its sentences have been put away.
    pub fn being_read(self) -> Option<&'static Lesson> {
        self.shows_text.then_some(self.lesson)
    }
}
