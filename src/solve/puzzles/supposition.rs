//! The reason for a `suppose` step: a short chain from the wrong choice to a contradiction.
//!
//! A *chain* is a list of placements. The first is the wrong choice, and each later one follows from
//! those before it by one of the first three rules.

use super::gaps::{self, gap_ends};
use super::rules::{self, next_doors};
use super::{Deduction, Rule, Why, contradiction};
use crate::solve::engines::givens::{Candidates, DeadEnd, Placement};
use crate::solve::{Limits, Stop};

/// The most chains that are followed to their end, so that a hint comes at once.
const MOST_TO_FOLLOW: usize = 32;

/// This, divided by the board's squares, is how many of the shortest chains are cut down: eight on a
/// chessboard, and at least one on any.
const EFFORT_TO_SHORTEN: usize = 512;

/// The `suppose` step with the shortest reason. `None` if neither choice of any two fails.
pub fn shortest(
    candidates: &mut Candidates<'_>,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    let mut chains = Vec::new();
    for [wrong, right] in candidates.dilemmas() {
        if chains.len() == MOST_TO_FOLLOW {
            break;
        }
        if candidates.fails_with(wrong, limits)? {
            chains.push((whole_chain(candidates, wrong, limits)?, right));
        }
    }
    chains.sort_by_key(|(chain, _)| chain.len());
    chains.truncate((EFFORT_TO_SHORTEN / candidates.cells.count()).max(1));

    let mut deductions = Vec::new();
    for (chain, right) in chains {
        let chain = shortened(candidates, chain, limits)?;
        if let Some(why) = reasoned(candidates, &chain, limits)? {
            let square = candidates.cells.square(right.cell);
            deductions.push(Deduction { number: right.number as u64, square, why });
        }
    }
    Ok(deductions.into_iter().min_by_key(Deduction::length))
}

/// Places a number and strikes out what follows. Returns the dead end if it meets one.
fn place_and_strike_out(
    candidates: &mut Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<Option<DeadEnd>, Stop> {
    match candidates.place(placement) {
        Ok(()) => candidates.strike_out(limits),
        Err(dead_end) => Ok(Some(dead_end)),
    }
}

/// The chain from `wrong` to a dead end. It goes on with whatever is nearest in number to its latest
/// step, as a person would.
fn whole_chain(
    candidates: &mut Candidates<'_>,
    wrong: Placement,
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    let before = candidates.bookmark();
    let mut chain = vec![wrong];
    let mut latest = wrong;
    while place_and_strike_out(candidates, latest, limits)?.is_none() {
        let Some((_, certain)) = rules::certain(candidates) else { break };
        let nearest = certain.into_iter().min_by_key(|next| next.number.abs_diff(latest.number));
        let Some(next) = nearest else { break };
        chain.push(next);
        latest = next;
    }
    candidates.go_back(before);
    Ok(chain)
}

/// `chain` without the steps that its contradiction does not need.
fn shortened(
    candidates: &mut Candidates<'_>,
    mut chain: Vec<Placement>,
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    for place in (1..chain.len()).rev() {
        let before = candidates.bookmark();
        let step = chain.remove(place);
        if !leads_to_dead_end(candidates, &chain, limits)? {
            chain.insert(place, step);
        }
        candidates.go_back(before);
    }
    Ok(chain)
}

/// Makes the steps of `chain` for as long as each follows by a rule. Returns whether they meet a
/// dead end.
fn leads_to_dead_end(
    candidates: &mut Candidates<'_>,
    chain: &[Placement],
    limits: &Limits,
) -> Result<bool, Stop> {
    for (place, &placement) in chain.iter().enumerate() {
        let is_supposed = place == 0;
        if !is_supposed && rule_for(candidates, placement).is_none() {
            return Ok(false);
        }
        if place_and_strike_out(candidates, placement, limits)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The easiest rule by which `placement` follows.
fn rule_for(candidates: &Candidates<'_>, placement: Placement) -> Option<Rule> {
    if next_doors(candidates).any(|next_door| next_door == placement) {
        Some(Rule::NextDoor)
    } else if candidates.choices_for_number(placement.number).eq([placement]) {
        Some(Rule::OnlySquare)
    } else if candidates.choices_for_cell(placement.cell).eq([placement]) {
        Some(Rule::OnlyNumber)
    } else {
        None
    }
}

/// The reason that `chain` makes, with a reason for each of its steps. `None` if it meets no dead
/// end.
fn reasoned(
    candidates: &mut Candidates<'_>,
    chain: &[Placement],
    limits: &Limits,
) -> Result<Option<Why>, Stop> {
    let Some((&wrong, rest)) = chain.split_first() else { return Ok(None) };
    let supposed = (wrong.number as u64, candidates.cells.square(wrong.cell));
    let anchors = gaps::anchors(candidates, &gap_ends(candidates, wrong.number));

    let before = candidates.bookmark();
    let mut steps = Vec::new();
    let mut dead_end = place_and_strike_out(candidates, wrong, limits)?;
    for &placement in rest {
        if dead_end.is_some() {
            break;
        }
        if let Some(rule) = rule_for(candidates, placement) {
            steps.push(gaps::reasoned(candidates, rule, placement, limits)?);
        }
        dead_end = place_and_strike_out(candidates, placement, limits)?;
    }
    let mut why = None;
    if let Some(dead_end) = dead_end {
        let contradiction = contradiction::plainest(candidates, dead_end, limits)?;
        why = Some(Why::Suppose { supposed, anchors, chain: steps, contradiction });
    }
    candidates.go_back(before);
    Ok(why)
}
