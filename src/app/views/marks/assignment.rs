//! The assignment, at the top of the Marks view.

use egui::containers::menu::MenuButton;
use egui::{Button, ComboBox, RichText, Ui};

use crate::app::widgets::{Field, heading_text, if_usable, require};
use crate::board::notation::{Naming, parse_size, parse_square, square_name};
use crate::board::{Board, Conditions, Leaper, Need, Question, Size, Square};
use crate::messages::{counted, piece_name};
use crate::state::{Class, Command, MarksCommand, State};

#[derive(Default)]
pub struct AssignmentForm {
    size: Field,
    start: Field,
    end: Field,
}

impl AssignmentForm {
    pub fn show(&mut self, ui: &mut Ui, class: &Class, state: &State, out: &mut Vec<Command>) {
        let assignment = class.assignment.as_ref();
        let present = assignment.map(|assignment| assignment.question.clone()).unwrap_or_default();
        let mut question = present.clone();
        ui.horizontal_wrapped(|ui| {
            ui.label(heading_text(&t!("marks.assignment")));
            self.size(ui, &mut question, state.preferences().naming);
            piece(ui, &mut question.conditions);
            self.ends(ui, &mut question);
            ui.checkbox(&mut question.conditions.closed, t!("board.closed"));
            other_conditions(ui, &mut question.conditions);
            take_over(ui, &mut question, state);
        });
        for field in [&self.size, &self.start, &self.end] {
            field.show_complaint(ui);
        }
        if assignment.is_some_and(|assignment| assignment.is_guess) {
            let size = present.conditions.board.size();
            ui.label(RichText::new(t!("marks.guessed", size = size)).small().weak());
        }
        if question != present {
            out.push(MarksCommand::Assign(question).into());
        }
    }

    fn size(&mut self, ui: &mut Ui, question: &mut Question, naming: Naming) {
        let name = t!("board.size");
        let present = question.conditions.board.size();
        ui.label(&*name);
        let typed =
            self.size.show(ui, &name, 64.0, present.to_string(), |text| Ok(parse_size(text)?));
        if let Some(size) = typed.filter(|&size| size != present) {
            *question = resized(question, size, naming);
        }
    }

    fn ends(&mut self, ui: &mut Ui, question: &mut Question) {
        let Question { conditions, start } = question.clone();
        let size = conditions.board.size();
        let name = |square: Option<Square>| {
            square.map(|square| square_name(square, size)).unwrap_or_default()
        };

        ui.label(t!("board.start"));
        let field = self.start.hinted(t!("board.anywhere"));
        let typed = field.show(ui, &t!("board.start_square"), 52.0, name(start), |text| {
            if text.trim().is_empty() {
                return Ok(None);
            }
            Ok(Some(conditions.starting_at(parse_square(text, size)?)?.start))
        });
        question.start = typed.unwrap_or(start);

        ui.label(t!("board.end"));
        let field = self.end.hinted(t!("board.anywhere"));
        let typed = field.show(ui, &t!("board.end_square"), 52.0, name(conditions.end), |text| {
            if text.trim().is_empty() {
                return Ok(None);
            }
            let end = parse_square(text, size)?;
            conditions.allow_end(end, start)?;
            Ok(Some(end))
        });
        question.conditions.end = typed.unwrap_or(conditions.end);
    }
}

/// Holes and given numbers belong to the old size. The start and the end keep their names.
fn resized(question: &Question, size: Size, naming: Naming) -> Question {
    let old = &question.conditions;
    let moved = |square: Option<Square>| naming.same_square(square?, old.board.size(), size);
    let board = Board::new(size).with_leaper(old.board.leaper()).unwrap_or(Board::new(size));
    let start = moved(question.start);
    let mut conditions = Conditions::from(board).with_closed(old.closed);
    conditions.end = moved(old.end).filter(|&end| conditions.allow_end(end, start).is_ok());
    Question { conditions, start }
}

fn piece(ui: &mut Ui, conditions: &mut Conditions) {
    let present = conditions.board.leaper();
    let mut chosen = present;
    let list = ComboBox::from_id_salt("piece").width(92.0).selected_text(piece_name(present));
    let list = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (_, leaper) in Leaper::NAMED {
            ui.selectable_value(&mut chosen, leaper, piece_name(leaper));
        }
    });
    list.response.accessible_name(t!("board.piece"));
    if chosen != present
        && let Ok(board) = conditions.board.clone().with_leaper(chosen)
    {
        conditions.board = board;
    }
}

/// What has come with a board or a puzzle, each as a button that takes it away.
fn other_conditions(ui: &mut Ui, conditions: &mut Conditions) {
    let needs: Vec<Need> = conditions.needs().collect();
    for need in needs {
        let board = &conditions.board;
        let name = match (need, conditions.symmetry) {
            (Need::Holes, _) => counted("count.holes", board.size().area() - board.square_count()),
            (Need::Givens, _) => counted("count.givens", conditions.givens.len() as u64),
            (Need::Symmetry, Some(symmetry)) => {
                t!(format!("symmetry.{}.name", symmetry.key())).into()
            }
            _ => continue,
        };
        let action = t!("chip.remove", name = name);
        let button = ui.add(Button::new(format!("{name}  ×")).selected(true));
        if button.accessible_name(&*action).on_hover_text(action).clicked() {
            *conditions = conditions.clone().without(need);
        }
    }
}

/// A menu that takes the whole assignment from another view.
fn take_over(ui: &mut Ui, question: &mut Question, state: &State) {
    let button = Button::new(format!("{} ▾", t!("marks.take")));
    let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        if ui.button(t!("marks.take_board")).clicked() {
            *question = state.question().clone();
        }
        let puzzle = state.attempt().filter(|attempt| !attempt.conditions.givens.is_empty());
        let usable = require(puzzle.is_some(), "marks.no_puzzle");
        if if_usable(ui, &usable, |ui| ui.button(t!("marks.take_puzzle"))).clicked()
            && let Some(attempt) = puzzle
        {
            *question = attempt.conditions.clone().into();
        }
    });
    response.accessible_name(t!("marks.take")).on_hover_text(t!("marks.take_tip"));
}
