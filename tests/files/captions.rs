//! Captions in scripts that the bundled fonts lack. They need the fonts that `.ci/install` gets.

use knights_tour::draw::{Look, Style, Timing};
use knights_tour::files::{Export, Format, Paragraph};
use knights_tour::solve::Limits;
use knights_tour::{Puzzle, Size, Square};

use crate::report;

fn captioned(headline: &str) -> Export {
    let puzzle = Puzzle::new(Size::new(3, 4).unwrap(), Square::new(0, 0)).unwrap();
    let mut export = Export::of(report(puzzle), Look::usual(Style::Classic), Timing::default());
    export.picture.framing.caption = Some([headline.into(), String::new()]);
    export.picture.framing.width = Some(300);
    // A GIF has the caption at its last step, which comes at once at this speed.
    export.picture.timing.speed = 1000.0;
    export
}

#[cfg(target_os = "linux")]
#[test]
fn every_picture_tells_names_in_other_scripts_apart() {
    for format in [Format::Png, Format::Svg, Format::Gif, Format::Pdf] {
        for names in [["김.txt", "박.txt"], ["龘.txt", "鑫.txt"], ["علي.txt", "عمر.txt"]]
        {
            let [first, second] = names.map(|name| {
                let mut bytes = Vec::new();
                captioned(name).write(format, &mut bytes, &Limits::default()).unwrap();
                bytes
            });
            assert!(first != second, "{names:?} look the same in {format:?}");
        }
    }
}

#[test]
fn a_name_without_spaces_is_broken_to_fit() {
    let height = |name: &str| captioned(name).picture.pixels(&Limits::default()).unwrap().height();
    assert!(height(&"name".repeat(30)) > height("name") + 30);
}

#[test]
fn no_line_ends_with_an_opening_quote_or_begins_with_a_full_stop() {
    let text = "每个事件是“落子”或“退回”：写出是哪一种、在哪一格。事件（一）是落下第一步。";
    for width in 8..30 {
        let lines = Paragraph::new(text, 1.0, false, width as f32).lines;
        assert!(lines.len() > 1 && lines.concat() == text);
        for line in lines {
            assert!(!line.ends_with(['“', '（']) && !line.starts_with(['。', '、']), "{line}");
        }
    }
}
