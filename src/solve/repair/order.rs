//! Has a closed tour write a name from its first letter to its last.
//!
//! Between those two, the tour has a *way out* and a *way back*, and at first each visits a part of
//! every letter. The way back then takes shortcuts, and hands what it skips to the way out, until it
//! is only a thread.

use std::iter;

use super::Repair;
use super::grid::Grid;
use super::web::Web;
use crate::board::{Puzzle, Square};
use crate::tour::Path;

/// The most links of a detour that are tried as the place to open it. The way out is seldom far.
const MOST_OPENINGS_TRIED: usize = 100;

/// The place of each square on the way back. The other squares are on the way out.
type PlacesBack = Grid<Option<usize>>;

/// `repair` with a tour that starts on `first`, and has few squares left when it comes to `last`.
pub fn in_writing_order(repair: Repair, first: Square, last: Square) -> Repair {
    let board = repair.board();
    let squares: Vec<Square> = repair.tour.squares().collect();
    if squares.len() <= 2 {
        // So short a tour is no loop, and has no order to speak of.
        return repair;
    }
    let mut web = Web::new(board.size(), board.leaper(), &squares);
    for (&square, &next) in iter::zip(&squares, squares.iter().cycle().skip(1)) {
        web.link(square, next);
    }

    let way_back = shortest_way_back(&mut web, first, last);
    let mut tour = web.loop_from(first);
    let sets_off_backwards = tour.get(1) == way_back.get(1);
    if sets_off_backwards {
        tour[1..].reverse();
    }
    Repair {
        tour: Path::from_squares(board.size(), tour).into(),
        puzzle: Puzzle { start: first, ..repair.puzzle },
        ..repair
    }
}

/// The squares from `first` to `last`, the shorter way round the loop.
fn shorter_arc(web: &Web, first: Square, last: Square) -> Vec<Square> {
    let mut arc = web.loop_from(first);
    if arc[arc.len() / 2..].contains(&last) {
        arc[1..].reverse();
    }
    while arc.last().is_some_and(|&square| square != last) {
        arc.pop();
    }
    arc
}

/// Relinks `web`, and returns the squares of the way back. They are listed against its direction,
/// from `first` to `last`.
fn shortest_way_back(web: &mut Web, first: Square, last: Square) -> Vec<Square> {
    let mut way_back = shorter_arc(web, first, last);
    let mut places = PlacesBack::new(web.size);
    loop {
        let shorter = shortened(web, &mut places, &way_back);
        if shorter.len() == way_back.len() {
            return way_back;
        }
        way_back = shorter;
    }
}

/// Walks the way back once, and takes the longest shortcut that it can from each square.
fn shortened(web: &mut Web, places: &mut PlacesBack, way_back: &[Square]) -> Vec<Square> {
    for (place, &square) in way_back.iter().enumerate() {
        places[square] = Some(place);
    }
    let mut shorter = Vec::new();
    let mut here = 0;
    while let Some(&square) = way_back.get(here) {
        shorter.push(square);
        let neighbours = web.neighbours(square).into_iter();
        let mut landings: Vec<usize> = neighbours.filter_map(|other| places[other]).collect();
        landings.retain(|&landing| landing > here + 1);
        landings.sort_unstable();
        let mut next = here + 1;
        for landing in landings.into_iter().rev() {
            if take_shortcut(web, places, &way_back[here..=landing]) {
                next = landing;
                break;
            }
        }
        here = next;
    }
    shorter
}

/// Links the two ends of `stretch`, if the way out can take in the detour between them.
fn take_shortcut(web: &mut Web, places: &mut PlacesBack, stretch: &[Square]) -> bool {
    let &[from, ref detour @ .., to] = stretch else { unreachable!("a shortcut has two ends") };
    let ends = [detour[0], detour[detour.len() - 1]];

    // A detour whose ends are a move apart is a loop, which can be opened at any link.
    let mut openings = vec![ends];
    if detour.len() > 2 && web.neighbours(ends[0]).contains(&ends[1]) {
        let links = detour.windows(2).map(|link| [link[0], link[1]]);
        openings.extend(links.take(MOST_OPENINGS_TRIED));
    }
    let with_gap = |opening| Some((opening, link_of_way_out(web, places, opening)?));
    let Some((opening, gap)) = openings.into_iter().find_map(with_gap) else { return false };

    web.unlink(from, ends[0]);
    web.unlink(to, ends[1]);
    web.link(from, to);
    if opening != ends {
        web.unlink(opening[0], opening[1]);
        web.link(ends[0], ends[1]);
    }
    web.unlink(gap[0], gap[1]);
    web.link(gap[0], opening[0]);
    web.link(gap[1], opening[1]);
    for &square in detour {
        places[square] = None;
    }
    true
}

/// A link of the way out whose two squares are each a move from their square of `opening`.
fn link_of_way_out(web: &Web, places: &PlacesBack, opening: [Square; 2]) -> Option<[Square; 2]> {
    let is_on_way_out = |square: &Square| places[*square].is_none();
    for one in web.neighbours(opening[0]).into_iter().filter(is_on_way_out) {
        for other in web.neighbours(opening[1]).into_iter().filter(is_on_way_out) {
            if web.are_linked(one, other) {
                return Some([one, other]);
            }
        }
    }
    None
}
