//! Reads the value of one option, or says what it takes.

use std::fmt::Display;
use std::ops::RangeInclusive;

use rust_i18n::t;

use super::Failure;
use crate::board::notation::normalise;
use crate::messages::{parse_number, quoted};

/// Reads an option if it was given. A complaint begins with the option's name.
pub fn read<T, E: Display>(
    option: &str,
    text: Option<&String>,
    reader: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, Failure> {
    let value = text.map(|text| reader(text)).transpose();
    value.map_err(|error| Failure::new(format!("{option}: {error}")))
}

pub fn choice<T: Copy>(text: &str, choices: &[T], key: fn(T) -> &'static str) -> Result<T, String> {
    choices.iter().copied().find(|&choice| key(choice) == normalise(text)).ok_or_else(|| {
        let keys: Vec<_> = choices.iter().copied().map(key).collect();
        t!("bad.choice", text = quoted(text), choices = keys.join(", ")).into()
    })
}

/// `FIRST..LAST`, both within a tour of this length.
pub fn steps(text: &str, length: u64) -> Result<RangeInclusive<u64>, String> {
    let plain = normalise(text).replace(',', "");
    let (first, last) =
        plain.split_once("..").ok_or_else(|| t!("bad.not_a_range", text = quoted(text)))?;
    let step = |text| parse_number(text, 1..=length).map_err(|error| error.to_string());
    let (first, last) = (step(first)?, step(last.trim_start_matches('='))?);
    if first > last {
        return Err(t!("bad.backwards", first = first, last = last).into());
    }
    Ok(first..=last)
}
