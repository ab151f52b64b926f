//! A typed number, or why it is none.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use rust_i18n::t;

use super::quoted;
use crate::board::notation::normalise;

/// What was typed, and the range that it had to be in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadNumber {
    pub text: String,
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

impl BadNumber {
    /// For a count that begins at 1.
    pub fn count(text: &str, most: u64) -> Self {
        Self { text: text.into(), limits: [1, most].map(super::grouped), is_whole: true }
    }
}

impl std::error::Error for BadNumber {}

impl Display for BadNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = if self.is_whole { "bad.whole_number" } else { "bad.number" };
        f.write_str(&t!(key, text = quoted(&self.text), min = self.limits[0], max = self.limits[1]))
    }
}
