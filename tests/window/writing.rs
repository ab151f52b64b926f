//! Boards from a text or a picture, Repair, and cutting out what a longest path missed.

use std::fs;
use std::path::PathBuf;

use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use knights_tour::draw::{Style, Timing};
use knights_tour::state::TourSource;
use knights_tour::{Board, Square};
use tempfile::TempDir;

use crate::driver::Window;
use crate::marking::drop_on;

const DISC: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">
    <circle cx="20" cy="20" r="18"/></svg>"#;

/// Both holes are of one colour, which leaves too many squares of the other.
const UNBALANCED: &str = "#.....\n......\n......\n......\n......\n.....#";

fn board(window: &Window) -> Board {
    window.0.state().state().board().clone()
}

fn timing(window: &Window) -> Timing {
    window.0.state().state().timing()
}

/// Types into a dialog that has just opened, whose field takes the keys by itself.
fn type_name(window: &mut Window, text: &str) {
    window.frames(3);
    window.type_text(text);
    assert!(window.0.get_by_label("Text to write").value().is_some_and(|typed| typed == text));
}

fn write(window: &mut Window, text: &str) {
    window.press("Write your name");
    type_name(window, text);
    window.fill_in("Height", "14");
    window.wait_for("squares within");
    window.press("Write it");
    window.wait_for("A tour from");
}

fn file(folder: &TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

#[test]
fn a_name_is_written_in_20_seconds_and_reset_brings_back_the_usual_pace() {
    let mut window = Window::open("");
    write(&mut window, "Hi");
    let name = board(&window);
    assert!(window.says("ending one move from its start") && !window.has("Write it"));
    let seconds = name.square_count() as f64 / timing(&window).steps_per_second();
    assert!((seconds - 20.0).abs() < 0.5, "{seconds}");

    window.frames(5);
    window.fill_in("Speed", "3");
    assert_eq!(timing(&window).speed, 3.0);
    window.press("Reset");
    assert_eq!((board(&window), timing(&window)), (Board::default(), Timing::default()));
    window.chord(Key::Z);
    assert_eq!(board(&window), name);
}

#[test]
fn the_writing_begins_on_the_first_letter_and_keeps_its_pace_after_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    write(&mut window, "ail");
    let source = |window: &Window| window.0.state().state().board_document().source().clone();
    let written = source(&window);
    let TourSource::Written(tour) = &written else { panic!("{written:?}") };
    assert!(tour[0].col() < 5, "{:?}", tour[0]);
    let pace = timing(&window);
    drop(window);

    let mut window = Window::storing_in(folder.path(), "");
    window.wait_for("A tour from");
    assert_eq!((source(&window), timing(&window)), (written, pace));
    window.press("Another tour");
    window.wait_for("A tour from");
    assert!(source(&window).is_solved() && timing(&window) == pace);
}

#[test]
fn untangle_shows_although_the_pointer_rests_where_the_link_was() {
    let mut window = Window::open("");
    let link = window.control("Write your name").center();
    window.press("Write your name");
    type_name(&mut window, "I");
    window.0.hover_at(link);
    window.key(Key::Enter);
    window.wait_for("A tour from");
    window.frames(3);
    assert!(window.has("Untangle"));
}

#[test]
fn untangle_makes_it_a_poster_that_outlasts_a_restart() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    write(&mut window, "L");
    let letter = board(&window);
    window.press("Untangle");
    window.wait_for("crossings");
    drop(window);

    let window = Window::storing_in(folder.path(), "");
    assert_eq!(board(&window), letter);
    assert_eq!(window.0.state().state().preferences().style, Style::Line);
}

#[test]
fn an_export_that_is_opened_while_untangling_saves_the_final_tour() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open("--size 12 --start a1");
    window.press("Untangle");
    window.begin_export("Text", Some("Moves"));
    assert!(window.0.state().state().is_seeking());
    window.wait_for("the fewest found");
    window.frames(3);
    let early = folder.path().join("early.txt");
    window.save_export(&early);
    window.wait_until(|_| early.exists());
    let late = folder.path().join("late.txt");
    window.export("Text", Some("Moves"), &late);
    window.wait_until(|_| late.exists());
    assert_eq!(fs::read_to_string(early).unwrap(), fs::read_to_string(late).unwrap());
}

#[test]
fn the_enter_that_chooses_a_picture_does_not_write_the_text() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open("");
    window.press("Write your name");
    type_name(&mut window, "A");
    window.wait_for("squares within");
    window.press("Choose a picture…");
    window.frames(3);
    window.type_text(file(&folder, "disc.svg", DISC).to_str().unwrap());
    window.key(Key::Enter);
    window.wait_for("disc.svg");
    assert_eq!(board(&window), Board::default());
}

#[test]
fn a_bad_height_keeps_the_name_from_being_written() {
    let mut window = Window::open("");
    window.press("Write your name");
    type_name(&mut window, "A");
    window.wait_for("squares within");
    window.fill_in("Height", "tall");
    assert!(!window.buttons().iter().any(|(name, _)| name == "Write it"));
}

#[test]
fn enter_waits_for_the_board_of_all_that_was_typed() {
    let mut window = Window::open("");
    window.press("Holes, end, piece, symmetry");
    window.frames(30);
    window.press("From text or a picture…");
    type_name(&mut window, "I");
    window.wait_for("squares within");
    window.type_text("II");
    window.key(Key::Enter);
    window.wait_for("A tour from");
    assert!(window.size().cols() > window.size().rows() / 2);
}

#[test]
fn a_refusal_is_shown_in_the_dialog_and_escape_leaves_the_board_alone() {
    let mut window = Window::open("");
    let can_write = |window: &Window| window.buttons().iter().any(|(name, _)| name == "Write it");
    window.press("Write your name");
    assert!(!can_write(&window));
    type_name(&mut window, "A");
    window.fill_in("Height", "400");
    window.wait_for("A shape can have up to");
    assert!(!can_write(&window));
    window.key(Key::Escape);
    window.key(Key::Escape);
    assert!(!window.has("Preview") && board(&window) == Board::default());
}

#[test]
fn a_picture_that_is_opened_dropped_or_chosen_goes_to_the_dialog() {
    let folder = TempDir::new().unwrap();
    let disc = file(&folder, "disc.svg", DISC);
    let mut window = Window::open("");
    window.enter_path("Open…", &disc);
    window.wait_for("squares within");
    window.press("Use text instead");
    assert!(!window.says("disc.svg"));

    window.press("Choose a picture…");
    window.frames(3);
    window.type_text(disc.to_str().unwrap());
    window.key(Key::Enter);
    window.wait_for("squares within");
    window.press("Cancel");

    drop_on(&mut window, &[disc]);
    window.wait_for("squares within");
    assert!(window.says("disc.svg"));
    window.key(Key::Enter);
    window.wait_for("A tour from");
    assert!(board(&window).square_count() < u64::from(window.size().rows() * window.size().cols()));
}

#[test]
fn a_picture_that_is_named_at_the_launch_goes_to_the_dialog_above_the_stored_work() {
    let folder = TempDir::new().unwrap();
    let disc = file(&folder, "disc.svg", DISC);
    let stored = folder.path().join("state");
    drop(Window::storing_in(&stored, "--size 6"));

    let mut window = Window::storing_in(&stored, disc.to_str().unwrap());
    window.wait_for("squares within");
    assert!(window.says("disc.svg"));
    window.press("Cancel");
    assert_eq!(board(&window).square_count(), 36);
}

#[test]
fn the_dialog_fits_the_smallest_window() {
    let mut window = Window::open("");
    window.press("Write your name");
    type_name(&mut window, "Al");
    window.0.set_size(vec2(700.0, 420.0));
    window.frames(10);
    let button = window.control("Write it");
    assert!(button.bottom() < 410.0 && button.right() < 690.0, "{button:?}");
}

#[test]
fn repair_shows_what_it_changed_and_is_one_undo_step() {
    let mut window = Window::open("");
    window.paste(UNBALANCED);
    window.wait_until(|window| window.has("Repair"));
    let drawn = board(&window);
    window.press("Repair");
    window.wait_for("A tour from");
    assert!(window.says("A cross marks each cut square") && !window.has("Repair"));
    assert_ne!(board(&window), drawn);
    window.chord(Key::Z);
    assert_eq!(board(&window), drawn);
    assert!(!window.says("A cross marks each cut square"));
}

#[test]
fn repair_keeps_the_start() {
    let mut window = Window::open("");
    window.paste(UNBALANCED);
    window.wait_until(|window| window.has("Repair"));
    window.fill_in("Start square", "d3");
    window.wait_until(|window| window.has("Repair"));
    window.press("Repair");
    window.wait_for("A cross marks each cut square");
    let repair = window.0.state().state().board_document().repair().unwrap();
    let start = Square::new(repair.origin.row() + 3, repair.origin.col() + 3);
    assert_eq!(window.0.state().state().question().start, Some(start));
}

#[test]
fn a_longest_path_offers_to_cut_out_what_it_missed() {
    let mut window = Window::open("--size 4 --start a1");
    window.wait_until(|window| window.has("Longest path"));
    assert!(!window.has("Repair"));
    window.press("Longest path");
    window.wait_until(|window| window.has("Cut out the rest"));
    window.press("Cut out the rest");
    window.wait_until(|window| window.has("Untangle"));
    assert!(board(&window).square_count() == 15 && !window.has("Cut out the rest"));
    window.chord(Key::Z);
    assert_eq!(board(&window).square_count(), 16);
}
