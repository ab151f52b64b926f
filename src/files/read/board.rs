//! A board drawn with a sign for each square.

use std::ops::Range;

use super::ReadError;
use super::alignment::Alignment;
use super::plain::plain;
use crate::board::{BadInput, Board, MAX_CUSTOM_SQUARES, MAX_SIDE, Size, Square};

/// What a spreadsheet puts between cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

const SQUARES: [char; 3] = ['.', '0', '1'];

/// A board, and its start if one is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub board: Board,
    pub start: Option<Square>,
}

/// A sign and the columns of text that it fills.
type Cell = (char, Range<usize>);

/// So many signs are enough for a board to be refused, whatever the length of a line.
const MOST_SIGNS: usize = 8 * MAX_CUSTOM_SQUARES as usize;

pub fn read_board(text: &str) -> Result<BoardFile, ReadError> {
    let text = plain(text);
    // Where nothing else stands for a square, the blank cells between borders do.
    let has_squares = text.lines().any(|line| line.contains('|') && line.contains(['.', '0']));
    let blank = if has_squares { " " } else { "." };
    let text = if text.contains('|') { without_borders(&text, blank).into() } else { text };
    let mut lines = drawn_lines(&text)?;
    remove_empty_lines(&mut lines);
    let mut rows = Vec::new();
    let mut signs = 0;
    for &(number, line) in &lines {
        let row = read_row(line, number)?;
        signs += row.len();
        rows.push(row);
        if signs > MOST_SIGNS {
            return Err(ReadError::Board(BadInput::SideTooLong));
        }
    }
    if !lines.iter().any(|(_, line)| line.contains(SEPARATORS)) {
        remove_spacing(&mut rows);
    }
    require_clear_signs(&lines, &rows)?;
    if !rows.iter().flatten().any(|sign| SQUARES.contains(sign)) {
        return Err(ReadError::OnlyHoles { line: lines.first().map_or(1, |&(line, _)| line) });
    }
    draw(&rows)
}

pub fn is_ruled(line: &str) -> bool {
    (line.contains('+') || line.contains("--")) && line.chars().all(|it| "+-=|: ".contains(it))
}

/// The cells between borders as a spreadsheet would save them, with `blank` in the empty ones.
pub fn without_borders(text: &str, blank: &str) -> String {
    let line = |line: &str| match line.trim().strip_prefix('|').and_then(|it| it.strip_suffix('|'))
    {
        _ if is_ruled(line) => String::new(),
        Some(inside) if inside.contains('|') => {
            let sign = |cell: &str| if cell.trim().is_empty() { blank } else { cell }.to_owned();
            Vec::from_iter(inside.split('|').map(sign)).join(",")
        }
        Some(inside) => inside.strip_prefix(' ').unwrap_or(inside).into(),
        None => line.replace('|', ","),
    };
    text.lines().map(|it| line(it) + "\n").collect()
}

/// The lines from the first row to the last, with their numbers.
fn drawn_lines(text: &str) -> Result<Vec<(usize, &str)>, ReadError> {
    // The start of a line shows whether it is a sentence.
    let is_row = |line: &str| !is_empty(line) && !is_note(&line[..line.floor_char_boundary(1000)]);
    let text = text.trim_end();
    let blank = text[..text.len() - text.trim_start().len()].rfind('\n').map_or(0, |at| at + 1);
    let notes = text[blank..].split_inclusive('\n').take_while(|line| !is_row(line));
    let top = blank + notes.map(str::len).sum::<usize>();
    if top == text.len() {
        let first = (1..).zip(text.lines()).find(|(_, line)| !is_empty(line));
        let error = first.and_then(|(number, line)| read_row(line, number).err());
        return Err(error.unwrap_or(ReadError::Empty));
    }
    let below: usize =
        text.split_inclusive('\n').rev().take_while(|line| !is_row(line)).map(str::len).sum();
    let first = text[..top].matches('\n').count() + 1;
    let lines = (first..).zip(text[top..text.len() - below].lines().map(str::trim_end));
    let lines = Vec::from_iter(lines.take(MAX_SIDE as usize + 1));
    if lines.len() > MAX_SIDE as usize { Err(BadInput::SideTooLong.into()) } else { Ok(lines) }
}

/// An empty line is a row of holes, unless such a row would have separators, or every row has an
/// empty line after it.
fn remove_empty_lines(lines: &mut Vec<(usize, &str)>) {
    let has_commas = lines.iter().any(|(_, line)| line.contains([',', ';']));
    if has_commas || lines.iter().skip(1).step_by(2).all(|(_, line)| line.is_empty()) {
        lines.retain(|(_, line)| !line.is_empty());
    }
}

fn is_empty(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c == '"' || c == '`' || SEPARATORS.contains(&c))
}

/// Whether the line is words, as against a row with a letter or two among its signs.
fn is_note(line: &str) -> bool {
    let mut letters = line
        .chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
        .filter(|&letter| letter != 'x');
    let first = letters.next();
    let other_letters = letters.filter(|&letter| Some(letter) != first).count();
    let has_signs_alone =
        line.split(SEPARATORS).filter(|field| matches!(field.trim(), "0" | "1" | "-")).count() > 1;
    other_letters > 0 && other_letters >= line.matches(['.', '#']).count() && !has_signs_alone
}

/// Gives one sign for each character or field.
fn read_row(line: &str, number: usize) -> Result<Vec<char>, ReadError> {
    let unknown = |found: String| ReadError::UnknownCharacter { line: number, found };
    let sign = |character: char| match character {
        '.' | '0' | '1' | '#' | '-' | ' ' => Ok(character),
        'x' | 'X' => Ok('X'),
        _ => Err(unknown(character.into())),
    };
    if !line.contains(SEPARATORS) {
        let characters = line.chars().filter(|&character| character != '"');
        return characters.take(MOST_SIGNS + 1).map(sign).collect();
    }
    let field = |text: &str| {
        let text = text.trim().trim_matches('"').trim();
        let first = text.chars().next().unwrap_or(' ');
        // A spreadsheet may save its numbers as `1.0` or `0E+00`.
        match text.parse::<f64>() {
            Ok(0.0) => Ok('0'),
            Ok(1.0) => Ok('1'),
            _ if text.chars().all(|other| other == first) && text != "11" => sign(first),
            _ => Err(unknown(text.into())),
        }
    };
    line.split(SEPARATORS).take(MOST_SIGNS + 1).map(field).collect()
}

/// Where the signs stand in columns with blanks between, each column is one square.
fn remove_spacing(rows: &mut [Vec<char>]) {
    let spans = || rows.iter().flat_map(|row| cells(row)).map(|(_, span)| span);
    let Some(alignment) = Alignment::of(spans) else { return };
    let is_one_sign = |row: &Vec<char>| {
        cells(row).all(|(sign, span)| {
            row[span.clone()].iter().all(|&it| it == sign) && (sign != '1' || span.len() == 1)
        })
    };
    if rows.iter().all(is_one_sign) {
        for row in rows {
            let mut squares = Vec::new();
            for (sign, span) in cells(row) {
                squares.resize(alignment.margin() + alignment.column(&span), ' ');
                squares.push(sign);
            }
            *row = squares;
        }
    }
}

/// The stretches between blanks.
fn cells(row: &[char]) -> impl Iterator<Item = Cell> {
    let mut next = 0;
    row.split(|&sign| sign == ' ').filter_map(move |signs| {
        let span = next..next + signs.len();
        next = span.end + 1;
        Some((*signs.first()?, span))
    })
}

fn require_clear_signs(lines: &[(usize, &str)], rows: &[Vec<char>]) -> Result<(), ReadError> {
    // This gives the line of each place where a sign stands.
    let lines_with = |sign: char| {
        lines.iter().zip(rows).flat_map(move |(&(line, _), row)| {
            row.iter().filter(move |&&it| it == sign).map(move |_| line)
        })
    };
    if let Some(line) = lines_with('1').nth(1) {
        return Err(ReadError::SecondStart { line });
    }
    let count = |sign| lines_with(sign).count();
    let (square, rarer) = if count('0') > count('.') { ('0', '.') } else { ('.', '0') };
    // Other programs draw holes as dots among zeros, and squares as crosses among dots.
    let rival = match count(rarer) {
        1.. => rarer,
        0 if count('X') > count(square) => 'X',
        0 => return Ok(()),
    };
    let line = lines_with(rival).next().unwrap_or(1);
    Err(ReadError::UnclearSigns { line, signs: [square, rival] })
}

fn draw(rows: &[Vec<char>]) -> Result<BoardFile, ReadError> {
    let widths = rows.iter().filter_map(|row| row.iter().rposition(|&sign| sign != ' '));
    let size = Size::new(rows.len() as u32, widths.max().map_or(1, |last| last as u32 + 1))?;
    size.allow_custom()?;
    let sign = |square: &Square| rows[square.row as usize].get(square.col as usize).copied();
    let holes =
        size.squares().filter(|square| sign(square).is_none_or(|it| !SQUARES.contains(&it)));
    let board = Board::new(size).with_holes(holes)?;
    Ok(BoardFile { board, start: size.squares().find(|square| sign(square) == Some('1')) })
}
