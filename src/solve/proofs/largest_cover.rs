//! The largest cover of some squares with paths and cycles, by augmenting chains.

use arrayvec::ArrayVec;

/// A square's place among those of the board.
pub type Index = usize;

/// The most moves among these squares, if each has two at most, and the entry one.
pub fn most_moves_among(
    squares: &[Index],
    entry: Option<Index>,
    neighbours: &[ArrayVec<Index, 8>],
    sides: &[bool],
) -> usize {
    if squares.len() <= 2 {
        return squares.len() / 2;
    }
    let mut cover = Cover { room: vec![0; sides.len()], mates: vec![ArrayVec::new(); sides.len()] };
    squares
        .iter()
        .for_each(|&square| cover.room[square] = if Some(square) == entry { 1 } else { 2 });
    let one_side = || squares.iter().copied().filter(|&square| sides[square]);
    let mut came_from = vec![None; sides.len()];
    one_side().chain(one_side()).filter(|&it| cover.extend(it, neighbours, &mut came_from)).count()
}

struct Cover {
    /// How many moves each square may have.
    room: Vec<usize>,
    mates: Vec<ArrayVec<Index, 2>>,
}

impl Cover {
    /// Gives a square one more move, swapping others along a chain if it must. Returns whether it
    /// could. `came_from` keeps the squares of failed searches, which can be in no later chain.
    fn extend(
        &mut self,
        first: Index,
        neighbours: &[ArrayVec<Index, 8>],
        came_from: &mut [Option<Index>],
    ) -> bool {
        if self.mates[first].len() == self.room[first] || came_from[first].is_some() {
            return false;
        }
        came_from[first] = Some(first);
        let (mut met, mut done) = (vec![(first, true)], 0);
        while let Some(&(here, is_giving)) = met.get(done) {
            if !is_giving && self.mates[here].len() < self.room[here] {
                self.swap_along(here, first, came_from);
                met.iter().for_each(|&(square, _)| came_from[square] = None);
                return true;
            }
            for &next in &neighbours[here] {
                if self.room[next] > 0
                    && came_from[next].is_none()
                    && self.mates[here].contains(&next) != is_giving
                {
                    came_from[next] = Some(here);
                    met.push((next, !is_giving));
                }
            }
            done += 1;
        }
        false
    }

    fn swap_along(&mut self, last: Index, first: Index, came_from: &[Option<Index>]) {
        let chain = Vec::from_iter(std::iter::successors(Some(last), |&it| {
            came_from[it].filter(|_| it != first)
        }));
        for &[a, b] in chain[1..].as_chunks::<2>().0 {
            self.mates[a].retain(|it| *it != b);
            self.mates[b].retain(|it| *it != a);
        }
        for &[a, b] in chain.as_chunks::<2>().0 {
            self.mates[a].push(b);
            self.mates[b].push(a);
        }
    }
}
