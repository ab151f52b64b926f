//! Sets a puzzle: takes numbers out of a random tour for as long as the rules of its grade, which
//! also grade it, can put them back.

use fastrand::Rng;

use super::random_tour::stirred;
use super::{Grade, rules};
use crate::board::{Conditions, Need, Question};
use crate::solve::engines::givens::{Candidates, Cell, Cells, Filler, Placement};
use crate::solve::machine::on_all_cores;
use crate::solve::{Asker, Engine, Impossible, Limits, Outcome, PortableRng, Refusal, Stop, Task};
use crate::tour::{Path, Tour};

pub const MOST_TO_SET: u64 = 400;
pub const MOST_FOR_FIENDISH: u64 = 64;

/// A grade is given up after so many tours, divided by their squares.
const EFFORT: usize = 10_000;

/// A number stays if it takes more tries than this to show that it can go.
const PLACEMENTS_FOR_A_PROOF: u64 = 20_000;

/// So many puzzles are set side by side.
const BATCH: usize = 16;

/// After so many repeated answers running, the board is taken to have no others.
const MOST_REPEATS: usize = 50;

#[derive(Clone, Debug)]
pub struct NewPuzzle {
    pub conditions: Conditions,
    pub grade: Grade,
    pub answer: Tour,
}

#[derive(Clone, Debug)]
pub enum NotSet {
    Refused(Refusal),
    NoTour(Impossible),
    /// The board did not yield the grade that was wanted. The other is the hardest that it did.
    Unyielding {
        wanted: Grade,
        hardest: Option<Grade>,
    },
    Stopped,
}

pub struct Setter {
    conditions: Conditions,
    grade: Grade,
    cells: Cells,
    start: Option<Cell>,
    some_tour: Vec<Cell>,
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
        let some_tour = tour.squares().filter_map(|square| cells.cell(square)).collect();
        let start = question.start.and_then(|start| cells.cell(start));
        Ok(Self { conditions, grade, cells, start, some_tour })
    }

    pub fn admits(conditions: &Conditions, grade: Grade) -> Result<(), Refusal> {
        let (asker, limit) = match grade {
            Grade::Fiendish => (Asker::FiendishPuzzle, MOST_FOR_FIENDISH),
            _ => (Asker::Puzzle, MOST_TO_SET),
        };
        let is_kept = |need: &Need| matches!(need, Need::Holes | Need::Piece | Need::Closed);
        match conditions.needs().find(|need| !is_kept(need)) {
            Some(need) => Err(Refusal::Unmet { asker, need }),
            None if conditions.board.square_count() > limit => {
                Err(Refusal::TooLarge { asker, size: conditions.board.size(), limit })
            }
            None => Engine::Givens.admits(asker, conditions),
        }
    }

    /// Their answers differ, if the board has enough tours. More with the same seed begin the same.
    pub fn set_many(
        &self,
        count: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<Vec<NewPuzzle>, NotSet> {
        let (mut seeds, mut puzzles, mut repeats) = (self.seeds(seed), Vec::<NewPuzzle>::new(), 0);
        let limits = &limits.in_parts(count as u64);
        while puzzles.len() < count {
            let batch = Vec::from_iter((puzzles.len()..count).take(BATCH).map(|_| seeds.fork()));
            for puzzle in on_all_cores(batch, |rng| self.set_with(rng, &mut limits.clone()))? {
                let is_same = |other: &NewPuzzle| other.answer.begins_like(&puzzle.answer);
                if repeats < MOST_REPEATS && puzzles.iter().any(is_same) {
                    repeats += 1;
                } else {
                    repeats = if repeats < MOST_REPEATS { 0 } else { repeats };
                    puzzles.push(puzzle);
                    limits.advance()?;
                }
            }
        }
        Ok(puzzles)
    }

    /// The first of those.
    pub fn set(&self, seed: u64, limits: &Limits) -> Result<NewPuzzle, NotSet> {
        self.set_with(self.seeds(seed).fork(), &mut limits.clone())
    }

    /// They differ by grade, so that the answer of an easy sheet is not that of the hard one.
    fn seeds(&self, seed: u64) -> Rng {
        (0..self.grade as u8).fold(Rng::with_seed(seed), |mut rng, _| rng.fork())
    }

    fn set_with(&self, mut rng: Rng, limits: &mut Limits) -> Result<NewPuzzle, NotSet> {
        let (count, mut hardest) = (self.cells.count(), None);
        for _ in 0..EFFORT / count {
            let tour = stirred(&self.cells, &self.some_tour, self.start, &mut rng);
            let givens = self.thinned(&tour, &mut rng, limits)?;
            let Ok(mut candidates) = Candidates::new(&self.cells, givens.iter().copied()) else {
                continue;
            };
            let grade = Some(rules::grade(&mut candidates, limits)?)
                .filter(|_| 5 * givens.len() <= 3 * count);
            if grade == Some(self.grade) {
                return Ok(self.puzzle(&tour, &givens));
            }
            hardest = hardest.max(grade);
        }
        Err(NotSet::Unyielding { wanted: self.grade, hardest })
    }

    /// The first and the last number always stay.
    fn thinned(
        &self,
        tour: &[Cell],
        rng: &mut Rng,
        limits: &mut Limits,
    ) -> Result<Vec<Placement>, Stop> {
        let mut givens =
            Vec::from_iter(tour.iter().zip(1..).map(|(&cell, number)| Placement { number, cell }));
        rng.permute(&mut givens);
        // The quick rules take out most numbers, and leave the slow ones few to try.
        let mut rounds = vec![self.grade.min(Grade::Hard), self.grade];
        rounds.dedup();
        for grade in rounds {
            for place in (0..givens.len()).rev() {
                if [1, tour.len()].contains(&givens[place].number) {
                    continue;
                }
                let taken = givens.remove(place);
                if self.follows(taken, &givens, grade.min(Grade::Expert), limits)? {
                    continue;
                }
                // With each further number gone, the search that proves it unique would grow.
                if grade == Grade::Fiendish && self.has_no_other_place(taken, &givens, limits)? {
                    return Ok(givens);
                }
                givens.insert(place, taken);
            }
        }
        Ok(givens)
    }

    /// Whether the rules of a grade put a number back. The puzzle is then no harder without it.
    fn follows(
        &self,
        taken: Placement,
        givens: &[Placement],
        grade: Grade,
        limits: &mut Limits,
    ) -> Result<bool, Stop> {
        let Ok(mut candidates) = Candidates::new(&self.cells, givens.iter().copied()) else {
            return Ok(false);
        };
        rules::solve_as(grade, &mut candidates, |it| it.cell_of(taken.number).is_some(), limits)
    }

    fn has_no_other_place(
        &self,
        taken: Placement,
        givens: &[Placement],
        limits: &Limits,
    ) -> Result<bool, Stop> {
        let Ok(mut candidates) = Candidates::new(&self.cells, givens.iter().copied()) else {
            return Ok(false);
        };
        candidates.rule_out(taken);
        let other =
            Filler::new(candidates, 0, &mut limits.for_placements(PLACEMENTS_FOR_A_PROOF)).find(1);
        limits.check().map(|()| other.is_ok_and(|it| it.is_empty()))
    }

    fn puzzle(&self, tour: &[Cell], givens: &[Placement]) -> NewPuzzle {
        let square = |cell: Cell| self.cells.square(cell);
        let givens = givens.iter().map(|it| (it.number as u64, square(it.cell))).collect();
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
