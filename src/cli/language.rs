//! `--lang`, which must be known before the help or any complaint is worded.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::Failure;
use super::values::{choice, read};
use crate::messages::{Language, quoted};

/// The keys of the texts that clap itself puts into the help.
const CLAP_PHRASES: [&str; 7] = [
    "clap.usage",
    "clap.commands",
    "clap.arguments",
    "clap.options",
    "clap.help",
    "clap.version",
    "clap.help_command",
];

/// Takes `--lang` and its value out of `words`, wherever it stands.
pub fn take(words: &mut Vec<OsString>) -> Result<Option<Language>, Failure> {
    let is_option = |word: &OsString| {
        word.to_str().is_some_and(|word| word == "--lang" || word.starts_with("--lang="))
    };
    let Some(place) = words.iter().position(is_option) else { return Ok(None) };
    let option = words.remove(place);
    let value = match option.to_string_lossy().split_once('=') {
        Some((_, value)) => value.to_owned(),
        None if place < words.len() => words.remove(place).to_string_lossy().into_owned(),
        None => String::new(),
    };
    read("--lang", Some(&value), |text| {
        // `zh-CN` and `en_GB.UTF-8` name the same languages as `zh` and `en`.
        let code = text.split_once(['-', '_']).map_or(text, |(code, _region)| code);
        choice(code, &Language::ALL, Language::key)
    })
}

/// Puts clap's help or complaint into the current language, since clap speaks only English.
pub fn reword(error: clap::Error) -> Failure {
    if Language::current() == Language::English {
        return Failure::Clap(error);
    }
    let is_help = !error.use_stderr();
    if is_help {
        let mut help = error.to_string();
        for key in CLAP_PHRASES {
            help = help.replace(&*t!(key, locale = "en"), &t!(key));
        }
        return Failure::Help(help);
    }
    let culprit = error.get(ContextKind::InvalidArg).or(error.get(ContextKind::InvalidSubcommand));
    let culprit = culprit.map(ToString::to_string).unwrap_or_default();
    let key = match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument => "bad.missing_value",
        _ => "bad.unexpected_argument",
    };
    Failure::new(t!(key, text = quoted(&culprit)))
}
