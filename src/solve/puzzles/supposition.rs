//! The reason for a `suppose` step: a short chain from the wrong choice to a contradiction.

use super::gaps::{self, are_ends_settled, fitting, gap_ends, open_neighbours};
use super::rules::{self, next_door_to, next_doors};
use super::{Contradiction, Deduction, Rule, Why};
use crate::solve::engines::givens::{Candidates, DeadEnd, Placement};

/// So that a hint comes at once, only so many chains are followed.
const MOST_TO_FOLLOW: usize = 32;

/// So many of the shortest are cut down, divided by the board's squares.
const EFFORT_TO_SHORTEN: usize = 512;

/// The first placement is the wrong choice, and each later one follows from those before.
type Chain = Vec<Placement>;

/// `None` if neither choice of any two fails.
pub fn shortest(candidates: &mut Candidates<'_>) -> Option<Deduction> {
    let mut chains = Vec::new();
    for [wrong, right] in candidates.dilemmas() {
        if chains.len() < MOST_TO_FOLLOW && candidates.fails_with(wrong) {
            chains.push((whole_chain(candidates, wrong), right));
        }
    }
    chains.sort_by_key(|(chain, _)| chain.len());
    chains.truncate((EFFORT_TO_SHORTEN / candidates.cells.count()).max(1));
    let deductions = chains.into_iter().filter_map(|(chain, right)| {
        let chain = shortened(candidates, chain);
        let (square, why) = (candidates.cells.square(right.cell), reasoned(candidates, &chain)?);
        Some(Deduction { number: right.number as u64, square, why })
    });
    deductions.min_by_key(Deduction::length)
}

fn make(candidates: &mut Candidates<'_>, placement: Placement) -> Result<(), DeadEnd> {
    candidates.place(placement).and_then(|()| candidates.strike_out())
}

/// It goes on with whatever is nearest in number to the latest step, as a person would.
fn whole_chain(candidates: &mut Candidates<'_>, wrong: Placement) -> Chain {
    let (before, mut chain, mut next) = (candidates.bookmark(), Vec::new(), Some(wrong));
    while let Some(latest) = next {
        chain.push(latest);
        let certain = make(candidates, latest).ok().and_then(|()| rules::certain(candidates));
        next = certain.and_then(|(_, all)| {
            all.into_iter().min_by_key(|it| it.number.abs_diff(latest.number))
        });
    }
    candidates.go_back(before);
    chain
}

/// Without the steps that the contradiction does not need.
fn shortened(candidates: &mut Candidates<'_>, mut chain: Chain) -> Chain {
    for place in (1..chain.len()).rev() {
        let before = candidates.bookmark();
        let mut steps = chain.iter().enumerate().filter(|&(other, _)| other != place);
        let still_fails = steps.find_map(|(step, &placement)| match step {
            1.. if rule_for(candidates, placement).is_none() => Some(false),
            _ => make(candidates, placement).err().map(|_| true),
        });
        candidates.go_back(before);
        if still_fails == Some(true) {
            chain.remove(place);
        }
    }
    chain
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

fn reasoned(candidates: &mut Candidates<'_>, chain: &[Placement]) -> Option<Why> {
    let (wrong, rest) = chain.split_first()?;
    let (before, mut steps) = (candidates.bookmark(), Vec::new());
    let ending = make(candidates, *wrong).and_then(|()| {
        rest.iter().try_for_each(|&placement| {
            steps.extend(
                rule_for(candidates, placement).map(|it| gaps::reasoned(candidates, it, placement)),
            );
            make(candidates, placement)
        })
    });
    let contradiction = ending.err().map(|dead_end| plainest(candidates, dead_end));
    candidates.go_back(before);
    let supposed = (wrong.number as u64, candidates.cells.square(wrong.cell));
    let anchors =
        gap_ends(candidates, wrong.number).iter().map(|end| end.anchor(candidates)).collect();
    Some(Why::Suppose { supposed, anchors, chain: steps, contradiction: contradiction? })
}

/// What a person would see first, since striking out may have met its consequences sooner.
fn plainest(candidates: &Candidates<'_>, dead_end: DeadEnd) -> Contradiction {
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
    let no_path = || {
        candidates.missing().find_map(|number| match gap_ends(candidates, number)[..] {
            [a, b] if a.moves == 1 && fitting(candidates, &[a, b]).is_empty() => {
                let mut ends =
                    [a, b].map(|end| end.anchor(candidates)).map(|it| (it.number, it.square));
                ends.sort_unstable();
                Some(Contradiction::NoPath { ends, moves: (a.moves + b.moves) as u64 })
            }
            _ => None,
        })
    };
    none_next_door.or_else(cut_off).or_else(no_path).unwrap_or(match dead_end {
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
