//! A count of moves in words.

use super::counted;

/// `two moves`. Small counts are words, so that they do not look like the puzzle's numbers.
pub fn moves(count: u64) -> String {
    let words = t!("moves_in_words");
    let place = usize::try_from(count).ok().and_then(|count| count.checked_sub(1));
    match place.and_then(|place| words.split('|').nth(place)) {
        Some(word) => word.into(),
        None => counted("count.moves", count),
    }
}
