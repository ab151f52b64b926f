//! The buttons under a game. They keep their places, whatever becomes of it.

use egui::{Align, Key, Label, Layout, Ui};

use super::position::Position;
use crate::app::widgets::bar_button;
use crate::app::{keys, panels};
use crate::jobs::Judgement;
use crate::messages::grouped;
use crate::playback::TransportCommand;
use crate::state::{Command, State};

pub fn show(ui: &mut Ui, position: Option<&mut Position>, state: &State, out: &mut Vec<Command>) {
    let step = position.as_ref().map_or(0, |position| position.shown());
    match keys::clicker(ui, state) {
        Some(TransportCommand::Back) if step > 1 => out.push(Command::Undo),
        Some(TransportCommand::Forward) => out.push(Command::Redo),
        _ => {}
    }
    panels::presenter_controls(ui, state, out);
    panels::undo_and_redo(ui, state, out);
    let restart = bar_button(ui, "play.restart", position.is_some());
    out.extend(restart.clicked().then_some(Command::Restart));
    if state.preferences().play.coach {
        ui.add_space(12.0);
        coaching(ui, position, out);
    }
    let count =
        t!("transport.count", step = grouped(step), last = grouped(state.board().square_count()));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(Label::new(count).truncate()));
}

fn coaching(ui: &mut Ui, position: Option<&mut Position>, out: &mut Vec<Command>) {
    let position = position.filter(|position| !position.game.is_won());
    let tour = match position.as_ref().map(|position| position.coach.judgement()) {
        Some(Judgement::Winnable(tour)) => Some(tour.clone()),
        _ => None,
    };
    let hints = bar_button(ui, "play.hint", tour.is_some()).clicked() || keys::pressed(ui, Key::H);
    let finishes = bar_button(ui, "action.finish", tour.is_some()).clicked();
    let Some((position, tour)) = position.zip(tour) else { return };
    if hints && !std::mem::replace(&mut position.is_revealed, true) {
        out.push(Command::CountHint);
    }
    out.extend(finishes.then_some(Command::FinishGame(tour)));
}
