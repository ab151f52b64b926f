//! The side panels of the Puzzle view.

use std::ops::RangeInclusive;

use egui::{Button, Label, RichText, ScrollArea, Ui, vec2};

use super::help::Help;
use super::setting::preferred_puzzle;
use crate::app::panels;
use crate::app::theme::{CONTROL_HEIGHT, RADIUS, palette};
use crate::app::today::todays_puzzle;
use crate::app::widgets::{
    Usable, heading, heading_with, named_choice, require, wide_button, wide_button_if,
};
use crate::board::MAX_SQUARES_WITH_GIVENS;
use crate::messages::{grade_name, puzzle_rule};
use crate::solve::puzzles::Grade;
use crate::state::{Attempt, Command, PUZZLE_SIDES, PuzzleCommand, State};

const CHIPS_IN_A_ROW: usize = 3;

/// A choice takes effect at once where no work would be lost, and else with the next puzzle.
pub fn controls(ui: &mut Ui, state: &State, out: &mut Vec<Command>) {
    heading_with(ui, &t!("tab.puzzle"), |ui| panels::reset_link(ui, "puzzle.leave", state, out));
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
    let before = state.preferences().puzzle;
    let board = state.puzzle_board(chosen.side);
    let is_typing = state.attempt().is_some_and(|attempt| attempt.is_typing());
    let is_at_work = state.attempt().is_some_and(Attempt::is_work) || is_typing;

    ui.add_space(4.0);
    let new =
        Button::new(RichText::new(t!("puzzle.new")).color(palette(ui).ink)).fill(palette(ui).blue);
    if ui.add_sized([ui.available_width(), CONTROL_HEIGHT], new).clicked()
        || (chosen != before && !is_at_work)
    {
        out.push(preferred_puzzle(state, chosen));
    }
    if wide_button(ui, t!("puzzle.today")).on_hover_text(t!("puzzle.today_tip")).clicked() {
        out.push(todays_puzzle());
    }
    let fits = board.board.size().area() <= MAX_SQUARES_WITH_GIVENS;
    let usable = require(fits, "why_not.too_large").and(require(!is_typing, "why_not.is_typing"));
    let types =
        wide_button_if(ui, &usable, t!("puzzle.type_in")).on_hover_text(t!("puzzle.type_in_tip"));
    if types.clicked() || (is_typing && chosen.side != before.side) {
        out.push(Command::Puzzle(PuzzleCommand::TypeOneIn(board)));
    }
}

pub fn solving(
    ui: &mut Ui,
    state: &State,
    attempt: &Attempt,
    help: &mut Help,
    can_help: &Usable,
    out: &mut Vec<Command>,
) {
    heading(ui, &t!("puzzle.solving"));
    let label = if help.is_showing() { t!("puzzle.stop_showing") } else { t!("puzzle.show_how") };
    if wide_button_if(ui, can_help, label).on_hover_text(t!("puzzle.show_how_tip")).clicked() {
        if help.is_showing() {
            help.stop_showing();
        } else {
            help.show_how(out);
        }
        ui.ctx().request_repaint();
    }
    let can_restart = require(attempt.is_begun(), "why_not.not_begun");
    if wide_button_if(ui, &can_restart, t!("play.restart")).clicked() {
        out.push(Command::Puzzle(PuzzleCommand::Restart));
    }
    panels::edit_preferences(state, out, |preferences| {
        ui.checkbox(&mut preferences.puzzle.shows_clock, t!("puzzle.clock"))
    });
    ui.add_space(6.0);
    ui.add(Label::new(RichText::new(puzzle_rule(&attempt.conditions)).weak()).wrap());
}

/// The gap with the number `in_question` stands out.
pub fn missing(ui: &mut Ui, attempt: &Attempt, in_question: Option<u64>) {
    let gaps = attempt.gaps();
    if attempt.conditions.givens.is_empty() || gaps.is_empty() {
        return;
    }
    heading(ui, &t!("puzzle.missing"));
    let spacing = ui.spacing().item_spacing.x;
    let width = (ui.available_width() - ui.spacing().scroll.bar_width + spacing)
        / CHIPS_IN_A_ROW as f32
        - spacing;
    ScrollArea::vertical().show(ui, |ui| {
        for row in gaps.chunks(CHIPS_IN_A_ROW) {
            ui.horizontal(|ui| {
                for gap in row {
                    chip(
                        ui,
                        gap,
                        width.floor(),
                        in_question.is_some_and(|number| gap.contains(&number)),
                    );
                }
            });
        }
    });
}

fn chip(ui: &mut Ui, gap: &RangeInclusive<u64>, width: f32, is_marked: bool) {
    let (palette, (_, place)) = (palette(ui), ui.allocate_space(vec2(width, CONTROL_HEIGHT)));
    ui.painter().rect_filled(
        place,
        RADIUS,
        if is_marked { palette.marked[0] } else { palette.control },
    );
    let text = if gap.start() == gap.end() {
        gap.end().to_string()
    } else {
        format!("{}–{}", gap.start(), gap.end())
    };
    let size = if text.len() > 8 { 11.0 } else { 13.0 };
    ui.place(place, Label::new(RichText::new(text).size(size)).extend());
}
