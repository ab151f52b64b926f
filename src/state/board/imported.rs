//! A tour that came from a file or the clipboard, with its verdict and its text.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::board::{Puzzle, Square};
use crate::files::{Blanks, FoundTour, Lines, Provenance, Remark};
use crate::tour::{Fault, TourProperties, Verdict};

#[derive(Clone, Debug)]
pub struct ImportedTour {
    /// `None` if the text is too long to store.
    pub(super) text: Option<Arc<TourText>>,
    pub file: Option<PathBuf>,
    pub lines: Lines,
    /// Which of its text's tours it is, from 0.
    pub(super) place: usize,
    pub verdict: Verdict,
    pub properties: TourProperties,
    pub remarks: Vec<Remark>,
    /// The lines of the whole text that could be part of a tour, and were not read as one.
    pub passed_over: Arc<[Lines]>,
    pub after_fault: Vec<(Square, u32)>,
    pub provenance: Option<Provenance>,
}

/// A tour as its author wrote it, faults and all, and the puzzle that it is held to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TourText {
    pub(super) text: Arc<str>,
    pub(super) file: Option<PathBuf>,
    /// Which of the text's tours it is, from 0.
    pub(super) place: usize,
    pub puzzle: Puzzle,
    /// Whether the reader was told the board, or found it in the text.
    pub(super) is_board_given: bool,
    pub(super) blanks: Option<Blanks>,
}

impl PartialEq for ImportedTour {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.text.is_some() && self.text == other.text)
    }
}

impl ImportedTour {
    /// A tour without its text, and so not one to be stored. Making it may take long, and so
    /// belongs on a worker.
    pub fn new(tour: FoundTour, file: Option<&Path>, passed_over: Arc<[Lines]>) -> Self {
        let FoundTour { verdict, lines, remarks, after_fault, provenance } = tour;
        if let Some(walk) = &verdict.walk {
            // A walk builds its index on the first look-up. This one is made so that no frame has
            // to wait for that.
            walk.step_at(verdict.puzzle.start);
        }
        Self {
            text: None,
            file: file.map(Path::to_owned),
            lines,
            place: 0,
            properties: verdict.properties(),
            verdict,
            remarks,
            passed_over,
            after_fault,
            provenance,
        }
    }

    /// Whether it is a legal path that could be carried on.
    pub fn is_unfinished(&self) -> bool {
        self.verdict.fault == Some(Fault::Unfinished) && self.verdict.walk.is_some()
    }

    /// The same tour, judged by another start, end or closing on its board.
    pub fn recheck(&self, puzzle: Puzzle) -> Arc<Self> {
        let text =
            self.text.as_deref().map(|text| TourText { puzzle: puzzle.clone(), ..text.clone() });
        let verdict = self.verdict.recheck(puzzle);
        Arc::new(Self {
            text: text.map(Arc::new),
            properties: verdict.properties(),
            verdict,
            ..self.clone()
        })
    }

    /// Whether both tours were read from the same place in the same file, whatever puzzle they have
    /// been judged against since.
    pub fn has_origin_of(&self, other: &Self) -> bool {
        (&self.file, self.place) == (&other.file, other.place)
    }

    /// The other meaning of its blanks, if one is in force or would change the verdict.
    pub fn other_blanks(&self) -> Option<Blanks> {
        let suggested = self.remarks.iter().find_map(|remark| match remark {
            Remark::OtherBlanks(blanks) => Some(*blanks),
            _ => None,
        });
        let in_force = self.text.as_ref()?.blanks;
        let opposite =
            in_force.and_then(|chosen| Blanks::ALL.into_iter().find(|&other| other != chosen));
        suggested.or(opposite)
    }
}
