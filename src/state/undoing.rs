//! The two ways back to what was replaced: undo, and Recent.

use super::document::Displaced;
use super::{BoardCommand, BoardWork, DocumentName, RecentEntry, RecentItem, State};

impl State {
    /// Lists in Recent what a step has displaced. `None` stands for a command that made no step.
    pub(super) fn note_step<W: Into<RecentItem>>(
        &mut self,
        document: DocumentName,
        displaced: Option<Vec<Displaced<W>>>,
    ) {
        let Some(displaced) = displaced else { return };
        self.withdraw_offer_of(document);
        let entries: Vec<RecentEntry> = displaced
            .into_iter()
            .map(|Displaced { work, file }| RecentEntry::new(work.into(), file))
            .collect();
        if let Some(entry) = entries.iter().find(|entry| entry.needs_card()) {
            self.replaced = Some(entry.item.clone());
        }
        self.recent.extend(entries);
    }

    /// Whatever ends a search for the best path, its best so far stays on the board and is listed.
    pub(super) fn stop_search(&mut self) {
        let best = self.board.present().search().and_then(|search| search.best);
        self.board.apply(BoardCommand::StopSearch);
        if let Some(best) = best {
            self.recent.extend(vec![RecentEntry::new(BoardWork::Best(best).into(), None)]);
        }
    }

    pub(super) fn undo(&mut self) {
        let steps = self.board.steps();
        let resets = self.prepare_to_travel();
        // A search that had found nothing is undone by its end.
        if self.board.steps() == steps {
            self.in_front_mut().undo();
        }
        if self.board.present().resets() != resets {
            let mut look = self.preferences.look();
            self.looks.undo(&mut look);
            self.preferences.set_look(look);
        }
        self.drop_unusable_tool();
    }

    pub(super) fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        let resets = self.prepare_to_travel();
        self.in_front_mut().redo();
        if self.board.present().resets() != resets {
            let mut look = self.preferences.look();
            self.looks.redo(&mut look);
            self.preferences.set_look(look);
        }
        self.drop_unusable_tool();
    }

    pub(super) fn bring_back(&mut self) {
        let Some(item) = self.replaced.clone() else { return };
        let view = item.view();
        if !self.tabs().contains(&view) {
            // Its tab went with it, so there is nowhere to undo.
            self.replaced = None;
            self.reopen(item);
            return;
        }
        if view.document() != self.view().document() {
            self.show(view);
        }
        self.undo();
    }

    /// Returns the board's count of resets, which tells afterwards whether one was passed.
    fn prepare_to_travel(&mut self) -> u64 {
        let document = self.view().document();
        if document == DocumentName::Board {
            self.stop_search();
        }
        self.withdraw_offer_of(document);
        self.board.present().resets()
    }

    /// *Bring it back* undoes a document's latest step, and so ends when that is another.
    fn withdraw_offer_of(&mut self, document: DocumentName) {
        self.replaced.take_if(|item| item.view().document() == document);
    }
}
