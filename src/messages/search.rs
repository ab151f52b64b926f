//! What a search is doing, in words.

use rust_i18n::t;

use super::{counted, decimal, grouped};
use crate::board::Size;
use crate::board::notation::square_name;
use crate::solve::{SearchPosition, StepReason};

pub fn step_reason(position: &SearchPosition<'_>, size: Size) -> String {
    let (key, count) = match position.reason() {
        StepReason::Start => ("step_reason.start", 0),
        StepReason::Centre => ("step_reason.centre", 0),
        StepReason::FirstInOrder => ("step_reason.first_in_order", 0),
        StepReason::NextChoice => ("step_reason.next_choice", 0),
        StepReason::OnlyMove => ("step_reason.only_move", 0),
        StepReason::Fewest(count) => ("step_reason.fewest", count),
        StepReason::NearerTheEdge(count) => ("step_reason.nearer_the_edge", count),
        StepReason::LastTie(count) => ("step_reason.last_tie", count),
        StepReason::DeadEnd => ("step_reason.dead_end", 0),
        StepReason::WrongFinish => ("step_reason.wrong_finish", 0),
        StepReason::GoalCutOff => ("step_reason.goal_cut_off", 0),
        StepReason::AllMovesFailed => ("step_reason.all_moves_failed", 0),
        StepReason::Restart => ("step_reason.restart", 0),
    };
    let from = position.parent().map(|parent| square_name(parent, size)).unwrap_or_default();
    t!(key, square = square_name(position.step.square(), size), from = from, n = count).into()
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
