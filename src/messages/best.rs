//! How good a path is. "Fewest" and "longest" stand alone only for what is proved.

use super::{counted, grouped, paragraph};
use crate::board::Question;
use crate::board::notation::square_name;
use crate::solve::{Goal, Record};

/// `69 crossings`.
pub fn figure(record: &Record) -> String {
    let key = match record.goal {
        Goal::Crossings => "count.crossings",
        Goal::Turns => "count.turns",
        Goal::Length | Goal::Uncrossed => "count.squares",
    };
    counted(key, record.figure())
}

/// A headline, and the sentences under it.
pub fn record(record: &Record, question: &Question) -> [String; 2] {
    let board = &question.conditions.board;
    if record.goal.needs_tour() {
        let key = if record.is_proved { "best.fewest_possible" } else { "best.fewest_found" };
        let detail =
            if record.is_proved { t!("best.none_has_fewer") } else { t!("best.may_have_fewer") };
        return [t!(key, figure = figure(record)).into(), detail.into()];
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
    let key = if record.is_proved { "best.longest" } else { "best.longest_found" };
    let (squares, all) = (grouped(record.squares), grouped(board.square_count()));
    let moves = counted("count.moves", record.squares - u64::from(!record.is_closed));
    let proof = if record.is_proved { t!("best.none_is_longer") } else { t!("best.may_be_longer") };
    let detail = paragraph([t!("best.makes", moves = moves).into(), proof.into()]);
    [t!(key, kind = kind, from = from, squares = squares, all = all).into(), detail]
}
