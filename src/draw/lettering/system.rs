//! The system's fonts. They are not looked at until a character needs them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fontique::{
    Attributes, Collection, CollectionOptions, FallbackKey, FamilyId, FontWeight, GenericFamily,
    Language, QueryFont, QueryStatus, SourceCache,
};
use harfrust::Script;

use super::face::{Face, Weight};

const GENERIC_FAMILIES: [GenericFamily; 4] =
    [GenericFamily::SansSerif, GenericFamily::SystemUi, GenericFamily::Emoji, GenericFamily::Math];

/// The bundled ideographs have the simplified Chinese forms, and others should match them. fontique
/// takes `zh-CN` for no preference at all, which often gives a Japanese font.
const LOCALE_OF_IDEOGRAPHS: &str = "zh-SG";

static FONTS: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
    Mutex::new(SystemFonts {
        collection: Collection::new(CollectionOptions { shared: false, system_fonts: true }),
        files: SourceCache::default(),
        faces: HashMap::new(),
        answers: HashMap::new(),
    })
});

struct SystemFonts {
    collection: Collection,
    files: SourceCache,
    /// The faces in use, by their family, their place in it, and their weight. Characters of one
    /// font must get the same face, or they would not be shaped together.
    faces: HashMap<((FamilyId, usize), Weight), Arc<Face>>,
    /// The face for each cluster that was asked about, since a search may open every font.
    answers: HashMap<(String, Weight), Option<Arc<Face>>>,
}

/// A face that can draw a grapheme cluster of this script, if the system has any.
pub fn face_for(cluster: &str, script: Option<Script>, weight: Weight) -> Option<Arc<Face>> {
    // The fonts are only a cache, which a panic elsewhere leaves usable.
    let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
    let question = (cluster.to_owned(), weight);
    if let Some(answer) = fonts.answers.get(&question) {
        return answer.clone();
    }
    let answer = fonts.search(cluster, script, weight);
    fonts.answers.insert(question, answer.clone());
    answer
}

impl SystemFonts {
    /// Tries the system's usual fonts, then its choice for the script, and then all the rest. That
    /// choice is just any font with the letters, such as a Hebrew one in Rashi's hand.
    fn search(
        &mut self,
        cluster: &str,
        script: Option<Script>,
        weight: Weight,
    ) -> Option<Arc<Face>> {
        let mut families = Vec::new();
        // Only the choice for the script can tell the Chinese forms of ideographs from the
        // Japanese.
        if script == Some(Script::HAN) {
            families.extend(self.collection.fallback_families(fallback_key(Script::HAN)));
        }
        for generic in GENERIC_FAMILIES {
            families.extend(self.collection.generic_families(generic));
        }
        if let Some(script) = script {
            families.extend(self.collection.fallback_families(fallback_key(script)));
        }
        // The order of the names makes the choice the same on every run.
        let mut names: Vec<String> = self.collection.family_names().map(str::to_owned).collect();
        names.sort();
        families.extend(names.iter().filter_map(|name| self.collection.family_id(name)));
        self.first_among(families, cluster, weight)
    }

    /// The first face in these families that can draw the cluster.
    fn first_among(
        &mut self,
        families: Vec<FamilyId>,
        cluster: &str,
        weight: Weight,
    ) -> Option<Arc<Face>> {
        let mut query = self.collection.query(&mut self.files);
        query.set_families(families);
        let font_weight = match weight {
            Weight::Regular => FontWeight::NORMAL,
            Weight::Bold => FontWeight::BOLD,
        };
        query.set_attributes(Attributes { weight: font_weight, ..Attributes::default() });

        let mut found = None;
        query.matches_with(|font| match load(font) {
            Some(face) if face.covers(cluster) && face.has_outline_for(cluster) => {
                found = Some((font.family, face));
                QueryStatus::Stop
            }
            _ => QueryStatus::Continue,
        });
        let (font, face) = found?;
        let shared = self.faces.entry((font, weight)).or_insert_with(|| Arc::new(face));
        Some(Arc::clone(shared))
    }
}

fn fallback_key(script: Script) -> FallbackKey {
    let locale =
        if script == Script::HAN { Language::parse(LOCALE_OF_IDEOGRAPHS).ok() } else { None };
    FallbackKey::new(fontique::Script::from_bytes(script.tag().to_be_bytes()), locale.as_ref())
}

fn load(font: &QueryFont) -> Option<Face> {
    let (data, _id) = font.blob.clone().into_raw_parts();
    Face::new(data, font.index, font.synthesis.variation_settings())
}
