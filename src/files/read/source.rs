//! Finds the files in a folder, and loads a file as text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use infer::MatcherType;

use super::ReadError;

/// A larger file is refused, since a text is held in memory whole.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// A folder with more files is refused.
pub const MOST_FILES: usize = 10_000;

/// What Windows keeps in a folder for itself. Copied to another system, they lose their hidden
/// flag.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "Thumbs.db"];

/// Whether a file is the system's, or the lock that Office keeps beside an open document.
pub fn is_hidden(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name.starts_with("~$")
        || SYSTEM_FILES.iter().any(|system_file| name.eq_ignore_ascii_case(system_file))
}

/// The files directly in a folder, by name and without the hidden ones.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(ReadError::Io)? {
        let path = entry.map_err(ReadError::Io)?.path();
        if path.is_file() && !is_hidden(&path) {
            files.push(path);
        }
        if files.len() > MOST_FILES {
            return Err(ReadError::TooManyFiles);
        }
    }
    files.sort();
    if files.is_empty() { Err(ReadError::NoFiles) } else { Ok(files) }
}

/// The content of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let metadata = path.metadata().map_err(ReadError::Io)?;
        if metadata.is_dir() {
            return Err(ReadError::Folder);
        }
        if metadata.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Box::new(File::open(path).map_err(ReadError::Io)?)
    };
    // A pipe or a device does not tell its length beforehand.
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::Io)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    Ok(bytes)
}

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    let bytes = read_bytes(path)?;
    // A byte-order mark overrides UTF-8.
    let (text, _encoding, _has_errors) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.into_owned();
    require_text(&bytes, &text)?;
    Ok(text)
}

/// Fails if `bytes`, which decode to `text`, are a picture or a binary file. A prompt may begin
/// like some format, as `BM` does, so only a zero byte shows a binary file. A PDF and an SVG
/// picture may have none.
fn require_text(bytes: &[u8], text: &str) -> Result<(), ReadError> {
    let start = text.trim_start();
    if start.starts_with("<svg") || (start.starts_with("<?xml") && start.contains("<svg")) {
        return Err(ReadError::Picture { extension: "svg" });
    }
    if start.starts_with("%PDF-") {
        return Err(ReadError::Binary { extension: "pdf" });
    }
    let Some(line) = line_with(text, '\0') else { return Ok(()) };
    Err(match infer::get(bytes).map(|kind| (kind.matcher_type(), kind.extension())) {
        Some((MatcherType::Image, extension)) => ReadError::Picture { extension },
        Some((MatcherType::Text, _)) | None => ReadError::NotText { line },
        Some((_, extension)) => ReadError::Binary { extension },
    })
}

/// Replaces `error` if `text` has bytes that could not be decoded. They do no harm in a prompt, but
/// if nothing could be read they are the likeliest cause.
pub fn blaming_encoding(text: &str, error: ReadError) -> ReadError {
    match line_with(text, char::REPLACEMENT_CHARACTER) {
        Some(line) => ReadError::BadEncoding { line },
        None => error,
    }
}

/// The number of the first line of `text` that has `character`.
fn line_with(text: &str, character: char) -> Option<usize> {
    let offset = text.find(character)?;
    Some(text[..offset].matches('\n').count() + 1)
}
