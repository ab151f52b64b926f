//! The puzzle of the day, by the calendar where the user is.

use chrono::{Datelike, Local};

use crate::state::{Command, PuzzleCommand, PuzzleRequest};

pub fn todays_puzzle() -> Command {
    let today = Local::now().date_naive();
    // The first day of the era was a Monday.
    let day = u64::try_from(today.num_days_from_ce() - 1).unwrap_or(0);
    PuzzleCommand::Request(Some(PuzzleRequest::of_day(day, today.to_string()))).into()
}
