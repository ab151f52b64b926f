//! Sets and grades puzzles with given numbers.

use super::{NoAnswer, Options};
use crate::board::Puzzle;
use crate::solve::puzzles::{Grade, Setter, appraise};

/// Gives numbers to a puzzle that has none, so that it has one answer and exactly this grade.
///
/// The seed of the options decides which. The board may have up to 400 squares, or 64 for
/// [`Grade::Fiendish`]. An end, a symmetry and numbers that are given already are refused.
///
/// ```
/// use knights_tour::{Grade, Options, Puzzle, Size, Square, count, grade, set_puzzle};
///
/// let options = Options::default().seed(7);
/// let blank = Puzzle::new(Size::new(6, 6)?, Square::new(0, 0))?;
/// let puzzle = set_puzzle(&blank, Grade::Hard, &options)?;
/// assert_eq!(puzzle.givens().next(), Some((1, Square::new(0, 0))));
/// assert_eq!(count(&puzzle, &options)?.to_u128(), Some(1));
/// assert_eq!(grade(&puzzle, &options)?, Some(Grade::Hard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn set_puzzle(blank: &Puzzle, grade: Grade, options: &Options) -> Result<Puzzle, NoAnswer> {
    let limits = options.limits();
    let setter = Setter::new(&blank.clone().into(), grade, &limits).map_err(NoAnswer::not_set)?;
    let new = setter.set(options.method.seed, &limits).map_err(NoAnswer::not_set)?;
    Ok(Puzzle { conditions: new.conditions, start: blank.start })
}

/// How hard a puzzle is for a person, or `None` if it has no answer or several.
pub fn grade(puzzle: &Puzzle, options: &Options) -> Result<Option<Grade>, NoAnswer> {
    let answers = appraise(&puzzle.clone().into(), &options.limits()).map_err(NoAnswer::of)?;
    Ok(answers.grade())
}
