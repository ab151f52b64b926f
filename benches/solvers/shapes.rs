//! Names as boards with a tour.

use knights_tour::files::{ShapeSource, ink_board};
use knights_tour::solve::Limits;
use knights_tour::solve::repair::repair;

use crate::{spread, times};

/// The target for a name of six letters is 0.3 s. The baseline is its board without a tour.
pub fn names() {
    for name in ["Amelia", "Sophie", "MARTHA", "Jürgen"] {
        let source = ShapeSource::Text(name.to_owned());
        let board = || ink_board(&source, None).unwrap().board;
        let toured = || repair(&board(), 0, &Limits::default()).unwrap();
        println!(
            "  {name}, {} squares: {}; baseline, the board alone: {}",
            toured().tour.len(),
            spread(&times(9, toured)),
            spread(&times(9, board)),
        );
    }
}
