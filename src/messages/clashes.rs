//! Why given numbers cannot all be kept.

use super::moves::moves;
use crate::board::notation::square_name;
use crate::board::{Size, Square};
use crate::solve::proofs::Clash;

pub fn clash(clash: &Clash, size: Size) -> String {
    let name = |square| square_name(square, size);
    match *clash {
        Clash::OutOfReach(square) => t!("clash.out_of_reach", square = name(square)).into(),
        Clash::Shared([(a, square), (b, _)]) => {
            t!("clash.shared", square = name(square), a = a, b = b).into()
        }
        Clash::Twice([(number, a), (_, b)]) => {
            t!("fault.repeated", n = number, a = name(a), b = name(b)).into()
        }
        Clash::Colours { ends, moves: 1 } | Clash::TooFar { ends, moves: 1 } => {
            unbridged("clash.no_move", ends, 1, size)
        }
        Clash::Colours { ends, moves: count } => {
            let key = if count % 2 == 1 { "clash.same_colour" } else { "clash.other_colour" };
            unbridged(key, ends, count, size)
        }
        Clash::TooFar { ends, moves: count } => unbridged("clash.too_far", ends, count, size),
    }
}

/// The text under `key`, about two given numbers that no `count` moves can join.
fn unbridged(key: &str, ends: [(u64, Square); 2], count: u64, size: Size) -> String {
    let [(a, from), (b, to)] = ends;
    let from = square_name(from, size);
    let to = square_name(to, size);
    t!(key, a = a, from = from, b = b, to = to, moves = moves(count)).into()
}
