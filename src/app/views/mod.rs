//! The views, a file each. A view turns the state into runs, and the runs into a scene.

mod compare;
mod count;
mod marks;
mod play;
mod puzzle;
mod search;
mod searches;
mod tour;
mod verdict;
mod view;

pub use view::{LeftPanel, View, export};

use crate::state::ViewName;

/// The table of views.
pub fn open(name: ViewName) -> Box<dyn View> {
    match name {
        ViewName::Tour => Box::<tour::TourView>::default(),
        ViewName::Search => Box::<search::SearchView>::default(),
        ViewName::Compare => Box::<compare::CompareView>::default(),
        ViewName::Count => Box::<count::CountView>::default(),
        ViewName::Puzzle => Box::<puzzle::PuzzleView>::default(),
        ViewName::Marks => Box::<marks::MarksView>::default(),
        ViewName::Play => Box::<play::PlayView>::default(),
    }
}

impl Default for Box<dyn View> {
    fn default() -> Self {
        open(ViewName::default())
    }
}
