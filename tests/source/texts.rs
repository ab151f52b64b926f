use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use knights_tour::board::{Leaper, Need, Symmetry};
use knights_tour::draw::{BOLD_FONTS, REGULAR_FONTS, Style};
use knights_tour::files::{Format, Paper};
use knights_tour::messages::Language;
use knights_tour::solve::puzzles::Grade;
use knights_tour::solve::{Solver, TieBreak};
use knights_tour::state::examples::{WITH_TOUR, WITHOUT_TOUR};
use knights_tour::state::{LESSONS, Measure, ViewName};
use skrifa::{FontRef, MetadataProvider};

use crate::sources;

fn texts(language: Language) -> BTreeMap<String, String> {
    let texts = knights_tour::_rust_i18n_backend().messages_for_locale(language.key()).unwrap();
    texts.into_iter().map(|(key, text)| (key.into(), text.into())).collect()
}

/// What can fill the blank of a key that `format!` builds.
fn fillings(group: &str) -> Vec<&'static str> {
    match group {
        "example." => WITH_TOUR.iter().chain(WITHOUT_TOUR).map(|example| example.key).collect(),
        "export.as." => {
            Format::TEXTS.into_iter().chain([Format::Png, Format::Svg]).map(Format::key).collect()
        }
        "paper.name." => Paper::ALL.map(Paper::key).into(),
        "grade." => Grade::ALL.map(Grade::key).into(),
        "lesson." => LESSONS.iter().map(|lesson| lesson.key).collect(),
        "measure." => Measure::ALL.map(Measure::key).into(),
        "need." => Need::ALL.map(Need::key).into(),
        "piece." => Leaper::NAMED.map(|(name, _)| name).into(),
        "preset." => Leaper::KNIGHT.named_orders().map(|(key, _)| key).into(),
        "tie_break." => TieBreak::ALL.map(TieBreak::key).into(),
        "solver." => Solver::ALL.map(Solver::key).into(),
        "style." => Style::ALL.map(Style::key).into(),
        "symmetry." => Symmetry::ALL.map(Symmetry::key).into(),
        "guide." | "tab." => ViewName::ALL.map(ViewName::key).into(),
        _ => panic!("list here what follows {group:?} in a key"),
    }
}

/// Every key that the code can ask for, whether it is written out or built.
fn keys_in_the_code(texts: &BTreeMap<String, String>) -> BTreeSet<String> {
    let code: String = sources().values().flat_map(|code| code.split_whitespace()).collect();
    let groups: BTreeSet<_> = texts.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |literal: &&str| {
        let is_plain = literal.chars().all(|c| c.is_ascii_lowercase() || "._".contains(c));
        is_plain && literal.split_once('.').is_some_and(|(group, _)| groups.contains(group))
    };
    let written = code.split('"').filter(is_key).flat_map(|key| {
        // `counted` adds the form of the noun.
        let forms: &[&str] = if texts.contains_key(key) { &[""] } else { &[".one", ".other"] };
        forms.iter().map(move |form| format!("{key}{form}"))
    });

    let patterns = code.split("t!(format!(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let built = patterns.filter(|&pattern| pattern != "{key}.{form}").flat_map(|pattern| {
        let (before, after) =
            (pattern.split('{').next().unwrap(), pattern.rsplit('}').next().unwrap());
        fillings(before).into_iter().map(move |filling| format!("{before}{filling}{after}"))
    });
    written.chain(built).collect()
}

#[test]
fn the_code_and_the_texts_have_the_same_keys() {
    let texts = texts(Language::English);
    let asked = keys_in_the_code(&texts);
    let given: BTreeSet<_> = texts.into_keys().filter(|key| key.contains('.')).collect();
    assert_eq!(asked.symmetric_difference(&given).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_change_to_any_file_of_texts_rebuilds_the_program() {
    let code: String = sources().into_values().collect();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    for file in folder.read_dir().unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(code.contains(&format!("assets/locales/{name}")), "{name}");
    }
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
fn the_fonts_have_every_character() {
    for fonts in [REGULAR_FONTS, BOLD_FONTS] {
        let maps = fonts.map(|font| FontRef::new(font).unwrap().charmap());
        for (key, text) in Language::ALL.into_iter().flat_map(texts) {
            let missing =
                text.chars().find(|&c| c != '\n' && maps.iter().all(|map| map.map(c).is_none()));
            assert_eq!(missing, None, "in {key}: run assets/fonts/subset.py");
        }
    }
}
