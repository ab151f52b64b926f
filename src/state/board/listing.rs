//! The tours of one text.

use std::sync::Arc;

use super::ImportedTour;

#[derive(Clone, Debug, Default)]
pub struct Listing(Arc<[Arc<ImportedTour>]>);

impl Listing {
    pub fn tours(&self) -> &[Arc<ImportedTour>] {
        &self.0
    }

    /// The list with `tour` in place of an earlier reading of it.
    pub(super) fn updated(&self, tour: &Arc<ImportedTour>) -> Self {
        self.0.iter().map(|old| if old.has_origin_of(tour) { tour } else { old }).cloned().collect()
    }
}

impl FromIterator<Arc<ImportedTour>> for Listing {
    fn from_iter<I: IntoIterator<Item = Arc<ImportedTour>>>(tours: I) -> Self {
        Self(tours.into_iter().collect())
    }
}
