//! The rules by which a number is placed, and the grades that go with them.

use serde::{Deserialize, Serialize};

use crate::board::Vertex;
use crate::solve::engines::givens::{Candidates, Number, Placement};
use crate::solve::{Limits, Stop};

/// A way to find the square of one number. The easiest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    /// Only one empty square is a move from the placed numbers beside the number.
    NextDoor,
    /// Striking out leaves the number only one square.
    OnlySquare,
    /// Striking out leaves a square only one number.
    OnlyNumber,
    /// Of two choices, the other leads to a contradiction by the rules above.
    Suppose,
    /// No rule applies, and the number is taken from the answer.
    Search,
}

/// How hard a puzzle with one answer is for a person, by the hardest rule that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grade {
    /// Each number has only one empty square a move from the numbers beside it.
    Easy,
    /// Some number must be traced to the only square that is left for it.
    Medium,
    /// Some square must be given the only number that is left for it.
    Hard,
    /// Of two choices, one must be followed until it fails.
    Expert,
    /// None of that is enough.
    Fiendish,
}

impl Grade {
    #[doc(hidden)]
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Fiendish];

    /// The name on the command line, in files and among the texts.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Fiendish => "fiendish",
        }
    }
}

impl Rule {
    /// The name in what `explain` prints.
    pub fn key(self) -> &'static str {
        match self {
            Self::NextDoor => "next-door",
            Self::OnlySquare => "only-square",
            Self::OnlyNumber => "only-number",
            Self::Suppose => "suppose",
            Self::Search => "search",
        }
    }
}

/// The placements of `number` on the empty squares that are a move from the placed numbers beside it.
/// `None` if neither of those is placed.
fn next_door_to(
    candidates: &Candidates<'_>,
    number: Number,
) -> Option<impl Iterator<Item = Placement>> {
    let cells = candidates.cells;
    let [before, after] = cells.beside(number).map(|beside| candidates.cell_of(beside?));
    let neighbours = cells.around(before.or(after)?).iter().copied();
    let fits = move |&cell: &Vertex| {
        candidates.number_on(cell).is_none()
            && after.is_none_or(|after| cells.around(after).contains(&cell))
    };
    Some(neighbours.filter(fits).map(move |cell| Placement { number, cell }))
}

/// All that [`Rule::NextDoor`] places.
pub fn next_doors(candidates: &Candidates<'_>) -> impl Iterator<Item = Placement> {
    candidates.missing().filter_map(|number| {
        let mut choices = next_door_to(candidates, number)?;
        let first = choices.next()?;
        if choices.next().is_none() { Some(first) } else { None }
    })
}

/// The easiest of the first three rules that applies, and all that it places. Numbers must have
/// been struck out.
pub fn certain(candidates: &Candidates<'_>) -> Option<(Rule, Vec<Placement>)> {
    let applied = |rule: Rule, placements: Vec<Placement>| {
        if placements.is_empty() { None } else { Some((rule, placements)) }
    };
    applied(Rule::NextDoor, next_doors(candidates).collect())
        .or_else(|| applied(Rule::OnlySquare, candidates.only_squares().collect()))
        .or_else(|| applied(Rule::OnlyNumber, candidates.only_numbers().collect()))
}

/// The easiest rule by which `placement` follows.
pub fn rule_for(candidates: &Candidates<'_>, placement: Placement) -> Option<Rule> {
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

/// Places what the rules of `grade` can, in no particular order, until `is_done` holds. Returns
/// whether it does.
pub fn solve_as(
    grade: Grade,
    candidates: &mut Candidates<'_>,
    is_done: impl Fn(&Candidates<'_>) -> bool,
    limits: &mut Limits,
) -> Result<bool, Stop> {
    while !is_done(candidates) {
        limits.tick(candidates.cells.count())?;
        let placements = some_steps(grade, candidates, limits)?;
        if placements.is_empty() {
            return Ok(false);
        }
        for placement in placements {
            if candidates.place(placement).is_err() {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Some placements that follow by the rules of `grade`, of which the quicker are tried first. There
/// are none where those rules do not suffice, or at a dead end.
fn some_steps(
    grade: Grade,
    candidates: &mut Candidates<'_>,
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    let mut placements: Vec<Placement> = next_doors(candidates).collect();
    if placements.is_empty() && grade >= Grade::Medium {
        let dead_end = candidates.strike_out(limits)?;
        if dead_end.is_some() {
            return Ok(Vec::new());
        }
        placements.extend(candidates.only_squares());
        if grade >= Grade::Hard {
            placements.extend(candidates.only_numbers());
        }
    }
    if placements.is_empty() && grade >= Grade::Expert {
        for [supposed, other] in candidates.dilemmas() {
            limits.check()?;
            if candidates.fails_with(supposed, limits)? {
                return Ok(vec![other]);
            }
        }
    }
    Ok(placements)
}

/// The grade of a puzzle that has one answer: the easiest whose rules fill the board.
pub fn grade(candidates: &mut Candidates<'_>, limits: &mut Limits) -> Result<Grade, Stop> {
    // Each grade goes on from where the one before it got stuck.
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        if solve_as(grade, candidates, |candidates| candidates.is_full(), limits)? {
            return Ok(grade);
        }
    }
    limits.check()?;
    Ok(Grade::Fiendish)
}
