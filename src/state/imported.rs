//! What came from a file or the clipboard.

use std::sync::Arc;

use super::Game;
use crate::board::{Conditions, Leaper, Puzzle, Square};
use crate::files::{
    BoardFile, Document, Expected, Format, Provenance, ReadError, SavedPuzzle, read_document,
};
use crate::tour::{Fault, TourProperties, Verdict};

/// The longest text of a tour that is stored: that of about 400×400.
const MOST_KEPT_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Import {
    Board(BoardFile),
    Puzzle(SavedPuzzle),
    Tour(Arc<ImportedTour>),
}

#[derive(Debug)]
pub struct ImportedTour {
    /// `None` if the text is too long to store.
    pub(super) source: Option<Arc<Source>>,
    pub verdict: Verdict,
    pub properties: TourProperties,
    pub provenance: Option<Provenance>,
}

/// A tour as its author wrote it, faults and all, and the puzzle that it is held to.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    pub(super) text: String,
    pub puzzle: Puzzle,
    /// Whether the reader was told the board, or found it in the text.
    pub(super) is_board_given: bool,
}

impl PartialEq for ImportedTour {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.source.is_some() && self.source == other.source)
    }
}

impl Import {
    pub fn read(text: &str, expected: &Expected) -> Result<Self, ReadError> {
        Ok(match read_document(text, expected)? {
            Document::Board(file) => Self::Board(file),
            Document::Puzzle(saved) => Self::Puzzle(saved),
            Document::Tour(verdict, provenance) => {
                let source = (text.len() <= MOST_KEPT_BYTES).then(|| {
                    let (puzzle, is_board_given) =
                        (verdict.puzzle.clone(), expected.board.is_some());
                    Arc::new(Source { text: text.into(), puzzle, is_board_given })
                });
                let properties = verdict.properties();
                Self::Tour(Arc::new(ImportedTour { source, verdict, properties, provenance }))
            }
        })
    }

    /// A text seldom says which piece it is for, so this one is tried, and then the knight.
    pub fn read_for(text: &str, leaper: Leaper) -> Result<Self, ReadError> {
        let read = Self::read(text, &Expected { leaper, ..Expected::default() });
        let has_a_move = matches!(&read, Ok(Self::Tour(tour)) if tour.verdict.legal_steps > 1);
        if has_a_move || leaper == Leaper::KNIGHT {
            return read;
        }
        Self::read(text, &Expected::default()).or(read)
    }

    /// As if the game had been saved and opened again.
    pub(super) fn of_game(game: &Game) -> Option<Self> {
        let mut saved = Vec::new();
        game.report().write(Format::Json, &mut saved, &mut |_| Ok(())).ok()?;
        Self::read(&String::from_utf8(saved).ok()?, &Expected::default()).ok()
    }

    /// What it asks. A board takes its piece, and whether to close, from the `present` conditions.
    pub fn puzzle(&self, present: &Conditions) -> (Conditions, Option<Square>) {
        match self {
            Self::Board(BoardFile { board, start }) => {
                let board =
                    board.clone().with_leaper(present.board.leaper()).unwrap_or(board.clone());
                (Conditions { board, end: None, closed: present.closed }, *start)
            }
            Self::Puzzle(saved) => (saved.conditions.clone(), saved.start),
            Self::Tour(tour) => {
                let Puzzle { conditions, start } = tour.verdict.puzzle.clone();
                (conditions, Some(start))
            }
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Board(_) => 0,
            Self::Puzzle(saved) => saved.method.seed,
            Self::Tour(tour) => tour.provenance.as_ref().map_or(0, |saved| saved.method.seed),
        }
    }

    pub fn into_tour(self) -> Option<Arc<ImportedTour>> {
        if let Self::Tour(tour) = self { Some(tour) } else { None }
    }
}

impl ImportedTour {
    /// Whether it is a legal path that could be carried on.
    pub fn is_unfinished(&self) -> bool {
        self.verdict.fault == Some(Fault::Unfinished) && self.verdict.walk.is_some()
    }

    /// The same tour, judged by another start, end or closing on its board.
    pub fn held_to(&self, puzzle: Puzzle) -> Arc<Self> {
        let source = self.source.as_ref().map(|source| {
            Arc::new(Source { text: source.text.clone(), puzzle: puzzle.clone(), ..**source })
        });
        let verdict = self.verdict.held_to(puzzle);
        let (properties, provenance) = (verdict.properties(), self.provenance.clone());
        Arc::new(Self { source, verdict, properties, provenance })
    }
}

impl Source {
    pub(super) fn read(&self) -> Option<Import> {
        let board = self.puzzle.board();
        let expected =
            Expected { board: self.is_board_given.then(|| board.clone()), leaper: board.leaper() };
        let tour = Import::read(&self.text, &expected).ok()?.into_tour()?;
        // A later release may see another board in the same text, and is then believed.
        let is_same_board = tour.verdict.puzzle.board() == board;
        Some(Import::Tour(if is_same_board { tour.held_to(self.puzzle.clone()) } else { tour }))
    }
}
