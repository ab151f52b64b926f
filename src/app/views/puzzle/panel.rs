//! The left panel of the Puzzle view: the puzzle in hand, and how to get another.

use egui::{Button, Label, Response, RichText, Ui};

use super::setting::preferred_puzzle;
use crate::app::panels;
use crate::app::theme::{CONTROL_HEIGHT, bold_text};
use crate::app::today::todays_puzzle;
use crate::app::widgets::{
    Usable, heading, heading_with, if_usable, named_choice, primary_button, require,
};
use crate::board::MAX_SQUARES_WITH_GIVENS;
use crate::messages::{board_name, counted, grade_name, puzzle_rule};
use crate::solve::puzzles::{Answers, Grade};
use crate::state::{Attempt, Command, Origin, PUZZLE_SIDES, PuzzleCommand, State};

/// Says which puzzle is on the board, where it is from, and what it asks.
pub fn in_hand(ui: &mut Ui, state: &State, answers: Option<&Answers>, out: &mut Vec<Command>) {
    heading_with(ui, &t!("solving.in_hand"), |ui| {
        panels::reset_link(ui, "puzzle.leave", state, out);
    });
    let Some(attempt) = state.attempt() else { return };
    ui.add(Label::new(bold_text(title(attempt, answers), 15.0)).truncate());
    // One line, whatever it says, so that the buttons stay put from one puzzle to the next.
    if !panels::is_short(ui) {
        ui.add(Label::new(RichText::new(source(attempt)).small()).truncate());
    }
    ui.add(Label::new(RichText::new(puzzle_rule(&attempt.conditions)).small().weak()).wrap());
}

/// The board, and the grade once that is known.
pub fn title(attempt: &Attempt, answers: Option<&Answers>) -> String {
    let board = board_name(&attempt.conditions.board);
    match attempt.grade().or(answers.and_then(Answers::grade)) {
        Some(grade) if !attempt.is_typing() => format!("{board} · {}", grade_name(grade)),
        _ => board,
    }
}

/// The choosers leave the puzzle in hand alone. Only one that is being typed in takes the new size.
pub fn new_puzzle(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    heading(ui, &t!("solving.another"));
    let chosen = panels::edit_preferences(state, out, |preferences| {
        let chosen = &mut preferences.puzzle;
        let sides = PUZZLE_SIDES.map(Some).into_iter().chain([None]);
        let name = |side: Option<u32>| match side {
            Some(side) => format!("{side}×{side}"),
            None => t!("puzzle.drawn_board", size = state.conditions().board.size()).into(),
        };
        let side =
            named_choice(ui, &t!("board.size"), &t!("puzzle.size_tip"), chosen.side, sides, name);
        let grade = named_choice(
            ui,
            &t!("puzzle.grade"),
            &t!("puzzle.grade_tip"),
            chosen.grade,
            Grade::ALL,
            grade_name,
        );
        chosen.side = side.unwrap_or(chosen.side);
        chosen.grade = grade.unwrap_or(chosen.grade);
        *chosen
    });
    let new = primary_button(ui, "puzzle.new");
    if ui.add_sized([ui.available_width(), CONTROL_HEIGHT], new).clicked() {
        out.push(preferred_puzzle(state, chosen));
    }

    let board = state.puzzle_board(chosen.side);
    let is_typing = state.attempt().is_some_and(Attempt::is_typing);
    let is_resized = is_typing && chosen.side != state.preferences().puzzle.side;
    let fits = board.board.size().area() <= MAX_SQUARES_WITH_GIVENS;
    let usable = require(fits, "why_not.too_large").and(require(!is_typing, "why_not.is_typing"));
    halves(ui, |ui, width| {
        let today = half_button(ui, width, &Ok(()), Button::new(t!("puzzle.today")));
        if today.on_hover_text(t!("puzzle.today_tip")).clicked() {
            out.push(todays_puzzle());
        }
        let type_in = half_button(ui, width, &usable, Button::new(t!("puzzle.type_in")));
        if type_in.on_hover_text(t!("puzzle.type_in_tip")).clicked() || is_resized {
            out.push(PuzzleCommand::TypeOneIn(board).into());
        }
    });
}

/// A row for two buttons. `buttons` is told the width of each.
pub fn halves(ui: &mut Ui, buttons: impl FnOnce(&mut Ui, f32)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.spacing_mut().button_padding.x = 0.0;
        let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        buttons(ui, width.floor());
    });
}

pub fn half_button(ui: &mut Ui, width: f32, usable: &Usable, button: Button<'_>) -> Response {
    if_usable(ui, usable, |ui| ui.add_sized([width, CONTROL_HEIGHT], button.truncate()))
}

fn source(attempt: &Attempt) -> String {
    let numbers = counted("solving.givens", attempt.conditions.givens.len() as u64);
    match &attempt.origin {
        Origin::Set { date: Some(date), .. } => t!("puzzle.of_day", date = date),
        Origin::Set { date: None, .. } => t!("solving.set", numbers = numbers),
        Origin::Opened => t!("solving.opened", numbers = numbers),
        Origin::Typing => t!("solving.being_typed"),
        Origin::Typed => t!("solving.typed", numbers = numbers),
    }
    .into()
}
