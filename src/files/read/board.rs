//! Reads a board that is drawn with a sign for each square: `#..# ⏎ .1.. ⏎ ..##`.

use std::borrow::Cow;
use std::ops::Range;

use super::ReadError;
use super::alignment::Alignment;
use super::borders::without_borders;
use super::plain::plain;
use crate::board::{BadInput, Board, MAX_CUSTOM_SQUARES, MAX_SIDE, Size, Square};

/// What a spreadsheet puts between cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The signs for a square. Every other sign is a hole.
const SQUARES: [char; 3] = ['.', '0', START];
const START: char = '1';

/// A drawing with more signs is refused, whatever the length of a line. This allows eight columns
/// of text for each square of the largest board.
const MOST_SIGNS: usize = 8 * MAX_CUSTOM_SQUARES as usize;

/// How many bytes at the start of a line are looked at to tell whether it is a sentence.
const NOTE_SAMPLE_BYTES: usize = 1000;

/// A board, and its start if one is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub board: Board,
    pub start: Option<Square>,
}

/// A line of the drawing.
struct DrawnLine<'a> {
    number: usize,
    text: &'a str,
}

pub fn read_board(text: &str) -> Result<BoardFile, ReadError> {
    let text = unframed(plain(text));
    let mut lines = drawn_lines(&text)?;
    remove_empty_lines(&mut lines);

    let mut rows = Vec::new();
    let mut sign_count = 0;
    for line in &lines {
        let row = read_row(line)?;
        sign_count += row.len();
        if sign_count > MOST_SIGNS {
            return Err(ReadError::Board(BadInput::SideTooLong));
        }
        rows.push(row);
    }
    if !lines.iter().any(|line| line.text.contains(SEPARATORS)) {
        remove_spacing(&mut rows);
    }

    require_clear_signs(&lines, &rows)?;
    if !rows.iter().flatten().any(|sign| SQUARES.contains(sign)) {
        return Err(ReadError::OnlyHoles { line: lines.first().map_or(1, |line| line.number) });
    }
    board_of(&rows)
}

/// `text` without borders. Blank cells between borders are holes, unless nothing else stands for a
/// square, as in `| |#| |`.
fn unframed(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('|') {
        return text;
    }
    let has_squares = text.lines().any(|line| line.contains('|') && line.contains(['.', '0']));
    let blank = if has_squares { " " } else { "." };
    without_borders(&text, blank).into()
}

/// The lines from the first row to the last, without the notes above and below.
fn drawn_lines(text: &str) -> Result<Vec<DrawnLine<'_>>, ReadError> {
    let text = text.trim_end();
    // A huge run of empty lines is skipped at once. The first row keeps its indentation.
    let leading_space = &text[..text.len() - text.trim_start().len()];
    let mut start = leading_space.rfind('\n').map_or(0, |line_break| line_break + 1);
    start += length_before_first_row(text[start..].split_inclusive('\n'));
    if start == text.len() {
        return Err(why_no_row(text));
    }
    let end = text.len() - length_before_first_row(text.split_inclusive('\n').rev());

    let first_number = text[..start].matches('\n').count() + 1;
    let mut lines = Vec::new();
    for (number, line) in (first_number..).zip(text[start..end].lines()) {
        if lines.len() == MAX_SIDE as usize {
            return Err(BadInput::SideTooLong.into());
        }
        lines.push(DrawnLine { number, text: line.trim_end() });
    }
    Ok(lines)
}

/// The number of bytes in the empty lines and notes that `lines` begin with.
fn length_before_first_row<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let is_no_row = |line: &&str| {
        is_empty(line) || is_note(&line[..line.floor_char_boundary(NOTE_SAMPLE_BYTES)])
    };
    lines.take_while(is_no_row).map(str::len).sum()
}

/// The error for a `text` without a row. It names the first character that is no sign.
fn why_no_row(text: &str) -> ReadError {
    let first = (1..).zip(text.lines()).find(|(_, line)| !is_empty(line));
    if let Some((number, text)) = first
        && let Err(error) = read_row(&DrawnLine { number, text })
    {
        return error;
    }
    ReadError::Empty
}

/// An empty line is a row of holes, unless such a row would have separators, or every row has an
/// empty line after it.
fn remove_empty_lines(lines: &mut Vec<DrawnLine<'_>>) {
    let has_commas = lines.iter().any(|line| line.text.contains([',', ';']));
    let is_double_spaced = lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    if has_commas || is_double_spaced {
        lines.retain(|line| !line.text.is_empty());
    }
}

/// Whether `line` has no sign. It may have empty fields, or Markdown's fence of backticks.
fn is_empty(line: &str) -> bool {
    line.chars().all(|character| {
        character.is_whitespace()
            || matches!(character, '"' | '`')
            || SEPARATORS.contains(&character)
    })
}

/// Whether `line` is words, such as `My board.`. A row with unknown signs is no note, so that it is
/// refused and not dropped: `ooo`, `.S.E.` or `0,0,yes`.
fn is_note(line: &str) -> bool {
    let mut letters = line
        .chars()
        .filter(|character| character.is_alphabetic())
        .flat_map(char::to_lowercase)
        .filter(|&letter| letter != 'x');
    let first = letters.next();
    let other_letters = letters.filter(|&letter| Some(letter) != first).count();
    let dots_and_hashes = line.matches(['.', '#']).count();
    let fields_with_a_sign =
        line.split(SEPARATORS).filter(|field| matches!(field.trim(), "0" | "1" | "-")).count();
    other_letters > 0 && other_letters >= dots_and_hashes && fields_with_a_sign <= 1
}

/// One sign for each field of `line`, or for each character if it has no separators.
fn read_row(line: &DrawnLine<'_>) -> Result<Vec<char>, ReadError> {
    let signs: Result<Vec<char>, String> = if line.text.contains(SEPARATORS) {
        line.text.split(SEPARATORS).take(MOST_SIGNS + 1).map(sign_of_field).collect()
    } else {
        let characters = line.text.chars().filter(|&character| character != '"');
        characters.take(MOST_SIGNS + 1).map(sign_of_character).collect()
    };
    signs.map_err(|found| ReadError::UnknownCharacter { line: line.number, found })
}

/// The error is the text that is no sign.
fn sign_of_character(character: char) -> Result<char, String> {
    match character {
        '.' | '0' | '1' | '#' | '-' | ' ' => Ok(character),
        'x' | 'X' => Ok('X'),
        _ => Err(character.into()),
    }
}

/// The error is the text that is no sign.
fn sign_of_field(field: &str) -> Result<char, String> {
    let text = field.trim().trim_matches('"').trim();
    let Some(first) = text.chars().next() else { return Ok(' ') };
    // A sign may be repeated to fill its cell, but `11` is a number.
    let is_one_sign = text.chars().all(|other| other == first) && text != "11";
    // A spreadsheet may save its numbers as `1.0` or `0E+00`.
    match text.parse::<f64>() {
        Ok(0.0) => Ok('0'),
        Ok(1.0) => Ok('1'),
        _ if is_one_sign => sign_of_character(first),
        _ => Err(text.into()),
    }
}

/// Where the signs stand in columns with blanks between, as in `.. ## ..`, makes each column one
/// square.
fn remove_spacing(rows: &mut [Vec<char>]) {
    let all_cells = || rows.iter().flat_map(|row| spaced_cells(row));
    let Some(alignment) = Alignment::of(all_cells) else { return };
    let is_one_sign = |cell: &[char]| {
        cell.iter().all(|&sign| sign == cell[0]) && (cell[0] != START || cell.len() == 1)
    };
    if !rows.iter().all(|row| spaced_cells(row).all(|cell| is_one_sign(&row[cell]))) {
        return;
    }
    for row in rows {
        let mut signs = Vec::new();
        for cell in spaced_cells(row) {
            signs.resize(alignment.margin() + alignment.column(&cell), ' ');
            signs.push(row[cell.start]);
        }
        *row = signs;
    }
}

/// The stretches of `row` between blanks. None is empty.
fn spaced_cells(row: &[char]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    let stretches = row.split(|&sign| sign == ' ').map(move |signs| {
        let stretch = start..start + signs.len();
        start = stretch.end + 1;
        stretch
    });
    stretches.filter(|stretch| !stretch.is_empty())
}

/// Fails on a second start, and where either of two signs could be the square. `rows` has the signs
/// of each of the `lines`.
fn require_clear_signs(lines: &[DrawnLine<'_>], rows: &[Vec<char>]) -> Result<(), ReadError> {
    // A line comes once for each time that it has the sign.
    let lines_with = |wanted: char| {
        lines.iter().zip(rows).flat_map(move |(line, row)| {
            row.iter().filter(move |&&sign| sign == wanted).map(move |_| line.number)
        })
    };
    if let Some(line) = lines_with(START).nth(1) {
        return Err(ReadError::SecondStart { line });
    }
    let count = |sign| lines_with(sign).count();
    let (square, rarer) = if count('0') > count('.') { ('0', '.') } else { ('.', '0') };
    // Other programs draw holes as dots among zeros, and squares as crosses among dots.
    let rival = if count(rarer) == 0 && count('X') > count(square) { 'X' } else { rarer };
    match lines_with(rival).next() {
        Some(line) => Err(ReadError::UnclearSigns { line, signs: [square, rival] }),
        None => Ok(()),
    }
}

/// The board with one square or hole for each sign. A short row ends in holes.
fn board_of(rows: &[Vec<char>]) -> Result<BoardFile, ReadError> {
    let last_columns = rows.iter().filter_map(|row| row.iter().rposition(|&sign| sign != ' '));
    let width = last_columns.max().map_or(1, |last| last + 1);
    let size = Size::new(rows.len() as u32, width as u32)?;
    size.allow_custom()?;
    let sign_on = |square: &Square| {
        rows[square.row as usize].get(square.col as usize).copied().unwrap_or(' ')
    };
    let holes = size.squares().filter(|square| !SQUARES.contains(&sign_on(square)));
    let board = Board::new(size).with_holes(holes)?;
    let start = size.squares().find(|square| sign_on(square) == START);
    Ok(BoardFile { board, start })
}
