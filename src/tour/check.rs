//! Judges a tour that came from outside.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;

use super::{Path, Tangle, Tour};
use crate::board::notation::Spelling;
use crate::board::{Board, Conditions, Misstep, Puzzle, Square, Symmetry};

/// Squares that someone says are a tour.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Its start is the first square, unless the file names another.
    pub puzzle: Puzzle,
    pub squares: Vec<Square>,
    /// What is wrong just after `squares`, such as a grid's numbers.
    pub next_fault: Option<Fault>,
    pub spelling: Spelling,
}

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

#[derive(Clone, Debug)]
pub struct Verdict {
    pub puzzle: Puzzle,
    /// The steps before the first fault.
    pub legal_steps: u64,
    /// Those steps, unless the board is far too large for them to be worth an index.
    pub walk: Option<Tour>,
    /// The figures of steps that are not kept.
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
    /// These are its symmetries among those that can be asked for.
    pub symmetries: Vec<Symmetry>,
    /// All rows have one sum, and all columns have one.
    pub semi_magic: bool,
}

impl Claim {
    pub fn new(puzzle: Puzzle, squares: Vec<Square>) -> Self {
        Self { puzzle, squares, next_fault: None, spelling: Spelling::Chess }
    }

    /// Takes memory in step with the squares listed, however large the board.
    pub fn judge(self) -> Verdict {
        let size = self.puzzle.board().size();
        let is_dense = size.area() <= (1 << 24).max(16 * self.squares.len() as u64);
        let mut bits = FixedBitSet::with_capacity(if is_dense { size.area() as usize } else { 0 });
        let mut set = HashSet::new();
        let is_new =
            |square| if is_dense { !bits.put(size.index_of(square)) } else { set.insert(square) };
        let (legal, fault) = self.first_fault(is_new);
        let walk: Option<Tour> = (is_dense && legal > 0)
            .then(|| Path::from_squares(size, self.squares[..legal].iter().copied()).into());
        let sparse_tangle =
            (!is_dense).then(|| Tangle::of(self.squares.iter().copied(), false)).flatten();
        let Self { puzzle, next_fault, spelling, .. } = self;
        let fault = fault.or(next_fault).or_else(|| match &walk {
            Some(tour) if tour.len() == puzzle.board().square_count() => {
                tour.fault_at_finish(&puzzle)
            }
            _ => Some(Fault::Unfinished),
        });
        Verdict { puzzle, legal_steps: legal as u64, walk, sparse_tangle, fault, spelling }
    }

    /// The steps before the first that is at fault, and its fault.
    fn first_fault(&self, mut is_new: impl FnMut(Square) -> bool) -> (usize, Option<Fault>) {
        let board = self.puzzle.board();
        let joins = |from, to| board.leaper().joins(from, to);
        let mut squares = &self.squares[..];
        // A closed tour may repeat its first square at the end.
        if let [first, .., last, again] = *squares
            && first == again
            && joins(last, again)
            && squares.len() as u64 == board.square_count() + 1
        {
            squares = &squares[..squares.len() - 1];
        }

        for (index, &square) in squares.iter().enumerate() {
            let misstep = self.puzzle.misstep(index as u64 + 1, square).and_then(|it| match it {
                Misstep::WrongStart => Some(Fault::WrongStart(square)),
                Misstep::NotAsGiven(number, at) => {
                    Some(Fault::NotAsGiven { square, given: (number, at) })
                }
                // Its moves are legal all the same, so it is told once the path is finished.
                Misstep::EndTooEarly => None,
            });
            let fault = match index.checked_sub(1).map(|before| squares[before]) {
                _ if !board.contains(square) => Fault::NotOnBoard(square),
                _ if let Some(fault) = misstep => fault,
                Some(from) if !joins(from, square) => Fault::IllegalMove { from, to: square },
                _ if is_new(square) => continue,
                _ => {
                    let first_step =
                        squares.iter().take_while(|&&other| other != square).count() as u64 + 1;
                    Fault::VisitedTwice { square, first_step }
                }
            };
            return (index, Some(fault));
        }
        (squares.len(), None)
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
        } else {
            symmetry.filter(|&it| !self.has_symmetry(board, it)).map(Fault::NotSymmetric)
        }
    }
}

impl Verdict {
    /// The verdict on the same steps for another start, end or closing on the same board.
    pub fn recheck(&self, puzzle: Puzzle) -> Self {
        let Some(walk) = self.walk.as_ref().filter(|_| puzzle != self.puzzle) else {
            return Self { puzzle, ..self.clone() };
        };
        let next_fault = self.faulty_step().and(self.fault);
        Claim { puzzle, squares: walk.squares().collect(), next_fault, spelling: self.spelling }
            .judge()
    }

    /// The first step that cannot be reached from the one before.
    pub fn faulty_step(&self) -> Option<u64> {
        let is_at_a_step = !matches!(
            self.fault?,
            Fault::Unfinished | Fault::WrongEnd | Fault::NotClosed | Fault::NotSymmetric(_)
        );
        is_at_a_step.then_some(self.legal_steps + 1)
    }

    /// The squares to point at.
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
                Vec::from_iter(last)
            }
        };
        let size = self.puzzle.board().size();
        squares
            .into_iter()
            .filter_map(|at| if size.contains(at) { Some(at) } else { last })
            .collect()
    }

    /// `None` unless every move is legal.
    pub fn tangle(&self) -> Option<Tangle> {
        let conditions = &self.puzzle.conditions;
        let tangle =
            || self.walk.as_ref().map_or(self.sparse_tangle, |walk| walk.tangle(conditions));
        self.faulty_step().is_none().then(tangle)?
    }

    /// An invalid tour has none of them.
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
    let (mut rows, mut cols) = (vec![0_u64; size.rows as usize], vec![0_u64; size.cols as usize]);
    for (square, step) in tour.squares().zip(1..) {
        rows[square.row as usize] += step;
        cols[square.col as usize] += step;
    }
    tour.len() > 1 && [rows, cols].iter().all(|sums| sums.iter().all(|&sum| sum == sums[0]))
}
