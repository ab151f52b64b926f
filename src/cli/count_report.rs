//! What `count` prints. The JSON's keys and `status` values are a promise.

use serde_json::{Value, json};

use crate::board::{Question, Square};
use crate::messages::{self, ALL_DIGITS, paragraph, plain_amount};
use crate::solve::{Amount, Counts};

/// Stands on a square whose estimate has met no tour yet.
const NO_FIGURE: &str = "?";

pub struct CountReport {
    pub question: Question,
    pub by_start: bool,
    pub counts: Counts,
    /// What would help, if the count is undecided.
    pub advice: Option<String>,
}

impl CountReport {
    pub fn text(&self) -> String {
        let Some(sequences) = self.total() else {
            let advice = self.advice.as_deref().unwrap_or_default();
            return t!("counting.undecided", advice = advice).into();
        };
        let tours = messages::tours_counted(&self.question, sequences, ALL_DIGITS);
        let mut sentences = vec![
            t!("counting.sentence", text = tours).into(),
            messages::diagrams_counted(&self.question, sequences, ALL_DIGITS),
        ];
        if let Some(proof) = &self.counts.proof {
            sentences.push(proof.to_string());
        }
        if self.lacks_figures() {
            sentences.push(t!("counting.no_figure").into());
        }
        let summary = paragraph(sentences);
        match self.grid(figure_with_margin) {
            Some(grid) => format!("{summary}\n\n{}", aligned(&grid)),
            None => summary,
        }
    }

    pub fn json(&self) -> Value {
        let sequences = self.total();
        let amounts = sequences.into_iter().chain(self.counts.by_start.values());
        let estimates: Vec<_> = amounts.filter_map(Amount::estimate).collect();
        let status = match sequences {
            None => "undecided",
            Some(_) if !estimates.is_empty() || self.lacks_figures() => "estimated",
            Some(_) => "counted",
        };
        let per_diagram = self.question.sequences_per_diagram();
        let diagrams = sequences.map(|sequences| sequences.divided_by(per_diagram));
        let margins = if status == "estimated" { self.grid(margin) } else { None };
        let proof = self.counts.proof.as_ref().map(ToString::to_string);
        json!({
            "status": status,
            "sequences": sequences.map(plain_amount),
            "diagrams": diagrams.as_ref().map(plain_amount),
            "margin": margin(sequences),
            "rough": sequences.is_some() && estimates.iter().any(|estimate| estimate.is_rough),
            "by_start": self.grid(figure),
            "by_start_margins": margins,
            "reason": self.advice.clone().or(proof),
        })
    }

    /// The tours from all starts, unless the count is undecided.
    fn total(&self) -> Option<&Amount> {
        if self.advice.is_some() { None } else { self.counts.total.as_ref() }
    }

    /// Whether the grid has a square whose estimate has met no tour yet.
    fn lacks_figures(&self) -> bool {
        let Some(is_missing) = self.grid(|amount| amount.is_none()) else { return false };
        is_missing.iter().any(|row| row.contains(&Some(true)))
    }

    /// What `cell` makes of the tours from each square, row by row, with `None` for a hole. There is
    /// no grid unless the count is by start, and decided.
    fn grid<T>(&self, cell: impl Fn(Option<&Amount>) -> T) -> Option<Vec<Vec<Option<T>>>> {
        if !self.by_start || self.total().is_none() {
            return None;
        }
        let conditions = &self.question.conditions;
        let cell_on = |square| {
            if !conditions.board.contains(square) {
                None
            } else if Some(square) == conditions.end {
                // No tour starts on the end.
                Some(cell(Some(&Amount::NONE)))
            } else {
                Some(cell(self.counts.by_start.get(&square)))
            }
        };
        let size = conditions.board.size();
        let row_of_cells = |row| (0..size.cols).map(|col| cell_on(Square::new(row, col))).collect();
        Some((0..size.rows).map(row_of_cells).collect())
    }
}

fn figure(amount: Option<&Amount>) -> String {
    amount.map_or(NO_FIGURE.into(), plain_amount)
}

fn figure_with_margin(amount: Option<&Amount>) -> String {
    match amount.and_then(Amount::estimate) {
        Some(estimate) => figure(amount) + &messages::margin(estimate),
        None => figure(amount),
    }
}

fn margin(amount: Option<&Amount>) -> Option<f64> {
    Some(amount?.estimate()?.margin)
}

/// The cells in columns of equal width, with a dash for a hole.
fn aligned(grid: &[Vec<Option<String>>]) -> String {
    let texts = grid.iter().flatten().flatten();
    let width = texts.map(|text| text.chars().count()).fold(0, usize::max);
    let mut lines = Vec::new();
    for row in grid {
        let cells: Vec<String> =
            row.iter().map(|cell| format!("{:>width$}", cell.as_deref().unwrap_or("-"))).collect();
        lines.push(cells.join(" "));
    }
    lines.join("\n")
}
