//! One face for all the letters of a script, so that a name does not change its face halfway.

use std::collections::BTreeSet;
use std::sync::Arc;

use harfrust::Script;

use super::face::{Face, Weight};
use super::system;

/// The system's faces for those scripts of a text of which the bundled faces lack a letter.
#[derive(Default)]
pub struct MatchingFaces(Vec<(Script, Arc<Face>)>);

impl MatchingFaces {
    pub fn of(text: &str, weight: Weight) -> Self {
        let mut alphabets: Vec<(Script, String)> = Vec::new();
        let characters: BTreeSet<char> = text.chars().collect();
        for character in characters {
            let Some(script) = script_of(character).map(family_of) else { continue };
            match alphabets.iter_mut().find(|(known, _)| *known == script) {
                Some((_, letters)) => letters.push(character),
                None => alphabets.push((script, character.into())),
            }
        }
        let mut faces = Vec::new();
        for (script, letters) in alphabets {
            let is_bundled = Face::bundled(weight).iter().any(|face| face.covers(&letters));
            if !is_bundled && let Some(face) = system::face_for(&letters, Some(script), weight) {
                faces.push((script, face));
            }
        }
        Self(faces)
    }

    pub fn get(&self, script: Script) -> Option<&Arc<Face>> {
        self.0.iter().find(|(known, _)| *known == family_of(script)).map(|(_, face)| face)
    }
}

/// Digits and punctuation have no script.
pub fn script_of(character: char) -> Option<Script> {
    match harfrust::unicode::script(character.into()) {
        Script::COMMON | Script::INHERITED | Script::UNKNOWN => None,
        script => Some(script),
    }
}

/// A Japanese name mixes kana with ideographs.
fn family_of(script: Script) -> Script {
    match script {
        Script::HIRAGANA | Script::KATAKANA => Script::HAN,
        other => other,
    }
}
