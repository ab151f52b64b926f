//! Whether a person can be asked to solve a puzzle by supposing.

use super::{Grade, chains, choices, rules};
use crate::solve::engines::givens::Candidates;
use crate::solve::{Limits, Stop};

const MOST_SUPPOSITIONS: usize = 4;

/// Whether the rules fill the board with few suppositions, each with a short chain. They are the ones
/// that an explanation makes. If there are any, one of them must be more than a count of moves, or
/// the puzzle would be expert only in name.
pub fn is_fair(candidates: &mut Candidates<'_>, limits: &mut Limits) -> Result<bool, Stop> {
    let mut suppositions = 0;
    let mut takes_supposing = false;
    while !rules::solve_as(Grade::Hard, candidates, |candidates| candidates.is_full(), limits)? {
        if suppositions == MOST_SUPPOSITIONS {
            return Ok(false);
        }
        let Some(supposition) = chains::supposition(candidates, chains::shortest_fair, limits)?
        else {
            return Ok(false);
        };
        suppositions += 1;
        if !takes_supposing {
            takes_supposing =
                choices::obstacle(candidates, supposition.chain[0], limits)?.is_none();
        }
        if candidates.place(supposition.right).is_err() {
            return Ok(false);
        }
    }
    Ok(suppositions == 0 || takes_supposing)
}
