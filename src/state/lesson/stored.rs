//! The lesson that is being given, as it is stored.

use serde::{Deserialize, Serialize};

use super::{LESSONS, OpenLesson};
use crate::draw::Timing;

#[derive(Serialize, Deserialize)]
pub struct StoredLesson {
    key: String,
    shows_text: bool,
    timing: Timing,
    heat_map: bool,
    #[serde(default)]
    presents_code: bool,
    event: Option<u64>,
}

impl StoredLesson {
    pub fn of(open: &OpenLesson) -> Self {
        let &OpenLesson { lesson, shows_text, timing, heat_map, presents_code, event } = open;
        Self { key: lesson.key.into(), shows_text, timing, heat_map, presents_code, event }
    }

    pub fn restore(&self) -> Option<OpenLesson> {
        let Self { ref key, shows_text, timing, heat_map, presents_code, event } = *self;
        let lesson = LESSONS.iter().find(|lesson| lesson.key == key)?;
        timing.is_valid().then_some(OpenLesson {
            lesson,
            shows_text,
            timing,
            heat_map,
            presents_code,
            event,
        })
    }
}
