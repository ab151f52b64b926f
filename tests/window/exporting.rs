//! The Export dialog.

use std::fs;

use egui::Key;
use resvg::tiny_skia::Pixmap;
use tempfile::TempDir;

use crate::driver::Window;

fn finished_tour(folder: &TempDir) -> Window {
    let mut window = Window::storing_in(folder.path(), "--size 5 --start a5");
    window.wait_for("A tour from a5");
    window.key(Key::End);
    window
}

fn saved(window: &mut Window) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    window.save_export(&folder.path().join("export"));
    window.wait_for("Saved");
    window.press("Dismiss");
    fs::read(folder.path().join("export")).unwrap()
}

fn page_count(pdf: &[u8]) -> usize {
    pdf.windows(9).filter(|bytes| bytes == b"/MediaBox").count()
}

#[test]
fn the_choices_are_obeyed_and_outlast_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = finished_tour(&folder);
    window.chord(Key::E);
    window.press("Picture (PNG, SVG)");
    window.fill_in("Width", "500");
    let plain = Pixmap::decode_png(&saved(&mut window)).unwrap();
    assert_eq!((plain.width(), plain.height()), (500, 500));
    drop(window);

    let mut window = finished_tour(&folder);
    window.chord(Key::E);
    window.press("Caption with the status line");
    let captioned = Pixmap::decode_png(&saved(&mut window)).unwrap();
    assert!(captioned.width() == 500 && captioned.height() > 520);
}

#[test]
fn a_gif_is_as_long_and_as_large_as_was_said() {
    let folder = TempDir::new().unwrap();
    let mut window = finished_tour(&folder);
    window.chord(Key::E);
    window.press("Animation (GIF)");
    window.fill_in("Steps", "10");
    window.wait_for("and takes about");
    let said = window.texts().into_iter().find(|text| text.starts_with("It lasts")).unwrap();
    let figures: Vec<_> = said.split(' ').flat_map(str::parse::<f64>).collect();

    let gif = saved(&mut window);
    let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let delays = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|frame| frame.delay));
    let seconds = delays.map(f64::from).sum::<f64>() / 100.0;
    assert!((figures[0] - seconds).abs() <= 0.5, "{said} It is {seconds} s.");
    assert!((figures[1] - gif.len() as f64 / 1e6).abs() <= 0.1, "{said} It is {}.", gif.len());
}

#[test]
fn what_cannot_be_made_is_said_and_cannot_be_saved() {
    let mut window = Window::open("--size 2000 --start a1");
    window.wait_for("A tour from");
    window.chord(Key::E);
    window.wait_for("This board is too fine for");
    assert!(!window.buttons().iter().any(|(name, _)| name == "Save…"));
    window.key(Key::Escape);
    assert!(!window.has("Preview") && window.says("A tour from"));
}

#[test]
fn the_puzzle_view_prints_sheets() {
    let mut window = Window::open("--view puzzle");
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == "Hint"));
    window.chord(Key::E);
    window.fill_in("Count", "9");
    assert_eq!(page_count(&saved(&mut window)), 3 + 1);
}

const SEARCH: &str = "--size 5 --start c3 --solver warnsdorff --tie-break order";

fn paused_search() -> Window {
    let mut window = Window::open(&format!("--view search {SEARCH}"));
    window.wait_until(|window| window.step() >= 2);
    window.key(Key::Space);
    window
}

fn printed(options: &str) -> Vec<u8> {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    let output =
        command.args(format!("solve --lang en {SEARCH} {options}").split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

#[test]
fn the_key_of_the_window_is_that_of_the_command_line() {
    let mut window = paused_search();
    window.chord(Key::E);
    window.press("Worksheet with answer key");
    window.fill_in("Title", "Recursion");
    window.fill_in("Events", "61");
    window.wait_for("room for 60 events");
    window.fill_in("Events", "17");
    let worksheet = saved(&mut window);
    assert_eq!(page_count(&worksheet), 2);
    assert!(worksheet == printed("--trace 17 --title Recursion --format pdf"));

    window.chord(Key::E);
    window.press("Text");
    window.press("Trace of the search");
    let table = saved(&mut window);
    assert_eq!(table.iter().filter(|&&byte| byte == b'\n').count(), 1 + 17);
    assert_eq!(table, printed("--trace 17"));
}

#[test]
fn a_search_makes_a_slide() {
    let mut window = paused_search();
    window.chord(Key::E);
    window.press("Picture (PNG, SVG)");
    window.fill_in("Width", "800");
    window.press("Code, call stack and chart");
    let slide = Pixmap::decode_png(&saved(&mut window)).unwrap();
    assert!(slide.width() == 800 && (400..500).contains(&slide.height()), "{}", slide.height());
}

#[test]
fn the_worksheet_of_a_tour_is_one_page() {
    let folder = TempDir::new().unwrap();
    let mut window = finished_tour(&folder);
    window.chord(Key::E);
    window.press("Worksheet");
    assert!(!window.has("Events") && !window.has("Code, call stack and chart"));
    assert_eq!(page_count(&saved(&mut window)), 1);
}

fn booklet_dialog() -> Window {
    let mut window = Window::open("--view puzzle");
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == "Hint"));
    window.chord(Key::E);
    window.press("Booklet of new puzzles");
    window
}

#[test]
fn a_booklet_has_as_many_of_each_grade_as_are_asked_for() {
    let mut window = booklet_dialog();
    for grade in ["Easy", "Medium", "Hard"] {
        window.fill_in(grade, "0");
    }
    window.wait_for("Ask for at least one puzzle");
    window.fill_in("Easy", "3");
    window.fill_in("Hard", "2");
    window.fill_in("Title", "Chess club");
    let booklet = saved(&mut window);
    assert_eq!(page_count(&booklet), 2 + 1);
    assert!(booklet.windows(12).any(|bytes| bytes == b"(Chess club)"));
}

#[test]
fn a_long_booklet_can_be_cancelled_and_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let mut window = booklet_dialog();
    window.fill_in("Expert", "1000");
    window.save_export(&folder.path().join("club.pdf"));
    window.wait_until(|window| window.has("Cancel"));
    window.press("Cancel");
    window.wait_until(|window| !window.has("Cancel"));
    assert!(crate::driver::eventually(|| folder.path().read_dir().unwrap().next().is_none()));
}
