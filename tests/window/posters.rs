//! What the Export dialog makes of a tour: how much of it, and in which look.

use std::fs;
use std::process::Command;

use egui::Key;
use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

use crate::driver::Window;

fn paused_tour(arguments: &str) -> Window {
    let mut window = Window::open(&format!("--size 6 --start a1 {arguments}"));
    window.wait_for("A tour from a1");
    window.key(Key::Home);
    window
}

/// Exports as `format` after pressing the `controls` of the dialog in turn.
fn exported(window: &mut Window, format: &str, controls: &[&str]) -> Vec<u8> {
    window.chord(Key::E);
    if format == "PDF" {
        window.press("Page to print (PDF)");
    } else {
        window.press("Picture (PNG, SVG)");
        window.press("Format");
        window.press(format);
    }
    for control in controls {
        window.press(control);
    }
    let folder = TempDir::new().unwrap();
    window.save_export(&folder.path().join("export"));
    window.wait_for("Saved");
    window.press("Dismiss");
    fs::read(folder.path().join("export")).unwrap()
}

fn svg(window: &mut Window, controls: &[&str]) -> String {
    String::from_utf8(exported(window, "SVG", controls)).unwrap()
}

/// The knight, the star and each letter are paths or references, which a bare line has none of.
fn is_bare(svg: &str) -> bool {
    let has_glyph = |line: &str| line.starts_with("<path") && !line.contains("stroke");
    !svg.contains("<use") && !svg.lines().any(has_glyph)
}

#[test]
fn the_whole_tour_is_exported_unless_less_is_chosen() {
    let mut window = paused_tour("");
    let whole = svg(&mut window, &[]);
    let begun = svg(&mut window, &["As far as it has played"]);
    window.key(Key::End);
    assert_eq!(whole, svg(&mut window, &[]));
    assert!(begun.len() < whole.len());
}

#[test]
fn a_line_poster_is_bare_and_has_no_caption_but_its_title() {
    let mut window = paused_tour("");
    assert!(!is_bare(&svg(&mut window, &["Caption with the status line"])));
    assert!(is_bare(&svg(&mut window, &["Style", "Line"])));
    assert!(!is_bare(&svg(&mut window, &["Style", "Line", "Knight, star and labels"])));
}

#[test]
fn the_ground_and_the_weight_are_obeyed() {
    let mut window = paused_tour("--style line");
    let mut picture = |controls: &[&str]| {
        let picture = Pixmap::decode_png(&exported(&mut window, "PNG", controls)).unwrap();
        let ground = picture.pixels()[0];
        (ground.red(), picture.pixels().iter().filter(|&&pixel| pixel != ground).count())
    };
    let (light, thin) = picture(&["Ground", "Light", "Weight", "Thin line"]);
    let (dark, bold) = picture(&["Ground", "Dark", "Weight", "Bold line"]);
    assert!(light > 240 && dark < 40 && bold > 3 * thin / 2, "{light} {dark} {thin} {bold}");

    let white_page = exported(&mut window, "PDF", &[]);
    assert!(exported(&mut window, "PDF", &["Ground", "Dark"]) != white_page);
}

#[test]
fn the_command_makes_the_same_bare_poster() {
    let solve = |options: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
        command.args(["solve", "--format", "svg"]).args(options.split(' ')).output().unwrap()
    };
    let poster = |options| String::from_utf8(solve(options).stdout).unwrap();
    assert!(poster("--style line").contains("<svg") && is_bare(&poster("--style line")));
    assert!(!is_bare(&poster("--style line --annotate")));
    assert_eq!(solve("--annotate").status.code(), Some(2));
}
