//! The rules by which a number is placed, and the grades that go with them.

use serde::{Deserialize, Serialize};

use crate::solve::engines::givens::{Candidates, Number, Placement};
use crate::solve::{Limits, Stop};

/// The easiest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    NextDoor,
    OnlySquare,
    OnlyNumber,
    Suppose,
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

/// The empty squares that are a move from the placed numbers beside this one. `None` if neither of
/// those is placed.
pub fn next_door_to(
    candidates: &Candidates<'_>,
    number: Number,
) -> Option<impl Iterator<Item = Placement>> {
    let cells = candidates.cells;
    let [before, after] = cells.beside(number).map(|it| candidates.cell_of(it?));
    let is_free = move |&&cell: &&usize| {
        candidates.number_on(cell).is_none()
            && after.is_none_or(|it| cells.around(it).contains(&cell))
    };
    let around = cells.around(before.or(after)?).iter().filter(is_free);
    Some(around.map(move |&cell| Placement { number, cell }))
}

pub fn next_doors(candidates: &Candidates<'_>) -> impl Iterator<Item = Placement> {
    candidates.missing().filter_map(|number| {
        let mut squares = next_door_to(candidates, number)?;
        squares.next().filter(|_| squares.next().is_none())
    })
}

/// The easiest of the first three rules that applies, and all that it places. Numbers must have
/// been struck out.
pub fn certain(candidates: &Candidates<'_>) -> Option<(Rule, Vec<Placement>)> {
    [Rule::NextDoor, Rule::OnlySquare, Rule::OnlyNumber].into_iter().find_map(|rule| {
        let placements = match rule {
            Rule::NextDoor => Vec::from_iter(next_doors(candidates)),
            Rule::OnlySquare => candidates.only_squares().collect(),
            _ => candidates.only_numbers().collect(),
        };
        (!placements.is_empty()).then_some((rule, placements))
    })
}

/// Places what the rules of a grade can, in no particular order, until `is_done` holds. Returns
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
        if placements.is_empty() || placements.into_iter().any(|it| candidates.place(it).is_err()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// There are none at a dead end.
fn some_steps(
    grade: Grade,
    candidates: &mut Candidates<'_>,
    limits: &Limits,
) -> Result<Vec<Placement>, Stop> {
    let mut placements = Vec::from_iter(next_doors(candidates));
    if placements.is_empty() && grade >= Grade::Medium {
        if candidates.strike_out(limits)?.is_some() {
            return Ok(Vec::new());
        }
        placements.extend(candidates.only_squares());
        if grade >= Grade::Hard {
            placements.extend(candidates.only_numbers());
        }
    }
    if placements.is_empty() && grade >= Grade::Expert {
        for [wrong, right] in candidates.dilemmas() {
            limits.check()?;
            if candidates.fails_with(wrong, limits)? {
                return Ok(vec![right]);
            }
        }
    }
    Ok(placements)
}

/// For a puzzle with one answer.
pub fn grade(candidates: &mut Candidates<'_>, limits: &mut Limits) -> Result<Grade, Stop> {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        if solve_as(grade, candidates, |it| it.is_full(), limits)? {
            return Ok(grade);
        }
    }
    limits.check().map(|()| Grade::Fiendish)
}
