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

    /// Stops any search for the best path. Its best path so far stays on the board, and is listed
    /// in Recent.
    pub(super) fn stop_search(&mut self) {
        let best = self.board.present().search().and_then(|search| search.best);
        self.board.apply(BoardCommand::StopSearch);
        if let Some(best) = best {
            self.recent.extend(vec![RecentEntry::new(BoardWork::Best(best).into(), None)]);
        }
    }

    pub(super) fn undo(&mut self) {
        let steps = self.board.steps();
        let resets = self.board.present().resets();
        self.prepare_to_undo_or_redo();
        // Stopping a search that has found nothing drops its step, and that is the whole undo.
        let has_dropped_step = self.board.steps() != steps;
        if !has_dropped_step {
            self.in_front_mut().undo();
        }
        let has_undone_reset = self.board.present().resets() != resets;
        if has_undone_reset {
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
        let resets = self.board.present().resets();
        self.prepare_to_undo_or_redo();
        self.in_front_mut().redo();
        let has_redone_reset = self.board.present().resets() != resets;
        if has_redone_reset {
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
            // The item's tab closed with it, so there is no document in which to undo.
            self.replaced = None;
            self.reopen(item);
            return;
        }
        if view.document() != self.view().document() {
            self.show(view);
        }
        self.undo();
    }

    /// Ends what must not outlast an undo or a redo of the document in front: the board's search
    /// for a best path, and the offer to bring work back.
    fn prepare_to_undo_or_redo(&mut self) {
        let document = self.view().document();
        if document == DocumentName::Board {
            self.stop_search();
        }
        self.withdraw_offer_of(document);
    }

    /// Withdraws the offer *Bring it back* if it is for work of `document`. The offer undoes that
    /// document's latest step, and so must end as soon as another step is the latest.
    fn withdraw_offer_of(&mut self, document: DocumentName) {
        self.replaced.take_if(|item| item.view().document() == document);
    }
}
