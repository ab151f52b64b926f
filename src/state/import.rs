//! What came from a file or the clipboard.

use std::path::Path;
use std::sync::Arc;

use super::imported::Source;
use super::{ImportedTour, Listed, Listing};
use crate::board::{Conditions, Leaper, Question};
use crate::files::{
    Blanks, BoardFile, Document, Expected, Format, FoundTour, FoundTours, NumberPuzzle, ReadError,
    Report, SavedPuzzle, read_document, read_number_puzzle,
};
use crate::solve::Limits;

/// The longest text of a tour that is stored: that of about 400×400.
const MOST_KEPT_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub enum Import {
    Board(BoardFile),
    Puzzle(SavedPuzzle),
    /// The one to show, and all that came with it.
    Tour(Arc<ImportedTour>, Listing),
    /// A puzzle with given numbers, and the same text as a tour, if it can be that.
    Numbers(Box<NumberPuzzle>, Option<Box<Self>>),
}

impl Import {
    pub fn read(text: &str, expected: &Expected, file: Option<&Path>) -> Result<Self, ReadError> {
        let FoundTours { found, passed_over } = match read_document(text, expected)? {
            Document::Board(file) => return Ok(Self::Board(file)),
            Document::Puzzle(saved) => return Ok(Self::Puzzle(saved)),
            Document::Tours(tours) => tours,
        };
        let text = (text.len() <= MOST_KEPT_BYTES).then(|| Arc::<str>::from(text));
        let passed_over = Arc::from(passed_over);
        let import = |(place, tour): (usize, FoundTour)| {
            let FoundTour { verdict, lines, remarks, after_fault, provenance } = tour;
            let source = text.clone().map(|text| Source {
                text,
                file: file.map(Path::to_owned),
                place,
                puzzle: verdict.puzzle.clone(),
                is_board_given: expected.board.is_some(),
                blanks: expected.blanks,
            });
            Listed::Tour(Arc::new(ImportedTour {
                source: source.map(Arc::new),
                file: file.map(Path::to_owned),
                properties: verdict.properties(),
                passed_over: Arc::clone(&passed_over),
                lines,
                place,
                verdict,
                remarks,
                after_fault,
                provenance,
            }))
        };
        Self::listed(found.into_iter().enumerate().map(import).collect()).ok_or(ReadError::NoTour)
    }

    /// Shows the first invalid tour, or else the first. `None` if there is no tour at all.
    pub fn listed(listing: Listing) -> Option<Self> {
        let leading =
            listing.tours().find(|tour| tour.verdict.fault.is_some()).or(listing.tours().next());
        Some(Self::Tour(Arc::clone(leading?), listing))
    }

    /// A text seldom says which piece it is for, so this one is tried first.
    pub fn read_for(text: &str, leaper: Leaper, file: Option<&Path>) -> Result<Self, ReadError> {
        let read = Self::read_tour_for(text, leaper, file);
        match read_number_puzzle(text, &[leaper, Leaper::KNIGHT, Leaper::WAZIR])? {
            Some(puzzle) => Ok(Self::numbers(puzzle, &read)),
            None => read,
        }
    }

    /// `read` is what else the puzzle's text was read as.
    pub fn numbers(puzzle: NumberPuzzle, read: &Result<Self, ReadError>) -> Self {
        let is_grid = |tour: &Arc<ImportedTour>| tour.verdict.puzzle.conditions.givens.is_empty();
        let as_tour = read.as_ref().ok().filter(|it| it.listing().tours().any(is_grid));
        Self::Numbers(Box::new(puzzle), as_tour.cloned().map(Box::new))
    }

    fn read_tour_for(text: &str, leaper: Leaper, file: Option<&Path>) -> Result<Self, ReadError> {
        let usual = || Self::read(text, &Expected::default(), file);
        if leaper == Leaper::KNIGHT {
            return usual();
        }
        let read =
            Self::read(text, &Expected { leaper: Some(leaper), ..Expected::default() }, file);
        let has_a_move =
            |import: &Self| import.listing().tours().any(|tour| tour.verdict.legal_steps > 1);
        if read.as_ref().is_ok_and(has_a_move) { read } else { usual().or(read) }
    }

    /// As if it had been saved and opened again.
    pub(super) fn of_report(report: &Report) -> Option<Self> {
        let mut saved = Vec::new();
        report.write(Format::Json, &mut saved, &Limits::default()).ok()?;
        Self::read(&String::from_utf8(saved).ok()?, &Expected::default(), None).ok()
    }

    /// What it asks. A board takes its piece, and what kind of tour is wanted, from the `present` conditions.
    pub fn question(&self, present: &Conditions) -> Question {
        match self {
            Self::Board(BoardFile { board, start }) => {
                let leaper = present.board.leaper();
                let board = board.clone().with_leaper(leaper).unwrap_or(board.clone());
                Question { conditions: present.on(board), start: *start }
            }
            Self::Puzzle(saved) => saved.question.clone(),
            Self::Tour(tour, _) => tour.verdict.puzzle.clone().into(),
            Self::Numbers(puzzle, _) => puzzle.conditions.clone().into(),
        }
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Board(_) | Self::Numbers(..) => 0,
            Self::Puzzle(saved) => saved.method.seed,
            Self::Tour(tour, _) => tour.provenance.as_ref().map_or(0, |saved| saved.method.seed),
        }
    }

    pub fn into_tour(self) -> Option<Arc<ImportedTour>> {
        if let Self::Tour(tour, _) = self { Some(tour) } else { None }
    }

    pub fn listing(&self) -> Listing {
        match self {
            Self::Tour(_, listing) => listing.clone(),
            Self::Numbers(_, Some(as_tour)) => as_tour.listing(),
            _ => Listing::default(),
        }
    }
}

impl ImportedTour {
    pub(super) fn with_blanks(&self, blanks: Blanks) -> Option<Arc<Self>> {
        let source = Source { blanks: Some(blanks), ..self.source.as_deref()?.clone() };
        source.read()?.into_tour()
    }
}

impl Source {
    pub(super) fn read(&self) -> Option<Import> {
        let board = self.puzzle.board();
        let expected = Expected {
            board: self.is_board_given.then(|| board.clone()),
            leaper: Some(board.leaper()),
            blanks: self.blanks,
            ..Expected::default()
        };
        let listing = Import::read(&self.text, &expected, self.file.as_deref()).ok()?.listing();
        let tour = Arc::clone(listing.tours().nth(self.place).or(listing.tours().next())?);
        // A later release may see another board in the same text, and is then believed.
        let is_same_board = tour.verdict.puzzle.board() == board;
        Some(Import::Tour(
            if is_same_board { tour.recheck(self.puzzle.clone()) } else { tour },
            listing,
        ))
    }
}
