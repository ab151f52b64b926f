//! `*` and `?` in the files of `verify`, which a Windows console leaves to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

use crate::files::is_hidden;

/// The files that a pattern matches, in the order of their names and without the hidden ones. A name
/// stands for itself if there is such a file, or if it matches none.
pub fn expand(name: &Path) -> Vec<PathBuf> {
    let mut files = match name.to_str() {
        Some(pattern) if pattern.contains(['*', '?']) && !name.exists() => files_matching(pattern),
        _ => Vec::new(),
    };
    if !is_hidden(name) {
        files.retain(|file| !is_hidden(file));
    }
    if files.is_empty() { vec![name.to_owned()] } else { files }
}

/// A folder that cannot be listed is passed over, as a shell does.
fn files_matching(pattern: &str) -> Vec<PathBuf> {
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    match glob::glob_with(&only_wildcards(pattern), options) {
        Ok(files) => files.filter_map(Result::ok).collect(),
        Err(_) => Vec::new(),
    }
}

/// To `glob`, `[` would begin a set of characters, and `**` would go into every folder.
fn only_wildcards(text: &str) -> String {
    let mut pattern = text.replace('[', "[[]");
    while pattern.contains("**") {
        pattern = pattern.replace("**", "*");
    }
    pattern
}
