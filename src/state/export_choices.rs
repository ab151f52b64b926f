//! What the Export dialog remembers.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::draw::{LineWeight, Theme};
use crate::files::{Format, PUZZLES_ON_A_PAGE, Paper, WIDTHS};
use crate::solve::MOST_TRACED_EVENTS;
use crate::solve::puzzles::Grade;

/// How many can be set at once, here and on the command line.
pub const PUZZLE_COUNTS: RangeInclusive<usize> = 1..=1000;

/// `None` leaves a choice to the system, the board or the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportChoices {
    pub format: Format,
    pub paper: Option<Paper>,
    pub width: Option<u32>,
    pub gif_width: Option<u32>,
    /// The ground of a PDF, and that of any other picture.
    pub page_ground: Theme,
    pub ground: Option<Theme>,
    pub line_weight: LineWeight,
    /// Whether a poster has its knight, star and labels.
    pub is_annotated: bool,
    /// For a picture that is clear without a caption, and for one that needs it.
    pub has_caption: bool,
    pub has_needed_caption: bool,
    /// Whether the picture of a search has its code, call stack and chart beside it.
    pub has_recursion: bool,
    pub is_worksheet: bool,
    /// Whether the text of a search is its trace, and not its answer.
    pub is_trace: bool,
    /// The events of a trace, on a worksheet or as text.
    pub events: usize,
    pub puzzles: usize,
    /// Whether sheets have new puzzles of several grades, in place of the one on screen and its like.
    pub is_booklet: bool,
    /// The puzzles of a booklet, for each of [`Grade::ALL`].
    pub of_each_grade: [usize; Grade::ALL.len()],
    pub per_page: usize,
    pub has_answers: bool,
}

impl Default for ExportChoices {
    fn default() -> Self {
        Self {
            format: Format::Pdf,
            paper: None,
            width: None,
            gif_width: None,
            page_ground: Theme::Light,
            ground: None,
            line_weight: LineWeight::Medium,
            is_annotated: false,
            has_caption: false,
            has_needed_caption: true,
            has_recursion: false,
            is_worksheet: false,
            is_trace: false,
            events: 20,
            puzzles: 4,
            is_booklet: false,
            of_each_grade: [4, 4, 4, 0, 0],
            per_page: 4,
            has_answers: true,
        }
    }
}

impl ExportChoices {
    /// Whether a worksheet or a blank board takes the picture's place.
    pub fn asks_for_worksheet(&self) -> bool {
        self.is_worksheet && self.format != Format::Gif
    }

    pub(super) fn is_valid(&self) -> bool {
        [self.width, self.gif_width].iter().flatten().all(|width| WIDTHS.contains(width))
            && (1..=MOST_TRACED_EVENTS).contains(&self.events)
            && PUZZLE_COUNTS.contains(&self.puzzles)
            && self.of_each_grade.iter().all(|count| count <= PUZZLE_COUNTS.end())
            && PUZZLES_ON_A_PAGE.contains(&self.per_page)
    }
}
