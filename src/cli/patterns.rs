//! `*` and `?` in the files of `verify`, which a Windows console leaves to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

use crate::files::is_hidden;

/// The files that a pattern matches, in the order of their names and without the hidden ones. A name
/// stands for itself if there is such a file, or if it matches none.
pub fn expand(name: &Path) -> Vec<PathBuf> {
    let pattern = name.to_str().filter(|text| text.contains(['*', '?']) && !name.exists());
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let matches = pattern.and_then(|text| glob::glob_with(&only_wildcards(text), options).ok());
    let mut files: Vec<PathBuf> = matches.into_iter().flatten().filter_map(Result::ok).collect();
    if !is_hidden(name) {
        files.retain(|file| !is_hidden(file));
    }
    if files.is_empty() { vec![name.to_owned()] } else { files }
}

/// To `glob`, `[` would begin a set of characters, and `**` would go into every folder.
fn only_wildcards(text: &str) -> String {
    let mut pattern = text.replace('[', "[[]");
    while pattern.contains("**") {
        pattern = pattern.replace("**", "*");
    }
    pattern
}
