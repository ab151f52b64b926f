//! Given numbers that plainly cannot all be kept.

use crate::board::{Board, Question, Square};

/// A number and its square.
pub type Given = (u64, Square);

/// Why the given numbers of a question rule out every tour, as can be seen without a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// One number is on two squares.
    Twice([Given; 2]),
    /// Two numbers are on one square, since the start or the end is where another is given.
    Shared([Given; 2]),
    /// This number of `moves` cannot lead from the colour of one of the `ends` to that of the other.
    Colours { ends: [Given; 2], moves: u64 },
    /// Over empty squares, the `ends` are more than `moves` moves apart.
    TooFar { ends: [Given; 2], moves: u64 },
    /// No missing number can get to this square.
    OutOfReach(Square),
}

impl Clash {
    /// The simplest clash among the steps that `question` fixes, if there is any.
    pub fn of(question: &Question) -> Option<Self> {
        let mut givens: Vec<Given> = question.fixed_steps().collect();
        givens.sort_unstable();
        givens.dedup();
        let board = &question.conditions.board;
        let closed = question.conditions.closed;
        repeat(&givens)
            .or_else(|| colours(board, &givens))
            .or_else(|| GivenDistances::new(board, &givens).clash(&givens, closed))
    }

    /// The squares that the clash is about.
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

/// Each of `givens` with the next.
fn pairs(givens: &[Given]) -> impl Iterator<Item = [Given; 2]> {
    givens.array_windows().copied()
}

/// A number or a square that occurs twice. `givens` are sorted by number, and all differ.
fn repeat(givens: &[Given]) -> Option<Clash> {
    if let Some(pair) = pairs(givens).find(|[(number, _), (next, _)]| number == next) {
        return Some(Clash::Twice(pair));
    }
    let mut by_square = givens.to_vec();
    by_square.sort_by_key(|&(_, square)| square);
    pairs(&by_square).find(|[(_, square), (_, next)]| square == next).map(Clash::Shared)
}

/// The nearest two of the sorted `givens` that disagree on which colour has the odd numbers.
fn colours(board: &Board, givens: &[Given]) -> Option<Clash> {
    // For the camel and its like, the two sides are no colours that anyone can see.
    if !board.leaper().changes_colour() {
        return None;
    }
    let is_odd_on_light = |(number, square): Given| square.is_light() == (number % 2 == 1);
    let ends = pairs(givens)
        .filter(|&[low, high]| is_odd_on_light(low) != is_odd_on_light(high))
        .min_by_key(|&ends| moves_between(ends))?;
    Some(Clash::Colours { ends, moves: moves_between(ends) })
}

fn moves_between([(low, _), (high, _)]: [Given; 2]) -> u64 {
    high - low
}

/// Measures the ways over empty squares between given numbers, by breadth-first search.
///
/// Squares go by their index here. A large puzzle has hundreds of gaps to measure, and that must take
/// only a moment, since no limit can stop it.
struct GivenDistances<'a> {
    board: &'a Board,
    neighbours: Vec<Vec<usize>>,
    /// For each square, whether it has a given number.
    is_taken: Vec<bool>,
}

/// The squares that some moves reach.
struct Reach {
    squares: Vec<usize>,
    /// For every square, the fewest moves to it.
    moves_to: Vec<Option<u64>>,
}

impl<'a> GivenDistances<'a> {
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

    /// A gap between two of the sorted `givens` that is too short to be bridged, or else a square
    /// that no gap can take in.
    fn clash(&self, givens: &[Given], closed: bool) -> Option<Clash> {
        let first @ (first_number, first_square) = *givens.first()?;
        let last @ (last_number, last_square) = *givens.last()?;
        let size = self.board.size();
        let square_count = self.board.square_count();

        let mut gaps: Vec<_> = pairs(givens).map(|ends| (ends, moves_between(ends))).collect();
        if closed {
            let moves_round_the_end = square_count - last_number + first_number;
            gaps.push(([last, first], moves_round_the_end));
        }
        // The shortest gap gives the simplest argument.
        gaps.sort_by_key(|&(_, moves)| moves);

        let mut is_in_reach = vec![false; size.area() as usize];
        for (ends, moves) in gaps {
            let [(_, one), (_, other)] = ends;
            let from_one = self.within(moves, one);
            let from_other = self.within(moves, other);
            if from_one.moves_to[size.index_of(other)].is_none() {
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
            let before_first = (first_number - 1, first_square);
            let after_last = (square_count - last_number, last_square);
            for (moves, from) in [before_first, after_last] {
                for square in self.within(moves, from).squares {
                    is_in_reach[square] = true;
                }
            }
        }
        let mut squares = self.board.squares();
        squares.find(|&square| !is_in_reach[size.index_of(square)]).map(Clash::OutOfReach)
    }

    /// What at most `moves` moves reach from the square `from`. No way goes on from another number.
    fn within(&self, moves: u64, from: Square) -> Reach {
        let from = self.board.size().index_of(from);
        let mut reach = Reach { squares: vec![from], moves_to: vec![None; self.neighbours.len()] };
        reach.moves_to[from] = Some(0);
        let mut frontier = vec![from];
        for distance in 1..=moves {
            for square in std::mem::take(&mut frontier) {
                for &next in &self.neighbours[square] {
                    if reach.moves_to[next].is_none() {
                        reach.moves_to[next] = Some(distance);
                        reach.squares.push(next);
                        if !self.is_taken[next] {
                            frontier.push(next);
                        }
                    }
                }
            }
        }
        reach
    }
}
