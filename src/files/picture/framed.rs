//! A picture, and how it is framed.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

use emath::vec2;
use resvg::tiny_skia::Pixmap;

use super::caption::{Caption, Trimmings};
use super::film::{Film, Still, TourFilm};
use super::sheet::Sheet;
use super::svg::SvgWriter;
use crate::board::{Conditions, Size};
use crate::draw::{Look, Scene, Style, Theme, Timing};
use crate::files::paper::Paper;
use crate::solve::Limits;

/// The widths in pixels that a picture can be asked for.
pub const WIDTHS: RangeInclusive<u32> = 100..=60_000;

/// A PNG of more squares has no room for their numbers.
const MOST_NUMBERED_SQUARES: u64 = 14_400;

/// Pixels along the longer side of a board without numbers.
const OVERVIEW_SIDE: f64 = 2048.0;

/// The most pixels along any side. A GIF's sides must fit into 16 bits.
const LONGEST_SIDE: f64 = 60_000.0;

/// The side of a square in an SVG, which can be shown at any size.
const SVG_PITCH: f64 = 64.0;

#[derive(Clone)]
pub struct Picture {
    /// The boards that are shown: one or two, of the same size.
    pub scenes: Vec<Scene>,
    /// What a GIF shows.
    pub film: Arc<dyn Film>,
    pub timing: Timing,
    pub reduce_flashing: bool,
    pub framing: Framing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Framing {
    /// The width in pixels. Without one, the width suits the board.
    pub width: Option<u32>,
    pub paper: Paper,
    /// The ground of a page. Any other picture has that of its scenes.
    pub page_ground: Theme,
    /// A title as [`tidy_title`] leaves it.
    pub title: Option<String>,
    pub caption: Option<Caption>,
    /// Whether a search has its code, call stack and chart beside it.
    pub has_recursion: bool,
    /// The most steps that a GIF shows.
    pub most_steps: u64,
}

impl Default for Framing {
    fn default() -> Self {
        Self {
            width: None,
            paper: Paper::of_system(),
            page_ground: Theme::Light,
            title: None,
            caption: None,
            has_recursion: false,
            most_steps: u64::MAX,
        }
    }
}

impl Framing {
    pub(super) fn trimmings(&self) -> Trimmings<'_> {
        Trimmings {
            title: self.title.as_deref(),
            caption: self.caption.as_ref(),
            is_animated: false,
            has_recursion: self.has_recursion,
        }
    }
}

/// A title as one line, without the characters that XML forbids. Returns `None` for a blank one.
pub fn tidy_title(typed: &str) -> Option<String> {
    let is_gap = |character: char| {
        character.is_whitespace()
            || character.is_control()
            || matches!(character, '\u{fffe}' | '\u{ffff}')
    };
    let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { None } else { Some(words.join(" ")) }
}

impl Picture {
    /// A picture of one scene, whose film plays the scene's walk from the start.
    pub fn of_walk(scene: Scene, timing: Timing, reduce_flashing: bool) -> Self {
        let film = Arc::new(TourFilm(scene.clone()));
        Self { scenes: vec![scene], film, timing, reduce_flashing, framing: Framing::default() }
    }

    /// A picture whose film has no steps.
    pub fn still(scenes: Vec<Scene>) -> Self {
        let film = Arc::new(Still(scenes.clone()));
        Self {
            scenes,
            film,
            timing: Timing::default(),
            reduce_flashing: false,
            framing: Framing::default(),
        }
    }

    pub fn size(&self) -> Size {
        self.scenes.first().map(|scene| scene.board.size()).unwrap_or_default()
    }

    /// The first board with nothing on it but what is given, black on white.
    pub fn blank_board(&self) -> Self {
        let scenes = self.scenes.iter().take(1).map(blank_in_print).collect();
        Self { framing: self.framing.clone(), ..Self::still(scenes) }
    }

    /// The number of steps that a GIF shows.
    pub fn steps(&self) -> u64 {
        self.film.steps().min(self.framing.most_steps)
    }

    pub fn svg(&self) -> String {
        let sheet = Sheet::new(&self.scenes, self.framing.trimmings(), SVG_PITCH);
        sheet.svg(&self.scenes, self.framing.width, self.framing.title.as_deref())
    }

    /// The picture that a PNG holds.
    pub fn pixels(&self, limits: &Limits) -> io::Result<Pixmap> {
        self.rendered(self.png_sheet(), limits)
    }

    /// The picture at a size at which neither side has more than `side` pixels.
    pub fn thumbnail(&self, side: f32, limits: &Limits) -> io::Result<Pixmap> {
        let sheet = Sheet::within(&self.scenes, self.framing.trimmings(), vec2(side, side));
        self.rendered(sheet, limits)
    }

    fn rendered(&self, sheet: Sheet, limits: &Limits) -> io::Result<Pixmap> {
        let artwork = sheet.artwork(&self.scenes, None, limits)?;
        sheet.render(&artwork, sheet.canvas(), &mut SvgWriter::default(), limits)
    }

    pub(super) fn png_sheet(&self) -> Sheet {
        let side = longest_side(self.size());
        let trimmings = self.framing.trimmings();
        if self.size().area() <= MOST_NUMBERED_SQUARES {
            let readable_pitch = (1200.0 / side).clamp(48.0, 160.0);
            self.sheet(readable_pitch.min(LONGEST_SIDE / side), trimmings)
        } else {
            self.sheet(OVERVIEW_SIDE / side, trimmings)
        }
    }

    /// Lays the picture out at the width that is asked for, or else with squares of `usual_pitch`.
    pub(super) fn sheet(&self, usual_pitch: f64, trimmings: Trimmings<'_>) -> Sheet {
        let scenes = &self.scenes;
        match self.framing.width {
            Some(width) => {
                Sheet::within(scenes, trimmings, vec2(width as f32, LONGEST_SIDE as f32))
            }
            None => Sheet::new(scenes, trimmings, usual_pitch),
        }
    }
}

/// The board of a scene with nothing on it but what is given, in the Print style.
fn blank_in_print(scene: &Scene) -> Scene {
    let givens = scene.filling.as_ref().map(|filling| filling.givens.clone()).unwrap_or_default();
    let conditions = Conditions { end: scene.end, givens, ..scene.board.clone().into() };
    let look = Look::new(Style::Print, scene.look.palette, scene.look.layers, scene.look.naming);
    Scene::blank(&conditions, None, look)
}

/// The number of squares along the longer side of a board.
pub fn longest_side(size: Size) -> f64 {
    size.rows.max(size.cols).into()
}
