//! Undo and redo.

use super::{Game, ViewName, Work};

/// The work as it was, and the tab in which it was changed.
struct Entry {
    work: Work,
    tab: ViewName,
}

#[derive(Default)]
pub struct History {
    earlier: Vec<Entry>,
    undone: Vec<Entry>,
}

impl History {
    pub fn record(&mut self, work: Work, tab: ViewName) {
        self.earlier.push(Entry { work, tab });
        self.undone.clear();
    }

    pub fn latest(&self) -> Option<&Work> {
        self.earlier.last().map(|entry| &entry.work)
    }

    pub fn can_undo(&self, work: &Work, view: ViewName) -> bool {
        !self.earlier.is_empty() || self.takes_back_a_move(work, view)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the tab in which the change was made.
    pub fn undo(&mut self, work: &mut Work, tab: ViewName, view: ViewName) -> Option<ViewName> {
        let entry = if self.takes_back_a_move(work, view) {
            Entry {
                work: Work { game: work.game.as_ref().map(Game::one_back), ..work.clone() },
                tab,
            }
        } else {
            self.earlier.pop()?
        };
        self.undone.push(Entry { work: restore(work, entry.work), tab });
        Some(entry.tab)
    }

    pub fn redo(&mut self, work: &mut Work, tab: ViewName) -> Option<ViewName> {
        let entry = self.undone.pop()?;
        self.earlier.push(Entry { work: restore(work, entry.work), tab });
        Some(entry.tab)
    }

    /// A player expects undo to take back a move, even one from before a restart or from before a
    /// visit to another view.
    fn takes_back_a_move(&self, work: &Work, view: ViewName) -> bool {
        let Some(game) = work.game.as_ref().filter(|game| game.moves().len() > 1) else {
            return false;
        };
        let is_about_other_things = |entry: &Entry| {
            entry.tab != ViewName::Play
                && entry
                    .work
                    .game
                    .as_ref()
                    .is_some_and(|old| old.is(game) && old.line() == game.line())
        };
        view == ViewName::Play && self.earlier.last().is_none_or(is_about_other_things)
    }
}

/// Returns the work that gave way.
fn restore(work: &mut Work, mut restored: Work) -> Work {
    if let (Some(game), Some(later)) = (&mut restored.game, &work.game) {
        game.keep_tally_of(later);
    }
    std::mem::replace(work, restored)
}
