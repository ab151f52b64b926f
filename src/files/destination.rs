use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Where output goes. A file keeps its old content until [`Self::commit`].
pub enum Destination {
    Atomic(AtomicWriteFile),
    /// Standard output, a device or a named pipe: things that must not be replaced by a file.
    Stream(Box<dyn Write + Send>),
}

impl Destination {
    pub fn stdout() -> Self {
        Self::Stream(Box::new(io::stdout()))
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            // The real path, so that a link stays a link.
            Ok(found) if found.is_file() => {
                AtomicWriteFile::open(path.canonicalize()?).map(Self::Atomic)
            }
            Ok(_) => Ok(Self::Stream(Box::new(File::options().write(true).open(path)?))),
            Err(_) => AtomicWriteFile::open(path).map(Self::Atomic),
        }
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Atomic(file) => file,
            Self::Stream(stream) => stream,
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Atomic(file) => file.commit(),
            Self::Stream(mut stream) => stream.flush(),
        }
    }
}
