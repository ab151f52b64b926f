//! How each pass of Warnsdorff's rule differs from the one before.

use fastrand::Rng;

use super::ties::Ties;
use crate::board::{Leap, Leaper};
use crate::solve::PortableRng;
use crate::solve::engines::{Method, MoveChoice};

/// How far from the centre a later pass may measure its ties, in half squares along each axis.
const MOST_SHIFT: i32 = 4;

/// How one pass chooses among squares with equally few onward moves.
#[derive(Clone)]
pub struct PassPlan {
    pub ties: Ties,
    pub order: Vec<Leap>,
}

/// A plan for each pass, without end. The first is the method's own. The others take turns with two
/// tie-breaks, since each has boards on which it fails in every move order.
pub fn plans(method: &Method, leaper: Leaper) -> impl Iterator<Item = PassPlan> {
    let mut order = method.order(MoveChoice::FewestOnward, leaper);
    let first = PassPlan { ties: Ties::First(method.tie_break), order: order.clone() };
    let mut rng = Rng::with_seed(method.seed);
    let later = (2_u64..).map(move |pass| {
        rng.permute(&mut order);
        let mut shifted = Leap::STAY;
        if pass > 2 {
            shifted.down = rng.i32(-MOST_SHIFT..=MOST_SHIFT);
            shifted.right = rng.i32(-MOST_SHIFT..=MOST_SHIFT);
        }
        let ties = if pass % 2 == 0 { Ties::Rings { shifted } } else { Ties::Diamonds { shifted } };
        PassPlan { ties, order: order.clone() }
    });
    std::iter::once(first).chain(later)
}
