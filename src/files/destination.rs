//! Where output goes. It never does more harm than a plain write would.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Links that may follow one another, as on Linux.
const MOST_LINKS: usize = 40;

/// A place for output. A file keeps its old content until [`Self::commit`].
pub enum Destination {
    /// A new file takes the place of the old one in a single step.
    Replacement(AtomicWriteFile),
    /// The output waits in `spool`, which the system removes however the program ends. Then it
    /// takes the file's place or, where that would do harm or is not allowed, is written into it.
    Spooled { spool: File, path: PathBuf, is_in_place: bool },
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
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_file() => Self::existing_file(path, &metadata),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::new_file(path),
            // The devices of Windows, such as NUL, can be opened but have no metadata.
            Ok(_) | Err(_) => Ok(Self::Stream(Box::new(File::options().write(true).open(path)?))),
        }
    }

    fn new_file(path: PathBuf) -> io::Result<Self> {
        match AtomicWriteFile::open(&path) {
            Ok(new) => Self::replacing(path, new),
            // A hand-in folder can be written to, but not opened.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                let spool = tempfile::tempfile_in(path.with_file_name("."))?;
                Ok(Self::Spooled { spool, path, is_in_place: true })
            }
            Err(error) => Err(error),
        }
    }

    fn existing_file(path: PathBuf, metadata: &fs::Metadata) -> io::Result<Self> {
        if metadata.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // What a plain write could not open must not be replaced either.
        let old = File::options().write(true).open(&path)?;
        match AtomicWriteFile::open(&path) {
            Ok(new) if can_stand_in(&new, &old)? => Self::replacing(path, new),
            Err(error) if error.kind() != io::ErrorKind::PermissionDenied => Err(error),
            // A replacement would do harm, or the folder allows none.
            _ => Ok(Self::Spooled { spool: tempfile::tempfile()?, path, is_in_place: true }),
        }
    }

    /// Writes to `new` at once only on Linux, where that file has no name yet. Elsewhere Ctrl+C
    /// would leave it behind, so the output is spooled first.
    fn replacing(path: PathBuf, new: AtomicWriteFile) -> io::Result<Self> {
        if cfg!(target_os = "linux") {
            return Ok(Self::Replacement(new));
        }
        let spool = tempfile::tempfile_in(path.with_file_name("."))?;
        Ok(Self::Spooled { spool, path, is_in_place: false })
    }

    pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut destination = Self::file(path)?;
        destination.writer().write_all(bytes)?;
        destination.commit()
    }

    /// Writes to an open file such as `/dev/fd/3`. The shell has opened that, perhaps to append, so
    /// it is never emptied.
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
            Self::Spooled { spool, .. } => spool,
            Self::Stream(stream) => stream,
        }
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Replacement(file) => file.commit(),
            Self::Spooled { mut spool, path, is_in_place: true } => {
                let mut file =
                    File::options().write(true).create(true).truncate(false).open(path)?;
                spool.rewind()?;
                let length = io::copy(&mut spool, &mut file)?;
                file.set_len(length)
            }
            Self::Spooled { mut spool, path, is_in_place: false } => {
                let mut file = AtomicWriteFile::open(path)?;
                spool.rewind()?;
                io::copy(&mut spool, &mut file)?;
                file.commit()
            }
            Self::Stream(mut stream) => stream.flush(),
        }
    }
}

/// The path that symbolic links lead to. Unlike with `canonicalize`, the file need not exist yet.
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
    let Some(parent) = path.parent() else { return false };
    let Ok(folder) = parent.canonicalize() else { return false };
    fs::canonicalize("/dev/fd").is_ok_and(|descriptors| descriptors == folder)
}

/// Whether `new` can replace `old` without harm. A replacement would part a file from its other
/// names, and might change its owner or its extended attributes, among which is its access list.
#[cfg(unix)]
fn can_stand_in(new: &File, old: &File) -> io::Result<bool> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::MetadataExt;

    use xattr::FileExt;

    let owner_and_attributes = |file: &File| {
        // A file system that lists no attributes has none to lose.
        let names = file.list_xattr().into_iter().flatten();
        let attributes: BTreeMap<_, _> =
            names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect();
        file.metadata().map(|metadata| (metadata.uid(), metadata.gid(), attributes))
    };
    let has_one_name = old.metadata()?.nlink() == 1;
    Ok(has_one_name && owner_and_attributes(new)? == owner_and_attributes(old)?)
}

#[cfg(not(unix))]
fn can_stand_in(_: &File, _: &File) -> io::Result<bool> {
    Ok(true)
}
