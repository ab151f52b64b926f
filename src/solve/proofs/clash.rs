//! Given numbers that plainly cannot all be kept.

use crate::board::{Board, Question, Square};

/// A number and its square.
pub type Given = (u64, Square);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// One number is on two squares.
    Twice([Given; 2]),
    /// Two numbers are on one square, since the start or the end is where another is given.
    Shared([Given; 2]),
    /// So many moves cannot lead from the colour of the one to that of the other.
    Colours { ends: [Given; 2], moves: u64 },
    /// No way of so many moves leads over empty squares from the one to the other.
    TooFar { ends: [Given; 2], moves: u64 },
    /// No missing number can get to this square.
    OutOfReach(Square),
}

impl Clash {
    /// The simplest that there is.
    pub fn of(question: &Question) -> Option<Self> {
        let mut givens = Vec::from_iter(question.fixed_steps());
        givens.sort_unstable();
        givens.dedup();
        let (board, closed) = (&question.conditions.board, question.conditions.closed);
        repeat(&givens)
            .or_else(|| colours(board, &givens))
            .or_else(|| Distances::new(board, &givens).clash(&givens, closed))
    }

    pub fn squares(&self) -> Vec<Square> {
        match self {
            Self::Twice(ends)
            | Self::Shared(ends)
            | Self::Colours { ends, .. }
            | Self::TooFar { ends, .. } => ends.map(|(_, square)| square).into(),
            Self::OutOfReach(square) => vec![*square],
        }
    }
}

fn pairs(givens: &[Given]) -> impl Iterator<Item = [Given; 2]> {
    givens.windows(2).map(|two| [two[0], two[1]])
}

fn repeat(givens: &[Given]) -> Option<Clash> {
    let mut by_square = givens.to_vec();
    by_square.sort_by_key(|&(_, square)| square);
    let twice = pairs(givens).find(|[a, b]| a.0 == b.0).map(Clash::Twice);
    twice.or_else(|| pairs(&by_square).find(|[a, b]| a.1 == b.1).map(Clash::Shared))
}

/// For the camel and its like, the two sides are no colours that anyone can see.
fn colours(board: &Board, givens: &[Given]) -> Option<Clash> {
    let is_odd_on_light = |(number, square): Given| square.is_light() == (number % 2 == 1);
    let ends = pairs(givens)
        .filter(|&[a, b]| {
            board.leaper().changes_colour() && is_odd_on_light(a) != is_odd_on_light(b)
        })
        .min_by_key(|[a, b]| b.0 - a.0)?;
    Some(Clash::Colours { ends, moves: ends[1].0 - ends[0].0 })
}

/// Squares go by their index here. A large puzzle has hundreds of gaps to measure, and that must take
/// only a moment, since no limit can stop it.
struct Distances<'a> {
    board: &'a Board,
    neighbours: Vec<Vec<usize>>,
    is_taken: Vec<bool>,
}

/// The squares that some moves reach.
struct Reach {
    squares: Vec<usize>,
    /// For every square, the fewest moves to it.
    moves_to: Vec<Option<u64>>,
}

impl<'a> Distances<'a> {
    fn new(board: &'a Board, givens: &[Given]) -> Self {
        let size = board.size();
        let leaps = board.leaper().classic_leaps();
        let mut neighbours = vec![Vec::new(); size.area() as usize];
        for square in board.squares() {
            let reached = board.reached(square, &leaps);
            neighbours[size.index_of(square)] = reached.map(|next| size.index_of(next)).collect();
        }
        let mut is_taken = vec![false; neighbours.len()];
        for &(_, square) in givens {
            is_taken[size.index_of(square)] = true;
        }
        Self { board, neighbours, is_taken }
    }

    fn clash(&self, givens: &[Given], closed: bool) -> Option<Clash> {
        let (&first, &last) = givens.first().zip(givens.last())?;
        let (count, size) = (self.board.square_count(), self.board.size());
        let mut gaps = Vec::from_iter(pairs(givens).map(|[a, b]| ([a, b], b.0 - a.0)));
        gaps.extend(closed.then_some(([last, first], count - last.0 + first.0)));
        gaps.sort_by_key(|&(_, moves)| moves);

        let mut is_in_reach = vec![false; size.area() as usize];
        for (ends, moves) in gaps {
            let [from_one, from_other] = ends.map(|(_, square)| self.within(moves, square));
            if from_one.moves_to[size.index_of(ends[1].1)].is_none() {
                return Some(Clash::TooFar { ends, moves });
            }
            for square in from_one.squares {
                if let Some(there) = from_one.moves_to[square]
                    && let Some(onward) = from_other.moves_to[square]
                    && there + onward <= moves
                {
                    is_in_reach[square] = true;
                }
            }
        }
        if !closed {
            for (moves, from) in [(first.0 - 1, first.1), (count - last.0, last.1)] {
                for square in self.within(moves, from).squares {
                    is_in_reach[square] = true;
                }
            }
        }
        self.board.squares().find(|&at| !is_in_reach[size.index_of(at)]).map(Clash::OutOfReach)
    }

    /// What at most `moves` moves reach from a square. No way goes on from another number.
    fn within(&self, moves: u64, from: Square) -> Reach {
        let from = self.board.size().index_of(from);
        let mut reach = Reach { squares: vec![from], moves_to: vec![None; self.neighbours.len()] };
        reach.moves_to[from] = Some(0);
        let mut rim = vec![from];
        for distance in 1..=moves {
            for square in std::mem::take(&mut rim) {
                for &next in &self.neighbours[square] {
                    if reach.moves_to[next].is_none() {
                        reach.moves_to[next] = Some(distance);
                        reach.squares.push(next);
                        if !self.is_taken[next] {
                            rim.push(next);
                        }
                    }
                }
            }
        }
        reach
    }
}
