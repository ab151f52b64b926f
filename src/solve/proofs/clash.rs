//! Given numbers that plainly cannot all be kept.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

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
        repeat(&givens).or_else(|| colours(board, &givens)).or_else(|| {
            let taken = givens.iter().map(|&(_, square)| square).collect();
            Distances { board, taken }.clash(&givens, closed)
        })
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

struct Distances<'a> {
    board: &'a Board,
    taken: HashSet<Square>,
}

impl Distances<'_> {
    fn clash(&self, givens: &[Given], closed: bool) -> Option<Clash> {
        let (&first, &last) = givens.first().zip(givens.last())?;
        let (count, size) = (self.board.square_count(), self.board.size());
        let mut gaps = Vec::from_iter(pairs(givens).map(|[a, b]| ([a, b], b.0 - a.0)));
        gaps.extend(closed.then_some(([last, first], count - last.0 + first.0)));
        gaps.sort_by_key(|&(_, moves)| moves);

        let mut is_in_reach = vec![false; size.area() as usize];
        for (ends, moves) in gaps {
            let [from_one, from_other] = ends.map(|(_, square)| self.within(moves, square));
            if !from_one.contains_key(&ends[1].1) {
                return Some(Clash::TooFar { ends, moves });
            }
            for (square, there) in from_one {
                let is_on_the_way = from_other.get(&square).is_some_and(|on| there + on <= moves);
                is_in_reach[size.index_of(square)] |= is_on_the_way;
            }
        }
        let tails = [(first.0 - 1, first.1), (count - last.0, last.1)];
        for (moves, from) in tails.into_iter().filter(|_| !closed) {
            self.within(moves, from)
                .into_keys()
                .for_each(|at| is_in_reach[size.index_of(at)] = true);
        }
        self.board.squares().find(|&at| !is_in_reach[size.index_of(at)]).map(Clash::OutOfReach)
    }

    /// The fewest moves to each square that so many reach. No way goes on from another number.
    fn within(&self, moves: u64, from: Square) -> HashMap<Square, u64> {
        let leaps = self.board.leaper().classic_leaps();
        let (mut distances, mut rim) = (HashMap::from([(from, 0)]), vec![from]);
        for distance in 1..=moves {
            for square in std::mem::take(&mut rim) {
                for next in self.board.reached(square, &leaps) {
                    if let Entry::Vacant(entry) = distances.entry(next) {
                        entry.insert(distance);
                        rim.extend((!self.taken.contains(&next)).then_some(next));
                    }
                }
            }
        }
        distances
    }
}
