//! Where output goes. It never does more harm than a plain write would.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Links that may follow one another, as on Linux.
const MOST_LINKS: usize = 40;

/// A file keeps its old content until [`Self::commit`].
pub enum Destination {
    /// A new file takes the place of the old one in a single step.
    Replacement(AtomicWriteFile),
    /// For a file that can be written but not replaced: the output waits in `spool`.
    InPlace { spool: File, file: File },
    /// Standard output, a device or a named pipe.
    Stream(Box<dyn Write + Send>),
}

impl Destination {
    pub fn stdout() -> Self {
        Self::Stream(Box::new(io::stdout()))
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        if is_descriptor(&path) {
            return Self::descriptor(&path);
        }
        if path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let old = match fs::metadata(&path) {
            Ok(old) => old,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return AtomicWriteFile::open(path).map(Self::Replacement);
            }
            // The devices of Windows, such as NUL, can be opened but have no metadata.
            Err(_) => return Ok(Self::Stream(Box::new(File::options().write(true).open(path)?))),
        };
        if old.is_file() && old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let file = File::options().write(true).open(&path)?;
        if !old.is_file() {
            return Ok(Self::Stream(Box::new(file)));
        }
        match AtomicWriteFile::open(&path) {
            Ok(new) if can_stand_in(&new.metadata()?, &old) => Ok(Self::Replacement(new)),
            Err(error) if error.kind() != io::ErrorKind::PermissionDenied => Err(error),
            _ => Ok(Self::InPlace { spool: tempfile::tempfile()?, file }),
        }
    }

    pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut destination = Self::file(path)?;
        destination.writer().write_all(bytes)?;
        destination.commit()
    }

    /// The shell has opened it, perhaps to append, so it is never emptied.
    fn descriptor(path: &Path) -> io::Result<Self> {
        Ok(match path.file_name().and_then(|name| name.to_str()) {
            Some("1") => Self::stdout(),
            Some("2") => Self::Stream(Box::new(io::stderr())),
            _ => Self::Stream(Box::new(File::options().append(true).open(path)?)),
        })
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Replacement(file) => file,
            Self::InPlace { spool, .. } => spool,
            Self::Stream(stream) => stream,
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Replacement(file) => file.commit(),
            Self::InPlace { mut spool, mut file } => {
                spool.rewind()?;
                let length = io::copy(&mut spool, &mut file)?;
                file.set_len(length)
            }
            Self::Stream(mut stream) => stream.flush(),
        }
    }
}

/// Unlike `canonicalize`, it also reaches a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if is_descriptor(&path) || !path.is_symlink() {
            return Ok(path);
        }
        path = path.with_file_name("").join(path.read_link()?);
    }
    // The links run in a circle, which the system can put into words.
    path.canonicalize()
}

/// Whether the path names one of this program's open files, as `/dev/stdout` does.
fn is_descriptor(path: &Path) -> bool {
    let real = |folder: &Path| folder.canonicalize().ok();
    path.parent().and_then(real).is_some_and(|folder| Some(folder) == real(Path::new("/dev/fd")))
}

/// A replacement would part a file from its other names, and might change its owner.
#[cfg(unix)]
fn can_stand_in(new: &fs::Metadata, old: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && (new.uid(), new.gid()) == (old.uid(), old.gid())
}

#[cfg(not(unix))]
fn can_stand_in(_: &fs::Metadata, _: &fs::Metadata) -> bool {
    true
}
