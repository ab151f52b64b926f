//! Why given numbers cannot all be kept.

use super::deductions::moves;
use crate::board::Size;
use crate::board::notation::square_name;
use crate::solve::proofs::Clash;

pub fn clash(clash: &Clash, size: Size) -> String {
    let name = |square| square_name(square, size);
    let (key, [(a, from), (b, to)], count) = match *clash {
        Clash::OutOfReach(square) => return t!("clash.out_of_reach", square = name(square)).into(),
        Clash::Shared([(a, square), (b, _)]) => {
            return t!("clash.shared", square = name(square), a = a, b = b).into();
        }
        Clash::Twice([(number, a), (_, b)]) => {
            return t!("fault.repeated", n = number, a = name(a), b = name(b)).into();
        }
        Clash::Colours { ends, moves: 1 } | Clash::TooFar { ends, moves: 1 } => {
            ("clash.no_move", ends, 1)
        }
        Clash::Colours { ends, moves } if moves % 2 == 1 => ("clash.same_colour", ends, moves),
        Clash::Colours { ends, moves } => ("clash.other_colour", ends, moves),
        Clash::TooFar { ends, moves } => ("clash.too_far", ends, moves),
    };
    t!(key, a = a, from = name(from), b = b, to = name(to), moves = moves(count)).into()
}
