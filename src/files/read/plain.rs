//! Gives each character and line end one spelling, so that the later steps need to know only that.

use std::borrow::Cow;

use anstream::adapter::strip_str;
use unicode_normalization::UnicodeNormalization;

const ESCAPE: char = '\x1b';

/// `text` without terminal escape codes, with `\n` for each line end, and in ASCII wherever that
/// has an equivalent. Unicode's NFKC form turns `１，４` into `1,4`.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(ESCAPE) && !text.contains('\r') {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    // Line by line, since a code that is cut short would swallow all the rest.
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        for piece in strip_str(line) {
            if piece.is_ascii() {
                plain.push_str(piece);
            } else {
                plain.extend(piece.nfkc().map(fold));
            }
        }
        plain.push('\n');
    }
    plain.into()
}

/// The ASCII for what NFKC leaves alone: box drawing, arrows, dashes and quotation marks.
fn fold(character: char) -> char {
    match character {
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f0}'..='\u{27ff}' => '>',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '、' => ',',
        '·' => '.',
        '×' => 'x',
        '\u{feff}' | '\u{200b}' => ' ',
        other => other,
    }
}
