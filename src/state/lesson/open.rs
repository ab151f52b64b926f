//! The lesson that is being given.

use super::Lesson;
use crate::draw::Timing;

/// Its timing and its heat map stand in for the user's own choices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenLesson {
    pub(super) lesson: &'static Lesson,
    pub(super) shows_text: bool,
    pub timing: Timing,
    pub heat_map: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum LessonCommand {
    /// Puts its sentences away. Its search plays on.
    HideText,
    SetTiming(Timing),
    SetHeatMap(bool),
}

impl OpenLesson {
    pub fn new(lesson: &'static Lesson) -> Self {
        let timing = Timing { speed: lesson.speed, ..Timing::default() };
        Self { lesson, shows_text: true, timing, heat_map: lesson.heat_map }
    }

    pub fn apply(&mut self, command: LessonCommand) {
        match command {
            LessonCommand::HideText => self.shows_text = false,
            LessonCommand::SetTiming(timing) => self.timing = timing,
            LessonCommand::SetHeatMap(is_on) => self.heat_map = is_on,
        }
    }

    /// `None` once its sentences have been put away.
    pub fn being_read(self) -> Option<&'static Lesson> {
        self.shows_text.then_some(self.lesson)
    }
}
