//! The animated GIF. After the first, a frame holds only the pixels that changed.

use std::io::{self, Write};
use std::ops::Range;

use emath::Rect;

use super::colours::{Colours, UNCHANGED};
use super::framed::{Picture, longest_side};
use super::patches::{Patch, PatchRenderer};
use super::plan::{FramePlan, MAX_GIF_FRAMES};
use super::sheet::Sheet;
use crate::board::Size;
use crate::draw::{Pose, Rgb};
use crate::solve::{Limits, News};

/// How long the end stays, in the format's hundredths of a second.
const HOLD: u16 = 200;

const FRAMES_TO_JUDGE_BY: u64 = 24;

impl Picture {
    pub fn write_gif(&self, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        self.write_frames(0..self.plan().count(self.steps()), out, limits)
    }

    /// About how many bytes the GIF has, judged by some frames from its middle.
    pub fn gif_bytes(&self, limits: &Limits) -> io::Result<u64> {
        let count = self.plan().count(self.steps());
        let (tried, first) =
            (FRAMES_TO_JUDGE_BY.min(count - 1), count.saturating_sub(FRAMES_TO_JUDGE_BY + 1) / 2);
        let bytes = |frames: Range<u64>| {
            let mut bytes = Vec::new();
            self.write_frames(frames, &mut bytes, limits).map(|()| bytes.len() as u64)
        };
        let changes = bytes(first..first + 1 + tried)?.saturating_sub(bytes(first..first + 1)?);
        Ok(bytes(0..1)? + changes * (count - 1) / tried.max(1))
    }

    pub fn gif_seconds(&self) -> f64 {
        self.steps() as f64 / self.timing.steps_per_second() + f64::from(HOLD) / 100.0
    }

    pub(super) fn gif_sheet(&self) -> Sheet {
        self.sheet(pitch(self.size()))
    }

    fn write_frames(
        &self,
        frames: Range<u64>,
        out: &mut dyn Write,
        limits: &Limits,
    ) -> io::Result<()> {
        let (steps, plan, sheet) = (self.steps(), self.plan(), self.gif_sheet());
        let (scene, layout) =
            self.scenes.first().zip(sheet.layouts().first()).ok_or(io::ErrorKind::InvalidInput)?;
        let mut colours = Colours::new(scene, layout);
        let canvas = sheet.canvas();
        let (width, height) = (canvas.width() as u16, canvas.height() as u16);
        let mut palette = colours.bytes();
        if sheet.is_grey() {
            palette
                .as_chunks_mut::<3>()
                .0
                .iter_mut()
                .for_each(|colour| *colour = Rgb(*colour).grey().0);
        }
        let mut encoder = gif::Encoder::new(out, width, height, &palette).map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;

        // Rounding the moments rather than the lengths keeps the whole to its time.
        let hundredths =
            |index| (100.0 * plan.frame(index).begins_at_seconds + 1e-6).round() as u64;
        let delay_of = |index: u64| (hundredths(index + 1) - hundredths(index)).max(2) as u16;
        let (mut frame_source, count) = (self.film.frame_source(), plan.count(steps));
        let mut renderer = PatchRenderer::new(&sheet);
        let mut on_screen = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        let indices: Vec<u64> = frames.collect();
        for batch in indices.chunks(renderer.frames_at_once()) {
            limits.report(News::PartDone(batch[0] as f64 / count as f64))?;
            let mut scenes = Vec::new();
            let mut delays = Vec::new();
            for &index in batch {
                if index + 1 == count {
                    scenes.push(frame_source(steps, Pose::default()));
                    delays.push(HOLD);
                } else {
                    let frame = plan.frame(index);
                    scenes.push(frame_source(frame.step, frame.pose));
                    delays.push(delay_of(index));
                }
            }
            let patches = renderer.render(scenes, limits)?;
            for (Patch { area, pixmap }, delay) in patches.into_iter().zip(delays) {
                let mut buffer = colours.index(&pixmap);
                drop_unchanged(&mut buffer, area, &mut on_screen, width.into());
                encoder.write_frame(&frame_of(buffer, area, delay)).map_err(io_error)?;
            }
        }
        encoder.into_inner().map(drop).map_err(io_error)
    }

    /// The frames of hops and fades go before the limit is passed.
    fn plan(&self) -> FramePlan {
        let (timing, calm) = (self.timing, self.reduce_flashing);
        let moves = calm || self.scenes.iter().any(|scene| scene.look.layers.knight);
        let smooth = Some(FramePlan::smooth(timing, calm))
            .filter(|plan| moves && plan.count(self.steps()) <= MAX_GIF_FRAMES);
        smooth.unwrap_or_else(|| FramePlan::plain(timing, calm))
    }
}

/// A square board is 640 pixels wide. A thin one may take as many pixels in all, and so be longer,
/// for squares that can be read.
fn pitch(size: Size) -> f64 {
    let readable = (640.0 / (size.area() as f64).sqrt()).min(40.0).min(8000.0 / longest_side(size));
    let by_length = (640.0 / longest_side(size)).min(96.0);
    if readable >= 10.0 { by_length.max(readable) } else { by_length }
}

/// A frame that is laid over those before it.
fn frame_of(buffer: Vec<u8>, area: Rect, delay: u16) -> gif::Frame<'static> {
    gif::Frame {
        delay,
        left: area.left() as u16,
        top: area.top() as u16,
        width: area.width() as u16,
        height: area.height() as u16,
        buffer: buffer.into(),
        transparent: Some(UNCHANGED),
        dispose: gif::DisposalMethod::Keep,
        ..Default::default()
    }
}

/// Long runs of one colour are what the format packs best.
fn drop_unchanged(buffer: &mut [u8], area: Rect, on_screen: &mut [u8], width: usize) {
    let lines = on_screen.chunks_mut(width).skip(area.top() as usize);
    for (new, old) in buffer.chunks_mut(area.width() as usize).zip(lines) {
        for (new, old) in new.iter_mut().zip(&mut old[area.left() as usize..]) {
            if std::mem::replace(old, *new) == *new {
                *new = UNCHANGED;
            }
        }
    }
}

/// A failed write keeps its kind, so that a full disk or a closed pipe is told as such.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
