//! What is to be counted, and how its tours relate to the loops that a sweep meets.

use std::collections::BTreeSet;

use crate::board::{Conditions, Puzzle, Square, Transform};
use crate::solve::sweep::{Budget, End, Ends};
use crate::solve::{Impatient, Impossible, ImpossibleStarts, Task, likely_start};

/// Reports of progress for which a solver may look for a reason before the count begins.
const PATIENCE: u64 = 200;

/// The tours that meet the conditions, from one start or from all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub conditions: Conditions,
    pub start: Option<Square>,
}

impl Question {
    pub fn from_start(conditions: &Conditions, start: Square) -> Self {
        Self { conditions: conditions.clone(), start: Some(start) }
    }

    /// Whether counting and listing honour all the conditions. Ask this first.
    pub fn honours(conditions: &Conditions) -> bool {
        let Conditions { board: _, end: _, closed: _, symmetry } = conditions;
        symmetry.is_none()
    }

    pub(in crate::solve) fn ends(&self) -> Ends {
        let Self { conditions: Conditions { board, end, closed, .. }, start } = self;
        let (leaper, is_odd) = (board.leaper(), board.square_count() % 2 == 1);
        match (*start, *end) {
            (Some(start), Some(end)) => Ends::Apart([End::At(start), End::At(end)]),
            _ if *closed => Ends::Joined,
            (Some(one), None) | (None, Some(one)) => {
                Ends::Apart([End::At(one), End::OnSide(leaper.side(one) == is_odd)])
            }
            (None, None) => {
                let light = board.squares().filter(|&square| leaper.side(square)).count() as u64;
                let commoner = 2 * light > board.square_count();
                Ends::Apart([End::OnSide(commoner), End::OnSide(commoner == is_odd)])
            }
        }
    }

    /// How many of the tours asked for each loop of the sweep stands for.
    pub(super) fn sequences_per_loop(&self) -> u64 {
        match self.ends() {
            // With both ends on one side, the sweep meets each direction by itself.
            Ends::Apart([End::OnSide(first), End::OnSide(last)]) if first == last => 1,
            _ => self.sequences_per_diagram(),
        }
    }

    pub fn sequences_per_diagram(&self) -> u64 {
        let Self { conditions: Conditions { board, end, closed, .. }, start } = self;
        match (board.square_count(), start.iter().chain(end).count()) {
            (..=1, _) | (_, 2) => 1,
            (squares @ 3.., 0) if *closed => 2 * squares,
            (3.., _) if *closed => 2,
            (_, 0) => 2,
            _ => 1,
        }
    }

    /// A reason why there is no tour, if one is quickly found.
    pub fn disproof(&self, mut budget: &Budget<'_>) -> Option<Impossible> {
        let conditions = &self.conditions;
        let likely = || match conditions.is_plain() {
            true => Some(conditions.first_start()),
            false => likely_start(conditions),
        };
        let puzzle = conditions.starting_at(self.start.or_else(likely)?).ok()?;
        let solution = Task::automatic(puzzle).run(&mut Impatient::new(&mut budget, PATIENCE));
        let known = ImpossibleStarts::new(conditions.clone());
        let holds =
            |proof: &Impossible| self.start.is_some() || proof.holds_for_every_start(&known);
        solution.outcome.proof().cloned().filter(holds)
    }

    /// The starts, in sets that must have as many tours each.
    pub fn alike_starts(conditions: &Conditions) -> Vec<Vec<Square>> {
        let Conditions { board, end, closed, .. } = conditions;
        let (size, starts) = (board.size(), board.squares().filter(|&square| Some(square) != *end));
        if *closed && end.is_none() {
            return vec![starts.collect()];
        }
        let keeps_all = |transform: &Transform| {
            board.holes().all(|hole| board.is_hole(transform.image(hole, size)))
                && end.is_none_or(|end| transform.image(end, size) == end)
        };
        let transforms = Vec::from_iter(Transform::all(size).filter(keeps_all));
        let sets = starts.filter_map(|start| {
            let images = BTreeSet::from_iter(transforms.iter().map(|it| it.image(start, size)));
            (images.first() == Some(&start)).then(|| Vec::from_iter(images))
        });
        sets.collect()
    }
}

#[doc(hidden)]
impl From<Puzzle> for Question {
    fn from(Puzzle { conditions, start }: Puzzle) -> Self {
        Self { conditions, start: Some(start) }
    }
}
