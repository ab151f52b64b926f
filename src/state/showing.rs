//! The commands that change how things are shown.

use super::{BoardCommand, LessonCommand, Preferences, State, Tool, ViewName};
use crate::draw::Timing;

impl State {
    /// Brings `tab` to the front, or Tour if there is no such tab now. That ends a lesson and puts
    /// down the tool.
    pub(super) fn show(&mut self, tab: ViewName) {
        self.tab = if self.tabs().contains(&tab) { tab } else { ViewName::Tour };
        self.lesson = None;
        self.use_tool(None);
    }

    /// A tool brings the Tour view to the front, and putting it down brings back the tab's.
    pub(super) fn use_tool(&mut self, tool: Option<Tool>) {
        self.tool = if self.can_use_tools() { tool } else { None };
        let can_search = self.tool.is_none() && self.tab == ViewName::Tour;
        if !can_search {
            self.stop_search();
        }
        if self.view() == ViewName::Play {
            self.offer_game();
        }
    }

    pub(super) fn drop_unusable_tool(&mut self) {
        if self.tool.is_some() && !self.can_use_tools() {
            self.use_tool(None);
        }
    }

    fn can_use_tools(&self) -> bool {
        self.conditions().board.size().allow_custom().is_ok()
    }

    /// Takes `changed` as the user's preferences. It is an edited copy of [`Self::preferences`],
    /// and so may hold what a poster or a lesson has chosen. That does not become the user's own
    /// choice.
    pub(super) fn set_preferences(&mut self, mut changed: Preferences) {
        let style_on_screen = self.preferences().style;
        let own_style = self.preferences.style;
        if changed.style == style_on_screen {
            changed.style = own_style;
        } else if self.view() == ViewName::Tour {
            self.change_board(BoardCommand::ShowAsPoster(false));
        }
        if self.lesson.is_some() {
            self.change_lesson(LessonCommand::SetHeatMap(changed.heat_map));
            self.change_lesson(LessonCommand::PresentCode(changed.presents_code));
            changed.heat_map = self.preferences.heat_map;
            changed.presents_code = self.preferences.presents_code;
        }
        self.preferences = changed;
    }

    pub(super) fn set_timing(&mut self, timing: Timing) {
        if !timing.is_valid() {
            return;
        }
        if self.lesson.is_some() {
            self.change_lesson(LessonCommand::SetTiming(timing));
        } else if self.pace().is_some() {
            self.change_board(BoardCommand::SetPace(timing));
        } else {
            let view = self.view();
            *self.preferences.timing_of_mut(view) = timing;
        }
    }
}
