//! Reads the value of one option, or says what it takes.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use num_bigint::BigUint;

use super::Failure;
use crate::board::notation::normalise;
use crate::messages::{BadNumber, parse_number, parse_ordinal, quoted};
use crate::solve::Memory;

/// Longer than anyone waits, and short enough to be a `Duration`.
const LONGEST_TIME_LIMIT: f64 = 1e9;

/// More than any computer has, and little enough to count in bytes without overflow.
const MOST_MEGABYTES: u64 = 1_000_000_000;

/// Reads an option if it was given. A complaint begins with the option's name.
pub fn read<T, E: Display>(
    option: &str,
    text: Option<&String>,
    reader: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, Failure> {
    let value = text.map(|text| reader(text)).transpose();
    value.map_err(|error| Failure::new(format!("{option}: {error}")))
}

/// Reads an option that takes the key of one of the choices.
pub fn one_of<T: Copy>(
    option: &str,
    text: Option<&String>,
    choices: &[T],
    key: fn(T) -> &'static str,
) -> Result<Option<T>, Failure> {
    read(option, text, |text| choice(text, choices, key))
}

/// Reads an option that takes a number.
pub fn number_in<T: FromStr + PartialOrd + Display>(
    option: &str,
    text: Option<&String>,
    range: RangeInclusive<T>,
) -> Result<Option<T>, Failure> {
    read(option, text, |text| parse_number(text, range))
}

/// The one of `choices` whose `key` is `text`, or a complaint that lists the keys.
pub fn choice<T: Copy>(text: &str, choices: &[T], key: fn(T) -> &'static str) -> Result<T, String> {
    let plain = normalise(text);
    if let Some(&chosen) = choices.iter().find(|&&choice| key(choice) == plain) {
        return Ok(chosen);
    }
    let keys: Vec<_> = choices.iter().copied().map(key).collect();
    Err(t!("bad.choice", text = quoted(text), choices = keys.join(", ")).into())
}

/// Reads a `--format` that is text unless it says JSON.
pub fn is_json(text: Option<&String>) -> Result<bool, Failure> {
    Ok(one_of("--format", text, &["text", "json"], |key| key)? == Some("json"))
}

pub fn time_limit(text: Option<&String>) -> Result<Option<Duration>, Failure> {
    let seconds = number_in("--time-limit", text, 0.0..=LONGEST_TIME_LIMIT)?;
    Ok(seconds.map(Duration::from_secs_f64))
}

pub fn memory(text: Option<&String>) -> Result<Memory, Failure> {
    let megabytes = number_in("--memory", text, 1..=MOST_MEGABYTES)?;
    Ok(megabytes.map_or(Memory::USUAL, Memory::megabytes))
}

/// Reads `FIRST..LAST`, both within a tour of `length` steps.
pub fn steps(text: &str, length: u64) -> Result<RangeInclusive<u64>, String> {
    range(text, |text| parse_number(text, 1..=length))
}

/// Reads `FIRST..LAST`, both from 1 and of any size.
pub fn numbers(text: &str) -> Result<RangeInclusive<BigUint>, String> {
    range(text, |text| parse_ordinal(text, None))
}

fn range<T: Ord + Display>(
    text: &str,
    number: impl Fn(&str) -> Result<T, BadNumber>,
) -> Result<RangeInclusive<T>, String> {
    let plain = normalise(text).replace(',', "");
    let Some((first, last)) = plain.split_once("..") else {
        return Err(t!("bad.not_a_range", text = quoted(text)).into());
    };
    let first = number(first).map_err(|error| error.to_string())?;
    // Rust's `FIRST..=LAST` means the same.
    let last = number(last.trim_start_matches('=')).map_err(|error| error.to_string())?;
    if first > last {
        return Err(t!("bad.backwards", first = first, last = last).into());
    }
    Ok(first..=last)
}
