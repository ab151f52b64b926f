//! The most squares that a path can have.
//!
//! A path from its start passes through a chain of *blocks*: pieces of the board that hang together
//! by more than one square. Within a block it has no more moves than the largest cover with paths and
//! cycles, which also counts the colours. Where that leaves a doubt, a short search settles it.

use arrayvec::ArrayVec;

use super::largest_cover::{Index, most_moves_among};
use crate::board::{Question, Square};
use crate::solve::{Limits, Stop};

/// On more squares, a path with free ends is bounded piece by piece, and not start by start.
const MOST_FOR_EACH_START: usize = 400;

/// The squares that the search may look at, over all its positions.
const WORK_FOR_A_PROOF: usize = 2_000_000;

pub struct LengthBound {
    neighbours: Vec<ArrayVec<Index, 8>>,
    sides: Vec<bool>,
    start: Option<Index>,
    end: Option<Index>,
    is_closed: bool,
    /// The squares behind the search.
    is_used: Vec<bool>,
    work_left: usize,
}

/// Its first square is the one by which it is entered.
type Block = Vec<Index>;

impl LengthBound {
    pub fn new(question: &Question) -> Self {
        let (conditions, board) = (&question.conditions, &question.conditions.board);
        let (squares, leaps) = (Vec::from_iter(board.squares()), board.leaper().classic_leaps());
        let index = |square: Square| squares.binary_search(&square).ok();
        // A path is as long from either end.
        let mut ends = [question.start, conditions.end].into_iter().flatten().filter_map(index);
        Self {
            neighbours: squares
                .iter()
                .map(|&it| board.reached(it, &leaps).filter_map(index).collect())
                .collect(),
            sides: squares.iter().map(|&it| board.leaper().side(it)).collect(),
            start: ends.next(),
            end: ends.next(),
            is_closed: conditions.closed,
            is_used: vec![false; squares.len()],
            work_left: WORK_FOR_A_PROOF,
        }
    }

    /// Without a search.
    pub fn most_squares(&self) -> u64 {
        let count = self.sides.len();
        let of_loop = |block: &Block| self.largest_cover(block, None) & !1;
        let most = match self.start {
            Some(start) if self.is_closed => {
                self.blocks(start).iter().filter(|block| block[0] == start).map(of_loop).max()
            }
            Some(start) => self.most_moves(start, self.end).map(|moves| moves + 1),
            None if self.is_closed => self.pieces().iter().flatten().map(of_loop).max(),
            None if count <= MOST_FOR_EACH_START => (0..count)
                .filter_map(|start| self.most_moves(start, None))
                .max()
                .map(|moves| moves + 1),
            None => {
                let of_piece = |blocks: &Vec<Block>| {
                    let mut squares =
                        Vec::from_iter(blocks.iter().flat_map(|block| &block[1..]).copied());
                    squares.extend(blocks.last().map(|block| block[0]));
                    (self.largest_cover(&squares, None) + 1).min(squares.len().max(1))
                };
                self.pieces().iter().map(of_piece).max()
            }
        };
        most.unwrap_or(0) as u64
    }

    /// Whether a short search shows that no path has more squares.
    pub fn rules_out_more_than(mut self, squares: u64, limits: &Limits) -> bool {
        let starts = self.start.map_or(0..self.sides.len(), |start| start..start + 1);
        starts.into_iter().all(|start| {
            let ends = match self.end {
                None if self.is_closed => {
                    self.neighbours[start].iter().copied().map(Some).collect()
                }
                end => vec![end],
            };
            ends.into_iter()
                .all(|end| self.reaches(start, end, squares as usize, limits) == Ok(false))
        })
    }

    /// Whether a path from here to the end can have so many moves, or more.
    fn reaches(
        &mut self,
        here: Index,
        end: Option<Index>,
        moves: usize,
        limits: &Limits,
    ) -> Result<bool, Stop> {
        self.work_left = self.work_left.checked_sub(self.sides.len()).ok_or(Stop::Cancelled)?;
        limits.check()?;
        if self.most_moves(here, end).is_none_or(|most| most < moves) {
            return Ok(false);
        } else if moves == 0 {
            return Ok(true);
        }
        self.is_used[here] = true;
        let mut is_reached = false;
        for next in self.neighbours[here].clone() {
            is_reached = is_reached
                || (!self.is_used[next] && self.reaches(next, end, moves - 1, limits)?);
        }
        self.is_used[here] = false;
        Ok(is_reached)
    }

    /// `None` if the end is out of reach.
    fn most_moves(&self, start: Index, end: Option<Index>) -> Option<usize> {
        // For each square, the most moves that can follow in the blocks beyond it.
        let mut onward = Vec::from_iter(
            (0..self.sides.len()).map(|it| end.is_none_or(|end| end == it).then_some(0)),
        );
        for block in self.blocks(start) {
            let (entry, within) =
                (block[0], self.largest_cover(&block, Some(block[0])).min(block.len() - 1));
            let by_exit = block[1..].iter().filter_map(|&exit| {
                let is_odd = self.sides[exit] != self.sides[entry];
                Some(within - usize::from((within % 2 == 1) != is_odd) + onward[exit]?)
            });
            onward[entry] = onward[entry].max(by_exit.max());
        }
        onward[start]
    }

    /// The blocks of each piece of the board.
    fn pieces(&self) -> Vec<Vec<Block>> {
        let mut is_met = vec![false; self.sides.len()];
        let piece = |first: Index| {
            let blocks = (!is_met[first]).then(|| self.blocks(first))?;
            blocks.iter().flatten().for_each(|&square| is_met[square] = true);
            Some(blocks)
        };
        (0..self.sides.len()).filter_map(piece).collect()
    }

    /// Those that can be reached, each after all that lie beyond it. This is Tarjan's method.
    fn blocks(&self, start: Index) -> Vec<Block> {
        // A square's depth in the search, from 1, and the least that its descendants lead back to.
        let (mut depth, mut back) = (vec![0; self.sides.len()], vec![0; self.sides.len()]);
        let (mut path, mut unassigned, mut blocks) = (vec![(start, 0)], Vec::new(), Vec::new());
        depth[start] = 1;
        while let Some((here, tried)) = path.pop() {
            if let Some(&next) = self.neighbours[here].get(tried) {
                path.push((here, tried + 1));
                if depth[next] > 0 {
                    back[here] = back[here].min(depth[next]);
                } else if !self.is_used[next] {
                    depth[next] = path.len() + 1;
                    back[next] = depth[next];
                    unassigned.push(next);
                    path.push((next, 0));
                }
            } else if let Some(&(parent, _)) = path.last() {
                back[parent] = back[parent].min(back[here]);
                if back[here] >= depth[parent] {
                    let first = unassigned.iter().rposition(|&it| it == here).unwrap_or(0);
                    blocks.push([parent].into_iter().chain(unassigned.drain(first..)).collect());
                }
            }
        }
        blocks
    }

    fn largest_cover(&self, squares: &[Index], entry: Option<Index>) -> usize {
        most_moves_among(squares, entry, &self.neighbours, &self.sides)
    }
}
