//! Reading and writing tours.

mod captions;
mod classes;
mod consoles;
mod frames;
mod layouts;
mod outlines;
mod pictures;
mod properties;
mod puzzles;
mod searches;
mod slides;

use knights_tour::files::{Expected, Format, FoundTours, ParsedText, Report, parse_text};
use knights_tour::solve::{Limits, Task};
use knights_tour::tour::Verdict;
use knights_tour::{Puzzle, Square};

fn report(puzzle: Puzzle) -> Report {
    let task = Task::automatic(puzzle);
    let solution = task.run(&Limits::default());
    Report::new(task, solution)
}

fn written(report: &Report, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    report.write(format, &mut bytes, &Limits::default()).unwrap();
    bytes
}

#[track_caller]
fn tours(text: &str, expected: &Expected) -> FoundTours {
    match parse_text(text, expected) {
        Ok(ParsedText::Tours(tours)) => tours,
        other => panic!("{other:?} for {text}"),
    }
}

#[track_caller]
fn verdict(text: &str, expected: &Expected) -> Verdict {
    match &tours(text, expected).found[..] {
        [only] => only.verdict.clone(),
        several => panic!("{} tours in {text}", several.len()),
    }
}

fn squares(verdict: &Verdict) -> Vec<Square> {
    verdict.walk.iter().flat_map(|walk| walk.squares()).collect()
}
