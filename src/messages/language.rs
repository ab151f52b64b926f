use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The name on the command line, and of its file of texts.
    pub fn key(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        Self::ALL
            .into_iter()
            .find(|language| locale.starts_with(language.key()))
            .unwrap_or(Self::English)
    }

    pub fn current() -> Self {
        Self::ALL
            .into_iter()
            .find(|language| *language.key() == *rust_i18n::locale())
            .unwrap_or(Self::English)
    }

    /// For every text from now on, in all threads.
    pub fn adopt(self) {
        rust_i18n::set_locale(self.key());
    }
}
