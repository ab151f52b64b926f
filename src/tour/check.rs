//! Judges a tour that came from outside.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;

use super::{Path, Tangle, Tour};
use crate::board::notation::Spelling;
use crate::board::{Board, Conditions, Misstep, Puzzle, Square, Symmetry};

/// Up to this area, tables with an entry for each square of the board are small enough to make for
/// any claim: 2 MB to mark the visited squares, and 64 MB for their steps.
const AREA_ALWAYS_INDEXED: u64 = 1 << 24;

/// A larger board gets those tables only if the claim lists at least one square in this many.
const AREA_PER_LISTED_SQUARE: u64 = 16;

/// Squares that someone says are a tour.
#[derive(Clone, Debug)]
pub struct Claim {
    /// The puzzle's start is the first of `squares`, unless the file names another.
    pub puzzle: Puzzle,
    pub squares: Vec<Square>,
    /// What is wrong just after `squares`, such as a grid's numbers.
    pub next_fault: Option<Fault>,
    pub spelling: Spelling,
}

/// The first thing that is wrong with a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    IllegalMove {
        from: Square,
        to: Square,
    },
    VisitedTwice {
        square: Square,
        first_step: u64,
    },
    NotOnBoard(Square),
    WrongStart(Square),
    /// The step is on `square`, which does not go with a given number and its square.
    NotAsGiven {
        square: Square,
        given: (u64, Square),
    },
    /// Numbers are as the grid has them, from 0 or 1.
    NumberMissing(u64),
    NumberRepeated {
        number: u64,
        squares: [Square; 2],
    },
    /// Every move is legal, but squares are left out.
    Unfinished,
    WrongEnd,
    NotClosed,
    NotSymmetric(Symmetry),
}

/// A claim that has been judged.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub puzzle: Puzzle,
    /// The number of steps before the first fault.
    pub legal_steps: u64,
    /// The legal steps, unless the board is far too large for them to be worth an index.
    pub walk: Option<Tour>,
    /// The crossings and turns of the steps, where the board is too large for `walk`.
    sparse_tangle: Option<Tangle>,
    pub fault: Option<Fault>,
    pub spelling: Spelling,
}

/// What is remarkable about a valid tour.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TourProperties {
    pub closed: bool,
    /// A half turn or a mirror maps its moves onto themselves.
    pub symmetric: bool,
    /// The tour's symmetries, among those that can be asked for.
    pub symmetries: Vec<Symmetry>,
    /// All rows have one sum, and all columns have one.
    pub semi_magic: bool,
}

impl Claim {
    pub fn new(puzzle: Puzzle, squares: Vec<Square>) -> Self {
        Self { puzzle, squares, next_fault: None, spelling: Spelling::Chess }
    }

    /// Finds the first fault. Takes memory in step with the squares listed, however large the board.
    pub fn judge(self) -> Verdict {
        let size = self.puzzle.board().size();
        let listed = self.squares.len() as u64;
        let is_dense = size.area() <= AREA_ALWAYS_INDEXED.max(AREA_PER_LISTED_SQUARE * listed);
        let (legal, step_fault) = if is_dense {
            let mut visited = FixedBitSet::with_capacity(size.area() as usize);
            self.first_fault(|square| !visited.put(size.index_of(square)))
        } else {
            let mut visited = HashSet::new();
            self.first_fault(|square| visited.insert(square))
        };

        let Self { puzzle, squares, next_fault, spelling } = self;
        let mut walk: Option<Tour> = None;
        let mut sparse_tangle = None;
        if !is_dense {
            sparse_tangle = Tangle::of(squares.iter().copied(), false);
        } else if legal > 0 {
            walk = Some(Path::from_squares(size, squares[..legal].iter().copied()).into());
        }

        let fault = step_fault.or(next_fault).or_else(|| match &walk {
            Some(tour) if tour.len() == puzzle.board().square_count() => {
                tour.fault_at_finish(&puzzle)
            }
            _ => Some(Fault::Unfinished),
        });
        Verdict { puzzle, legal_steps: legal as u64, walk, sparse_tangle, fault, spelling }
    }

    /// The number of steps before the first that is at fault, and that step's fault. `visit` marks
    /// a square as visited, and says whether it was new.
    fn first_fault(&self, mut visit: impl FnMut(Square) -> bool) -> (usize, Option<Fault>) {
        let squares = self.without_repeated_start();
        for (index, &square) in squares.iter().enumerate() {
            let earlier = &squares[..index];
            if let Some(fault) = self.fault_of_step(earlier, square) {
                return (index, Some(fault));
            }
            if !visit(square) {
                let before_first_visit = earlier.iter().take_while(|&&other| other != square);
                let first_step = before_first_visit.count() as u64 + 1;
                return (index, Some(Fault::VisitedTwice { square, first_step }));
            }
        }
        (squares.len(), None)
    }

    /// The squares, less the first one where a closed tour repeats that at its end.
    fn without_repeated_start(&self) -> &[Square] {
        let board = self.puzzle.board();
        if let [first, .., last, again] = self.squares[..]
            && first == again
            && board.leaper().joins(last, again)
            && self.squares.len() as u64 == board.square_count() + 1
        {
            return &self.squares[..self.squares.len() - 1];
        }
        &self.squares
    }

    /// What is wrong with stepping onto `square` after the `earlier` ones, a second visit aside.
    #[inline]
    fn fault_of_step(&self, earlier: &[Square], square: Square) -> Option<Fault> {
        let board = self.puzzle.board();
        if !board.contains(square) {
            return Some(Fault::NotOnBoard(square));
        }
        match self.puzzle.misstep(earlier.len() as u64 + 1, square) {
            Some(Misstep::WrongStart) => return Some(Fault::WrongStart(square)),
            Some(Misstep::NotAsGiven(number, given_square)) => {
                return Some(Fault::NotAsGiven { square, given: (number, given_square) });
            }
            // An early end leaves the moves legal, so it is told once the path is finished.
            Some(Misstep::EndTooEarly) | None => {}
        }
        match earlier.last() {
            Some(&from) if !board.leaper().joins(from, square) => {
                Some(Fault::IllegalMove { from, to: square })
            }
            _ => None,
        }
    }
}

impl Tour {
    /// The condition that a path through every square fails to meet, if there is one.
    pub(crate) fn fault_at_finish(&self, puzzle: &Puzzle) -> Option<Fault> {
        // Given numbers have been checked step by step.
        let Conditions { board, end, closed, symmetry, givens: _ } = &puzzle.conditions;
        if end.is_some() && *end != self.last() {
            Some(Fault::WrongEnd)
        } else if *closed && !self.closes(board.leaper()) {
            Some(Fault::NotClosed)
        } else if let Some(symmetry) = *symmetry
            && !self.has_symmetry(board, symmetry)
        {
            Some(Fault::NotSymmetric(symmetry))
        } else {
            None
        }
    }
}

impl Verdict {
    /// The verdict on the same steps for another start, end or closing on the same board.
    pub fn recheck(&self, puzzle: Puzzle) -> Self {
        if let Some(walk) = &self.walk
            && puzzle != self.puzzle
        {
            // The walk stops short of a faulty step, so that step's fault has to be carried over.
            let next_fault = if self.faulty_step().is_some() { self.fault } else { None };
            let squares = walk.squares().collect();
            return Claim { puzzle, squares, next_fault, spelling: self.spelling }.judge();
        }
        Self { puzzle, ..self.clone() }
    }

    /// The first step that cannot be reached from the one before.
    pub fn faulty_step(&self) -> Option<u64> {
        match self.fault? {
            Fault::Unfinished | Fault::WrongEnd | Fault::NotClosed | Fault::NotSymmetric(_) => None,
            _ => Some(self.legal_steps + 1),
        }
    }

    /// The squares to point at. The last legal square stands in for one that is off the board.
    pub fn culprits(&self) -> Vec<Square> {
        let last = self.walk.as_ref().and_then(Tour::last);
        let squares = match self.fault {
            None | Some(Fault::Unfinished | Fault::NotSymmetric(_)) => vec![],
            Some(Fault::IllegalMove { to, .. }) => vec![to],
            Some(Fault::VisitedTwice { square, .. } | Fault::NotAsGiven { square, .. }) => {
                vec![square]
            }
            Some(Fault::NotOnBoard(square) | Fault::WrongStart(square)) => vec![square],
            Some(Fault::NumberRepeated { squares, .. }) => squares.into(),
            Some(Fault::NumberMissing(_) | Fault::WrongEnd | Fault::NotClosed) => {
                last.into_iter().collect()
            }
        };
        let size = self.puzzle.board().size();
        let within_board = |square| if size.contains(square) { Some(square) } else { last };
        squares.into_iter().filter_map(within_board).collect()
    }

    /// The crossings and turns of the path. `None` unless every move is legal.
    pub fn tangle(&self) -> Option<Tangle> {
        if self.faulty_step().is_some() {
            return None;
        }
        match &self.walk {
            Some(walk) => walk.tangle(&self.puzzle.conditions),
            None => self.sparse_tangle,
        }
    }

    /// What is remarkable about the tour. An invalid one has no properties.
    pub fn properties(&self) -> TourProperties {
        let (Some(tour), None) = (&self.walk, self.fault) else { return TourProperties::default() };
        let board = self.puzzle.board();
        TourProperties {
            closed: tour.closes(board.leaper()),
            symmetric: tour.is_symmetric(board),
            symmetries: tour.symmetries(board),
            semi_magic: is_semi_magic(tour, board),
        }
    }
}

fn is_semi_magic(tour: &Tour, board: &Board) -> bool {
    let size = board.size();
    let mut row_sums = vec![0_u64; size.rows as usize];
    let mut col_sums = vec![0_u64; size.cols as usize];
    for (square, step) in tour.squares().zip(1..) {
        row_sums[square.row as usize] += step;
        col_sums[square.col as usize] += step;
    }
    let all_equal = |sums: &[u64]| sums.iter().all(|&sum| sum == sums[0]);
    tour.len() > 1 && all_equal(&row_sums) && all_equal(&col_sums)
}
