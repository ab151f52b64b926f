use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use infer::MatcherType;

use super::ReadError;

pub const MAX_FILE_BYTES: u64 = 256 << 20;

pub const MOST_FILES: usize = 10_000;

/// What Windows keeps in a folder for itself. Copied to another system, they lose their hidden flag.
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
        let entry = entry.map_err(ReadError::Io)?;
        if entry.path().is_file() && !is_hidden(&entry.path()) {
            files.push(entry.path());
        }
        if files.len() > MOST_FILES {
            return Err(ReadError::TooManyFiles);
        }
    }
    files.sort();
    if files.is_empty() { Err(ReadError::NoFiles) } else { Ok(files) }
}

/// The text of a file, or of standard input for `-`.
pub fn read_text(path: &Path) -> Result<String, ReadError> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        match path.metadata().map_err(ReadError::Io)? {
            found if found.is_dir() => return Err(ReadError::Folder),
            found if found.len() > MAX_FILE_BYTES => return Err(ReadError::TooLarge),
            _ => Box::new(File::open(path).map_err(ReadError::Io)?),
        }
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(ReadError::Io)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    require_text(&bytes, &text)?;
    Ok(text)
}

/// `text` is the decoded `bytes`. A prompt may begin like some format, as `BM` does, so only a zero
/// byte shows a binary file. A PDF and an SVG picture may have none.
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

/// Bytes that could not be decoded do not matter in words. If nothing could be read, they are the
/// likeliest cause.
pub fn blaming_encoding(text: &str, error: ReadError) -> ReadError {
    line_with(text, char::REPLACEMENT_CHARACTER)
        .map_or(error, |line| ReadError::BadEncoding { line })
}

fn line_with(text: &str, sign: char) -> Option<usize> {
    text.find(sign).map(|place| text[..place].matches('\n').count() + 1)
}
