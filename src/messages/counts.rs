//! Counts and estimates in words.

use num_bigint::BigUint;

use super::{board_name, grouped, paragraph};
use crate::board::Question;
use crate::board::notation::square_name;
use crate::solve::{Amount, Estimate};

/// As `most_digits`, this has an exact count written in full however long it is.
pub const ALL_DIGITS: u32 = u32::MAX;

/// Up to this many digits, a count's bare digits are no longer than `1.2×10⁴`.
const MOST_BARE_DIGITS: f64 = 5.0;

/// No square is large enough to show a count with more digits than this in full.
const MOST_DIGITS_ON_A_SQUARE: f64 = 30.0;

/// A rounded number with more digits than this is written with a power of ten.
const MOST_ROUNDED_DIGITS: f64 = 6.0;

/// Every digit of a count, with its thousands set apart.
pub fn in_full(number: &BigUint) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// An amount in words: `1,728`, or `about 1.33×10¹³`. An exact one is rounded only if it has more
/// than `most_digits` digits.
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
        Amount::Exact(number) if amount.log10() < MOST_BARE_DIGITS => {
            [in_full(number), number.to_string()]
        }
        Amount::Exact(number) if amount.log10() < MOST_DIGITS_ON_A_SQUARE => {
            [in_full(number), scientific(amount.log10(), 2)]
        }
        Amount::Exact(_) => [short(3), short(2)],
        Amount::About(_) => [format!("≈{}", short(3)), format!("≈{}", short(2))],
        Amount::MoreThan(number) => {
            let one_digit = short(1);
            let shortest = one_digit.trim_start_matches("1×");
            [format!(">{}", grouped(*number)), format!(">{shortest}")]
        }
    }
}

/// A part of 1 in per cent, as the fullest and the shortest text for a square: `0.25%` and `.25`.
pub fn share(part: f64) -> [String; 2] {
    // Each bound is the least that would round up to the next form.
    let number = match 100.0 * part {
        ..0.005 => "<0.01".into(),
        percent @ ..0.995 => format!("{percent:.2}"),
        percent @ ..9.95 => format!("{percent:.1}"),
        percent => format!("{percent:.0}"),
    };
    [format!("{number}%"), number.replace("0.", ".")]
}

/// An estimate's margin, rounded up: `±1.3%`, or from about 10% on without a decimal.
pub fn margin(estimate: Estimate) -> String {
    let percent = 100.0 * estimate.margin;
    if percent < 9.9 {
        let tenths = (10.0 * percent).ceil().max(1.0);
        format!("±{:.1}%", tenths / 10.0)
    } else {
        format!("±{}%", percent.ceil())
    }
}

/// An amount as JSON has it: `1728`, or `1.33e13`.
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
    let board = board_name(&conditions.board);
    let size = conditions.board.size();
    let mut text = t!(key, n = amount(sequences, most_digits), board = board);
    if let Some(start) = *start {
        text = t!("counting.from", tours = text, square = square_name(start, size));
    }
    if let Some(end) = conditions.end {
        text = t!("counting.to", tours = text, square = square_name(end, size));
    }
    capitalised(&text)
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

/// How many diagrams the tours counted in `sequences` make, and how far an estimate can be trusted.
pub fn diagrams_counted(question: &Question, sequences: &Amount, most_digits: u32) -> String {
    if sequences.is_zero() {
        return String::new();
    }
    let each = question.sequences_per_diagram();
    let key = match each {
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

/// The significant digits to show: enough that rounding adds little to the margin.
fn digits(estimate: Estimate) -> usize {
    (2.0 - estimate.margin.log10()).ceil().clamp(2.0, 7.0) as usize
}

/// The number whose logarithm is `log10`, to `digits` significant digits: `524,000`, `1.33×10¹³`.
fn rounded(log10: f64, digits: usize) -> String {
    if log10 >= MOST_ROUNDED_DIGITS {
        return scientific(log10, digits);
    }
    let unit = 10_f64.powf((log10.floor() + 1.0 - digits as f64).max(0.0));
    grouped(((10_f64.powf(log10) / unit).round() * unit) as u64)
}

fn scientific(log10: f64, digits: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (mantissa, exponent) = split(log10, digits);
    let raised = |digit: char| Some(RAISED[digit.to_digit(10)? as usize]);
    let superscript: String = exponent.to_string().chars().filter_map(raised).collect();
    format!("{mantissa}×10{superscript}")
}

/// A mantissa from 1 to below 10, and its power of ten.
fn split(log10: f64, digits: usize) -> (String, i64) {
    let scale = 10_f64.powi(digits as i32 - 1);
    let mut mantissa = (10_f64.powf(log10 - log10.floor()) * scale).round() / scale;
    let mut exponent = log10.floor() as i64;
    // Rounding may have carried it up to 10.
    if mantissa >= 10.0 {
        mantissa = 1.0;
        exponent += 1;
    }
    let decimals = digits - 1;
    (format!("{mantissa:.decimals$}"), exponent)
}
