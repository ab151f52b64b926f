//! The reason for a `suppose` step: a short chain from the wrong choice to a contradiction.

use super::gaps::{self, are_ends_settled, fitting, gap_ends, open_neighbours};
use super::rules::{self, next_door_to, next_doors};
use super::{Contradiction, Deduction, Rule, Why};
use crate::solve::engines::givens::{Candidates, DeadEnd, Placement};
use crate::solve::{Limits, Stop};

/// So that a hint comes at once, only so many chains are followed.
const MOST_TO_FOLLOW: usize = 32;

/// So many of the shortest are cut down, divided by the board's squares.
const EFFORT_TO_SHORTEN: usize = 512;

/// The first placement is the wrong choice, and each later one follows from those before.
type Chain = Vec<Placement>;

/// `None` if neither choice of any two fails.
pub fn shortest(
    candidates: &mut Candidates<'_>,
    limits: &Limits,
) -> Result<Option<Deduction>, Stop> {
    let mut chains = Vec::new();
    for [wrong, right] in candidates.dilemmas() {
        if chains.len() < MOST_TO_FOLLOW && candidates.fails_with(wrong, limits)? {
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
fn make(
    candidates: &mut Candidates<'_>,
    placement: Placement,
    limits: &Limits,
) -> Result<Option<DeadEnd>, Stop> {
    match candidates.place(placement) {
        Ok(()) => candidates.strike_out(limits),
        Err(dead_end) => Ok(Some(dead_end)),
    }
}

/// It goes on with whatever is nearest in number to the latest step, as a person would.
fn whole_chain(
    candidates: &mut Candidates<'_>,
    wrong: Placement,
    limits: &Limits,
) -> Result<Chain, Stop> {
    let before = candidates.bookmark();
    let mut chain = vec![wrong];
    let mut latest = wrong;
    while make(candidates, latest, limits)?.is_none()
        && let Some((_, certain)) = rules::certain(candidates)
        && let Some(next) =
            certain.into_iter().min_by_key(|next| next.number.abs_diff(latest.number))
    {
        chain.push(next);
        latest = next;
    }
    candidates.go_back(before);
    Ok(chain)
}

/// Without the steps that the contradiction does not need.
fn shortened(
    candidates: &mut Candidates<'_>,
    mut chain: Chain,
    limits: &Limits,
) -> Result<Chain, Stop> {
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

/// Makes the steps of a chain for as long as each follows by a rule.
fn leads_to_dead_end(
    candidates: &mut Candidates<'_>,
    chain: &[Placement],
    limits: &Limits,
) -> Result<bool, Stop> {
    for (place, &placement) in chain.iter().enumerate() {
        if place > 0 && rule_for(candidates, placement).is_none() {
            return Ok(false);
        }
        if make(candidates, placement, limits)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The easiest rule by which this placement follows.
fn rule_for(candidates: &Candidates<'_>, placement: Placement) -> Option<Rule> {
    if next_doors(candidates).any(|it| it == placement) {
        Some(Rule::NextDoor)
    } else if candidates.choices_for_number(placement.number).eq([placement]) {
        Some(Rule::OnlySquare)
    } else {
        candidates.choices_for_cell(placement.cell).eq([placement]).then_some(Rule::OnlyNumber)
    }
}

fn reasoned(
    candidates: &mut Candidates<'_>,
    chain: &[Placement],
    limits: &Limits,
) -> Result<Option<Why>, Stop> {
    let Some((&wrong, rest)) = chain.split_first() else { return Ok(None) };
    let before = candidates.bookmark();
    let mut steps = Vec::new();
    let mut dead_end = make(candidates, wrong, limits)?;
    for &placement in rest {
        if dead_end.is_some() {
            break;
        }
        if let Some(rule) = rule_for(candidates, placement) {
            steps.push(gaps::reasoned(candidates, rule, placement, limits)?);
        }
        dead_end = make(candidates, placement, limits)?;
    }
    let contradiction =
        dead_end.map(|dead_end| plainest(candidates, dead_end, limits)).transpose()?;
    candidates.go_back(before);
    let supposed = (wrong.number as u64, candidates.cells.square(wrong.cell));
    let anchors =
        gap_ends(candidates, wrong.number).iter().map(|end| end.anchor(candidates)).collect();
    Ok(contradiction.map(|contradiction| Why::Suppose {
        supposed,
        anchors,
        chain: steps,
        contradiction,
    }))
}

/// What a person would see first, since striking out may have met its consequences sooner.
fn plainest(
    candidates: &Candidates<'_>,
    dead_end: DeadEnd,
    limits: &Limits,
) -> Result<Contradiction, Stop> {
    let cells = candidates.cells;
    let none_next_door = candidates.missing().find_map(|number| {
        let ends = gap_ends(candidates, number).into_iter().filter(|end| end.moves == 1);
        next_door_to(candidates, number)?.next().is_none().then(|| Contradiction::NoneNextDoor {
            number: number as u64,
            anchors: ends.map(|end| end.anchor(candidates)).collect(),
        })
    });
    let cut_off = || {
        let needed = if are_ends_settled(candidates) { 2 } else { 1 };
        let cell = candidates.empty().find(|&it| open_neighbours(candidates, it).len() < needed)?;
        Some(Contradiction::CutOff(cells.square(cell)))
    };
    if let Some(contradiction) = none_next_door.or_else(cut_off) {
        return Ok(contradiction);
    }
    for number in candidates.missing() {
        if let [near, far] = gap_ends(candidates, number)[..]
            && near.moves == 1
            && fitting(candidates, &[near, far], limits)?.is_empty()
        {
            let anchors = [near, far].map(|end| end.anchor(candidates));
            let mut ends = anchors.map(|anchor| (anchor.number, anchor.square));
            ends.sort_unstable();
            return Ok(Contradiction::NoPath { ends, moves: (near.moves + far.moves) as u64 });
        }
    }
    Ok(match dead_end {
        DeadEnd::NoNumberFor(cell) => Contradiction::NoNumberFor {
            square: cells.square(cell),
            neighbours: open_neighbours(candidates, cell)
                .into_iter()
                .map(|it| cells.square(it))
                .collect(),
        },
        // A placed number is struck out for the sake of a missing one beside it.
        DeadEnd::NoSquareFor(number) => {
            let beside = cells.beside(number).into_iter().flatten();
            let missing =
                [number].into_iter().chain(beside).find(|&it| candidates.cell_of(it).is_none());
            let number = missing.unwrap_or(number);
            let anchors =
                gap_ends(candidates, number).iter().map(|end| end.anchor(candidates)).collect();
            Contradiction::NoSquareFor { number: number as u64, anchors }
        }
    })
}
