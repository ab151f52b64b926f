//! What the status line says of a puzzle.

use super::appraisal::Appraisal;
use super::clock;
use super::help::Help;
use super::pencil::{Pencil, Slip};
use super::setting::{any_puzzle, preferred_puzzle};
use crate::app::panels::{Sign, Status};
use crate::board::Need;
use crate::board::notation::square_name;
use crate::files::what_was_read;
use crate::messages::{self, counted, grade_name, paragraph};
use crate::solve::puzzles::Answers;
use crate::state::{Attempt, Command, PuzzleCommand, State};

pub fn of(
    attempt: &Attempt,
    appraisal: &Appraisal,
    pencil: &Pencil,
    help: &Help,
    state: &State,
) -> Status {
    let size = attempt.conditions.board.size();
    let has_none = matches!(appraisal.answers(), Some(Answers::None(_)));
    if attempt.is_solved() {
        won(state, attempt)
    } else if let Some(slip) = pencil.slip {
        Status::new(t!("puzzle.not_written"), slipped(slip, attempt)).signed(Sign::Invalid)
    } else if attempt.is_typing() {
        appraisal.status(size)
    } else if let Some(status) = help.status(size) {
        status
    } else if !has_none && let Some(clash) = attempt.clashes().first() {
        Status::new(t!("puzzle.clash"), messages::clash(clash, size)).signed(Sign::Invalid)
    } else if let Some(verdict) = attempt.verdict() {
        // Every number is there and none clashes, but the tour does not end as it must.
        let finding = messages::finding(&verdict, &verdict.properties());
        Status::new(t!("puzzle.not_solved"), finding).signed(Sign::Invalid)
    } else if attempt.grade().is_some()
        || (!has_none && (attempt.is_begun() || pencil.selected.is_some()))
    {
        let date = attempt.date().into_iter().map(|date| t!("puzzle.of_day", date = date).into());
        let grade =
            attempt.grade().or(appraisal.answers().and_then(Answers::grade)).map(grade_name);
        let title = date.chain([messages::board_name(&attempt.conditions.board)]).chain(grade);
        Status::new(title.collect::<Vec<_>>().join(" · "), prompt(pencil, attempt))
    } else {
        let edit = Command::Puzzle(PuzzleCommand::SetTyping(true));
        let status = with_reading(appraisal.status(size), attempt, appraisal, state);
        let status = status.with(t!("puzzle.edit"), edit);
        if state.can_judge_as_tour() {
            status.with(t!("puzzle.judge"), Command::JudgeAsTour)
        } else {
            status
        }
    }
}

/// Says what was read if the puzzle has no answer or rests on a guess, and offers the wazir if it fits.
fn with_reading(
    mut status: Status,
    attempt: &Attempt,
    appraisal: &Appraisal,
    state: &State,
) -> Status {
    let has_none = matches!(appraisal.answers(), Some(Answers::None(_)));
    if let Some(guesses) = state.puzzle_document().guesses()
        && (has_none || !guesses.is_empty())
    {
        status = status.adding(what_was_read(&attempt.conditions, guesses));
    }
    if let Some(conditions) = appraisal.for_wazir() {
        let for_wazir = Box::new(Attempt::new(conditions.clone().into()));
        let begin = Command::Puzzle(PuzzleCommand::Begin(for_wazir));
        status = status.adding(t!("as_read.wazir_fits")).with(t!("as_read.use_wazir"), begin);
    }
    status
}

/// What a click would do now.
fn prompt(pencil: &Pencil, attempt: &Attempt) -> String {
    let Some(selected) = pencil.selected else { return t!("puzzle.select").into() };
    match attempt.missing_beside(selected)[..] {
        _ if pencil.typed.is_some() => t!("puzzle.press_enter"),
        [next, previous] => t!("puzzle.write_either", next = next, previous = previous),
        [only] => t!("puzzle.write", n = only),
        _ if attempt.number_on(selected).is_some() => t!("puzzle.select"),
        _ => t!("puzzle.empty_selected"),
    }
    .into()
}

fn slipped(slip: Slip, attempt: &Attempt) -> String {
    let name = |square| square_name(square, attempt.conditions.board.size());
    match slip {
        Slip::OutOfRange(number, square) => {
            t!(
                "puzzle.out_of_range",
                n = number,
                square = name(square),
                last = attempt.last_number()
            )
        }
        Slip::Given(square) => t!("puzzle.is_given", square = name(square)),
        Slip::NoMove([from, to]) => t!("puzzle.no_move", a = name(from), b = name(to)),
    }
    .into()
}

fn won(state: &State, attempt: &Attempt) -> Status {
    let hints = match attempt.effort.hints {
        0 => t!("puzzle.no_hints"),
        hints => t!("puzzle.hints", hints = counted("count.hints", hints)),
    };
    let best = state.puzzle_document().best_times().of(attempt);
    let best = best.map(|best| t!("puzzle.best", time = clock::reading(best)).into());
    let next = match attempt.grade() {
        Some(grade) => any_puzzle(attempt.conditions.clone().without(Need::Givens), grade),
        None => preferred_puzzle(state, state.preferences().puzzle),
    };
    let headline = t!("puzzle.solved", time = clock::reading(attempt.effort.seconds));
    let status = Status::new(headline, paragraph([hints.into()].into_iter().chain(best)));
    status.signed(Sign::Valid).with(t!("puzzle.next"), next)
}
