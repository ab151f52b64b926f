//! What the status line says of a puzzle.

use super::appraisal::Appraisal;
use super::clock;
use super::help::Help;
use super::panel::title;
use super::pen::Pen;
use super::setting::{any_puzzle, preferred_puzzle};
use crate::app::panels::{Sign, Status};
use crate::board::Need;
use crate::files::what_was_read;
use crate::messages::{self, counted, paragraph};
use crate::solve::puzzles::Answers;
use crate::state::{Attempt, Command, PuzzleCommand, State};

pub fn of(
    attempt: &Attempt,
    appraisal: &Appraisal,
    pen: &Pen,
    help: &Help,
    state: &State,
) -> Status {
    let size = attempt.conditions.board.size();
    let has_none = matches!(appraisal.answers(), Some(Answers::None(_)));
    if attempt.is_solved() {
        won(state, attempt)
    } else if let Some(slip) = pen.slip {
        Status::new(t!("puzzle.not_written"), slip.sentence(attempt)).signed(Sign::Invalid)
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
    } else if attempt.is_trying() || pen.makes_marks {
        Status::new(mode(pen, attempt), prompt(pen, attempt))
    } else if attempt.grade().is_some()
        || (!has_none && (attempt.is_begun() || pen.selected.is_some()))
    {
        let date = attempt.date().into_iter().map(|date| t!("puzzle.of_day", date = date).into());
        let title = date.chain([title(attempt, appraisal.answers())]);
        Status::new(title.collect::<Vec<_>>().join(" · "), prompt(pen, attempt))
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

/// Says that what is written now is not for good.
fn mode(pen: &Pen, attempt: &Attempt) -> String {
    let mut modes = Vec::new();
    if attempt.is_trying() {
        modes.push(match attempt.tried().len() {
            0 => t!("solving.trying").into(),
            count => counted("solving.tried", count as u64),
        });
    }
    if pen.makes_marks {
        modes.push(t!("solving.pencil").into());
    }
    modes.join(" · ")
}

/// What a click would do now.
fn prompt(pen: &Pen, attempt: &Attempt) -> String {
    let missing = pen.selected.map(|square| attempt.missing_beside(square)).unwrap_or_default();
    let is_on_empty = pen.selected.is_some_and(|square| attempt.number_on(square).is_none());
    match missing[..] {
        _ if pen.typed().is_some() => t!("puzzle.press_enter"),
        [next, ..] if pen.reachable(attempt).is_empty() => t!("solving.dead_end", n = next),
        [next, previous] if pen.makes_marks => {
            t!("solving.mark_either", next = next, previous = previous)
        }
        [next, previous] => t!("puzzle.write_either", next = next, previous = previous),
        [only] if pen.makes_marks => t!("solving.mark", n = only),
        [only] => t!("puzzle.write", n = only),
        _ if pen.makes_marks && is_on_empty => t!("solving.type_mark"),
        _ if pen.makes_marks => t!("solving.select_to_mark"),
        _ if is_on_empty => t!("puzzle.empty_selected"),
        _ => t!("puzzle.select"),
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
