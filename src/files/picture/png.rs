//! The PNG. It is packed row by row, so it needs no second copy of the pixels, and can be stopped.

use std::io::{self, Write};

use super::{Picture, Pixmap};
use crate::solve::{Limits, News};

/// Packed bytes that are gathered before they are written.
const CHUNK_BYTES: usize = 1 << 16;

impl Picture {
    pub fn write_png(&self, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
        let pixmap = self.pixels(limits)?;
        let mut keeper = ErrorKeeper { out, failure: None };
        let result = encode(&pixmap, &mut keeper, limits);
        match keeper.failure {
            Some(error) => Err(error),
            None => result,
        }
    }
}

fn encode(pixmap: &Pixmap, out: &mut dyn Write, limits: &Limits) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    // Every pixel is opaque, so its colour need not be divided by its alpha.
    encoder.set_color(png::ColorType::Rgba);
    let mut file = encoder.write_header()?;
    let mut rows = file.stream_writer_with_size(CHUNK_BYTES)?;
    for (done, row) in pixmap.data().chunks(4 * pixmap.width() as usize).enumerate() {
        limits.report(News::PartDone(done as f64 / f64::from(pixmap.height())))?;
        rows.write_all(row)?;
    }
    rows.finish()?;
    Ok(file.finish()?)
}

/// A writer that keeps its first error. The encoder turns an error into text, in which a full disk
/// or a closed pipe can no longer be told, and in the last chunk it says nothing at all.
struct ErrorKeeper<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl ErrorKeeper<'_> {
    /// Keeps `error` if it is the first, and returns one of the same kind for the encoder.
    fn keep(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        self.failure.get_or_insert(error);
        kind.into()
    }
}

impl Write for ErrorKeeper<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes).map_err(|error| self.keep(error))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.keep(error))
    }
}
