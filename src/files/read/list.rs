//! The ways to read a list of chess squares or of number pairs.

use super::blocks::List;
use super::grid::{offer_flat_run, offer_grid};
use super::places::{Place, Places, is_move};
use super::reading::{Choice, Reading};
use super::table::{Table, UNREACHED};
use super::tally::SMALLEST_TOUR;
use super::{Expected, FoundTour, Lines, ReadError, Remark};
use crate::board::notation::Spelling;
use crate::board::{Board, MAX_CUSTOM_SQUARES, Size, Square};

/// A whole tour on ranks from 0 has at least so many squares on that rank.
const SQUARES_IN_A_RANK: usize = 3;

/// The tour in a block, with the lines that it was read from.
pub fn read(list: &mut List, expected: &Expected) -> Result<FoundTour, ReadError> {
    if let Some(line) = list.rank_zero {
        let below = list.places.iter().filter(|&&[rank, _]| rank == 0).count();
        if below >= SQUARES_IN_A_RANK || list.places.len() < SMALLEST_TOUR {
            return Err(ReadError::RankZero { line });
        }
    }
    join_neighbours(list, expected);
    let tour = best_reading(&list.places, list.is_chess, list.lines, expected);
    if tour.as_ref().is_ok_and(FoundTour::is_valid) {
        return tour;
    }
    let mut without_head = list.head.iter().zip(1..).filter_map(|(typed, count)| {
        let (head, rest) = list.places.split_at(count);
        let lines = Lines { first: typed.last + 1, ..list.lines };
        let is_echo = rest.first() == head.last() && rest.get(1) != rest.first();
        let other =
            (rest.len() > 3).then(|| best_reading(rest, list.is_chess, lines, expected))?.ok()?;
        // A line like the list's own is an item of it, unless it is the size or the start as typed.
        let Size { rows, cols } = other.verdict.puzzle.board().size();
        let is_typed = |&place: &Place| {
            let is_size = [[rows, cols], [cols, rows]].contains(&place.map(i32::cast_unsigned));
            place == rest[0] || (is_size && !list.is_chess)
        };
        let is_all_typed = head.iter().skip(list.unlike_head).all(is_typed);
        (is_all_typed && (is_echo || other.is_valid())).then_some(other)
    });
    without_head.next().map_or(tour, Ok)
}

/// A short line beside the list joins it if that lengthens the legal run.
fn join_neighbours(list: &mut List, expected: &Expected) {
    let [before, after] = std::mem::take(&mut list.neighbours);
    for (is_before, neighbour) in [(true, before), (false, after)] {
        let Some((lines, Places { is_chess, places, .. })) = neighbour else { continue };
        let end = if is_before { list.places.first() } else { list.places.last() }.copied();
        let new = Vec::from_iter(places.into_iter().filter(|place| !list.places.contains(place)));
        let is_inside = |place: &Place| {
            (0..2).all(|axis| {
                let others = || list.places.iter().map(|other| other[axis]);
                others().any(|other| other <= place[axis])
                    && others().any(|other| other >= place[axis])
            })
        };
        let (end, added) = (end.as_slice(), new.as_slice());
        let joined = if is_before { [added, end] } else { [end, added] }.concat();
        if !new.is_empty()
            && is_chess == list.is_chess
            && new.iter().all(is_inside)
            && joined.windows(2).all(|two| is_move(two[0], two[1], expected.leaper()))
        {
            let at = if is_before { 0 } else { list.places.len() };
            list.places.splice(at..at, new);
            list.lines = list.lines.to(lines);
        }
    }
}

fn best_reading(
    written: &[Place],
    is_chess: bool,
    lines: Lines,
    expected: &Expected,
) -> Result<FoundTour, ReadError> {
    let chained = chain(written);
    let (places, mut choice) = (chained.as_deref().unwrap_or(written), Choice::new(expected));
    if is_chess {
        choice.offer(false, || chess(places, expected));
        return choice.made(lines);
    }
    let has_zero = places.as_flattened().contains(&0);
    // Without a board, a start or an end, the readings differ only by a mirror.
    let matters = expected.board.is_some() || expected.start.is_some() || expected.end.is_some();
    let ways = [(has_zero, has_zero), (has_zero, !has_zero), (!has_zero, true), (!has_zero, false)];
    let count = if expected.board.is_some() { 4 } else { 1 + usize::from(matters) };
    for (from_zero, column_first) in ways.into_iter().take(count) {
        let remark = matters.then_some(Remark::Pairs { from_zero, column_first });
        choice.offer(false, || {
            Ok(pairs(places, from_zero, column_first, expected)?.remarking(remark))
        });
    }
    // Numbered steps, each with the number of its square, look like pairs.
    let cells = || written.iter().map(|&[_, it]| it.try_into().unwrap_or(UNREACHED)).collect();
    let is_numbered = written.len() > 2 && written.windows(2).all(|two| two[0][0] + 1 == two[1][0]);
    if let Some(board) = expected.board.as_ref().filter(|_| is_numbered) {
        offer_flat_run(&mut choice, &Table::wrapping(cells(), 1, lines.first), board, expected);
    }
    // A grid two wide looks like pairs.
    if !choice.has_tour() && (2..=MAX_CUSTOM_SQUARES as usize).contains(&written.len()) {
        let cells = written.as_flattened().iter().map(|&it| it.try_into().unwrap_or(UNREACHED));
        let table = Table::wrapping(cells.collect(), 2, lines.first);
        offer_grid(&mut choice, &table, expected, None, true);
    }
    choice.made(lines)
}

/// The squares of moves that are written "from, to", and so name each square between the ends twice.
fn chain(places: &[Place]) -> Option<Vec<Place>> {
    let joints = places.get(1..)?.chunks_exact(2);
    let repeated = joints.clone().filter(|two| two[0] == two[1]).count();
    if !places.len().is_multiple_of(2) || 2 * repeated <= joints.len() {
        return None;
    }
    let mut chain = Vec::with_capacity(places.len() / 2 + 1);
    for step in places.chunks_exact(2) {
        chain.extend(&step[usize::from(chain.last() == Some(&step[0]))..]);
    }
    Some(chain)
}

fn chess(places: &[Place], expected: &Expected) -> Result<Reading, ReadError> {
    let (board, corner) = board_for(places, [1, 1], expected)?;
    let top = board.size().rows - 1;
    let squares = places.iter().map(|&place| square(place, corner));
    let squares = squares.map(|it| Square::new(top.wrapping_sub(it.row), it.col)).collect();
    Reading::of_squares(board, squares)
}

fn pairs(
    written: &[Place],
    from_zero: bool,
    column_first: bool,
    expected: &Expected,
) -> Result<Reading, ReadError> {
    let places =
        Vec::from_iter(written.iter().map(|&[a, b]| if column_first { [b, a] } else { [a, b] }));
    let (board, corner) = board_for(&places, [i32::from(!from_zero); 2], expected)?;
    let squares = places.iter().map(|&place| square(place, corner)).collect();
    let mut reading = Reading::of_squares(board, squares)?;
    reading.claim.spelling = Spelling::Pairs { corner: square(corner, [0, 0]), column_first };
    Ok(reading)
}

/// A place before the corner wraps around, to far off any board.
fn square(place: Place, corner: Place) -> Square {
    let [row, col] = [0, 1].map(|axis| place[axis].wrapping_sub(corner[axis]).cast_unsigned());
    Square::new(row, col)
}

/// The board that was given, or else a rectangle that the list fills but for a stray square or two.
/// A list that fills none spans one from `origin`, so that its squares keep their names. Also
/// returns the place of the board's first square.
fn board_for(
    places: &[Place],
    origin: Place,
    expected: &Expected,
) -> Result<(Board, Place), ReadError> {
    if let Some(board) = &expected.board {
        return Ok((board.clone(), origin));
    }
    let span = |strays: usize, axis: usize| {
        let mut line = Vec::from_iter(places.iter().map(|it| it[axis].max(origin[axis])));
        [strays, line.len() - 1 - strays].map(|rank| *line.select_nth_unstable(rank).1)
    };
    let rectangle = |strays| [0, 1].map(|axis| span(strays, axis));
    let sides = |spans: [[i32; 2]; 2]| spans.map(|[least, most]| most.abs_diff(least) + 1);
    let is_filled = |&spans: &[[i32; 2]; 2]| {
        places.len() as u64 >= sides(spans).map(u64::from).iter().product()
    };
    let whole = rectangle(0);
    let trimmed = || (places.len() > SMALLEST_TOUR).then(|| rectangle(SQUARES_IN_A_RANK - 1));
    let has_few_strays = |&spans: &[[i32; 2]; 2]| {
        let is_stray =
            |it: &&Place| (0..2).any(|axis| !(spans[axis][0]..=spans[axis][1]).contains(&it[axis]));
        places.iter().filter(is_stray).count() < SQUARES_IN_A_RANK
    };
    let filled = Some(whole)
        .filter(is_filled)
        .or_else(|| trimmed().filter(is_filled).filter(has_few_strays));
    let spans = filled.unwrap_or([0, 1].map(|axis| [origin[axis], whole[axis][1]]));

    let [rows, cols] = sides(spans);
    let size = Size::new(rows, cols)?;
    if size.area() > MAX_CUSTOM_SQUARES.max(4 * places.len() as u64) {
        return Err(ReadError::Sparse { squares: places.len() as u64, size });
    }
    Ok((Board::new(size).with_leaper(expected.leaper())?, spans.map(|[least, _]| least)))
}
