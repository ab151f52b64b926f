//! The buttons under a game.

use egui::{Align, Button, Key, Label, Layout, Ui};

use super::position::Position;
use crate::app::keys;
use crate::jobs::Judgement;
use crate::messages::grouped;
use crate::state::{Command, State};

pub fn show(ui: &mut Ui, position: Option<&mut Position>, state: &State, out: &mut Vec<Command>) {
    out.extend(button(ui, "edit.undo", state.can_undo()).then_some(Command::Undo));
    out.extend(button(ui, "edit.redo", state.can_redo()).then_some(Command::Redo));
    out.extend(button(ui, "play.restart", position.is_some()).then_some(Command::Restart));
    ui.add_space(12.0);

    let step = position.as_ref().map_or(0, |position| position.shown());
    match position {
        Some(position) if position.game.is_won() => {
            out.extend(button(ui, "play.replay", true).then_some(Command::Replay));
        }
        position if state.preferences().play.coach => coaching(ui, position, out),
        _ => {}
    }
    let count =
        t!("transport.count", step = grouped(step), last = grouped(state.board().square_count()));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(Label::new(count).truncate()));
}

fn coaching(ui: &mut Ui, position: Option<&mut Position>, out: &mut Vec<Command>) {
    let mut reveals = false;
    match position.as_ref().map(|position| position.coach.judgement()) {
        Some(Judgement::Lost { rescue, .. }) => {
            reveals = button(ui, "play.why", true);
            let goes_back = button(ui, "play.go_back", rescue.is_some());
            out.extend(rescue.filter(|_| goes_back).map(Command::GoBackTo));
        }
        Some(Judgement::Winnable(tour)) => {
            reveals = button(ui, "play.hint", true) || keys::pressed(ui, Key::H);
            let is_new = position.as_ref().is_some_and(|position| !position.is_revealed);
            out.extend((reveals && is_new).then_some(Command::CountHint));
            if button(ui, "action.finish", true) {
                out.push(Command::FinishGame(tour.clone()));
            }
        }
        Some(Judgement::Unknown) | None => {
            button(ui, "play.hint", false);
            button(ui, "action.finish", false);
        }
    }
    if let Some(position) = position {
        position.is_revealed |= reveals;
    }
}

fn button(ui: &mut Ui, key: &str, is_enabled: bool) -> bool {
    ui.add_enabled(is_enabled, Button::new(t!(key)).min_size([56.0, 30.0].into())).clicked()
}
