//! Takes each claim of a reason at its word, and checks it on the board. It shares no code with the
//! rules, and strikes numbers out only to tell how short a chain can be.

use std::collections::BTreeSet;
use std::rc::Rc;

use knights_tour::Square;
use knights_tour::solve::puzzles::{BoardClaim, Distance, GapEnd, Placed};

/// A number, and the index of a square.
pub type Choice = (u64, usize);

/// A board of up to 64 squares, with some numbers on it.
#[derive(Clone)]
pub struct Sheet {
    squares: Rc<[Square]>,
    neighbours: Rc<[Vec<usize>]>,
    is_closed: bool,
    number_on: Vec<Option<u64>>,
}

impl Sheet {
    pub fn new(mut squares: Vec<Square>, leap: [u32; 2], is_closed: bool) -> Self {
        squares.sort_unstable();
        assert!(squares.len() <= 64);
        let is_leap = |a: Square, b: Square| {
            let apart = [a.row().abs_diff(b.row()), a.col().abs_diff(b.col())];
            apart == leap || apart == [leap[1], leap[0]]
        };
        let around = |&from: &Square| {
            (0..squares.len()).filter(|&to| is_leap(from, squares[to])).collect::<Vec<_>>()
        };
        let neighbours = squares.iter().map(around).collect();
        Self {
            number_on: vec![None; squares.len()],
            squares: squares.into(),
            neighbours,
            is_closed,
        }
    }

    pub fn write(&mut self, placed: Placed) {
        let (number, at) = self.choice(placed);
        assert!(self.number_on[at].is_none() && self.place_of(number).is_none(), "{placed:?}");
        self.number_on[at] = Some(number);
    }

    pub fn choice(&self, placed: Placed) -> Choice {
        (placed.number, self.index(placed.square))
    }

    pub fn index(&self, square: Square) -> usize {
        self.squares.iter().position(|&other| other == square).unwrap()
    }

    pub fn number_on(&self, square: Square) -> Option<u64> {
        self.number_on[self.index(square)]
    }

    pub fn neighbours_of(&self, square: Square) -> Vec<Square> {
        self.neighbours[self.index(square)].iter().map(|&at| self.squares[at]).collect()
    }

    fn place_of(&self, number: u64) -> Option<usize> {
        self.number_on.iter().position(|&other| other == Some(number))
    }

    fn last(&self) -> u64 {
        self.squares.len() as u64
    }

    pub fn missing(&self) -> Vec<u64> {
        let placed: BTreeSet<u64> = self.number_on.iter().flatten().copied().collect();
        (1..=self.last()).filter(|number| !placed.contains(number)).collect()
    }

    pub fn empty(&self) -> Vec<usize> {
        (0..self.squares.len()).filter(|&at| self.number_on[at].is_none()).collect()
    }

    /// The number before `number`, and the one after.
    pub fn beside(&self, number: u64) -> [Option<u64>; 2] {
        if self.is_closed {
            [Some((number + self.last() - 2) % self.last() + 1), Some(number % self.last() + 1)]
        } else {
            [number - 1, number + 1]
                .map(|other| Some(other).filter(|n| (1..=self.last()).contains(n)))
        }
    }

    /// How far the missing `number` is from the two ends of its gap.
    fn ends(&self, number: u64) -> [Distance; 2] {
        [0, 1].map(|side| {
            let mut end = GapEnd { number, square: None };
            let mut moves = 0;
            while let (None, Some(next)) = (end.square, self.beside(end.number)[side]) {
                end =
                    GapEnd { number: next, square: self.place_of(next).map(|at| self.squares[at]) };
                moves += 1;
            }
            Distance { end, moves }
        })
    }

    /// For each square, the set of squares from which a path of exactly this `distance` gets there,
    /// over empty squares and never straight back. A path of no moves comes from everywhere.
    fn ways_in(&self, distance: Distance) -> Vec<u64> {
        let mut ways = vec![0; self.squares.len()];
        let starts = distance.end.square.map_or_else(|| self.empty(), |end| vec![self.index(end)]);
        for start in starts {
            ways[start] = u64::MAX;
        }
        for _ in 0..distance.moves {
            let mut later = vec![0; ways.len()];
            for (from, &came_from) in ways.iter().enumerate().filter(|(_, ways)| **ways != 0) {
                for &to in &self.neighbours[from] {
                    if self.number_on[to].is_none() && came_from & !(1 << to) != 0 {
                        later[to] |= 1 << from;
                    }
                }
            }
            ways = later;
        }
        ways
    }

    /// The moves of the shortest path between two squares, over empty ones.
    fn shortest(&self, from: usize, to: Square) -> Option<u64> {
        let to = self.index(to);
        let mut seen = 1_u64 << from;
        let mut rim = vec![from];
        for moves in 1..self.last() {
            let mut next = Vec::new();
            for &neighbour in rim.iter().flat_map(|&at| &self.neighbours[at]) {
                if neighbour == to {
                    return Some(moves);
                }
                if self.number_on[neighbour].is_none() && seen & (1 << neighbour) == 0 {
                    seen |= 1 << neighbour;
                    next.push(neighbour);
                }
            }
            rim = next;
        }
        None
    }

    pub fn has_a_path_through(&self, placed: Placed) -> bool {
        self.squares_left(placed.number).contains(&self.index(placed.square))
    }

    /// The squares that a path through the gap of `number` can have it on.
    fn squares_left(&self, number: u64) -> Vec<usize> {
        let [below, above] = self.ends(number).map(|distance| self.ways_in(distance));
        let is_left = |&at: &usize| {
            below[at] != 0 && above[at] != 0 && (below[at] | above[at]).count_ones() > 1
        };
        self.empty().into_iter().filter(is_left).collect()
    }

    /// The choices that striking out leaves, for each missing number and for each empty square.
    /// `None` at a dead end.
    fn choices(&self) -> Option<Vec<Vec<Choice>>> {
        let set_of = |squares: &[usize]| squares.iter().map(|at| 1 << at).sum::<u64>();
        let all = 0..self.squares.len();
        let around: Vec<u64> = self.neighbours.iter().map(|squares| set_of(squares)).collect();
        let empty = set_of(&self.empty());
        // The set of squares for each number, after a place that no number has.
        let mut possible: Vec<u64> =
            (0..=self.last()).map(|n| self.place_of(n).map_or(empty, |at| 1 << at)).collect();
        let mut earlier = Vec::new();
        while earlier != possible {
            earlier.clone_from(&possible);
            for number in 1..=self.last() {
                let beside: Vec<u64> = self.beside(number).into_iter().flatten().collect();
                for at in all.clone().filter(|at| earlier[number as usize] & (1 << at) != 0) {
                    let ways = || beside.iter().map(|&other| possible[other as usize] & around[at]);
                    let together = ways().fold(0, |some, more| some | more).count_ones() as usize;
                    if ways().any(|squares| squares == 0) || together < beside.len() {
                        possible[number as usize] &= !(1 << at);
                    }
                }
            }
        }
        let is_possible = |&(number, at): &Choice| possible[number as usize] & (1 << at) != 0;
        let mut choices: Vec<Vec<Choice>> = Vec::new();
        for number in self.missing() {
            choices.push(all.clone().map(|at| (number, at)).filter(is_possible).collect());
        }
        for at in self.empty() {
            choices
                .push((1..=self.last()).map(|number| (number, at)).filter(is_possible).collect());
        }
        let is_dead_end = possible[1..].contains(&0) || choices.iter().any(Vec::is_empty);
        if is_dead_end { None } else { Some(choices) }
    }

    /// Whether one of two choices meets a dead end within this many further `steps`.
    pub fn has_a_chain_of(&self, steps: usize) -> bool {
        let twos = self.choices().unwrap().into_iter().filter(|choices| choices.len() == 2);
        twos.flatten().any(|supposed| self.fails_within(supposed, steps))
    }

    fn fails_within(&self, (number, at): Choice, steps: usize) -> bool {
        let mut later = self.clone();
        later.number_on[at] = Some(number);
        let Some(choices) = later.choices() else { return true };
        let certain: BTreeSet<Choice> =
            choices.into_iter().filter(|choices| choices.len() == 1).flatten().collect();
        steps > 0 && certain.into_iter().any(|step| later.fails_within(step, steps - 1))
    }

    fn numbers_of(&self, gap: [GapEnd; 2]) -> Vec<u64> {
        let mut numbers = Vec::new();
        let mut next = match gap[0].square {
            Some(_) => self.beside(gap[0].number)[1],
            None => Some(gap[0].number),
        };
        while let Some(number) = next.filter(|&number| self.place_of(number).is_none()) {
            numbers.push(number);
            next = self.beside(number)[1];
        }
        assert_eq!(self.ends(numbers[0]).map(|distance| distance.end), gap, "that is no gap");
        numbers
    }

    /// Asserts that `claim` holds, as far as the board alone can tell. Returns the choices that it
    /// rules out.
    pub fn judge(&self, claim: &BoardClaim) -> Vec<Choice> {
        match claim {
            BoardClaim::Squares { number, distances, squares } => {
                let mut fitting = self.empty();
                for distance in distances {
                    assert!(distance.end.square.is_some() && self.ends(*number).contains(distance));
                    let ways = self.ways_in(*distance);
                    fitting.retain(|&at| ways[at] != 0);
                }
                assert!(fitting.iter().map(|&at| &self.squares[at]).eq(squares));
                let others = self.empty().into_iter().filter(|at| !fitting.contains(at));
                others.map(|at| (*number, at)).collect()
            }
            BoardClaim::Joins { square, empty, tour_ends, neighbours, numbers } => {
                let at = self.index(*square);
                let missing = self.missing();
                let mut found_empty = Vec::new();
                let mut open = BTreeSet::new();
                let mut lacking = BTreeSet::new();
                for &neighbour in &self.neighbours[at] {
                    let Some(number) = self.number_on[neighbour] else {
                        found_empty.push(self.squares[neighbour]);
                        continue;
                    };
                    for beside in self.beside(number).into_iter().flatten() {
                        if missing.contains(&beside) {
                            open.insert((number, neighbour));
                            lacking.insert(beside);
                        }
                    }
                }
                assert_eq!(found_empty, empty.as_slice());
                assert!(neighbours.iter().map(|&placed| self.choice(placed)).eq(open));
                assert!(lacking.iter().eq(numbers));
                let is_end = |number: &&u64| !self.is_closed && [1, self.last()].contains(number);
                assert!(missing.iter().filter(is_end).eq(tour_ends));
                let others = missing.iter().filter(|n| !is_end(n) && !numbers.contains(n));
                others.map(|&number| (number, at)).collect()
            }
            BoardClaim::ShortGaps { square, gaps } => {
                let at = self.index(*square);
                let mut ruled_out = Vec::new();
                for &gap in gaps {
                    let numbers = self.numbers_of(gap);
                    let moves: u64 = self.ends(numbers[0]).iter().map(|end| end.moves).sum();
                    let ends = gap.iter().filter_map(|end| end.square);
                    let needed: Option<u64> = ends.map(|end| self.shortest(at, end)).sum();
                    assert!(needed.is_none_or(|needed| needed > moves), "{gap:?} is long enough");
                    ruled_out.extend(numbers.into_iter().map(|number| (number, at)));
                }
                ruled_out
            }
            BoardClaim::InGap { square, gap, shortest, numbers } => {
                let at = self.index(*square);
                let fewest_to = |end: GapEnd| self.shortest(at, end.square?);
                let found = gap.iter().filter_map(|&end| Some((end, fewest_to(end)?)));
                assert!(found.eq(shortest.iter().map(|distance| (distance.end, distance.moves))));
                let fewest = gap.map(fewest_to);
                let fits = |&number: &u64| {
                    self.ends(number).iter().zip(fewest).all(|(distance, fewest)| {
                        fewest.is_none_or(|fewest| {
                            distance.moves >= fewest && (distance.moves - fewest) % 2 == 0
                        })
                    })
                };
                let (near, far): (Vec<u64>, _) = self.numbers_of(*gap).into_iter().partition(fits);
                assert_eq!(&near, numbers);
                far.into_iter().map(|number| (number, at)).collect()
            }
            BoardClaim::CannotReach { rival, distance } => {
                assert!(self.ends(rival.number).contains(distance));
                assert_eq!(self.ways_in(*distance)[self.index(rival.square)], 0);
                vec![self.choice(*rival)]
            }
            BoardClaim::SameSquare { rival, ends, beside, needed } => {
                assert_eq!(self.beside(rival.number), beside.map(Some));
                for (distance, end) in self.ends(rival.number).into_iter().zip(ends) {
                    assert_eq!(distance.end, *end);
                    let ways = self.ways_in(distance)[self.index(rival.square)];
                    assert_eq!(ways, 1 << self.index(*needed));
                }
                vec![self.choice(*rival)]
            }
            BoardClaim::Fewest { number, squares } => {
                assert_eq!(self.squares_left(*number).len(), squares.len());
                assert!(
                    self.missing().iter().all(|&n| self.squares_left(n).len() >= squares.len())
                );
                Vec::new()
            }
            BoardClaim::Stands(placed) => {
                assert_eq!(self.number_on(placed.square), Some(placed.number));
                self.empty().into_iter().map(|at| (placed.number, at)).collect()
            }
            // These speak of the rest of the reason, or of the answer.
            BoardClaim::TwoLeft(_)
            | BoardClaim::Failed(_)
            | BoardClaim::Searched { .. }
            | BoardClaim::Ignoring(_)
            | BoardClaim::NotInARow(_) => Vec::new(),
        }
    }
}
