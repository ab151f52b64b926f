//! How the knight writes a text or a picture.

use crate::draw::Timing;
use crate::tour::Tour;

/// How long the knight takes over a shape. At the usual speed it would take minutes.
const WRITING_SECONDS: f64 = 20.0;

#[derive(Clone, Debug)]
pub struct Writing {
    /// It takes the letters in their order, which a solver's tour would not.
    pub tour: Tour,
    /// It is lent to this board. The user's own timing stays as it is, for every other.
    pub pace: Timing,
}

impl Writing {
    pub fn new(tour: Tour, own_timing: Timing) -> Self {
        Self { pace: writing_pace(tour.len(), own_timing), tour }
    }
}

/// `own_timing`, changed so that a shape of this many `squares` is soon written.
pub fn writing_pace(squares: u64, own_timing: Timing) -> Timing {
    own_timing.fitted(squares, WRITING_SECONDS)
}
