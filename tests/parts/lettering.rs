//! Text as outlines. The other scripts need the system's fonts: Noto, which `.ci/install` gets.

use knights_tour::draw::lettering::{BaseDirection, ShapedLine, Weight};
use resvg::tiny_skia::Path;

fn line(text: &str) -> ShapedLine {
    ShapedLine::new(text, Weight::Regular, BaseDirection::LeftToRight)
}

/// The outlines of a line, from left to right.
#[track_caller]
fn outlines_of(line: &ShapedLine) -> Vec<Path> {
    let is_complete = !line.glyphs.iter().any(|glyph| glyph.is_missing());
    assert!(is_complete, "these tests need fonts-noto-core and fonts-noto-cjk");
    line.glyphs.iter().filter_map(|glyph| glyph.outline()).collect()
}

#[track_caller]
fn outlines(text: &str) -> Vec<Path> {
    outlines_of(&line(text))
}

/// The outlines of letters that are each set alone.
#[track_caller]
fn one_by_one(letters: &str) -> Vec<Path> {
    letters.chars().flat_map(|letter| outlines(&letter.to_string())).collect()
}

#[test]
fn letters_stand_on_the_baseline_one_after_another() {
    let word = line("HH");
    let bounds = outlines_of(&word)[0].bounds();
    assert!(bounds.bottom() == 0.0 && (-750.0..-700.0).contains(&bounds.top()), "{bounds:?}");
    assert_eq!(word.glyphs[1].offset.x, word.width / 2.0);
    assert_eq!(line("").width, 0.0);
}

#[test]
fn accents_that_stand_apart_are_joined_and_controls_have_no_ink() {
    assert_eq!(outlines("e\u{301}"), outlines("é"));
    assert_eq!(outlines("a\n\t\u{200e}\u{fe0f}b"), outlines("ab"));
}

#[test]
fn a_character_that_no_font_has_is_a_box() {
    let line = line("a\u{10fffe}");
    assert!(line.glyphs[1].is_missing() && line.glyphs[1].outline().is_some());
}

#[cfg(target_os = "linux")]
#[test]
fn other_scripts_come_from_the_system_in_both_weights() {
    for text in ["龘", "ひ", "한", "ก", "क", "ש", "ع", "ế", "ა", "த"] {
        let bold = ShapedLine::new(text, Weight::Bold, BaseDirection::LeftToRight);
        assert!(!outlines(text).is_empty(), "{text}");
        assert_ne!(outlines(text), outlines_of(&bold), "{text}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn joined_scripts_are_shaped() {
    // The Arabic letter has another form at the start, in the middle and at the end of a word.
    let forms = outlines("ععع");
    assert!(forms[0] != forms[1] && forms[1] != forms[2] && !forms.contains(&outlines("ع")[0]));
    // Three characters of Devanagari make one sign.
    assert_eq!(outlines("क्ष").len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn hebrew_runs_from_the_right_but_its_numbers_do_not() {
    let text = "אב 12 גד ab";
    assert_eq!(outlines(text), one_by_one("דג12באab"));
    let own_way = ShapedLine::new(text, Weight::Regular, BaseDirection::OfFirstLetter);
    assert_eq!(outlines_of(&own_way), one_by_one("abדג12בא"));
}
