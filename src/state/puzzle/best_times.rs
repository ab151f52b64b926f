use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Attempt;

/// In seconds, by size and grade. Only a knight's full rectangle counts, and only without hints.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BestTimes(BTreeMap<String, u64>);

impl BestTimes {
    pub fn of(&self, attempt: &Attempt) -> Option<u64> {
        self.0.get(&Self::key(attempt)?).copied()
    }

    pub(super) fn record(&mut self, attempt: &Attempt) {
        if attempt.effort.hints == 0
            && let Some(key) = Self::key(attempt)
        {
            self.offer(key, attempt.effort.seconds);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (key, &seconds) in &other.0 {
            self.offer(key.clone(), seconds);
        }
    }

    fn offer(&mut self, key: String, seconds: u64) {
        let best = self.0.entry(key).or_insert(seconds);
        *best = seconds.min(*best);
    }

    fn key(attempt: &Attempt) -> Option<String> {
        let board = &attempt.conditions.board;
        let grade = attempt.grade()?.key();
        board.is_plain().then(|| format!("{}x{} {grade}", board.size().rows, board.size().cols))
    }
}
