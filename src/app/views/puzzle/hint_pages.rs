//! Cuts a reason into pages, each of which fits the status line.

use crate::solve::puzzles::{BoardClaim, Placed, ReasonPart, Thesis};

/// The room under a headline, in short sentences.
const ROOM: usize = 4;
const ROOM_WHEN_NARROW: usize = 3;

/// A window is narrow below this width.
const NARROW: f32 = 900.0;

/// Some of the claims of one part of a reason.
pub struct HintPage<'a> {
    pub thesis: Thesis,
    pub claims: &'a [BoardClaim],
    /// The numbers that are supposed by now, with what follows from them.
    pub supposed: Vec<Placed>,
}

pub fn of(reason: &[ReasonPart], window_width: f32) -> Vec<HintPage<'_>> {
    let room = if window_width < NARROW { ROOM_WHEN_NARROW } else { ROOM };
    let mut pages = Vec::new();
    let mut supposed = Vec::new();
    for &ReasonPart { thesis, ref claims } in reason {
        match thesis {
            Thesis::Suppose(placed) | Thesis::Then(placed) => supposed.push(placed),
            Thesis::So(_) => supposed.clear(),
            _ => {}
        }
        let mut first = 0;
        let mut used = 0;
        for (place, claim) in claims.iter().enumerate() {
            if used + room_for(claim) > room {
                let claims = &claims[first..place];
                pages.push(HintPage { thesis, claims, supposed: supposed.clone() });
                first = place;
                used = 0;
            }
            used += room_for(claim);
        }
        pages.push(HintPage { thesis, claims: &claims[first..], supposed: supposed.clone() });
    }
    pages
}

/// About how many short sentences a claim takes, in any language.
fn room_for(claim: &BoardClaim) -> usize {
    match claim {
        BoardClaim::Joins { .. } | BoardClaim::InGap { .. } => 3,
        BoardClaim::Squares { .. } | BoardClaim::ShortGaps { .. } => 2,
        BoardClaim::TwoLeft(_) => 0,
        _ => 1,
    }
}
