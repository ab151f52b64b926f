//! A board, a question or tours, as they came from a file or the clipboard.

use std::path::Path;
use std::sync::Arc;

use super::imported::TourText;
use super::{ImportedTour, Listing, OpenedTour};
use crate::board::{Leaper, Puzzle, Question};
use crate::files::{
    Blanks, BoardFile, Expected, Format, FoundTours, ParsedText, ReadError, Report, SavedPuzzle,
    SavedSearch, parse_text,
};
use crate::solve::Limits;

/// The longest text of a tour that is stored. A tour of about 400×400 has a text this long.
const MOST_KEPT_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum BoardImport {
    Drawing(Box<BoardFile>),
    Question(Box<SavedPuzzle>),
    Tour(OpenedTour),
}

impl BoardImport {
    pub fn read(text: &str, expected: &Expected, file: Option<&Path>) -> Result<Self, ReadError> {
        let FoundTours { found, passed_over } = match parse_text(text, expected)? {
            ParsedText::Board(drawing) => return Ok(Self::Drawing(Box::new(drawing))),
            ParsedText::Puzzle(saved) => return Ok(Self::Question(Box::new(saved))),
            ParsedText::Tours(tours) => tours,
        };
        let kept_text = (text.len() <= MOST_KEPT_BYTES).then(|| Arc::<str>::from(text));
        let passed_over = Arc::from(passed_over);
        let listed = found.into_iter().enumerate().map(|(place, tour)| {
            let text = kept_text.clone().map(|text| TourText {
                text,
                file: file.map(Path::to_owned),
                place,
                puzzle: tour.verdict.puzzle.clone(),
                is_board_given: expected.board.is_some(),
                blanks: expected.blanks,
            });
            let tour = ImportedTour::new(tour, file, Arc::clone(&passed_over));
            Arc::new(ImportedTour { text: text.map(Arc::new), place, ..tour })
        });
        Self::listed(listed.collect()).ok_or(ReadError::NoTour)
    }

    /// Reads the text for `leaper` if that makes at least one move legal, and else as usual.
    pub fn read_for(text: &str, leaper: Leaper, file: Option<&Path>) -> Result<Self, ReadError> {
        if leaper == Leaper::KNIGHT {
            return Self::read(text, &Expected::default(), file);
        }
        let expected = Expected { leaper: Some(leaper), ..Expected::default() };
        let for_leaper = Self::read(text, &expected, file);
        if for_leaper.as_ref().is_ok_and(Self::has_a_legal_move) {
            return for_leaper;
        }
        Self::read(text, &Expected::default(), file).or(for_leaper)
    }

    /// Shows the first invalid tour, or else the first. `None` if there is no tour at all.
    fn listed(listing: Listing) -> Option<Self> {
        let invalid = listing.tours().iter().find(|tour| tour.verdict.fault.is_some());
        let leading = Arc::clone(invalid.or(listing.tours().first())?);
        Some(Self::Tour(OpenedTour::new(leading, listing)))
    }

    /// The tour of `report`, as if it had been saved and opened again. That gives it a text, which
    /// is the form in which an opened tour is stored.
    pub fn of_report(report: &Report) -> Option<Self> {
        let mut saved = Vec::new();
        report.write(Format::Json, &mut saved, &Limits::default()).ok()?;
        Self::read(&String::from_utf8(saved).ok()?, &Expected::default(), None).ok()
    }

    /// The question that the import asks. A drawing names no piece, and so is for `leaper`.
    pub fn question(&self, leaper: Leaper) -> Question {
        match self {
            Self::Drawing(drawing) => {
                let board = drawing.board.clone();
                let board = board.clone().with_leaper(leaper).unwrap_or(board);
                Question { conditions: board.into(), start: drawing.start }
            }
            Self::Question(saved) => saved.question.clone(),
            Self::Tour(opened) => opened.tour.verdict.puzzle.clone().into(),
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Drawing(_) => 0,
            Self::Question(saved) => saved.method.seed,
            Self::Tour(opened) => {
                opened.tour.provenance.as_ref().map_or(0, |saved| saved.method.seed)
            }
        }
    }

    /// The search that was saved with the question, if one was.
    pub fn search(&self) -> Option<&SavedSearch> {
        match self {
            Self::Question(saved) => saved.search.as_ref(),
            Self::Drawing(_) | Self::Tour(_) => None,
        }
    }

    pub fn into_opened(self) -> Option<OpenedTour> {
        match self {
            Self::Tour(opened) => Some(opened),
            Self::Drawing(_) | Self::Question(_) => None,
        }
    }

    fn listing(&self) -> Option<&Listing> {
        match self {
            Self::Tour(opened) => Some(&opened.listing),
            Self::Drawing(_) | Self::Question(_) => None,
        }
    }

    /// The import with its tour judged against `puzzle`, which has the same board but may have
    /// another start, end or closing.
    #[must_use]
    pub fn held_to(self, puzzle: Puzzle) -> Self {
        match self {
            Self::Tour(opened) => {
                Self::Tour(OpenedTour::new(opened.tour.recheck(puzzle), opened.listing))
            }
            Self::Drawing(_) | Self::Question(_) => self,
        }
    }

    pub fn has_tour_without_givens(&self) -> bool {
        self.tours().any(|tour| tour.verdict.puzzle.conditions.givens.is_empty())
    }

    fn has_a_legal_move(&self) -> bool {
        self.tours().any(|tour| tour.verdict.legal_steps > 1)
    }

    fn tours(&self) -> impl Iterator<Item = &Arc<ImportedTour>> {
        self.listing().into_iter().flat_map(Listing::tours)
    }
}

impl OpenedTour {
    /// Reads a stored text again, as it was read before.
    pub(super) fn of_text(text: &TourText) -> Option<Self> {
        let board = text.puzzle.board();
        let expected = Expected {
            board: text.is_board_given.then(|| board.clone()),
            leaper: Some(board.leaper()),
            blanks: text.blanks,
            ..Expected::default()
        };
        let import = BoardImport::read(&text.text, &expected, text.file.as_deref()).ok()?;
        let listing = import.into_opened()?.listing;
        let mut tour = Arc::clone(listing.tours().get(text.place).or(listing.tours().first())?);
        // This release may read another board from the text than the one that stored it did. The
        // stored puzzle then no longer applies.
        if tour.verdict.puzzle.board() == board {
            tour = tour.recheck(text.puzzle.clone());
        }
        Some(Self::new(tour, listing))
    }

    /// The tour read again, with `blanks` as the meaning of the cells that have no number.
    pub(super) fn with_blanks(&self, blanks: Blanks) -> Option<Self> {
        let text = TourText { blanks: Some(blanks), ..self.tour.text.as_deref()?.clone() };
        let tour = Self::of_text(&text)?.tour;
        let listing = self.listing.updated(&tour);
        Some(Self::new(tour, listing))
    }
}
