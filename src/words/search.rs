//! What a search is doing, in words.

use rust_i18n::t;

use super::{counted, decimal, grouped};
use crate::board::Size;
use crate::board::notation::square_name;
use crate::solve::{Moment, Motive};

pub fn motive(moment: &Moment<'_>, size: Size) -> String {
    let (key, count) = match moment.motive() {
        Motive::Start => ("start", 0),
        Motive::Centre => ("centre", 0),
        Motive::FirstInOrder => ("first_in_order", 0),
        Motive::NextChoice => ("next_choice", 0),
        Motive::OnlyMove => ("only_move", 0),
        Motive::Fewest(count) => ("fewest", count),
        Motive::NearerTheEdge(count) => ("nearer_the_edge", count),
        Motive::LastTie(count) => ("last_tie", count),
        Motive::DeadEnd => ("dead_end", 0),
        Motive::WrongFinish => ("wrong_finish", 0),
        Motive::GoalCutOff => ("goal_cut_off", 0),
        Motive::AllMovesFailed => ("all_moves_failed", 0),
        Motive::Restart => ("restart", 0),
    };
    let from = moment.parent().map(|parent| square_name(parent, size)).unwrap_or_default();
    t!(
        format!("motive.{key}"),
        square = square_name(moment.step.square(), size),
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
