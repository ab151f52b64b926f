//! Finds the columns that the cells of a grid or a board stand in, at any cell width.

use std::ops::Range;

/// Evenly spaced columns, along which cells line up with one of their ends.
#[derive(Clone, Copy)]
pub struct Alignment {
    is_right: bool,
    first: usize,
    pitch: usize,
}

impl Alignment {
    /// `cells` gives the bytes of every cell, each within its line. `None` unless there are several
    /// columns, with a blank between each two.
    pub fn of<I: Iterator<Item = Range<usize>>>(cells: impl Fn() -> I) -> Option<Self> {
        [true, false].into_iter().find_map(|is_right| {
            let edge = |cell: Range<usize>| if is_right { cell.end } else { cell.start };
            let some_edge = edge(cells().next()?);
            let (mut first, mut pitch, mut widest) = (some_edge, 0, 0);
            for cell in cells() {
                widest = cell.len().max(widest);
                let edge = edge(cell);
                first = first.min(edge);
                pitch = num_integer::gcd(pitch, edge.abs_diff(some_edge));
                if (1..=widest).contains(&pitch) {
                    return None;
                }
            }
            (pitch > 0).then_some(Self { is_right, first, pitch })
        })
    }

    /// Columns count from 0, which is that of the leftmost cell.
    pub fn column(self, cell: &Range<usize>) -> usize {
        (if self.is_right { cell.end } else { cell.start } - self.first) / self.pitch
    }

    /// The columns that are blank throughout, left of the leftmost cell.
    pub fn margin(self) -> usize {
        (self.first - usize::from(self.is_right)) / self.pitch
    }
}
