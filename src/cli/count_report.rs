//! What `count` prints. The JSON's keys and `status` values are a promise.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use serde_json::{Value, json};

use crate::board::Square;
use crate::messages::{self, paragraph, plain_amount};
use crate::solve::{Amount, Impossible, Question};

pub struct CountReport {
    pub question: Question,
    /// Or, if it is undecided, what would help.
    pub figures: Result<Figures, String>,
    pub proof: Option<Impossible>,
}

pub struct Figures {
    pub sequences: Amount,
    pub by_start: Option<BTreeMap<Square, Amount>>,
}

impl CountReport {
    pub fn text(&self) -> String {
        let Figures { sequences, by_start } = match &self.figures {
            Ok(figures) => figures,
            Err(advice) => return t!("counting.undecided", advice = advice).into(),
        };
        let tours = messages::tours_counted(&self.question, sequences, u32::MAX);
        let sentences = paragraph([
            t!("counting.sentence", text = tours).into(),
            messages::diagrams_counted(&self.question, sequences, u32::MAX),
            self.proof.as_ref().map(ToString::to_string).unwrap_or_default(),
        ]);
        let Some(by_start) = by_start else { return sentences };
        let rows = self.rows(by_start, |amount| match amount.estimate() {
            Some(it) => format!("{}{}", plain_amount(amount), messages::margin(it)),
            None => plain_amount(amount),
        });
        let width = rows.iter().flatten().flatten().map(|it| it.chars().count()).max().unwrap_or(0);
        let line = |row: &Vec<Option<String>>| {
            let cells =
                row.iter().map(|cell| format!("{:>width$}", cell.as_deref().unwrap_or("-")));
            Vec::from_iter(cells).join(" ")
        };
        format!("{sentences}\n\n{}", Vec::from_iter(rows.iter().map(line)).join("\n"))
    }

    pub fn json(&self) -> Value {
        let figures = self.figures.as_ref().ok();
        let sequences = figures.map(|figures| &figures.sequences);
        let by_start = figures.and_then(|figures| figures.by_start.as_ref());
        let amounts =
            || sequences.into_iter().chain(by_start.into_iter().flat_map(BTreeMap::values));
        let status = match figures {
            None => "undecided",
            Some(_) if amounts().any(|amount| amount.estimate().is_some()) => "estimated",
            Some(_) => "counted",
        };
        let margin = |amount: &Amount| amount.estimate().map(|estimate| estimate.margin);
        let diagrams = sequences.map(|it| it.divided_by(self.question.sequences_per_diagram()));
        let proof = self.proof.as_ref().map(ToString::to_string);
        json!({
            "status": status,
            "sequences": sequences.map(plain_amount),
            "diagrams": diagrams.as_ref().map(plain_amount),
            "margin": sequences.and_then(margin),
            "rough": amounts().filter_map(Amount::estimate).any(|estimate| estimate.is_rough),
            "by_start": by_start.map(|it| self.rows(it, plain_amount)),
            "by_start_margins": by_start.filter(|_| status == "estimated").map(|it| self.rows(it, margin)),
            "reason": self.figures.as_ref().err().or(proof.as_ref()),
        })
    }

    /// A hole has no cell, and no tour starts on the end.
    fn rows<T>(
        &self,
        by_start: &BTreeMap<Square, Amount>,
        cell: impl Fn(&Amount) -> T,
    ) -> Vec<Vec<Option<T>>> {
        let (board, none) = (&self.question.conditions.board, Amount::Exact(BigUint::ZERO));
        let at =
            |square| board.contains(square).then(|| cell(by_start.get(&square).unwrap_or(&none)));
        let row = |row| (0..board.size().cols).map(|col| at(Square::new(row, col))).collect();
        (0..board.size().rows).map(row).collect()
    }
}
