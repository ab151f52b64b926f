//! `knights-tour explain`.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use super::args::{BoardArgs, ExplainArgs};
use super::as_read::AsRead;
use super::{Answer, Failure, options, progress, values};
use crate::board::{Size, Square};
use crate::messages::{self, deductions::lines, paragraph};
use crate::solve::Unanswered;
use crate::solve::puzzles::{Answers, Deduction, Rule, appraise, deductions};

pub struct ExplainCommand {
    puzzle: AsRead,
    time_limit: Option<Duration>,
    as_json: bool,
}

struct Explanation {
    answers: Answers,
    steps: Vec<Deduction>,
    size: Size,
}

impl ExplainCommand {
    pub(super) fn check(args: &ExplainArgs) -> Result<Self, Failure> {
        let board =
            BoardArgs { size: None, board: Some(args.board.clone()), leaper: args.leaper.clone() };
        Ok(Self {
            puzzle: options::closed_or_not(&board, args.closed)?,
            time_limit: values::time_limit(args.time_limit.as_ref())?,
            as_json: values::is_json(args.format.as_ref())?,
        })
    }

    pub fn run(self) -> Result<Answer, Failure> {
        let (answer, text) = match self.explain() {
            Ok(explanation) => {
                let is_solvable = explanation.answers.first().is_some();
                let answer = if is_solvable { Answer::Yes } else { Answer::No };
                let text =
                    if self.as_json { explanation.json().to_string() } else { explanation.text() };
                (answer, text)
            }
            Err(Unanswered::Refused(refusal)) => return Err(refusal.into()),
            Err(Unanswered::Stopped(_)) => (Answer::Undecided, self.undecided()),
        };
        writeln!(io::stdout(), "{text}").map_err(|error| Failure::writing(None, &error))?;
        self.puzzle.tell(matches!(answer, Answer::No));
        Ok(answer)
    }

    /// What to print when the time has run out.
    fn undecided(&self) -> String {
        let reason = t!("counting.undecided", advice = t!("givens.out_of_time"));
        if !self.as_json {
            return reason.into();
        }
        let object = json!({
            "status": "undecided",
            "solutions": null,
            "grade": null,
            "steps": [],
            "reason": reason,
        });
        object.to_string()
    }

    fn explain(&self) -> Result<Explanation, Unanswered> {
        let limits = progress::of_count().for_time(self.time_limit);
        let question = &self.puzzle.question;
        let answers = appraise(question, &limits)?;
        let steps = match answers.first() {
            Some(_) => deductions(question, answers.only(), &limits)?,
            None => Vec::new(),
        };
        Ok(Explanation { answers, steps, size: question.conditions.board.size() })
    }
}

impl Explanation {
    /// A line for each step, with the chain of a supposition set in under it.
    fn text(&self) -> String {
        let mut entries: Vec<String> =
            self.steps.iter().map(|step| lines(&step.reason, self.size).join("\n    ")).collect();
        entries.push(self.verdict());
        entries.join("\n")
    }

    fn verdict(&self) -> String {
        let [headline, detail] = messages::answers(&self.answers, self.size);
        let mut sentences = Vec::new();
        if self.answers.difference().is_some() {
            sentences.push(t!("answers.rules_end").into());
        }
        sentences.push(t!("counting.sentence", text = headline).into());
        sentences.push(detail);
        paragraph(sentences)
    }

    fn json(&self) -> Value {
        let (status, solutions) = match self.answers {
            Answers::None(_) => ("impossible", "none"),
            Answers::One(..) => ("found", "one"),
            Answers::Several(_) => ("found", "several"),
        };
        let steps: Vec<Value> = self.steps.iter().map(|step| self.step_json(step)).collect();
        json!({
            "status": status,
            "solutions": solutions,
            "grade": self.answers.grade(),
            "reason": self.verdict(),
            "steps": steps,
        })
    }

    fn step_json(&self, step: &Deduction) -> Value {
        let mut object = number_json(step.number, step.square);
        object["rule"] = step.rule.key().into();
        object["reason"] = paragraph(lines(&step.reason, self.size)).into();
        if step.rule == Rule::Suppose {
            object["chain"] =
                step.chain.iter().map(|link| number_json(link.number, link.square)).collect();
        }
        object
    }
}

fn number_json(number: u64, square: Square) -> Value {
    json!({ "step": number, "square": [square.row + 1, square.col + 1] })
}
