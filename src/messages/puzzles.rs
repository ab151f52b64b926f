//! How many answers a puzzle has, and why none was set.

use super::paragraph;
use crate::board::notation::square_name;
use crate::board::{Conditions, Leaper, Size};
use crate::solve::puzzles::{Answers, Grade, NotSet};

pub fn grade_name(grade: Grade) -> String {
    t!(format!("grade.{}", grade.key())).into()
}

/// How many answers a puzzle has: a headline, and the sentences under it.
pub fn answers(answers: &Answers, size: Size) -> [String; 2] {
    match answers {
        Answers::None(proof) => [t!("answers.none").into(), proof.to_string()],
        Answers::One(_, grade) => {
            let grade = grade_name(*grade).to_lowercase();
            [t!("answers.one").into(), t!("answers.grade", grade = grade).into()]
        }
        Answers::Several(_) => {
            let detail = answers.difference().map(|(square, [a, b])| {
                t!("answers.difference", square = square_name(square, size), a = a, b = b).into()
            });
            [t!("answers.several").into(), detail.unwrap_or_default()]
        }
    }
}

pub fn not_set(why: &NotSet) -> String {
    let name = |grade: &Grade| grade_name(*grade).to_lowercase();
    match why {
        NotSet::Refused(refusal) => refusal.to_string().into(),
        NotSet::NoTour(proof) => t!("outcome.impossible", reason = proof),
        NotSet::Unyielding { wanted, hardest: Some(hardest) } => {
            t!("setting.only", wanted = name(wanted), hardest = name(hardest))
        }
        NotSet::Unyielding { hardest: None, .. } => t!("setting.none"),
        NotSet::Stopped => t!("library.stopped"),
    }
    .into()
}

/// The rule of a puzzle with given numbers, in a sentence or two.
pub fn puzzle_rule(conditions: &Conditions) -> String {
    let leaper = conditions.board.leaper();
    let last = conditions.board.square_count();
    let rule = match leaper {
        Leaper::KNIGHT => t!("puzzle.rule", last = last),
        Leaper::WAZIR => t!("puzzle.rule_for_wazir", last = last),
        _ => t!("puzzle.rule_for_leaper", last = last, a = leaper.short, b = leaper.long),
    };
    let mut sentences = vec![rule.into()];
    if conditions.closed {
        sentences.push(t!("puzzle.closing", last = last).into());
    }
    paragraph(sentences)
}
