//! Pages of puzzles to fill in with a pencil, and pages of their answers. All is black on white.

use std::io;

use super::page::Page;
use super::puzzle_page::{NumberedPuzzle, PageKind, PuzzlePage, has_room_to_write, is_legible};
use crate::board::{Need, Size};
use crate::files::paper::Paper;
use crate::files::{NumberPuzzle, TooMuch};
use crate::messages;
use crate::solve::Limits;
use crate::solve::puzzles::{Answers, Grade, NewPuzzle, NotSet, Setter, appraise};

pub const PUZZLES_ON_A_PAGE: [usize; 4] = [1, 2, 4, 6];

/// A page of answers has the first of these counts at which the numbers can be read.
const ANSWERS_ON_A_PAGE: [usize; 5] = [12, 6, 4, 2, 1];

#[derive(Clone, Debug)]
pub struct PuzzleSheets {
    /// The puzzles so far. There is at least one, and all have the same board.
    pub puzzles: Vec<NumberPuzzle>,
    /// How many puzzles are wanted. Any that are lacking are set at the grade of the first.
    pub count: usize,
    /// The seed for setting the puzzles that are lacking.
    pub seed: u64,
    pub per_page: usize,
    pub has_answers: bool,
    pub paper: Paper,
    pub title: Option<String>,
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

    /// Finds the grade and the answer of each puzzle that has one, and sets the puzzles that are
    /// lacking.
    pub fn completed(mut self, limits: &Limits) -> io::Result<Self> {
        for puzzle in &mut self.puzzles {
            if puzzle.answer.is_some() || puzzle.conditions.givens.is_empty() {
                continue;
            }
            let question = puzzle.conditions.clone().into();
            if let Ok(Answers::One(answer, grade)) = appraise(&question, limits) {
                puzzle.answer = Some(answer);
                puzzle.grade = Some(grade);
            }
        }
        let more = self.set_lacking(limits);
        let more = more.map_err(|why| io::Error::other(messages::not_set(&why)))?;
        self.puzzles.extend(more.into_iter().map(NumberPuzzle::from));
        Ok(self)
    }

    fn set_lacking(&self, limits: &Limits) -> Result<Vec<NewPuzzle>, NotSet> {
        let Some(first) = self.puzzles.first() else { return Ok(Vec::new()) };
        let lacking = self.count.saturating_sub(self.puzzles.len());
        if lacking == 0 {
            return Ok(Vec::new());
        }
        let question = first.conditions.clone().without(Need::Givens).into();
        let grade = first.grade.unwrap_or(Grade::Medium);
        Setter::new(&question, grade, limits)?.set_many(lacking, self.seed, limits)
    }

    /// The pages of puzzles, and then those of answers. Each is drawn only when it is asked for.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = Page> {
        let mut puzzles: Vec<NumberedPuzzle<'_>> = (1..)
            .zip(&self.puzzles)
            .map(|(number, puzzle)| NumberedPuzzle { number, puzzle })
            .collect();
        let mut pages = self.paginate(&puzzles, self.per_page, PageKind::Puzzles);
        if self.has_answers {
            puzzles.retain(|numbered| numbered.puzzle.answer.is_some());
            pages.extend(self.paginate(&puzzles, self.answers_per_page(), PageKind::Answers));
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
        let chunks = puzzles.chunks(per_page);
        chunks
            .map(|chunk| PuzzlePage { kind, paper, title, per_page, puzzles: chunk.to_vec() })
            .collect()
    }

    fn answers_per_page(&self) -> usize {
        let size =
            self.puzzles.first().map(|first| first.conditions.board.size()).unwrap_or_default();
        let mut counts = ANSWERS_ON_A_PAGE.into_iter();
        counts.find(|&count| is_legible(size, self.paper, count)).unwrap_or(1)
    }
}
