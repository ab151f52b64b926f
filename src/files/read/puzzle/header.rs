//! A first line that gives the size of the grid below it.

use crate::board::Size;
use crate::files::read::lines::Line;
use crate::files::read::tokens::{Token, spans};

/// The size that a line would give, if it holds one number or two and nothing else: `5`, `4 5`,
/// `4 x 5`, or `4,5,,,` as a spreadsheet fills it up.
pub fn size_on(line: &Line<'_>) -> Option<Size> {
    let mut numbers = Vec::new();
    let mut separators = 0;
    for (token, span) in spans(line.text) {
        let is_times_sign = numbers.len() == 1 && line.text[span].eq_ignore_ascii_case("x");
        match token {
            // A blank cell before a number makes the line a row: `,5,`.
            Token::Number(number) if separators <= numbers.len() => numbers.push(number),
            Token::Separator(_) => separators += 1,
            Token::Unreached if is_times_sign => {}
            Token::Open | Token::Close | Token::Colon => {}
            _ => return None,
        }
    }
    match numbers[..] {
        [side] => Size::new(side, side).ok(),
        [rows, cols] => Size::new(rows, cols).ok(),
        _ => None,
    }
}
