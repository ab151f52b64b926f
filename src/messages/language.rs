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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use skrifa::{FontRef, MetadataProvider};

    use super::*;
    use crate::draw::{BOLD_FONTS, REGULAR_FONTS};

    fn texts(language: Language) -> BTreeMap<String, String> {
        let texts = crate::_rust_i18n_backend().messages_for_locale(language.key()).unwrap();
        texts.into_iter().map(|(key, text)| (key.into(), text.into())).collect()
    }

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_have_every_text_with_the_same_blanks() {
        let blanks = |text: &str| -> BTreeSet<String> {
            text.split("%{").skip(1).map(|rest| rest.split('}').next().unwrap().into()).collect()
        };
        let [english, chinese] = Language::ALL.map(texts);
        assert_eq!(
            english.keys().filter(|key| !chinese.contains_key(*key)).collect::<Vec<_>>(),
            [""; 0]
        );
        assert_eq!(english.len(), chinese.len());
        for (key, text) in &english {
            assert_eq!(blanks(text), blanks(&chinese[key]), "{key}");
        }
    }

    #[test]
    fn every_key_in_the_code_has_a_text() {
        let (texts, code) =
            (texts(Language::English), sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
        let groups: BTreeSet<_> =
            texts.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
        let is_key = |literal: &&str| {
            let is_plain = literal.chars().all(|c| c.is_ascii_lowercase() || "._".contains(c));
            is_plain && literal.split_once('.').is_some_and(|(group, _)| groups.contains(group))
        };
        let keys: Vec<_> = code.split('"').filter(is_key).collect();
        assert!(keys.len() > 200);
        for key in keys {
            assert!(
                texts.contains_key(key) || texts.contains_key(&format!("{key}.other")),
                "{key}"
            );
        }
    }

    #[test]
    fn the_fonts_have_every_character() {
        for fonts in [REGULAR_FONTS, BOLD_FONTS] {
            let maps = fonts.map(|font| FontRef::new(font).unwrap().charmap());
            for (key, text) in Language::ALL.into_iter().flat_map(texts) {
                let missing = text
                    .chars()
                    .find(|&c| c != '\n' && maps.iter().all(|map| map.map(c).is_none()));
                assert_eq!(missing, None, "in {key}: run assets/fonts/subset.py");
            }
        }
    }
}
