//! A tour from a file or the clipboard with its verdict, as the Tour and Marks views show it.

use std::collections::HashSet;

use crate::app::panels::{Sign, Status};
use crate::draw::{Note, NoteKind, Scene};
use crate::files::{Blanks, Provenance, Remark, passed_over};
use crate::messages;
use crate::playback::Timeline;
use crate::solve::{Outcome, Solution, Task};
use crate::state::ImportedTour;
use crate::tour::{Fault, Tour, Verdict};

/// The task that the tour answers, with the method that its file names.
pub fn task(tour: &ImportedTour) -> Task {
    let puzzle = tour.verdict.puzzle.clone();
    let method = tour.provenance.clone().unwrap_or_default().method;
    Task::new(puzzle.clone(), method).unwrap_or_else(|_| Task::automatic(puzzle))
}

/// The tour as far as it is legal.
pub fn timeline(tour: &ImportedTour) -> Timeline {
    let Provenance { engine, asked, counters, .. } = tour.provenance.clone().unwrap_or_default();
    let (outcome, longest) = match tour.verdict.walk.clone() {
        Some(whole) if tour.verdict.fault.is_none() => (Outcome::Found(whole), None),
        part => (Outcome::Undecided, part),
    };
    let solution = Solution { outcome, engine, asked, counters, longest, record: None };
    Timeline::of_known(task(tour), solution)
}

pub fn status(tour: &ImportedTour) -> Status {
    let verdict = &tour.verdict;
    let mut sentences = vec![messages::finding(verdict, &tour.properties)];
    sentences.extend(tour.remarks.iter().map(remark_in_window));
    sentences.extend(passed_over(&tour.passed_over));
    let headline = match tour.file.as_deref().map(messages::file_name) {
        Some(name) => t!("read.in_file", path = name, cause = messages::verdict(verdict)).into(),
        None => messages::verdict(verdict),
    };
    let sign = if verdict.fault.is_none() { Sign::Valid } else { Sign::Invalid };
    Status::new(headline, messages::paragraph(sentences)).signed(sign)
}

/// Some remarks name an option of the command line, which the window has no use for.
fn remark_in_window(remark: &Remark) -> String {
    match remark {
        Remark::OtherBlanks(Blanks::Holes) => t!("status.valid_with_holes").into(),
        Remark::OtherBlanks(Blanks::Unvisited) => t!("status.invalid_without_holes").into(),
        Remark::Puzzle => t!("puzzle.looks_like").into(),
        other => other.to_string(),
    }
}

/// `is_at_fault` says that all of the tour's legal steps are on the board.
pub fn mark(scene: &mut Scene, tour: &ImportedTour, is_at_fault: bool) {
    if is_at_fault {
        scene.notes = notes(tour);
    }
    // Only beside a fault do the numbers have to match the student's own.
    scene.counts_from_zero =
        !tour.after_fault.is_empty() && tour.remarks.contains(&Remark::ZeroIsFirstStep);
}

/// Marks the tour's numbers from the fault on, and the fault itself.
fn notes(tour: &ImportedTour) -> Vec<Note> {
    let verdict = &tour.verdict;
    let is_free = |square| verdict.walk.as_ref().is_none_or(|walk| walk.step_at(square).is_none());
    let mut taken = HashSet::new();
    let written =
        tour.after_fault.iter().filter(|&&(square, _)| is_free(square) && taken.insert(square));
    let written =
        written.map(|&(square, number)| Note { square, kind: NoteKind::Unchecked(number.into()) });
    written.chain(faults(verdict)).collect()
}

fn faults(verdict: &Verdict) -> Vec<Note> {
    let from = match verdict.fault {
        Some(Fault::IllegalMove { .. } | Fault::VisitedTwice { .. }) => {
            verdict.walk.as_ref().and_then(Tour::last)
        }
        _ => None,
    };
    let kind = NoteKind::Fault { from };
    verdict.culprits().into_iter().map(|square| Note { square, kind }).collect()
}
