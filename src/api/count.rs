//! Counts and lists the tours of a puzzle.

use std::fmt;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{NoAnswer, Options};
use crate::board::{Puzzle, Question};
use crate::solve::{self, Limits, OrderedTours};
use crate::tour::Tour;

/// An exact number of tours, of any length. It displays as its digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    tours: BigUint,
    /// How many of the tours have the same moves.
    per_diagram: u64,
}

impl Count {
    /// The count as a number, or `None` if it is too large, as it can be on a long board.
    pub fn to_u128(&self) -> Option<u128> {
        self.tours.to_u128()
    }

    /// The number that published tables give: a tour and its reverse count as one, and so do all
    /// the starts of a closed tour.
    #[must_use]
    pub fn diagrams(&self) -> Self {
        Self { tours: &self.tours / self.per_diagram, per_diagram: 1 }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tours.fmt(f)
    }
}

/// Counts the tours that solve a puzzle, on all cores. Each order of visiting counts as one.
///
/// The work grows very quickly with the board's short side. It grows in step with the long one until
/// the count has thousands of digits, and then with its square. A symmetry, and a board that is
/// plainly too wide, are refused.
///
/// ```
/// use knights_tour::{Options, Puzzle, Size, Square, count};
///
/// let puzzle = Puzzle::new(Size::new(5, 5)?, Square::new(0, 0))?;
/// assert_eq!(count(&puzzle, &Options::default())?.to_u128(), Some(304));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count(puzzle: &Puzzle, options: &Options) -> Result<Count, NoAnswer> {
    answer(&puzzle.clone().into(), options)
}

/// Like [`count`], but from all squares together in place of the puzzle's start.
///
/// ```
/// use knights_tour::{Options, Puzzle, Size, Square, count_from_every_start};
///
/// let puzzle = Puzzle::new(Size::new(6, 6)?, Square::new(0, 0))?.closed(true);
/// let count = count_from_every_start(&puzzle, &Options::default())?;
/// assert_eq!(format!("{count} and {}", count.diagrams()), "710064 and 9862");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_from_every_start(puzzle: &Puzzle, options: &Options) -> Result<Count, NoAnswer> {
    answer(&puzzle.conditions.clone().into(), options)
}

fn answer(question: &Question, options: &Options) -> Result<Count, NoAnswer> {
    let (tours, _) = solve::count(question, &options.limits_of_count()).map_err(NoAnswer::of)?;
    Ok(Count { tours, per_diagram: question.sequences_per_diagram() })
}

/// The iterator of [`list`]. If the options stop it, its last item is the error that says so.
pub struct Tours {
    /// `None` once the list has ended.
    tours: Option<OrderedTours>,
    limits: Limits,
}

/// Every tour that solves a puzzle, in the order in which [`Solver::Backtrack`] would meet them.
///
/// The first comes within seconds, even where backtracking would take years. A symmetry, and a
/// board that spans more than 10,000 squares, are refused.
///
/// ```
/// use knights_tour::{Options, Puzzle, Size, Square, list};
///
/// let puzzle = Puzzle::new(Size::new(3, 4)?, Square::new(0, 0))?;
/// let mut ends = Vec::new();
/// for tour in list(&puzzle, &Options::default())? {
///     ends.extend(tour?.square_at(12));
/// }
/// assert_eq!(ends, [Square::new(2, 3), Square::new(1, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Solver::Backtrack`]: crate::Solver::Backtrack
pub fn list(puzzle: &Puzzle, options: &Options) -> Result<Tours, NoAnswer> {
    let order = puzzle.board().leaper().classic_leaps();
    let tours = OrderedTours::new(puzzle, &order).map_err(NoAnswer::of)?;
    Ok(Tours { tours: Some(tours), limits: options.limits() })
}

impl Iterator for Tours {
    type Item = Result<Tour, NoAnswer>;

    fn next(&mut self) -> Option<Self::Item> {
        let tours = self.tours.as_mut()?;
        match self.limits.check().and_then(|()| tours.next(&self.limits)) {
            Ok(Some(tour)) => Some(Ok(tour)),
            Ok(None) => {
                self.tours = None;
                None
            }
            Err(stop) => {
                self.tours = None;
                Some(Err(NoAnswer::of(stop)))
            }
        }
    }
}

impl fmt::Debug for Tours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tours").finish_non_exhaustive()
    }
}
