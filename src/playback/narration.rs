//! What a search is doing, in words.

use super::{Call, SearchPosition, StepReason};
use crate::board::notation::square_name;
use crate::board::{Leaper, Size, Square};
use crate::draw::TrialStatus;
use crate::messages::{counted, decimal, grouped, solver_name};
use crate::solve::{Method, Step, Task, TieBreak};

/// What the search will do next, and why.
pub fn next_step(position: &SearchPosition<'_>) -> Option<String> {
    let (key, count) = match position.reason()? {
        StepReason::FirstInOrder => ("step_reason.first_in_order", 0),
        StepReason::NextChoice => ("step_reason.next_choice", 0),
        StepReason::OnlyMove => ("step_reason.only_move", 0),
        StepReason::Fewest(count) => ("step_reason.fewest", count),
        StepReason::NearestTheEdge(count) => ("step_reason.nearest_the_edge", count),
        StepReason::FurthestOut(count) => ("step_reason.furthest_out", count),
        StepReason::EarlierInOrder(count) => ("step_reason.earlier_in_order", count),
        StepReason::ByLot(count) => ("step_reason.by_lot", count),
        StepReason::DeadEnd => ("step_reason.dead_end", 0),
        StepReason::WrongFinish => ("step_reason.wrong_finish", 0),
        StepReason::GoalCutOff => ("step_reason.goal_cut_off", 0),
        StepReason::AllMovesFailed => ("step_reason.all_moves_failed", 0),
        StepReason::Restart => ("step_reason.restart", 0),
    };
    let size = position.puzzle().board().size();
    // A sentence has blanks only for the squares that there are.
    let name =
        |square: Option<Square>| square.map(|square| square_name(square, size)).unwrap_or_default();
    let square = name(position.next.map(Step::square));
    let from = name(position.head());
    let failed = name(position.vacated());
    Some(t!(key, square = square, from = from, failed = failed, n = count).into())
}

/// `tour(c2, 14)`.
pub fn call_text(call: &Call, size: Size) -> String {
    format!("tour({}, {})", square_name(call.square, size), call.step)
}

/// A call with its moves, for a screen reader.
pub fn call(call: &Call, size: Size) -> String {
    let moves = call
        .moves
        .iter()
        .map(|trial| format!("{} {}", square_name(trial.to, size), trial_status(trial.status)));
    format!("{}: {}", call_text(call, size), moves.collect::<Vec<_>>().join(&t!("list.comma")))
}

pub fn trial_status(status: TrialStatus) -> String {
    match status {
        TrialStatus::Failed => t!("stack.failed"),
        TrialStatus::BeingTried => t!("stack.being_tried"),
        TrialStatus::StillToTry => t!("stack.still_to_try"),
    }
    .into()
}

/// Why a task [is struggling](Task::is_struggling).
pub fn struggle(task: &Task) -> String {
    if task.is_thin() { t!("struggle.thin") } else { t!("struggle.custom") }.into()
}

/// A side of Compare by what it is: its solver, and what tells it from the `other` side.
pub fn side_name(own: &Method, other: &Method, leaper: Leaper) -> String {
    let mut parts = vec![solver_name(own.solver)];
    let Some(choice) = own.solver.move_choice() else { return parts.concat() };
    let is_same_solver = own.solver == other.solver;

    let order = own.order(choice, leaper);
    let differs = is_same_solver && order != other.order(choice, leaper);
    if differs || order != choice.usual_order(leaper) {
        let preset = leaper.named_orders().into_iter().find(|(_, named)| *named == order);
        parts.push(match preset {
            Some((key, _)) => t!(format!("preset.{key}.name")).into(),
            None => t!("compare.own_order").into(),
        });
    }
    let differs = is_same_solver && own.tie_break != other.tie_break;
    if differs || own.tie_break != TieBreak::default() {
        parts.push(
            t!("compare.ties", rule = t!(format!("tie_break.{}", own.tie_break.key()))).into(),
        );
    }
    parts.join(" · ")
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
