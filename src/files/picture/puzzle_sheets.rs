//! Pages of puzzles to fill in with a pencil, and pages of their answers. All is black on white.

use std::io::{self, Write};

use super::page::Page;
use super::pdf;
use super::puzzle_page::{NumberedPuzzle, PageKind, PuzzlePage, has_room_to_write, is_legible};
use crate::board::{Need, Size};
use crate::files::paper::Paper;
use crate::files::{Booklet, NumberPuzzle, TooMuch};
use crate::messages;
use crate::solve::Limits;
use crate::solve::puzzles::{Answers, Grade, appraise};

pub const PUZZLES_ON_A_PAGE: [usize; 4] = [1, 2, 4, 6];

/// A page of answers has the first of these counts at which the numbers can be read.
const ANSWERS_ON_A_PAGE: [usize; 5] = [12, 6, 4, 2, 1];

#[derive(Clone, Debug)]
pub struct PuzzleSheets {
    pub contents: SheetContents,
    pub per_page: usize,
    pub has_answers: bool,
    pub paper: Paper,
    pub title: Option<String>,
}

/// Where the puzzles come from. All have the same board.
#[derive(Clone, Debug)]
pub enum SheetContents {
    /// `count` puzzles: the `first`, and new ones of its grade.
    Alike { first: Box<NumberPuzzle>, count: usize, seed: u64 },
    /// New puzzles that are still to be set.
    ToSet(Booklet),
    /// The puzzles that this seed has set.
    Set { puzzles: Vec<NumberPuzzle>, seed: u64 },
}

impl PuzzleSheets {
    /// Whether `per_page` boards of this size can be filled in and read on one page.
    pub fn admits(size: Size, per_page: usize, paper: Paper) -> Result<(), TooMuch> {
        let fits = |count| has_room_to_write(size, paper, count) && is_legible(size, paper, count);
        if fits(per_page) {
            return Ok(());
        }
        let fewer = PUZZLES_ON_A_PAGE.into_iter().rfind(|&count| fits(count));
        Err(TooMuch::Crowding { paper, fewer })
    }

    /// Says why the puzzles cannot be set, if that is known without trying.
    pub fn refusal(&self) -> Option<String> {
        let SheetContents::ToSet(booklet) = &self.contents else { return None };
        if booklet.count() == 0 {
            return Some(t!("sheets.none").into());
        }
        booklet.admits().err().map(|refusal| refusal.to_string())
    }

    /// Setting puzzles is slow, so only those of the first page are set.
    pub fn first_page(&self, limits: &Limits) -> io::Result<Page> {
        let puzzles = self.puzzles(self.per_page, limits)?;
        self.pages(&puzzles).next().ok_or(io::ErrorKind::InvalidInput.into())
    }

    pub fn write(&self, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        let puzzles = self.puzzles(usize::MAX, limits)?;
        pdf::write(self.pages(&puzzles), self.title.as_deref(), out, limits)
    }

    /// The first `most` puzzles, with the grade and the answer of each that has one.
    fn puzzles(&self, most: usize, limits: &Limits) -> io::Result<Vec<NumberPuzzle>> {
        let set = |booklet: Booklet| {
            booklet.set(limits).map_err(|why| io::Error::other(messages::not_set(&why)))
        };
        match &self.contents {
            SheetContents::Alike { first, count, seed } => {
                let first = appraised(*first.clone(), limits);
                let question = first.conditions.clone().without(Need::Givens).into();
                let sections = vec![(first.grade.unwrap_or(Grade::Medium), most.min(*count) - 1)];
                let mut puzzles = vec![first];
                puzzles.extend(set(Booklet { question, sections, seed: *seed })?);
                Ok(puzzles)
            }
            SheetContents::ToSet(booklet) => {
                let mut booklet = booklet.clone();
                booklet.truncate(most);
                set(booklet)
            }
            SheetContents::Set { puzzles, .. } => Ok(puzzles.iter().take(most).cloned().collect()),
        }
    }

    /// The pages of puzzles, and then those of answers. Each is drawn only when it is asked for.
    fn pages<'a>(&'a self, puzzles: &'a [NumberPuzzle]) -> impl ExactSizeIterator<Item = Page> {
        let mut numbered: Vec<NumberedPuzzle<'_>> =
            (1..).zip(puzzles).map(|(number, puzzle)| NumberedPuzzle { number, puzzle }).collect();
        let mut pages = self.paginate(&numbered, self.per_page, PageKind::Puzzles);
        if self.has_answers
            && let Some(first) = puzzles.first()
        {
            numbered.retain(|numbered| numbered.puzzle.answer.is_some());
            let per_page = self.answers_per_page(first.conditions.board.size());
            pages.extend(self.paginate(&numbered, per_page, PageKind::Answers));
        }
        pages.into_iter().enumerate().map(|(index, page)| page.draw(index + 1))
    }

    fn paginate<'a>(
        &'a self,
        puzzles: &[NumberedPuzzle<'a>],
        per_page: usize,
        kind: PageKind,
    ) -> Vec<PuzzlePage<'a>> {
        let paper = self.paper;
        let title = self.title.as_deref();
        let seed = match self.contents {
            // No seed gives the first puzzle again.
            SheetContents::Alike { .. } => None,
            SheetContents::ToSet(Booklet { seed, .. }) | SheetContents::Set { seed, .. } => {
                Some(seed)
            }
        };
        let chunks = puzzles.chunks(per_page);
        chunks
            .map(|chunk| PuzzlePage { kind, paper, title, seed, per_page, puzzles: chunk.to_vec() })
            .collect()
    }

    fn answers_per_page(&self, size: Size) -> usize {
        let mut counts = ANSWERS_ON_A_PAGE.into_iter();
        counts.find(|&count| is_legible(size, self.paper, count)).unwrap_or(1)
    }
}

/// Adds the grade and the answer, if the puzzle has exactly one.
fn appraised(mut puzzle: NumberPuzzle, limits: &Limits) -> NumberPuzzle {
    if puzzle.answer.is_none()
        && !puzzle.conditions.givens.is_empty()
        && let Ok(Answers::One(answer, grade)) = appraise(&puzzle.conditions.clone().into(), limits)
    {
        puzzle.answer = Some(answer);
        puzzle.grade = Some(grade);
    }
    puzzle
}
