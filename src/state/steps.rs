//! The one way in which the state changes: a step that can be undone, and that loses nothing.

use super::editing::Editor;
use super::history::Entry;
use super::{Command, Game, Listing, RecentEntry, Review, SavedState, State, ViewName, Work};

impl State {
    pub fn apply(&mut self, command: Command) {
        // The clock runs on beside everything else, and must not end an undo step.
        if let Command::Spend(seconds) = command {
            self.revision += u64::from(self.spend(seconds));
            return;
        }
        let (before, view) = (self.saved.clone(), self.view());
        self.wants_another = matches!(command, Command::NextSeed | Command::SkipSeed);
        self.is_step_recorded &= command.continues_step();
        let begins_search = matches!(command, Command::Example(_));
        let changed_in = match command {
            Command::Undo => self.history.undo(&mut self.saved, view),
            Command::BringBack if self.replaced.is_some() => {
                self.history.undo_latest(&mut self.saved)
            }
            Command::Redo if self.history.can_redo() => self.history.redo(&mut self.saved),
            // They are stored already, and writing again could undo the other window's change.
            Command::Remember(others) => return self.saved.recent.extend(others),
            command => {
                self.change(command, &before);
                None
            }
        };
        if let Some(tab) = changed_in {
            self.return_to(tab);
        }
        self.settle(&before.work);
        // A search is for the setup as it stood.
        self.search.goal.take_if(|_| {
            !begins_search
                && (self.saved.work.setup != before.work.setup
                    || self.editor.tool.is_some()
                    || changed_in.is_some())
        });
        self.revision += u64::from(self.saved != before);
    }

    /// Makes a change, keeps the way back, and lists in Recent whatever it displaced.
    fn change(&mut self, command: Command, before: &SavedState) {
        // With nothing undone, redo in a game makes the move that was taken back.
        let command = match (command, self.shown_game().and_then(Game::next_in_line)) {
            (Command::Redo, Some(square)) => Command::Move(square),
            (command, _) => command,
        };
        let mut displaced = before.work.made();
        displaced.retain(|made| !command.carries_on(made));
        // A launch is undone in the view that it opened, unless Play would make a game of an opened
        // path.
        let is_path_free = before.work.imported.is_some() && before.work.lacks_game();
        let stays = matches!(command, Command::Launch(_)) && !is_path_free;
        let is_reset = matches!(command, Command::Reset);
        let is_poster = matches!(command, Command::Example(_) | Command::KeepBest(_));

        self.carry_out(command);
        self.saved.work.is_poster &= is_poster || *self.question() == before.work.setup.question;
        self.settle(&before.work);

        if !is_reset && !self.work().is_a_step_from(&before.work) {
            return;
        }
        if !std::mem::replace(&mut self.is_step_recorded, true) {
            self.history.record(Entry {
                work: before.work.clone(),
                tab: if stays { self.tab() } else { before.tab },
                look: is_reset.then_some((before.preferences.style, before.preferences.layers)),
            });
        }
        displaced.retain(|made| !self.work().holds(made));
        let entry = |item| RecentEntry::new(Clone::clone(item), before.work.file_of(item));
        let entries = Vec::from_iter(displaced.iter().map(entry));
        self.replaced = entries.iter().find(|it| it.file.is_none()).map(|it| it.item.clone());
        self.saved.recent.extend(entries);
    }

    /// Lets go of whatever no longer fits the rest.
    fn settle(&mut self, before: &Work) {
        let is_playing = self.view() == ViewName::Play;
        let work = &mut self.saved.work;
        work.imported.take_if(|tour| !work.setup.poses(&tour.verdict.puzzle));
        if is_playing && work.lacks_game() {
            work.begin_game();
        }
        if work.imported.is_none() || work.imported != before.imported {
            self.review = Review::default();
        }
        self.browsing.take_if(|browsing| browsing.question != work.setup.question);
        if work.imported.is_none() {
            work.listing = Listing::default();
        }
        self.lesson.take_if(|lesson| !lesson.is_about(&work.setup));
        if work.setup.question.conditions.board.size().allow_custom().is_err() {
            self.editor.tool = None;
        }
    }

    /// Goes to where a change was made, so that nothing is undone out of sight.
    fn return_to(&mut self, tab: ViewName) {
        if tab != self.tab() {
            self.show(tab);
        }
        self.editor = Editor::holding(self.tool());
        self.replaced = None;
    }
}
