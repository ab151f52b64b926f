use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::ReadError;

pub const MAX_FILE_BYTES: u64 = 256 << 20;

pub const MOST_FILES: usize = 10_000;

/// The files directly in a folder, by name. Hidden ones are the system's, and are left out.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, ReadError> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(ReadError::Io)? {
        let entry = entry.map_err(ReadError::Io)?;
        if entry.path().is_file() && !entry.file_name().as_encoded_bytes().starts_with(b".") {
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
    line_with(&text, '\0').map_or(Ok(text), |line| Err(ReadError::NotText { line }))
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
