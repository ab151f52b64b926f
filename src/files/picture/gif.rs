//! The animated GIF. After the first, a frame holds only the pixels that changed.

use std::io::{self, Write};
use std::ops::Range;

use emath::Rect;

use super::caption::Trimmings;
use super::colours::{Colours, UNCHANGED};
use super::framed::{Picture, longest_side};
use super::patches::{Patch, PatchRenderer};
use super::plan::{FramePlan, MAX_GIF_FRAMES};
use super::sheet::Sheet;
use crate::board::Size;
use crate::draw::{Pose, Scene};
use crate::solve::{Limits, News};

/// How long the end stays, in the format's hundredths of a second.
const HOLD: u16 = 200;

/// Browsers slow down a frame that stays for fewer hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

/// The frames that are encoded to estimate the size of the whole file.
const FRAMES_TO_JUDGE_BY: u64 = 24;

/// Pixels along the side of a square board.
const USUAL_SIDE: f64 = 640.0;

/// A thin board is made longer only if its squares get this many pixels, and so are drawn one by
/// one.
const SMALLEST_READABLE_PITCH: f64 = 10.0;

impl Picture {
    pub fn write_gif(&self, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        self.write_frames(0..self.plan().count(self.steps()), out, limits)
    }

    /// About how many bytes the GIF has, judged by some frames from its middle.
    pub fn gif_bytes(&self, limits: &Limits) -> io::Result<u64> {
        let bytes_of = |frames: Range<u64>| -> io::Result<u64> {
            let mut bytes = Vec::new();
            self.write_frames(frames, &mut bytes, limits)?;
            Ok(bytes.len() as u64)
        };
        // Every frame but the first is a patch.
        let patches = self.plan().count(self.steps()) - 1;
        let tried = FRAMES_TO_JUDGE_BY.min(patches);
        let first = (patches - tried) / 2;
        // The first of the frames that are written is whole, so its bytes are taken off.
        let with_patches = bytes_of(first..first + 1 + tried)?;
        let bytes_of_tried = with_patches.saturating_sub(bytes_of(first..first + 1)?);
        Ok(bytes_of(0..1)? + bytes_of_tried * patches / tried.max(1))
    }

    pub fn gif_seconds(&self) -> f64 {
        self.steps() as f64 / self.timing.steps_per_second() + f64::from(HOLD) / 100.0
    }

    pub(super) fn gif_sheet(&self) -> Sheet {
        let trimmings = Trimmings { is_animated: self.steps() > 0, ..self.framing.trimmings() };
        self.sheet(usual_pitch(self.size()), trimmings)
    }

    /// Writes a GIF that has only these frames of the animation.
    fn write_frames(
        &self,
        frames: Range<u64>,
        out: &mut dyn Write,
        limits: &Limits,
    ) -> io::Result<()> {
        let steps = self.steps();
        let plan = self.plan();
        let count = plan.count(steps);
        let sheet = self.gif_sheet();
        let first_scene = self.scenes.first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut writer = GifWriter::new(out, &sheet, first_scene)?;
        let mut scenes_at = self.film.frame_source();
        let mut renderer = PatchRenderer::new(&sheet);

        let indices: Vec<u64> = frames.collect();
        for batch in indices.chunks(renderer.frames_at_once()) {
            limits.report(News::PartDone(batch[0] as f64 / count as f64))?;
            let mut scenes = Vec::new();
            let mut delays = Vec::new();
            for &index in batch {
                if index + 1 == count {
                    scenes.push(scenes_at(steps, Pose::default()));
                    delays.push(HOLD);
                } else {
                    let frame = plan.frame(index);
                    scenes.push(scenes_at(frame.step, frame.pose));
                    delays.push(delay_of(&plan, index));
                }
            }
            let patches = renderer.render(scenes, limits)?;
            for (patch, delay) in patches.into_iter().zip(delays) {
                writer.write(&patch, delay)?;
            }
        }
        writer.finish()
    }

    /// The plan with frames for hops and fades, unless those would pass the limit on frames.
    fn plan(&self) -> FramePlan {
        let calm = self.reduce_flashing;
        let has_knight = self.scenes.iter().any(|scene| scene.look.layers.knight);
        if calm || has_knight {
            let smooth = FramePlan::smooth(self.timing, calm);
            if smooth.count(self.steps()) <= MAX_GIF_FRAMES {
                return smooth;
            }
        }
        FramePlan::plain(self.timing, calm)
    }
}

/// Turns patches into the frames of a GIF.
struct GifWriter<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    colours: Colours,
    /// The place in the table of each pixel that the frames so far leave on the screen, row by row.
    on_screen: Vec<u8>,
    width: usize,
}

impl<'a> GifWriter<'a> {
    /// Writes the header, with a table of colours that suits the sheet's first scene.
    fn new(out: &'a mut dyn Write, sheet: &Sheet, first_scene: &Scene) -> io::Result<Self> {
        let layout = sheet.layouts().first().ok_or(io::ErrorKind::InvalidInput)?;
        let colours = Colours::new(first_scene, layout);
        let table = colours.bytes(sheet.is_grey());
        let width = sheet.canvas().width() as u16;
        let height = sheet.canvas().height() as u16;
        let mut encoder = gif::Encoder::new(out, width, height, &table).map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
        let on_screen = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, colours, on_screen, width: width.into() })
    }

    /// Adds a frame that stays for `delay` hundredths of a second.
    fn write(&mut self, patch: &Patch, delay: u16) -> io::Result<()> {
        let mut buffer = self.colours.index(&patch.pixmap);
        self.drop_unchanged(&mut buffer, patch.area);
        self.encoder.write_frame(&frame_of(buffer, patch.area, delay)).map_err(io_error)
    }

    /// Makes the pixels in `buffer` transparent that are on the screen already, since long runs of
    /// one colour are what the format packs best. The others are noted as being on the screen.
    fn drop_unchanged(&mut self, buffer: &mut [u8], area: Rect) {
        let new_lines = buffer.chunks_mut(area.width() as usize);
        let old_lines = self.on_screen.chunks_mut(self.width).skip(area.top() as usize);
        for (new_line, old_line) in new_lines.zip(old_lines) {
            for (new, old) in new_line.iter_mut().zip(&mut old_line[area.left() as usize..]) {
                let is_unchanged = *new == *old;
                *old = *new;
                if is_unchanged {
                    *new = UNCHANGED;
                }
            }
        }
    }

    fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io_error)?;
        Ok(())
    }
}

/// How long a frame stays, in hundredths of a second. Rounding the moments rather than the lengths
/// keeps the whole to its time.
fn delay_of(plan: &FramePlan, index: u64) -> u16 {
    // The small term rounds a moment that is halfway upwards, whatever its floating-point error.
    let begins_at = |index| (100.0 * plan.frame(index).begins_at_seconds + 1e-6).round() as u64;
    (begins_at(index + 1) - begins_at(index)).max(SHORTEST_DELAY) as u16
}

/// The side of a square if no width is asked for. A thin board may take as many pixels in all as a
/// square one, and so be longer, for squares that can be read.
fn usual_pitch(size: Size) -> f64 {
    let side = longest_side(size);
    let by_length = (USUAL_SIDE / side).min(96.0);
    let by_area = (USUAL_SIDE / (size.area() as f64).sqrt()).min(40.0).min(8000.0 / side);
    if by_area >= SMALLEST_READABLE_PITCH { by_length.max(by_area) } else { by_length }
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

/// A failed write keeps its kind, so that a full disk or a closed pipe is told as such.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
