//! The tours that were pasted or dropped together.

use std::path::PathBuf;
use std::sync::Arc;

use super::ImportedTour;
use crate::files::ReadError;

#[derive(Clone, Debug)]
pub enum Listed {
    Tour(Arc<ImportedTour>),
    /// A file without a tour, and the cause unless it is a board or a puzzle.
    NoTour(PathBuf, Option<Arc<ReadError>>),
}

#[derive(Clone, Debug, Default)]
pub struct Listing(Arc<[Listed]>);

impl Listing {
    pub fn entries(&self) -> &[Listed] {
        &self.0
    }

    pub fn tours(&self) -> impl Iterator<Item = &Arc<ImportedTour>> {
        self.0
            .iter()
            .filter_map(|entry| if let Listed::Tour(tour) = entry { Some(tour) } else { None })
    }

    /// With a tour in place of an earlier reading of it.
    pub(super) fn updated(&self, tour: &Arc<ImportedTour>) -> Self {
        let update = |entry: &Listed| match entry {
            Listed::Tour(old) if old.has_origin_of(tour) => Listed::Tour(Arc::clone(tour)),
            other => other.clone(),
        };
        self.0.iter().map(update).collect()
    }
}

impl FromIterator<Listed> for Listing {
    fn from_iter<I: IntoIterator<Item = Listed>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}
