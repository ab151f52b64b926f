//! What `verify` prints about the tours of one file, as text or as JSON.

use serde_json::{Value, json};

use crate::files::{FoundTour, FoundTours, Lines, passed_over};
use crate::messages::{self, paragraph};

/// A line for each tour.
pub fn text(tours: &FoundTours) -> String {
    if tours.found.len() == 1 {
        return summary(tours);
    }
    let mut lines: Vec<String> = tours.found.iter().map(placed_sentence).collect();
    lines.extend(passed_over(&tours.passed_over));
    lines.join("\n")
}

/// One line for all the tours of a file.
pub fn summary(tours: &FoundTours) -> String {
    let mut sentences = Vec::new();
    if let [only] = &tours.found[..] {
        sentences.push(sentence(only));
    } else {
        let valid = tours.found.iter().filter(|tour| tour.is_valid()).count();
        sentences.push(t!("verdict.tours", valid = valid, all = tours.found.len()).into());
        if let Some(leading) = tours.leading() {
            sentences.push(placed_sentence(leading));
        }
    }
    sentences.extend(passed_over(&tours.passed_over));
    paragraph(sentences)
}

/// The verdict on `tour`, after the lines of the file on which it stands.
fn placed_sentence(tour: &FoundTour) -> String {
    t!("verdict.at", lines = tour.lines, verdict = sentence(tour)).into()
}

fn sentence(tour: &FoundTour) -> String {
    let verdict = &tour.verdict;
    let finding = messages::finding(verdict, &verdict.properties());
    let line = t!("verdict.line", headline = messages::verdict(verdict), finding = finding);
    let mut sentences = vec![line.into()];
    sentences.extend(tour.remarks.iter().map(ToString::to_string));
    paragraph(sentences)
}

/// The keys of the first invalid tour, or else of the first, and all the tours under `tours`.
pub fn file_json(tours: &FoundTours) -> Value {
    let all: Vec<Value> = tours.found.iter().map(tour_json).collect();
    let leading = match tours.found.iter().position(|tour| !tour.is_valid()) {
        Some(first_invalid) => all.get(first_invalid),
        None => all.first(),
    };
    let mut object = leading.cloned().unwrap_or_default();
    object["tours"] = all.into();
    object["passed_over"] = tours.passed_over.iter().copied().map(lines_json).collect();
    object
}

fn tour_json(tour: &FoundTour) -> Value {
    let verdict = &tour.verdict;
    let board = verdict.puzzle.board();
    let properties = verdict.properties();
    let reason = verdict.fault.map(|_| messages::finding(verdict, &properties));
    let tangle = verdict.tangle();
    let remarks: Vec<String> = tour.remarks.iter().map(ToString::to_string).collect();
    json!({
        "status": if tour.is_valid() { "valid" } else { "invalid" },
        "squares": board.square_count(),
        "closed": properties.closed,
        "reason": reason,
        "step": verdict.faulty_step(),
        "rows": board.size().rows(),
        "cols": board.size().cols(),
        "symmetric": properties.symmetric,
        "symmetries": properties.symmetries,
        "semi_magic": properties.semi_magic,
        "crossings": tangle.map(|tangle| tangle.crossings),
        "turns": tangle.map(|tangle| tangle.turns),
        "lines": lines_json(tour.lines),
        "remarks": remarks,
    })
}

fn lines_json(lines: Lines) -> Value {
    json!([lines.first, lines.last])
}
