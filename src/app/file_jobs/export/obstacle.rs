//! Why an export cannot be written.

use super::preview::PreviewKey;
use crate::files::{Content, Export, Format};

/// The answer for the latest choices. It depends on the free memory, so asking in every frame would
/// make it flicker.
#[derive(Default)]
pub struct ExportObstacle {
    key: Option<PreviewKey>,
    words: Option<String>,
}

impl ExportObstacle {
    /// `export` is what the choices in `key` give. Returns `None` if it can be written.
    pub fn of(&mut self, key: &PreviewKey, export: &Export) -> Option<String> {
        if self.key.as_ref() != Some(key) {
            self.key = Some(key.clone());
            self.words = find(export, key.choices.format);
        }
        self.words.clone()
    }
}

fn find(export: &Export, format: Format) -> Option<String> {
    if !export.has_content(format) {
        return Some(t!("file.nothing").into());
    }
    if let Content::Sheets(sheets) = &export.content
        && let Some(refusal) = sheets.refusal()
    {
        return Some(refusal);
    }
    export.admits(format).err().map(|excess| excess.to_string())
}
