//! A Numbrix looks like a knight's puzzle, and its file seldom says that it is for the wazir.

use std::time::Duration;

use crate::board::{Conditions, Leaper, Question};
use crate::solve::proofs::Clash;
use crate::solve::{Limits, Outcome, Task};

/// The search only weeds out bad advice, and must not keep an answer waiting.
const TIME_TO_DISPROVE: Duration = Duration::from_millis(200);

/// For a knight's puzzle without an answer: the same for the wazir, unless that is quickly seen to
/// have none either.
pub fn as_wazir_puzzle(question: &Question, limits: &Limits) -> Option<Conditions> {
    if question.conditions.board.leaper() != Leaper::KNIGHT {
        return None;
    }
    let mut for_wazir = question.clone();
    for_wazir.conditions.board = for_wazir.conditions.board.with_leaper(Leaper::WAZIR).ok()?;
    if Clash::of(&for_wazir).is_some() {
        return None;
    }
    match Task::answer(&for_wazir, &limits.for_time(Some(TIME_TO_DISPROVE))) {
        Outcome::Found(_) | Outcome::Undecided => Some(for_wazir.conditions),
        Outcome::Impossible(_) => None,
    }
}
