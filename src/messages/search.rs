//! What a search is doing, in words.

use rust_i18n::t;

use super::{counted, decimal, grouped};
use crate::board::Size;
use crate::board::notation::square_name;
use crate::solve::{SearchPosition, StepReason};

pub fn step_reason(position: &SearchPosition<'_>, size: Size) -> String {
    let (key, count) = match position.reason() {
        StepReason::Start => ("start", 0),
        StepReason::Centre => ("centre", 0),
        StepReason::FirstInOrder => ("first_in_order", 0),
        StepReason::NextChoice => ("next_choice", 0),
        StepReason::OnlyMove => ("only_move", 0),
        StepReason::Fewest(count) => ("fewest", count),
        StepReason::NearerTheEdge(count) => ("nearer_the_edge", count),
        StepReason::LastTie(count) => ("last_tie", count),
        StepReason::DeadEnd => ("dead_end", 0),
        StepReason::WrongFinish => ("wrong_finish", 0),
        StepReason::GoalCutOff => ("goal_cut_off", 0),
        StepReason::AllMovesFailed => ("all_moves_failed", 0),
        StepReason::Restart => ("restart", 0),
    };
    let from = position.parent().map(|parent| square_name(parent, size)).unwrap_or_default();
    t!(
        format!("step_reason.{key}"),
        square = square_name(position.step.square(), size),
        from = from,
        n = count
    )
    .into()
}

/// The result of two searches, given by name and placements.
pub fn comparison(mut results: [(String, u64); 2]) -> String {
    results.sort_by_key(|&(_, placements)| placements);
    let [(winner, few), (loser, many)] = results;
    if few == many {
        return t!("compare.even", placements = counted("count.placements", few)).into();
    }
    let ratio = decimal(many as f64 / few.max(1) as f64);
    let few = counted("count.placements", few);
    t!(
        "compare.ratio",
        winner = winner,
        few = few,
        loser = loser,
        many = grouped(many),
        ratio = ratio
    )
    .into()
}
