//! The buttons under a game.

use egui::{Align, Button, Key, Label, Layout, Ui};
use rust_i18n::t;

use super::{Action, PlayView, extent};
use crate::app::desk::Desk;
use crate::app::keys;
use crate::messages::grouped;
use crate::playback::{Game, Judgement};

impl PlayView {
    pub(super) fn buttons(&self, ui: &mut Ui, desk: &Desk) -> Option<Action> {
        let game = desk.game.as_ref();
        let steps = extent(desk).last;
        let (undo, redo) = (
            (steps > 1).then(|| Action::GoBackTo(steps - 1)),
            game.and_then(Game::next_redo).map(Action::Move),
        );
        let mut buttons = vec![
            ("play.undo", undo),
            ("play.redo", redo),
            ("play.restart", game.map(|_| Action::Restart)),
        ];
        match self.coach.judgement() {
            _ if game.is_some_and(Game::is_won) => {
                buttons.push(("play.replay", Some(Action::Replay)))
            }
            _ if !desk.preferences.play.coach => {}
            Judgement::Unknown => buttons.extend([("play.hint", None), ("remedy.finish", None)]),
            Judgement::Winnable(_) => buttons.extend([
                ("play.hint", Some(Action::Reveal)),
                ("remedy.finish", Some(Action::Finish)),
            ]),
            Judgement::Lost { rescue, .. } => buttons.extend([
                ("play.why", Some(Action::Reveal)),
                ("play.go_back", rescue.map(Action::GoBackTo)),
            ]),
        }

        let mut chosen = match keys::undo_or_redo(ui) {
            Some(keys::History::Undo) => undo,
            Some(keys::History::Redo) => redo,
            None => None,
        };
        for (place, (key, action)) in buttons.into_iter().enumerate() {
            ui.add_space(if place == 3 { 12.0 } else { 0.0 });
            let is_hint = key == "play.hint" && keys::pressed(ui, Key::H);
            if ui
                .add_enabled(action.is_some(), Button::new(t!(key)).min_size([56.0, 30.0].into()))
                .clicked()
                || is_hint
            {
                chosen = action;
            }
        }
        let count = t!(
            "transport.count",
            step = grouped(self.transport.step(extent(desk))),
            last = grouped(desk.setup.board.square_count())
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add(Label::new(count).truncate())
        });
        chosen
    }
}
