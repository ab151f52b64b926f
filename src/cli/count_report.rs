//! What `count` prints. The JSON's keys and `status` values are a promise.

use serde_json::{Value, json};

use crate::board::{Question, Square};
use crate::messages::{self, paragraph, plain_amount};
use crate::solve::{Amount, Counts};

/// For a square whose estimate has met no tour yet.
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
        let tours = messages::tours_counted(&self.question, sequences, u32::MAX);
        let sentences = paragraph([
            t!("counting.sentence", text = tours).into(),
            messages::diagrams_counted(&self.question, sequences, u32::MAX),
            self.counts.proof.as_ref().map(ToString::to_string).unwrap_or_default(),
            if self.lacks_figures() { t!("counting.no_figure").into() } else { String::new() },
        ]);
        let margin = |amount: &Amount| amount.estimate().map(messages::margin).unwrap_or_default();
        let cell =
            |it: Option<&Amount>| it.map_or(NO_FIGURE.into(), |it| plain_amount(it) + &margin(it));
        let Some(rows) = self.rows(cell) else { return sentences };
        let width = rows.iter().flatten().flatten().map(|it| it.chars().count()).max().unwrap_or(0);
        let line = |row: &Vec<Option<String>>| {
            let cells =
                row.iter().map(|cell| format!("{:>width$}", cell.as_deref().unwrap_or("-")));
            Vec::from_iter(cells).join(" ")
        };
        format!("{sentences}\n\n{}", Vec::from_iter(rows.iter().map(line)).join("\n"))
    }

    pub fn json(&self) -> Value {
        let sequences = self.total();
        let amounts = sequences.into_iter().chain(self.counts.by_start.values());
        let estimates = Vec::from_iter(amounts.filter_map(Amount::estimate));
        let status = match sequences {
            None => "undecided",
            Some(_) if !estimates.is_empty() || self.lacks_figures() => "estimated",
            Some(_) => "counted",
        };
        let margin = |amount: Option<&Amount>| Some(amount?.estimate()?.margin);
        let diagrams = sequences.map(|it| it.divided_by(self.question.sequences_per_diagram()));
        json!({
            "status": status,
            "sequences": sequences.map(plain_amount),
            "diagrams": diagrams.as_ref().map(plain_amount),
            "margin": margin(sequences),
            "rough": sequences.is_some() && estimates.iter().any(|estimate| estimate.is_rough),
            "by_start": self.rows(|it| it.map_or(NO_FIGURE.into(), plain_amount)),
            "by_start_margins": self.rows(margin).filter(|_| status == "estimated"),
            "reason": self.advice.clone().or(self.counts.proof.as_ref().map(ToString::to_string)),
        })
    }

    fn total(&self) -> Option<&Amount> {
        self.counts.total.as_ref().filter(|_| self.advice.is_none())
    }

    fn lacks_figures(&self) -> bool {
        self.rows(|it| it.is_none()).into_iter().flatten().flatten().any(|it| it == Some(true))
    }

    /// A hole has no cell, and no tour starts on the end.
    fn rows<T>(&self, cell: impl Fn(Option<&Amount>) -> T) -> Option<Vec<Vec<Option<T>>>> {
        let (conditions, none) = (&self.question.conditions, Amount::NONE);
        let (board, size) = (&conditions.board, conditions.board.size());
        let amount = |at| {
            if Some(at) == conditions.end { Some(&none) } else { self.counts.by_start.get(&at) }
        };
        let at = |square| board.contains(square).then(|| cell(amount(square)));
        let row = |row| (0..size.cols).map(|col| at(Square::new(row, col))).collect();
        (self.by_start && self.total().is_some()).then(|| (0..size.rows).map(row).collect())
    }
}
