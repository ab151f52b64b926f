use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::ReadError;

pub const MAX_FILE_BYTES: u64 = 256 << 20;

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
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let line_of = |sign| text.find(sign).map(|place| text[..place].matches('\n').count() + 1);
    match (line_of('\0'), is_malformed.then(|| line_of(char::REPLACEMENT_CHARACTER)).flatten()) {
        (Some(line), _) => Err(ReadError::NotText { line }),
        (_, Some(line)) => Err(ReadError::BadEncoding { line, encoding: encoding.name() }),
        _ => Ok(text.into_owned()),
    }
}
