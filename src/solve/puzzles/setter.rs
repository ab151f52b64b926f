//! Sets a puzzle: takes numbers out of a random tour for as long as the rules of its grade, which
//! also grade it, can put them back.
//!
//! Printed puzzles are known by their seeds, so the order of the random draws here must not change.

use fastrand::Rng;

use super::random_tour::stirred;
use super::{Grade, fairness, rules};
use crate::board::{Conditions, Question, Vertex};
use crate::solve::engines::givens::{Candidates, Cells, Filler, Placement};
use crate::solve::machine::on_all_cores;
use crate::solve::{Asker, Engine, Impossible, Limits, Outcome, PortableRng, Refusal, Stop, Task};
use crate::tour::{Path, Tour};

/// A grade is given up once the tours that were tried have this many squares together.
const SQUARES_TO_TRY: usize = 10_000;

/// A puzzle with more of its numbers given than this leaves too little to do.
const MOST_PERCENT_GIVEN: usize = 60;

/// A number stays if it takes more tries than this to show that it can go.
const PLACEMENTS_FOR_A_PROOF: u64 = 20_000;

/// The most puzzles that are set side by side.
const BATCH: usize = 16;

/// After this many repeated answers running, the board is taken to have no others.
const MOST_REPEATS: usize = 50;

/// A puzzle with exactly one answer.
#[derive(Clone, Debug)]
pub struct NewPuzzle {
    pub conditions: Conditions,
    pub grade: Grade,
    pub answer: Tour,
}

/// Why no puzzle was set.
#[derive(Clone, Debug)]
pub enum NotSet {
    Refused(Refusal),
    NoTour(Impossible),
    /// The board did not yield the `wanted` grade. `hardest` is the hardest that it did yield.
    Unyielding {
        wanted: Grade,
        hardest: Option<Grade>,
    },
    Stopped,
}

/// Sets puzzles of one grade on one board.
pub struct Setter {
    conditions: Conditions,
    grade: Grade,
    cells: Cells,
    start: Option<Vertex>,
    /// The solver's tour, from which each answer is stirred.
    some_tour: Vec<Vertex>,
}

impl Setter {
    /// The puzzles will have the 1 on the question's start, if it has one.
    pub fn new(question: &Question, grade: Grade, limits: &Limits) -> Result<Self, NotSet> {
        let conditions = question.conditions.clone();
        Self::admits(&conditions, grade).map_err(NotSet::Refused)?;
        let tour = match Task::answer(question, limits) {
            Outcome::Found(tour) => tour,
            Outcome::Impossible(proof) => return Err(NotSet::NoTour(proof)),
            Outcome::Undecided => return Err(NotSet::Stopped),
        };
        let cells = Cells::new(&conditions);
        let some_tour: Vec<Vertex> =
            tour.squares().filter_map(|square| cells.cell(square)).collect();
        debug_assert_eq!(some_tour.len(), cells.count());
        let start = question.start.and_then(|start| cells.cell(start));
        Ok(Self { conditions, grade, cells, start, some_tour })
    }

    /// Asks the table of engines whether puzzles of `grade` can be set under `conditions`.
    pub fn admits(conditions: &Conditions, grade: Grade) -> Result<(), Refusal> {
        let asker = if grade == Grade::Fiendish { Asker::FiendishPuzzle } else { Asker::Puzzle };
        asker.admits(conditions)?;
        Engine::Givens.admits(asker, conditions)
    }

    /// Sets `count` puzzles. Their answers differ, if the board has enough tours. A larger `count`
    /// with the same `seed` begins with the same puzzles.
    pub fn set_many(
        &self,
        count: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Vec<NewPuzzle>, NotSet> {
        let limits = &limits.in_parts(count as u64);
        let mut seeds = self.seeds(seed);
        let mut puzzles: Vec<NewPuzzle> = Vec::new();
        let mut repeats = 0;
        while puzzles.len() < count {
            let batch_size = (count - puzzles.len()).min(BATCH);
            let batch: Vec<Rng> = (0..batch_size).map(|_| seeds.fork()).collect();
            for puzzle in on_all_cores(batch, |rng| self.set_with(rng, &mut limits.clone()))? {
                let may_have_other_answers = repeats < MOST_REPEATS;
                if may_have_other_answers {
                    if puzzles.iter().any(|other| other.answer.begins_like(&puzzle.answer)) {
                        repeats += 1;
                        continue;
                    }
                    repeats = 0;
                }
                puzzles.push(puzzle);
                limits.advance()?;
            }
        }
        Ok(puzzles)
    }

    /// Sets one puzzle: the first that [`Self::set_many`] sets with this `seed`.
    pub fn set(&self, seed: u64, limits: &Limits) -> Result<NewPuzzle, NotSet> {
        self.set_with(self.seeds(seed).fork(), &mut limits.clone())
    }

    /// The generator from which each puzzle's own is forked. It differs by grade, so that the
    /// answer of an easy sheet is not that of the hard one.
    fn seeds(&self, seed: u64) -> Rng {
        let mut rng = Rng::with_seed(seed);
        for _ in 0..self.grade as u8 {
            rng = rng.fork();
        }
        rng
    }

    /// Tries one random tour after another, until one gives a puzzle of exactly the wanted grade.
    fn set_with(&self, mut rng: Rng, limits: &mut Limits) -> Result<NewPuzzle, NotSet> {
        let cell_count = self.cells.count();
        let mut hardest = None;
        for _ in 0..SQUARES_TO_TRY / cell_count {
            let tour = stirred(&self.cells, &self.some_tour, self.start, &mut rng);
            let givens = self.thinned(&tour, &mut rng, limits)?;
            let grade = rules::grade(&mut self.candidates(&givens), limits)?;
            if 100 * givens.len() > MOST_PERCENT_GIVEN * cell_count {
                continue;
            }
            if grade == self.grade {
                return Ok(self.puzzle(&tour, &givens));
            }
            hardest = hardest.max(Some(grade));
        }
        Err(NotSet::Unyielding { wanted: self.grade, hardest })
    }

    /// The numbers of `tour` that stay, when each in random order is taken out if the grade allows.
    /// The first and the last number always stay.
    fn thinned(
        &self,
        tour: &[Vertex],
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> Result<Vec<Placement>, Stop> {
        let mut givens: Vec<Placement> =
            tour.iter().zip(1..).map(|(&cell, number)| Placement { number, cell }).collect();
        rng.permute(&mut givens);
        // The quick rules take out most numbers, and leave the slow ones few to try.
        let mut rounds = vec![self.grade.min(Grade::Hard), self.grade];
        rounds.dedup();
        for grade in rounds {
            for place in (0..givens.len()).rev() {
                let number = givens[place].number;
                if number == 1 || number == tour.len() {
                    continue;
                }
                let taken = givens.remove(place);
                let can_go = if grade == Grade::Expert {
                    // Fairness is a matter of the whole solution, not only of this number.
                    fairness::is_fair(&mut self.candidates(&givens), limits)?
                } else {
                    self.follows(taken, &givens, grade.min(Grade::Expert), limits)?
                };
                if can_go {
                    continue;
                }
                // One number that only a search puts back makes the puzzle fiendish. With each
                // further one gone, the search that proves it unique would grow.
                if grade == Grade::Fiendish && self.has_no_other_place(taken, &givens, limits)? {
                    return Ok(givens);
                }
                givens.insert(place, taken);
            }
        }
        Ok(givens)
    }

    /// Whether the rules of `grade` put the number `taken` back, from `givens`. The puzzle is then no
    /// harder without it.
    fn follows(
        &self,
        taken: Placement,
        givens: &[Placement],
        grade: Grade,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let is_back = |candidates: &Candidates<'_>| candidates.cell_of(taken.number).is_some();
        rules::solve_as(grade, &mut self.candidates(givens), is_back, limits)
    }

    /// Whether a short search proves that no answer to `givens` has the number `taken` elsewhere.
    fn has_no_other_place(
        &self,
        taken: Placement,
        givens: &[Placement],
        limits: &Limits,
    ) -> Result<bool, Stop> {
        let mut candidates = self.candidates(givens);
        candidates.rule_out(taken);
        let mut brief = limits.for_placements(PLACEMENTS_FOR_A_PROOF);
        let other_answers = Filler::new(candidates, 0, &mut brief).find(1);
        // A search that has only used up its placements proves nothing, but the setting goes on.
        limits.check()?;
        Ok(other_answers.is_ok_and(|answers| answers.is_empty()))
    }

    /// The candidates for `givens`, which are some of the numbers of one tour.
    fn candidates(&self, givens: &[Placement]) -> Candidates<'_> {
        let Ok(candidates) = Candidates::new(&self.cells, givens.iter().copied()) else {
            unreachable!("a tour has no number or cell twice")
        };
        candidates
    }

    fn puzzle(&self, tour: &[Vertex], givens: &[Placement]) -> NewPuzzle {
        let square = |cell: Vertex| self.cells.square(cell);
        let givens = givens.iter().map(|given| (given.number as u64, square(given.cell))).collect();
        let answer =
            Path::from_squares(self.conditions.board.size(), tour.iter().copied().map(square));
        let conditions = Conditions { givens, ..self.conditions.clone() };
        NewPuzzle { conditions, grade: self.grade, answer: answer.into() }
    }
}

impl From<Stop> for NotSet {
    fn from(_: Stop) -> Self {
        Self::Stopped
    }
}
