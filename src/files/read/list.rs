//! A tour as a list of chess squares or of number pairs.

use super::tokens::{Token, tokens};
use super::{Expected, Lines, ReadError};
use crate::board::notation::{Spelling, parse_column_letters};
use crate::board::{Board, MAX_CUSTOM_SQUARES, Size, Square};
use crate::tour::Claim;

/// `None` if the lines hold no chess square.
pub fn chess(lines: &Lines<'_>, expected: &Expected) -> Option<Result<Claim, ReadError>> {
    let squares = || {
        let all =
            lines.iter().flat_map(|(line, text)| tokens(text).map(move |token| (*line, token)));
        all.filter_map(|(line, token)| {
            if let Token::Chess(letters, rank) = token { Some((line, letters, rank)) } else { None }
        })
    };
    let (first_line, ..) = squares().next()?;
    // Among numbers, something like `a1` is a stray.
    let numbers = lines
        .iter()
        .flat_map(|(_, text)| tokens(text))
        .filter(|token| matches!(token, Token::Number(_)))
        .count();
    if numbers > 2 * squares().count() {
        return Some(Err(ReadError::Mixed { line: first_line }));
    }
    // In a file that is all capitals, the piece's N shows by being everywhere.
    let all_have_n = squares().all(|(_, letters, _)| matches!(letters, [b'N' | b'n', _, ..]));
    let mut places = Vec::new();
    for (line, letters, rank) in squares() {
        let has_n = all_have_n || matches!(letters, [b'N', b'a'..=b'z', ..]);
        if rank == 0 {
            return Some(Err(ReadError::RankZero { line }));
        }
        places
            .push(Square::new(rank - 1, parse_column_letters(&letters[usize::from(has_n)..]) - 1));
    }
    Some(board_for(&mut places, expected).and_then(|board| {
        places
            .iter_mut()
            .for_each(|place| place.row = (board.size().rows - 1).wrapping_sub(place.row));
        super::claim(board, places)
    }))
}

/// The numbers, if every one stands in a pair: two to a bracket, two to a line, or joined by a
/// comma and set off from the rest.
pub fn pairs(lines: &Lines<'_>) -> Option<Vec<[u32; 2]>> {
    let (mut pairs, mut open) = (Vec::new(), Vec::new());
    let mut is_bracketed = false;
    for (_, text) in lines {
        let (mut run, mut is_joined, mut loose) = (Vec::new(), false, Vec::new());
        for token in tokens(text).chain([Token::Word]) {
            match token {
                Token::Number(number) if is_bracketed => open.push(number),
                Token::Open => (is_bracketed, open) = (true, Vec::new()),
                Token::Close if std::mem::take(&mut is_bracketed) => {
                    pairs.push(<[u32; 2]>::try_from(&open[..]).ok()?)
                }
                Token::Separator(b',') => is_joined = true,
                Token::Number(number) if std::mem::take(&mut is_joined) || run.is_empty() => {
                    run.push(number)
                }
                Token::Number(_)
                | Token::Word
                | Token::Ordinal(_)
                | Token::Separator(_)
                | Token::Hole => {
                    match <[u32; 2]>::try_from(&run[..]) {
                        Ok(pair) => pairs.push(pair),
                        Err(_) => loose.append(&mut run),
                    }
                    run = if let Token::Number(number) = token { vec![number] } else { Vec::new() };
                }
                _ => {}
            }
            if open.len().max(run.len()).max(loose.len()) > 2 {
                return None;
            }
        }
        if !loose.is_empty() {
            pairs.push(loose.try_into().ok()?);
        }
    }
    Some(pairs).filter(|pairs| !pairs.is_empty() && !is_bracketed)
}

/// Pairs after a move number, one to a line. A grid three wide has higher numbers than lines.
pub fn numbered_pairs(lines: &Lines<'_>) -> Option<Vec<[u32; 2]>> {
    let triple = |text| {
        let numbers = tokens(text).filter_map(|token| {
            if let Token::Number(number) = token { Some(number) } else { None }
        });
        <[u32; 3]>::try_from(Vec::from_iter(numbers.take(4))).ok()
    };
    let triples: Vec<_> = lines.iter().map(|(_, text)| triple(text)).collect::<Option<_>>()?;
    let first =
        triples.first().map(|triple| triple[0]).filter(|&first| first <= 1 && triples.len() > 3)?;
    let fits = |(&[step, a, b], wanted): (&[u32; 3], u32)| {
        step == wanted && a.max(b) as usize <= triples.len()
    };
    triples.iter().zip(first..).all(fits).then(|| triples.iter().map(|&[_, a, b]| [a, b]).collect())
}

/// `x, y` when counted from 0; `row, column` when from 1.
pub fn placed(
    pairs: &[[u32; 2]],
    from_zero: bool,
    expected: &Expected,
) -> Result<Claim, ReadError> {
    let place =
        |&[a, b]: &[u32; 2]| if from_zero { Square::new(b, a) } else { Square::new(a - 1, b - 1) };
    let mut squares: Vec<_> = pairs.iter().map(place).collect();
    let board = board_for(&mut squares, expected)?;
    // The board may have been moved to the corner, so the first pair shows where that is.
    let corner =
        pairs.first().zip(squares.first()).map_or(Square::default(), |(&[a, b], first)| {
            let (row, col) = if from_zero { (b, a) } else { (a, b) };
            Square::new(row - first.row, col - first.col)
        });
    let spelling = Spelling::Pairs { corner, column_first: from_zero };
    Ok(Claim { spelling, ..super::claim(board, squares)? })
}

/// The board that was given, or else the rectangle that the list spans. A list that cannot fill
/// that rectangle keeps its first row and column, so that its squares keep their names.
fn board_for(squares: &mut Vec<Square>, expected: &Expected) -> Result<Board, ReadError> {
    // Moves written as "from, to" name each square between the ends twice.
    if squares.len() > 3
        && squares.len().is_multiple_of(2)
        && squares[1..].chunks_exact(2).all(|two| two[0] == two[1])
    {
        squares.dedup();
    }
    if let Some(board) = &expected.board {
        return Ok(board.clone());
    }
    let span = |pick: fn(&Square) -> u32| {
        (squares.iter().map(pick).min().unwrap_or(0), squares.iter().map(pick).max().unwrap_or(0))
    };
    let ((top, bottom), (left, right)) = (span(|at| at.row), span(|at| at.col));
    let fills_span =
        squares.len() as u64 >= u64::from(bottom - top + 1) * u64::from(right - left + 1);
    let corner = if fills_span { Square::new(top, left) } else { Square::default() };
    let size = Size::new(bottom - corner.row + 1, right - corner.col + 1)?;
    if size.area() > MAX_CUSTOM_SQUARES.max(4 * squares.len() as u64) {
        return Err(ReadError::Sparse { squares: squares.len() as u64, size });
    }
    squares.iter_mut().for_each(|at| *at = Square::new(at.row - corner.row, at.col - corner.col));
    Ok(Board::new(size).with_leaper(expected.leaper)?)
}
