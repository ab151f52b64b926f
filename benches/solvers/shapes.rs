//! Names as boards with a tour.

use knights_tour::Leaper;
use knights_tour::files::{ShapeSource, ink_board, make_shape};
use knights_tour::solve::Limits;

use crate::common::peak_megabytes;
use crate::{spread, times};

/// The target for a name of six letters is 0.3 s. The first and the last text show how the work
/// grows. The baseline is the board without a tour.
pub fn names() {
    for name in ["Ed", "Amelia", "Sophie", "MARTHA", "Jürgen", "Maximiliana Wolfgang"] {
        let source = ShapeSource::Text(name.to_owned());
        let board = || ink_board(&source, None).unwrap().board;
        let shape = || make_shape(&source, None, Leaper::KNIGHT, 0, &Limits::default()).unwrap();
        let repair = shape().repair;
        println!(
            "  {name}, {} squares: {}, {:.0} MB, {:.2}% kept, {} added; baseline: {}",
            repair.tour.len(),
            spread(&times(9, shape)),
            peak_megabytes(shape),
            100.0 - 100.0 * repair.cut.len() as f64 / board().square_count() as f64,
            repair.added.len(),
            spread(&times(9, board)),
        );
    }
}
