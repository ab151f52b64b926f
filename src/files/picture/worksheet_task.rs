//! The task of a worksheet, in words.

use crate::board::notation::Naming;
use crate::board::{Question, Square};
use crate::files::trace::TraceExercise;
use crate::messages::{self, counted};
use crate::solve::{MoveChoice, TieBreak};

/// The paragraphs that ask for a tour.
pub fn of_tour(question: &Question, naming: Naming) -> Vec<String> {
    let conditions = &question.conditions;
    let mut sentences = vec![messages::puzzle_rule(conditions)];
    sentences.push(match question.start {
        Some(start) => start_sentence(question, start, naming),
        None if conditions.givens.is_empty() => t!("worksheet.any_start").into(),
        None => String::new(),
    });
    sentences.extend(end_sentence(question, naming));
    if let Some(symmetry) = conditions.symmetry {
        sentences.push(t!("worksheet.symmetry", kind = messages::symmetry(symmetry)).into());
    }
    vec![messages::paragraph(sentences)]
}

/// The paragraphs that ask for a trace. They hold all that is needed to arrive at the key.
pub fn of_trace(exercise: &TraceExercise, question: &Question) -> Vec<String> {
    let method = exercise.task.method();
    let conditions = &question.conditions;
    let naming = exercise.naming;

    let mut asked = vec![counted("worksheet.trace", exercise.events as u64)];
    asked.extend(question.start.map(|start| start_sentence(question, start, naming)));
    asked.push(t!("worksheet.events").into());

    let mut rule = Vec::new();
    if method.solver.move_choice() == Some(MoveChoice::FewestOnward) {
        rule.push(t!("worksheet.fewest_onward"));
        rule.push(match method.tie_break {
            TieBreak::Centre => t!("worksheet.ties_by_centre"),
            TieBreak::Edge => t!("worksheet.ties_by_edge"),
            TieBreak::Order => "".into(),
        });
        rule.push(match method.seed {
            0 => t!("worksheet.ties_by_order"),
            seed => t!("worksheet.ties_by_lot", seed = seed),
        });
        if conditions.may_renumber() {
            rule.push(t!("worksheet.start_counts"));
        }
        if conditions.closed || conditions.end.is_some() {
            rule.push(t!("worksheet.cut_off"));
        }
    } else {
        rule.push(t!("worksheet.first_in_order"));
    }
    rule.push(t!("worksheet.take_back"));
    let mut rule: Vec<String> = rule.into_iter().map(Into::into).collect();
    rule.extend(end_sentence(question, naming));
    if conditions.closed {
        rule.push(t!("puzzle.closing", last = conditions.board.square_count()).into());
    }
    vec![messages::paragraph(asked), messages::paragraph(rule)]
}

fn start_sentence(question: &Question, start: Square, naming: Naming) -> String {
    let square = naming.square_name(start, question.conditions.board.size());
    t!("worksheet.start", square = square).into()
}

fn end_sentence(question: &Question, naming: Naming) -> Option<String> {
    let square = naming.square_name(question.conditions.end?, question.conditions.board.size());
    Some(t!("worksheet.end", square = square).into())
}
