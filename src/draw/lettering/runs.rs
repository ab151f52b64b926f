//! Cuts a line into the runs that can be shaped in one go.

use std::ops::Range;
use std::sync::Arc;

use harfrust::Script;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::face::{Face, Weight};
use super::matching::{MatchingFaces, script_of};
use super::system;

/// The scripts whose letters never join. Spacing out any other might tear its words apart.
const UNJOINED_SCRIPTS: [Script; 10] = [
    Script::ARMENIAN,
    Script::CYRILLIC,
    Script::GEORGIAN,
    Script::GREEK,
    Script::HAN,
    Script::HANGUL,
    Script::HEBREW,
    Script::HIRAGANA,
    Script::KATAKANA,
    Script::LATIN,
];

/// The direction of a line as a whole, within which each script keeps its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseDirection {
    /// For the program's own sentences, even those that begin with a name in Arabic.
    LeftToRight,
    /// For a user's text.
    OfFirstLetter,
}

/// Text of one direction, one script and one face.
pub struct TextRun {
    pub bytes: Range<usize>,
    pub is_right_to_left: bool,
    pub face: Arc<Face>,
    /// Digits and punctuation have no script, and go with their neighbours.
    script: Option<Script>,
}

/// The runs of a line, from left to right. The `matching` faces come before all others.
pub fn runs(
    line: &str,
    weight: Weight,
    direction: BaseDirection,
    matching: &MatchingFaces,
) -> Vec<TextRun> {
    if line.is_empty() {
        return Vec::new();
    }
    let base_level = match direction {
        BaseDirection::LeftToRight => Some(Level::ltr()),
        BaseDirection::OfFirstLetter => None,
    };
    let (levels, stretches) = ParagraphBidiInfo::new(line, base_level).visual_runs(0..line.len());
    let mut all = Vec::new();
    for stretch in stretches {
        let is_right_to_left = levels[stretch.start].is_rtl();
        let mut runs = runs_of_one_direction(line, stretch, is_right_to_left, weight, matching);
        if is_right_to_left {
            runs.reverse();
        }
        all.append(&mut runs);
    }
    all
}

/// Cuts a `stretch` of the line wherever the script or the face changes. The runs are in the order
/// of reading.
fn runs_of_one_direction(
    line: &str,
    stretch: Range<usize>,
    is_right_to_left: bool,
    weight: Weight,
    matching: &MatchingFaces,
) -> Vec<TextRun> {
    let mut runs: Vec<TextRun> = Vec::new();
    for (offset, cluster) in line[stretch.clone()].grapheme_indices(true) {
        let start = stretch.start + offset;
        let bytes = start..start + cluster.len();
        let script = cluster.chars().find_map(script_of);
        let same_script = runs.last_mut().filter(|run| run.goes_with(script));
        let face = match script.and_then(|script| matching.get(script)) {
            Some(face) if face.covers(cluster) => Arc::clone(face),
            _ => face_for(cluster, script, weight, same_script.as_ref().map(|run| &run.face)),
        };
        match same_script {
            Some(run) if Arc::ptr_eq(&run.face, &face) => {
                run.bytes.end = bytes.end;
                run.script = run.script.or(script);
            }
            _ => runs.push(TextRun { bytes, is_right_to_left, face, script }),
        }
    }
    runs
}

impl TextRun {
    pub fn can_be_spaced_out(&self) -> bool {
        self.script.is_none_or(|script| UNJOINED_SCRIPTS.contains(&script))
    }

    fn goes_with(&self, script: Option<Script>) -> bool {
        self.script.is_none() || script.is_none() || self.script == script
    }
}

/// Chooses the face for a grapheme cluster. `previous` is the face of the cluster before, which
/// keeps a word in one font if it can.
fn face_for(
    cluster: &str,
    script: Option<Script>,
    weight: Weight,
    previous: Option<&Arc<Face>>,
) -> Arc<Face> {
    let bundled = Face::bundled(weight);
    // Where no font has a letter together with its marks, the letter at least is kept.
    let letter = &cluster[..cluster.ceil_char_boundary(1)];
    for text in [cluster, letter] {
        if let Some(face) = bundled.iter().chain(previous).find(|face| face.covers(text)) {
            return Arc::clone(face);
        }
        if let Some(face) = system::face_for(text, script, weight) {
            return face;
        }
    }
    // The first bundled face has the box that stands for a missing character.
    Arc::clone(&bundled[0])
}
