//! Counts and estimates in words.

use num_bigint::BigUint;

use super::{board_name, grouped, paragraph};
use crate::board::Question;
use crate::board::notation::square_name;
use crate::solve::{Amount, Estimate};

/// Every digit of a count, with its thousands set apart.
pub fn in_full(number: &BigUint) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    Vec::from_iter(groups).join(",")
}

/// With every digit, if it is exact and has no more than so many: `1,728`, `about 1.33×10¹³`.
pub fn amount(amount: &Amount, most_digits: u32) -> String {
    match amount {
        Amount::Exact(number) if amount.log10() < most_digits.into() => in_full(number),
        Amount::Exact(_) => t!("counting.rounded", n = rounded(amount.log10(), 4)).into(),
        Amount::About(estimate) => {
            t!("counting.about", n = rounded(estimate.log10(), digits(*estimate))).into()
        }
        Amount::MoreThan(number) => t!("counting.more_than", n = grouped(*number)).into(),
    }
}

/// The ways to write a number on a square, from the fullest to the shortest. Signs stand for words.
pub fn figures(amount: &Amount) -> [String; 2] {
    let short = |digits| rounded(amount.log10(), digits);
    match amount {
        Amount::Exact(number) if amount.log10() < 5.0 => [in_full(number), number.to_string()],
        Amount::Exact(number) if amount.log10() < 30.0 => {
            [in_full(number), scientific(amount.log10(), 2)]
        }
        Amount::Exact(_) => [short(3), short(2)],
        Amount::About(_) => [format!("≈{}", short(3)), format!("≈{}", short(2))],
        Amount::MoreThan(number) => {
            [format!(">{}", grouped(*number)), format!(">{}", short(1).trim_start_matches("1×"))]
        }
    }
}

/// A part of 1 in per cent, as the fullest and the shortest text for a square: `0.25%` and `.25`.
pub fn share(part: f64) -> [String; 2] {
    let number = match 100.0 * part {
        ..0.005 => "<0.01".into(),
        percent @ ..0.995 => format!("{percent:.2}"),
        percent @ ..9.95 => format!("{percent:.1}"),
        percent => format!("{percent:.0}"),
    };
    [format!("{number}%"), number.replace("0.", ".")]
}

/// `±1.3%`, rounded up.
pub fn margin(estimate: Estimate) -> String {
    let percent = 100.0 * estimate.margin;
    if percent < 9.9 {
        format!("±{:.1}%", (10.0 * percent).ceil().max(1.0) / 10.0)
    } else {
        format!("±{}%", percent.ceil())
    }
}

/// As JSON has it: `1728`, or `1.33e13`.
pub fn plain_amount(amount: &Amount) -> String {
    match amount {
        Amount::Exact(number) => number.to_string(),
        Amount::About(estimate) => {
            let (mantissa, exponent) = split(estimate.log10(), digits(*estimate));
            format!("{mantissa}e{exponent}")
        }
        Amount::MoreThan(number) => format!(">{number}"),
    }
}

/// `304 tours on 5×5 from a1`.
pub fn tours_counted(question: &Question, sequences: &Amount, most_digits: u32) -> String {
    let Question { conditions, start } = question;
    let is_one = sequences.exact().is_some_and(|number| *number == BigUint::from(1_u8));
    let key = match (conditions.closed, is_one) {
        (false, true) => "counting.tours.one",
        (false, false) => "counting.tours.other",
        (true, true) => "counting.closed_tours.one",
        (true, false) => "counting.closed_tours.other",
    };
    let text = t!(key, n = amount(sequences, most_digits), board = board_name(&conditions.board));
    let ends = [("counting.from", *start), ("counting.to", conditions.end)];
    let text = ends.into_iter().fold(text, |text, (key, square)| match square {
        Some(it) => t!(key, tours = text, square = square_name(it, conditions.board.size())),
        None => text,
    });
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// How many diagrams those tours make, and how far an estimate can be trusted.
pub fn diagrams_counted(question: &Question, sequences: &Amount, most_digits: u32) -> String {
    let each = question.sequences_per_diagram();
    let key = match each {
        _ if sequences.is_zero() => return String::new(),
        1 => "counting.diagrams.each",
        2 => "counting.diagrams.reversed",
        _ => "counting.diagrams.rotated",
    };
    let diagrams = t!(key, n = amount(&sequences.divided_by(each), most_digits));
    paragraph([diagrams.into(), sequences.estimate().map(caution).unwrap_or_default()])
}

fn caution(estimate: Estimate) -> String {
    let key = if estimate.is_rough { "counting.rough" } else { "counting.margin" };
    t!(key, margin = margin(estimate)).into()
}

/// Enough that rounding adds little to the margin.
fn digits(estimate: Estimate) -> usize {
    (2.0 - estimate.margin.log10()).ceil().clamp(2.0, 7.0) as usize
}

/// To so many digits: `524,000`, `1.33×10¹³`.
fn rounded(log10: f64, digits: usize) -> String {
    if log10 >= 6.0 {
        return scientific(log10, digits);
    }
    let unit = 10_f64.powf((log10.floor() + 1.0 - digits as f64).max(0.0));
    grouped(((10_f64.powf(log10) / unit).round() * unit) as u64)
}

fn scientific(log10: f64, digits: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (mantissa, exponent) = split(log10, digits);
    let raised = |digit: char| Some(RAISED[digit.to_digit(10)? as usize]);
    format!("{mantissa}×10{}", String::from_iter(exponent.to_string().chars().filter_map(raised)))
}

/// A mantissa from 1 to below 10, and its power of ten.
fn split(log10: f64, digits: usize) -> (String, i64) {
    let scale = 10_f64.powi(digits as i32 - 1);
    let mantissa = (10_f64.powf(log10 - log10.floor()) * scale).round() / scale;
    let carries = mantissa >= 10.0;
    let mantissa = if carries { 1.0 } else { mantissa };
    (format!("{mantissa:.0$}", digits - 1), log10.floor() as i64 + i64::from(carries))
}
