//! The buttons under a game. They keep their places, whatever becomes of it.

use egui::{Align, Key, Label, Layout, Ui};

use super::position::GamePosition;
use crate::app::widgets::{bar_button_if, require};
use crate::app::{keys, panels};
use crate::jobs::Judgement;
use crate::messages::grouped;
use crate::playback::TransportCommand;
use crate::state::{Command, GameCommand, State};
use crate::tour::Tour;

pub fn show(
    ui: &mut Ui,
    position: Option<&mut GamePosition>,
    state: &State,
    out: &mut Vec<Command>,
) {
    let step = position.as_ref().map_or(0, |position| position.shown());
    match keys::clicker(ui, state) {
        Some(TransportCommand::Back) if step > 1 => out.push(Command::Undo),
        Some(TransportCommand::Forward) => out.push(Command::Redo),
        _ => {}
    }
    panels::presenter_controls(ui, state, out);
    panels::undo_and_redo(ui, state, out);
    let usable = require(position.is_some(), "why_not.no_game");
    if bar_button_if(ui, &usable, "play.restart").clicked() {
        out.push(GameCommand::Restart.into());
    }
    if state.preferences().play.coach {
        ui.add_space(12.0);
        coaching(ui, position, out);
    }
    let count =
        t!("transport.count", step = grouped(step), last = grouped(state.board().square_count()));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(Label::new(count).truncate()));
}

fn coaching(ui: &mut Ui, position: Option<&mut GamePosition>, out: &mut Vec<Command>) {
    let tour = winning_tour(position.as_deref());
    let usable = tour.as_ref().map(drop).map_err(|&why_not| t!(why_not).into());
    let hints = bar_button_if(ui, &usable, "play.hint").clicked() || keys::pressed(ui, Key::H);
    let finishes = bar_button_if(ui, &usable, "action.finish").clicked();
    let (Some(position), Ok(tour)) = (position, tour) else { return };
    if hints && !position.is_revealed {
        position.is_revealed = true;
        out.push(GameCommand::CountHint.into());
    }
    if finishes {
        out.push(GameCommand::Finish(tour).into());
    }
}

/// A tour that begins with the game's moves, or else the key of the reason why there is no help.
fn winning_tour(position: Option<&GamePosition>) -> Result<Tour, &'static str> {
    let position = position.ok_or("why_not.no_game")?;
    match position.coach.judgement() {
        _ if position.game.is_won() => Err("why_not.is_won"),
        Judgement::Winnable(tour) => Ok(tour.clone()),
        Judgement::Unknown => Err("play.unknown"),
        Judgement::Lost { .. } => Err("play.lost"),
    }
}
