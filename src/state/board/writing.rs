//! How the knight writes a text or a picture.

use crate::draw::Timing;
use crate::tour::Tour;

/// How long the knight takes over a shape. At the usual speed it would take minutes.
const WRITING_SECONDS: f64 = 20.0;

#[derive(Clone, Debug)]
pub struct Writing {
    /// A tour that takes the letters in their order, which a solver's would not.
    pub tour: Tour,
    /// The timing of this board alone. The user's own stays as it is, for every other board.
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
