//! How good a path is. "Fewest" and "longest" stand alone only for what is proved.

use super::{counted, grouped, paragraph};
use crate::board::Question;
use crate::board::notation::square_name;
use crate::solve::proofs::NoPath;
use crate::solve::{Goal, Impossible, Proof, Record};

/// The figure that the record's goal is about: `69 crossings`.
pub fn figure(record: &Record) -> String {
    let key = match record.goal {
        Goal::Crossings => "count.crossings",
        Goal::Turns => "count.turns",
        Goal::Length | Goal::Uncrossed => "count.squares",
    };
    counted(key, record.figure())
}

/// How good the path of `record` is: a headline, and the sentences under it.
pub fn record(record: &Record, question: &Question) -> [String; 2] {
    let board = &question.conditions.board;
    if record.goal.needs_tour() {
        return fewest(record, question);
    }
    let kind = match (record.goal == Goal::Uncrossed, record.is_closed) {
        (false, false) => t!("best.kind.path"),
        (false, true) => t!("best.kind.loop"),
        (true, false) => t!("best.kind.uncrossed_path"),
        (true, true) => t!("best.kind.uncrossed_loop"),
    };
    let from = match question.start {
        Some(start) => t!("best.from_square", square = square_name(start, board.size())),
        None => t!("best.from_any_square"),
    };
    let key = if record.is_proved() { "best.longest" } else { "best.longest_found" };
    let squares = grouped(record.squares);
    let all = grouped(board.square_count());
    let headline = t!(key, kind = kind, from = from, squares = squares, all = all);

    let move_count = if record.is_closed { record.squares } else { record.squares - 1 };
    let moves = counted("count.moves", move_count);
    let proof =
        if record.is_proved() { t!("best.none_is_longer") } else { t!("best.may_be_longer") };
    let detail = paragraph([t!("best.makes", moves = moves).into(), proof.into()]);
    [headline.into(), detail]
}

/// As [`record`], for the fewest crossings or turns.
fn fewest(record: &Record, question: &Question) -> [String; 2] {
    let closes_unasked = record.is_closed && !question.must_close();
    let (headline, detail) = match record.proof {
        Proof::Complete => ("best.fewest_possible", "best.none_has_fewer"),
        Proof::AmongClosedTours => ("best.fewest_possible_closed", "best.open_may_have_fewer"),
        Proof::None if closes_unasked => ("best.fewest_found_closed", "best.may_have_fewer"),
        Proof::None => ("best.fewest_found", "best.may_have_fewer"),
    };
    [t!(headline, figure = figure(record)).into(), t!(detail).into()]
}

/// Why no path at all meets a question. `ends` names the start and the end, where they are fixed.
pub(super) fn no_path(cause: NoPath, ends: [Option<String>; 2]) -> String {
    match (cause, ends) {
        (NoPath::EveryOneCrosses, _) => t!("best.no_path.crosses"),
        (NoPath::EndOutOfReach, [Some(start), Some(end)]) => {
            t!("best.no_path.out_of_reach", start = start, end = end)
        }
        (NoPath::EndFarFromStart, [Some(start), Some(end)]) => {
            t!("best.no_path.end_far_from_start", start = start, end = end)
        }
        (_, [Some(start), Some(end)]) => t!("best.no_path.no_loop_by", start = start, end = end),
        (_, [Some(square), None] | [None, Some(square)]) => {
            t!("best.no_path.no_loop_through", square = square)
        }
        (_, [None, None]) => t!("best.no_path.no_loop"),
    }
    .into()
}

/// A headline and the sentences under it, for a search that has no path to show.
pub fn none_found(goal: Goal, proof: Option<&Impossible>) -> [String; 2] {
    match proof {
        Some(proof) if goal.needs_tour() => [t!("best.no_tour").into(), proof.to_string()],
        Some(proof) => [t!("best.no_such_path").into(), proof.to_string()],
        None => [t!("best.undecided").into(), t!("best.undecided_detail").into()],
    }
}
