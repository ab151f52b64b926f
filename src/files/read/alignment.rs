//! Finds the columns that the cells of a grid or a board stand in, at any cell width.
//!
//! The distance between columns is the greatest common divisor of the distances between the cells'
//! right edges, or else their left edges. That shows a blank cell, as in `1 4 7 ⏎ 6   2`.

use std::ops::Range;

/// Evenly spaced columns, along which cells line up with one of their edges.
#[derive(Clone, Copy)]
pub struct Alignment {
    edge: AlignedEdge,
    /// The offset of that edge in the leftmost cell.
    first: usize,
    /// The distance from one column to the next.
    pitch: usize,
}

#[derive(Clone, Copy)]
enum AlignedEdge {
    Left,
    Right,
}

impl AlignedEdge {
    fn of(self, cell: &Range<usize>) -> usize {
        match self {
            Self::Left => cell.start,
            Self::Right => cell.end,
        }
    }
}

impl Alignment {
    /// `cells` gives the bytes of every cell, each within its line. `None` unless there are several
    /// columns, with a blank between each two.
    pub fn of<I: Iterator<Item = Range<usize>>>(cells: impl Fn() -> I) -> Option<Self> {
        Self::along(AlignedEdge::Right, cells()).or_else(|| Self::along(AlignedEdge::Left, cells()))
    }

    fn along(edge: AlignedEdge, cells: impl Iterator<Item = Range<usize>>) -> Option<Self> {
        let mut cells = cells.peekable();
        let reference = edge.of(cells.peek()?);
        let mut first = reference;
        let mut pitch = 0;
        let mut widest = 0;
        for cell in cells {
            let offset = edge.of(&cell);
            first = first.min(offset);
            pitch = num_integer::gcd(pitch, offset.abs_diff(reference));
            widest = widest.max(cell.len());
            // The pitch can only shrink, so columns that touch will never come apart.
            if (1..=widest).contains(&pitch) {
                return None;
            }
        }
        if pitch > 0 { Some(Self { edge, first, pitch }) } else { None }
    }

    /// The column of `cell`. That of the leftmost cell is 0.
    pub fn column(self, cell: &Range<usize>) -> usize {
        (self.edge.of(cell) - self.first) / self.pitch
    }

    /// The number of columns that are blank throughout, left of the leftmost cell.
    pub fn margin(self) -> usize {
        let inside_first_cell = match self.edge {
            AlignedEdge::Left => self.first,
            AlignedEdge::Right => self.first - 1,
        };
        inside_first_cell / self.pitch
    }
}
