//! One stage of a hint: its words, its marks and its buttons.

use super::hint_marks;
use super::hint_pages::{self, HintPage};
use crate::app::panels::{Pressed, Sign, Status};
use crate::board::Size;
use crate::board::notation::square_name;
use crate::draw::HintMarks;
use crate::messages::deductions;
use crate::solve::puzzles::{Assistance, Deduction, Mistake};
use crate::state::{Attempt, PuzzleCommand};

/// The status line has room for this many buttons that try a square, beside the one that goes back.
const MOST_TO_TRY: usize = 5;

/// What a hint has to offer.
#[derive(Clone, Copy)]
pub enum Offer<'a> {
    Undo(Mistake),
    Step(&'a Deduction),
    Nothing,
}

pub struct Hint<'a> {
    pub offer: Offer<'a>,
    /// The reason. There is none for a mistake that the rules do not show.
    pages: Vec<HintPage<'a>>,
    /// Stage 0 says where to look, and each later one is a page. A mistake is plain to see, so its
    /// stage 0 is its first page.
    stage: usize,
}

impl<'a> Hint<'a> {
    pub fn new(found: &'a Assistance, stage: usize, window_width: f32) -> Self {
        let (offer, reason) = match (found.mistakes.first(), &found.next) {
            (Some(&mistake), _) => (Offer::Undo(mistake), &found.refutation[..]),
            (None, Some(step)) => (Offer::Step(step), &step.reason[..]),
            (None, None) => (Offer::Nothing, &[][..]),
        };
        Self { offer, pages: hint_pages::of(reason, window_width), stage }
    }

    /// The stage that shows the first page.
    pub fn first_page_stage(&self) -> usize {
        match self.offer {
            Offer::Step(_) => 1,
            Offer::Undo(_) | Offer::Nothing => 0,
        }
    }

    pub fn last_stage(&self) -> usize {
        (self.first_page_stage() + self.pages.len()).saturating_sub(1)
    }

    pub fn has_more(&self) -> bool {
        self.stage < self.last_stage()
    }

    /// What the hint does after its last stage.
    pub fn command(&self) -> Option<PuzzleCommand> {
        match self.offer {
            Offer::Step(step) => Some(PuzzleCommand::Write(step.number, step.square)),
            Offer::Undo(Mistake::Number(_, square)) => Some(PuzzleCommand::Erase(square)),
            Offer::Undo(Mistake::Link(link)) => Some(PuzzleCommand::ToggleLink(link)),
            Offer::Nothing => None,
        }
    }

    /// The key of what the Hint button would do next.
    pub fn button(&self) -> &'static str {
        match self.offer {
            Offer::Nothing => "play.hint",
            _ if self.has_more() && self.stage == 0 => "puzzle.why",
            _ if self.has_more() => "puzzle.go_on",
            Offer::Undo(_) => "puzzle.take_out",
            Offer::Step(_) => "puzzle.fill_in",
        }
    }

    pub fn number_in_question(&self) -> Option<u64> {
        match (self.page(), self.offer) {
            (Some((_, page)), _) => hint_marks::number_in(page.thesis),
            (None, Offer::Step(step)) if !step.is_about_its_square() => Some(step.number),
            _ => None,
        }
    }

    pub fn marks(&self, attempt: &Attempt) -> HintMarks {
        match (self.page(), self.offer) {
            (Some((_, page)), _) => hint_marks::of(page, attempt),
            (None, Offer::Step(step)) => hint_marks::where_to_look(step),
            _ => HintMarks::default(),
        }
    }

    pub fn status(&self, size: Size) -> Status {
        match self.offer {
            Offer::Undo(mistake) => self.mistake_status(mistake, size),
            Offer::Step(step) => self.step_status(step, size),
            Offer::Nothing => Status::new(t!("answers.several"), t!("puzzle.choose")),
        }
    }

    fn mistake_status(&self, mistake: Mistake, size: Size) -> Status {
        let mut status = self.page_status(size).unwrap_or_else(|| without_reason(mistake, size));
        let has_chain = self.pages.iter().any(|page| page.thesis != mistake.thesis());
        if self.stage == 0
            && has_chain
            && let Mistake::Number(number, square) = mistake
        {
            status =
                status.adding(t!("hinting.follow", n = number, square = square_name(square, size)));
        }
        if self.has_more()
            && let Some(take_out) = self.command()
        {
            status = status.with(t!("puzzle.take_out"), take_out);
        }
        // What follows from a mistake need not be wrong itself.
        let names_mistake = self.page().is_none_or(|(_, page)| page.thesis == mistake.thesis());
        if names_mistake { status.signed(Sign::Invalid) } else { status }
    }

    fn step_status(&self, step: &Deduction, size: Size) -> Status {
        let mut status = self.page_status(size).unwrap_or_else(|| where_to_look(step, size));
        // The last page gives the square away, and leaves nothing to try.
        if self.has_more() {
            for &square in step.squares_to_try().iter().take(MOST_TO_TRY) {
                let label = t!("hinting.try", square = square_name(square, size));
                status = status.offering(label, Pressed::TrySquare(step.number, square));
            }
        }
        status
    }

    /// The words of the page on screen, and the way back from it.
    fn page_status(&self, size: Size) -> Option<Status> {
        let (place, page) = self.page()?;
        let headline = deductions::headline(page.thesis, size);
        let detail = deductions::sentences(page.claims, size);
        let pages = self.pages.len();
        if pages == 1 {
            return Some(Status::new(headline, detail));
        }
        let headline = t!("hinting.page", headline = headline, page = place + 1, pages = pages);
        let mut status = Status::new(headline, detail);
        if self.stage > 0 {
            status = status.offering(t!("hinting.back"), Pressed::BackInHint);
        }
        Some(status)
    }

    /// The place of the page on screen, and that page.
    fn page(&self) -> Option<(usize, &HintPage<'a>)> {
        let place = self.stage.checked_sub(self.first_page_stage())?;
        Some((place, self.pages.get(place)?))
    }
}

fn where_to_look(step: &Deduction, size: Size) -> Status {
    let marks = hint_marks::where_to_look(step);
    let detail = if !step.squares_to_try().is_empty() {
        deductions::trial(step.squares_to_try(), size)
    } else if marks.asked.is_some() || !marks.framed.is_empty() {
        t!("puzzle.pointer_detail").into()
    } else {
        String::new()
    };
    Status::new(deductions::pointer(step, size), detail)
}

fn without_reason(mistake: Mistake, size: Size) -> Status {
    let detail = match mistake {
        Mistake::Number(..) => t!("hinting.no_reason"),
        Mistake::Link(_) => t!("hinting.no_link_reason"),
    };
    Status::new(deductions::headline(mistake.thesis(), size), detail)
}
