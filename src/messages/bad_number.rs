//! A typed number, or why it is none.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use num_bigint::BigUint;

use super::quoted;
use crate::board::notation::normalise;

/// What was typed, and the range that it had to be in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadNumber {
    pub text: String,
    /// The second is empty where there is no greatest.
    pub limits: [String; 2],
    pub is_whole: bool,
}

pub fn parse_number<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, BadNumber> {
    normalise(text).parse().ok().filter(|value| range.contains(value)).ok_or_else(|| BadNumber {
        text: text.into(),
        limits: [range.start(), range.end()].map(T::to_string),
        is_whole: "0.5".parse::<T>().is_err(),
    })
}

/// The number of one of so many things, from 1. Its thousands may be set apart.
pub fn parse_ordinal(text: &str, last: Option<&BigUint>) -> Result<BigUint, BadNumber> {
    let number = normalise(text).replace([',', ' '], "").parse::<BigUint>().ok();
    number.filter(|it| it.bits() > 0 && last.is_none_or(|last| it <= last)).ok_or_else(|| {
        let limits = ["1".into(), last.map(super::in_full).unwrap_or_default()];
        BadNumber { text: text.into(), limits, is_whole: true }
    })
}

impl BadNumber {
    /// For a count that begins at 1.
    pub fn count(text: &str, most: u64) -> Self {
        Self { text: text.into(), limits: [1, most].map(super::grouped), is_whole: true }
    }
}

impl std::error::Error for BadNumber {}

impl Display for BadNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = match self.is_whole {
            true if self.limits[1].is_empty() => "bad.ordinal",
            true => "bad.whole_number",
            false => "bad.number",
        };
        f.write_str(&t!(key, text = quoted(&self.text), min = self.limits[0], max = self.limits[1]))
    }
}
