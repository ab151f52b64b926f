//! The animated GIF.

use std::collections::HashMap;
use std::io::{self, Write};

use super::drawing::{Area, Drawing, Frame};
use super::{Overview, Picture, Pixmap};
use crate::draw::{Flash, Layers, Palette, Rgb, Timing};
use crate::files::Progress;

/// Browsers slow down any frame that is shorter.
const SHORTEST_FRAME_SECONDS: f64 = 0.02;

/// How long the finished tour stays, in the format's hundredths of a second.
const HOLD: u16 = 200;

/// The board's longer side in pixels, and the fewest pixels to a square at which it is drawn.
const SIDE: u32 = 640;
const SMALLEST_PITCH: u32 = 10;

/// How the animation is cut into frames of equal length.
#[derive(Clone, Copy)]
enum Cut {
    /// Blue and red in turn, so many frames to a step.
    Flashes(u64),
    /// Flashes would be too short, so the newest square stays blue: so many steps to a frame.
    Steps(f64),
}

impl Cut {
    fn new(timing: Timing) -> Self {
        let (seconds, phases) = (1.0 / timing.steps_per_second(), 2 * timing.frequency);
        if seconds / f64::from(phases) > SHORTEST_FRAME_SECONDS - 1e-9 {
            Self::Flashes(phases.into())
        } else {
            Self::Steps((SHORTEST_FRAME_SECONDS / seconds).max(1.0))
        }
    }

    fn steps_in_a_frame(self) -> f64 {
        match self {
            Self::Flashes(phases) => 1.0 / phases as f64,
            Self::Steps(steps) => steps,
        }
    }

    fn frame(self, index: u64) -> Frame {
        match self {
            Self::Flashes(phases) => Frame {
                shown: index / phases + 1,
                flash: if index.is_multiple_of(2) { Flash::Blue } else { Flash::Red },
            },
            Self::Steps(steps) => {
                Frame { shown: (index as f64 * steps) as u64 + 1, flash: Flash::Blue }
            }
        }
    }
}

/// With the last frame, which holds the finished tour.
pub fn frame_count(steps: u64, timing: Timing) -> u64 {
    1 + match Cut::new(timing) {
        Cut::Flashes(phases) => steps.saturating_mul(phases),
        Cut::Steps(in_a_frame) => (steps as f64 / in_a_frame).ceil() as u64,
    }
}

/// A round speed at which the animation has at most so many frames.
pub fn speed_for(frames: u64, steps: u64, timing: Timing) -> u64 {
    let speeds = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    speeds
        .into_iter()
        .find(|&speed| frame_count(steps, Timing { speed: speed as f64, ..timing }) <= frames)
        .unwrap_or(u64::MAX)
}

impl Picture<'_> {
    pub fn write_gif(
        self,
        timing: Timing,
        out: &mut dyn Write,
        progress: Progress<'_>,
    ) -> io::Result<()> {
        let picture = Picture { layers: Layers { colour_by_step: false, ..self.layers }, ..self };
        let pitch = (SIDE / picture.longest_side()).min(96);
        let drawing = Drawing::new(picture, pitch.max(SMALLEST_PITCH));
        let overview = (pitch < SMALLEST_PITCH)
            .then(|| Overview::new(picture, SIDE, &mut |_| Ok(())))
            .transpose()?;
        let canvas = overview.as_ref().map_or_else(
            || drawing.canvas(),
            |it| Area { left: 0, top: 0, width: it.width, height: it.height },
        );

        let mut colours = Colours::new(self.palette);
        let table: Vec<u8> = colours.table.iter().flat_map(|colour| colour.0).collect();
        let mut encoder = gif::Encoder::new(out, canvas.width as u16, canvas.height as u16, &table)
            .map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;

        let (cut, count) = (Cut::new(timing), frame_count(self.walk.len(), timing));
        // Rounding the moments rather than the lengths keeps the whole to its time.
        let hundredths = |index: u64| {
            (index as f64 * cut.steps_in_a_frame() / timing.steps_per_second() * 100.0 + 1e-6)
                .round() as u64
        };
        let mut shown_before = 0_u64;
        for index in 0..count {
            progress(index as f64 / count as f64)?;
            let is_last = index + 1 == count;
            let frame = if is_last { self.whole() } else { cut.frame(index) };
            // After the first, a frame holds only the squares whose colour, knight or line changed.
            let changed = self.walk.between(shown_before.saturating_sub(1).max(1)..=frame.shown);
            let closing = self.walk.square_at(1).filter(|_| frame.shown == self.walk.len());
            let (area, pixmap) = match &overview {
                Some(overview) => (canvas, overview.render(frame)?),
                None => {
                    let area =
                        if index == 0 { canvas } else { drawing.around(changed.chain(closing)) };
                    (area, drawing.render(frame, area)?)
                }
            };
            shown_before = frame.shown;
            let delay = if is_last {
                HOLD
            } else {
                (hundredths(index + 1) - hundredths(index)).max(2) as u16
            };
            let [left, top, width, height] =
                [area.left, area.top, area.width, area.height].map(|pixels| pixels as u16);
            let buffer = colours.index(&pixmap).into();
            let image = gif::Frame {
                delay,
                left,
                top,
                width,
                height,
                buffer,
                dispose: gif::DisposalMethod::Keep,
                ..Default::default()
            };
            encoder.write_frame(&image).map_err(io_error)?;
        }
        encoder.into_inner().map(drop).map_err(io_error)
    }
}

/// A failed write keeps its kind, so that a full disk or a closed pipe is told as such.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// One table for all frames: the palette's fills exactly, and their blends with what is drawn on
/// them. A table for each frame would show as patches.
struct Colours {
    table: Vec<Rgb>,
    nearest: HashMap<[u8; 4], u8>,
}

impl Colours {
    fn new(palette: &Palette) -> Self {
        let fills = [
            palette.backdrop,
            palette.blank[0],
            palette.blank[1],
            palette.red[0],
            palette.red[1],
            palette.blue,
        ];
        let inks = [palette.ink, palette.path, palette.star, palette.weak_text, palette.backdrop];
        let parts = [0.1, 0.2, 0.33, 0.45, 0.6, 0.75, 0.9, 1.0];
        let blends = fills.iter().flat_map(|fill| {
            inks.iter().flat_map(move |&ink| parts.map(|part| fill.mix(ink, part)))
        });
        Self { table: fills.iter().copied().chain(blends).collect(), nearest: HashMap::new() }
    }

    fn index(&mut self, pixmap: &Pixmap) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixmap.data().len() / 4);
        for run in pixmap.data().as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let distance = |&index: &usize| {
                self.table[index]
                    .0
                    .iter()
                    .zip(run[0])
                    .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                    .sum::<u32>()
            };
            let index = self
                .nearest
                .entry(run[0])
                .or_insert_with(|| (0..self.table.len()).min_by_key(distance).unwrap_or(0) as u8);
            indices.resize(indices.len() + run.len(), *index);
        }
        indices
    }
}
