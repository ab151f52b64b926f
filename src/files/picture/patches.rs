//! The changed parts of an animation's frames, rendered several at once.

use std::io;

use emath::Rect;

use super::Pixmap;
use super::artwork::Artwork;
use super::sheet::Sheet;
use super::svg::SvgWriter;
use crate::draw::Scene;
use crate::solve::{Cores, Limits};

/// Each frame in hand has its own writer and its own pixels.
const MOST_FRAMES_AT_ONCE: u64 = 8;

/// Large frames are rendered fewer at once, to keep within this.
const MOST_BYTES_AT_ONCE: u64 = 64_000_000;

/// A search copies its walk for every scene that is held. On more squares that costs more than it
/// gains.
const MOST_SQUARES_HELD: u64 = 250_000;

/// The area in which a frame differs from the one before, and its pixels.
pub struct Patch {
    pub area: Rect,
    pub pixmap: Pixmap,
}

pub struct PatchRenderer<'a> {
    sheet: &'a Sheet,
    /// Each of the frames that are rendered at once has a writer, which keeps its outlines.
    writers: Vec<SvgWriter>,
    /// The last frame of the previous batch, which the next frame is compared with.
    latest: Option<Artwork>,
    /// Threads of its own, since a search in the window may keep the shared ones busy for minutes.
    cores: Cores,
}

impl<'a> PatchRenderer<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let is_huge = sheet.layouts().iter().any(|layout| layout.size.area() > MOST_SQUARES_HELD);
        let fitting = (MOST_BYTES_AT_ONCE / sheet.bytes_to_render()).clamp(1, MOST_FRAMES_AT_ONCE);
        let at_once = if is_huge { 1 } else { fitting };
        let writers = (0..at_once).map(|_| SvgWriter::default()).collect();
        Self { sheet, writers, latest: None, cores: Cores::start() }
    }

    /// The most memory that a renderer holds: the frames in hand, and the one before them.
    pub fn most_bytes(sheet: &Sheet) -> u64 {
        let frame = sheet.bytes_to_render();
        let in_hand = (MOST_FRAMES_AT_ONCE * frame).min(MOST_BYTES_AT_ONCE).max(frame);
        in_hand + frame
    }

    pub fn frames_at_once(&self) -> usize {
        self.writers.len()
    }

    /// Renders the next frames, each given by its scenes. The very first patch is the whole canvas.
    pub fn render(&mut self, frames: Vec<Vec<Scene>>, limits: &Limits) -> io::Result<Vec<Patch>> {
        debug_assert!(frames.len() <= self.frames_at_once());
        let sheet = self.sheet;
        let latest = self.latest.as_ref();
        let mut artworks =
            self.cores.map(frames, |scenes| sheet.artwork(&scenes, latest, limits))?;

        let earlier = [latest].into_iter().chain(artworks.iter().map(Some));
        let jobs = artworks.iter().zip(earlier).zip(&mut self.writers);
        let patches = self.cores.map(jobs, |((artwork, earlier), writer)| {
            let area = match earlier {
                Some(earlier) => artwork.changed_since(earlier, sheet.canvas()),
                None => sheet.canvas(),
            };
            sheet.render(artwork, area, writer, limits).map(|pixmap| Patch { area, pixmap })
        })?;
        self.latest = artworks.pop();
        Ok(patches)
    }
}
