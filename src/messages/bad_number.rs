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
    /// The least and the greatest, which is empty where there is none.
    pub limits: [String; 2],
    /// Whether the number had to be a whole one.
    pub is_whole: bool,
}

/// Reads a number that must lie in `range`.
pub fn parse_number<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, BadNumber> {
    if let Ok(value) = normalise(text).parse()
        && range.contains(&value)
    {
        return Ok(value);
    }
    let takes_fractions = "0.5".parse::<T>().is_ok();
    Err(BadNumber {
        text: text.into(),
        limits: [range.start().to_string(), range.end().to_string()],
        is_whole: !takes_fractions,
    })
}

/// Reads a number from 1 up to `last`, or without end. Its thousands may be set apart.
pub fn parse_ordinal(text: &str, last: Option<&BigUint>) -> Result<BigUint, BadNumber> {
    if let Ok(number) = normalise(text).replace([',', ' '], "").parse::<BigUint>()
        && number != BigUint::ZERO
        && last.is_none_or(|last| number <= *last)
    {
        return Ok(number);
    }
    let limits = ["1".into(), last.map(super::in_full).unwrap_or_default()];
    Err(BadNumber { text: text.into(), limits, is_whole: true })
}

impl BadNumber {
    /// The complaint that `text` is no count from 1 to `most`.
    pub fn count(text: &str, most: u64) -> Self {
        Self { text: text.into(), limits: [1, most].map(super::grouped), is_whole: true }
    }
}

impl std::error::Error for BadNumber {}

impl Display for BadNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [min, max] = &self.limits;
        let key = if !self.is_whole {
            "bad.number"
        } else if max.is_empty() {
            "bad.ordinal"
        } else {
            "bad.whole_number"
        };
        f.write_str(&t!(key, text = quoted(&self.text), min = min, max = max))
    }
}
