//! Undo and redo.

use std::mem::replace;

use super::{Game, SavedState, ViewName, Work};
use crate::draw::{Layers, Style};

/// The work as it was, and the tab in which it was changed.
pub struct Entry {
    pub work: Work,
    pub tab: ViewName,
    /// Only Reset takes the look with it, and so only its undo brings one back.
    pub look: Option<(Style, Layers)>,
}

#[derive(Default)]
pub struct History {
    earlier: Vec<Entry>,
    undone: Vec<Entry>,
}

impl History {
    pub fn record(&mut self, entry: Entry) {
        self.earlier.push(entry);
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

    /// Each of the next three returns the tab in which the change was made.
    pub fn undo(&mut self, saved: &mut SavedState, view: ViewName) -> Option<ViewName> {
        if self.takes_back_a_move(&saved.work, view) {
            let game = saved.work.game.as_ref().map(Game::one_back);
            let work = Work { game, ..saved.work.clone() };
            self.earlier.push(Entry { work, tab: saved.tab, look: None });
        }
        self.undo_latest(saved)
    }

    /// Undoes the latest step, even where undo would take back a move.
    pub fn undo_latest(&mut self, saved: &mut SavedState) -> Option<ViewName> {
        Some(self.earlier.pop()?.restore(saved, &mut self.undone))
    }

    pub fn redo(&mut self, saved: &mut SavedState) -> Option<ViewName> {
        Some(self.undone.pop()?.restore(saved, &mut self.earlier))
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

impl Entry {
    /// What gives way to it is added to `way_back`.
    fn restore(mut self, saved: &mut SavedState, way_back: &mut Vec<Self>) -> ViewName {
        let SavedState { work, preferences, tab, .. } = saved;
        if let (Some(game), Some(later)) = (&mut self.work.game, &work.game) {
            game.keep_tally_of(later);
        }
        if let (Some(attempt), Some(later)) = (&mut self.work.attempt, &work.attempt)
            && attempt.conditions == later.conditions
        {
            attempt.effort = later.effort;
        }
        let look = self.look.map(|(style, layers)| {
            (replace(&mut preferences.style, style), replace(&mut preferences.layers, layers))
        });
        way_back.push(Self { work: replace(work, self.work), tab: *tab, look });
        self.tab
    }
}
