//! `--lang`, which must be known before the help or any complaint is worded.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::Failure;
use super::values::{choice, read};
use crate::messages::{Language, quoted};

/// Takes the option out of the arguments, wherever it stands.
pub fn take(words: &mut Vec<OsString>) -> Result<Option<Language>, Failure> {
    let is_option = |word: &OsString| {
        word.to_str().is_some_and(|word| word == "--lang" || word.starts_with("--lang="))
    };
    let Some(place) = words.iter().position(is_option) else { return Ok(None) };
    let value = match words.remove(place).to_string_lossy().split_once('=') {
        Some((_, value)) => value.to_owned(),
        None if place < words.len() => words.remove(place).to_string_lossy().into_owned(),
        None => String::new(),
    };
    // `zh-CN` and `en_GB.UTF-8` name the same languages.
    read("--lang", Some(&value), |text| {
        choice(text.split(['-', '_']).next().unwrap_or(text), &Language::ALL, Language::key)
    })
}

/// clap speaks English only, so in another language this does.
pub fn reword(error: clap::Error) -> Failure {
    if Language::current() == Language::English {
        return Failure::Clap(error);
    }
    if !error.use_stderr() {
        let keys = [
            "clap.usage",
            "clap.commands",
            "clap.arguments",
            "clap.options",
            "clap.help",
            "clap.version",
            "clap.help_command",
        ];
        let translate = |help: String, key: &str| help.replace(&*t!(key, locale = "en"), &t!(key));
        return Failure::Help(keys.into_iter().fold(error.to_string(), translate));
    }
    let culprit = error.get(ContextKind::InvalidArg).or(error.get(ContextKind::InvalidSubcommand));
    let key = match error.kind() {
        ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument => "bad.missing_value",
        _ => "bad.unexpected_argument",
    };
    Failure::new(t!(key, text = quoted(&culprit.map(ToString::to_string).unwrap_or_default())))
}
