//! A board drawn with one character a square.

use unicode_normalization::UnicodeNormalization;

use super::ReadError;
use crate::board::{BadInput, Board, MAX_CUSTOM_SQUARES, Size, Square};

/// What a spreadsheet puts between cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A board, and its start if one is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    pub board: Board,
    pub start: Option<Square>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Square,
    Start,
    Hole,
    /// A hole, unless its column turns out to be spacing.
    Blank,
}

pub fn read_board(text: &str) -> Result<BoardFile, ReadError> {
    let is_row = |line: &str| !is_empty(line) && !is_note(line);
    let mut lines = super::numbered_lines(text).skip_while(|(_, line)| !is_row(line)).peekable();
    if lines.peek().is_none() {
        return Err(first_complaint(text));
    }
    let last = super::numbered_lines(text)
        .filter(|(_, line)| is_row(line))
        .last()
        .map_or(0, |(number, _)| number);

    let mut rows = Vec::new();
    let (mut start_line, mut is_separated) = (None, false);
    for (number, line) in lines.take_while(|&(number, _)| number <= last) {
        let line = line.trim_end();
        is_separated |= line.contains(SEPARATORS);
        let row = read_row(line, number)?;
        for _ in row.iter().filter(|&&cell| cell == Cell::Start) {
            if start_line.replace(number).is_some() {
                return Err(ReadError::SecondStart { line: number });
            }
        }
        rows.push(row);
        if rows.len() as u64 > MAX_CUSTOM_SQUARES {
            return Err(BadInput::SideTooLong.into());
        }
    }
    if !is_separated {
        remove_spacing(&mut rows);
    }
    draw(&rows)
}

fn is_empty(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
}

/// Words, as against a row that marks its holes with one letter.
fn is_note(line: &str) -> bool {
    let mut letters = line.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase);
    let first = letters.next();
    let other_letters = letters.filter(|&letter| Some(letter) != first).count();
    other_letters > 0 && other_letters >= line.matches(['.', '#']).count()
}

fn first_complaint(text: &str) -> ReadError {
    let rows = super::numbered_lines(text).map(|(number, line)| read_row(line, number));
    rows.filter_map(Result::err).next().unwrap_or(ReadError::Empty)
}

fn read_row(line: &str, number: usize) -> Result<Vec<Cell>, ReadError> {
    let unknown = |found: String| ReadError::UnknownCharacter { line: number, found };
    let cell = |character: char| match character {
        '.' | '0' => Ok(Cell::Square),
        '1' => Ok(Cell::Start),
        '#' | '-' => Ok(Cell::Hole),
        ' ' => Ok(Cell::Blank),
        _ => Err(unknown(character.into())),
    };
    // One more than any board has, spaced out: enough to be refused, whatever the line's length.
    let most = 2 * MAX_CUSTOM_SQUARES as usize + 2;
    if !line.contains(SEPARATORS) {
        return line.nfkc().filter(|&character| character != '"').take(most).map(cell).collect();
    }
    let field = |text: &str| match text.trim().trim_matches('"').trim() {
        "" => Ok(Cell::Blank),
        text => text.parse().map_or_else(|_| Err(unknown(text.into())), cell),
    };
    line.split(SEPARATORS).take(most).map(field).collect()
}

fn remove_spacing(rows: &mut [Vec<Cell>]) {
    let is_spacing = |first| {
        rows.iter().all(|row| row.iter().skip(first).step_by(2).all(|&cell| cell == Cell::Blank))
    };
    if let Some(spacing) = [1, 0].into_iter().find(|&first| is_spacing(first)) {
        for row in rows {
            *row = row.iter().copied().skip(1 - spacing).step_by(2).collect();
        }
    }
}

fn draw(rows: &[Vec<Cell>]) -> Result<BoardFile, ReadError> {
    let widths = rows.iter().filter_map(|row| row.iter().rposition(|&cell| cell != Cell::Blank));
    let size = Size::new(rows.len() as u32, widths.max().map_or(1, |last| last as u32 + 1))?;
    size.allow_custom()?;
    let cell = |square: &Square| rows[square.row as usize].get(square.col as usize).copied();
    let holes =
        size.squares().filter(|square| !matches!(cell(square), Some(Cell::Square | Cell::Start)));
    let board = Board::new(size).with_holes(holes)?;
    if board.square_count() == 0 {
        return Err(BadInput::EmptyBoard.into());
    }
    Ok(BoardFile { board, start: size.squares().find(|square| cell(square) == Some(Cell::Start)) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_drawing_gives_the_same_board() {
        let clean = read_board("#..#\n.1..\n..##\n").unwrap();
        assert_eq!((clean.board.square_count(), clean.start), (8, Some(Square::new(1, 1))));
        for text in [
            "-00-\r\n0100\r\n00--",
            " ..\n.1..  \n..",
            "  0 0\n0 1 0 0\n0 0\n",
            "\nMy first board\n\n# . . #\n. 1 . .\n. . # #\n\n",
            ";0;0;\n0;1;0;0\n0;0;;\n;;;\n",
            "\"#\",\".\",\".\",\"#\"\n\".\",\"1\",\".\",\".\"\n\".\",\".\",\"\",\"\"",
            "\t0\t0\n0\t1\t0\t0\n0\t0",
        ] {
            assert_eq!(read_board(text).unwrap(), clean, "{text}");
        }
    }

    #[test]
    fn faults_name_their_line() {
        assert!(matches!(
            read_board("xx..\n...."),
            Err(ReadError::UnknownCharacter { line: 1, .. })
        ));
        assert!(matches!(
            read_board("....\n..ab..\n"),
            Err(ReadError::UnknownCharacter { line: 2, .. })
        ));
        assert!(matches!(read_board("\n1..\n..1"), Err(ReadError::SecondStart { line: 3 })));
        assert!(matches!(read_board("##\n##"), Err(ReadError::Board(BadInput::EmptyBoard))));
        assert!(matches!(read_board(" \n"), Err(ReadError::Empty)));
    }
}
