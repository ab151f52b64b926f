//! The language of every text, which the whole process shares.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

/// The current language's place in [`Language::ALL`].
static CURRENT: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language's name on the command line, and in `assets/locales`.
    pub fn key(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let is_spoken = |language: &Self| locale.starts_with(language.key());
        Self::ALL.into_iter().find(is_spoken).unwrap_or(Self::English)
    }

    pub fn current() -> Self {
        Self::ALL[CURRENT.load(Relaxed)]
    }

    /// Chooses the language for every later text, in all threads.
    pub fn set_current(self) {
        CURRENT.store(self as usize, Relaxed);
    }
}
