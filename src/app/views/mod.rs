//! The views, a file each. A view turns the setup into runs, and the runs into a scene.

mod tour;

pub use tour::TourView;
