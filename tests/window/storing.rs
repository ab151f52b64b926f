//! What survives a restart.

use std::fs;

use egui::Key;
use knights_tour::Size;
use knights_tour::state::stored::Folder;
use tempfile::TempDir;

use crate::driver::{Window, eventually};

fn readings(window: &Window) -> (Size, [f64; 3]) {
    (window.size(), ["Delay", "Frequency", "Speed"].map(|slider| window.reading(slider)))
}

fn paint_a_hole(window: &mut Window) {
    window.press("Holes, end, piece, symmetry");
    window.press("Paint holes");
    window.play("d4");
}

#[test]
fn settings_survive_a_restart_and_options_win() {
    let folder = TempDir::new().unwrap();
    let open = |arguments| Window::storing_in(folder.path(), arguments);
    open("--size 6x9 --frequency 4").slide("Delay", 300.0);
    assert_eq!(readings(&open("")), (Size::new(6, 9).unwrap(), [300.0, 4.0, 1.0]));
    assert_eq!(readings(&open("--size 5 --delay 7")), (Size::new(5, 5).unwrap(), [7.0, 4.0, 1.0]));
}

#[test]
fn the_first_release_s_game_is_on_screen_again() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("app.ron"), include_str!("../state/samples/version-1.ron"))
        .unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    assert!(window.has("Remove: Ends on a1") && window.look("d2").0 == Some(3));
    assert!(window.says("You are on d2") && !window.has("Hint"));
    window.click_on("Tour");
    assert_eq!(readings(&window), (Size::new(5, 6).unwrap(), [80.0, 3.0, 2.0]));
}

#[test]
fn a_change_is_stored_with_no_further_frame_and_no_quitting() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    paint_a_hole(&mut window);
    let stored = || {
        let saved = Folder::new(folder.path().into()).load();
        saved.board.setup().question.conditions.board.clone()
    };
    assert!(eventually(|| stored().square_count() == 63));
}

#[test]
fn a_failed_write_is_reported_until_one_succeeds() {
    let folder = TempDir::new().unwrap();
    let obstacle = folder.path().join("data");
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut window = Window::storing_in(&obstacle, "--size 6");
    window.wait_for("Your work is not being stored");
    fs::remove_file(&obstacle).unwrap();
    window.fill_in("Rows", "7x7");
    window.wait_until(|window| !window.says("not being stored"));
}

#[test]
fn a_launch_on_another_puzzle_leaves_the_game_alone() {
    for arguments in ["--size 12", "--start c2", "--closed"] {
        let folder = TempDir::new().unwrap();
        Window::storing_in(folder.path(), "--view play --size 5").play("a5 b3 c5 a4 b2 d1");
        drop(Window::storing_in(folder.path(), arguments));

        let mut window = Window::storing_in(folder.path(), "--view play");
        assert_eq!(window.numbers(), [1, 2, 3, 4, 5, 6], "{arguments}");
        window.click_on("New game on");
        assert!(window.numbers().is_empty());
        window.chord(Key::Z);
        assert_eq!(window.numbers().len(), 6);
    }
}

#[test]
fn a_drawing_that_a_launch_replaced_is_in_recent_after_a_restart() {
    let folder = TempDir::new().unwrap();
    paint_a_hole(&mut Window::storing_in(folder.path(), ""));
    assert!(
        Window::storing_in(folder.path(), "--size 8").says("Your drawing is kept in File > Recent")
    );

    let mut window = Window::storing_in(folder.path(), "");
    assert_eq!(window.holes(), 0);
    for entry in ["File", "Recent", "Drawing: 8×8 with 1 hole"] {
        window.click_on(entry);
    }
    assert_eq!(window.holes(), 1);
}

#[test]
fn a_lesson_s_speed_is_not_kept() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "--view search --speed 3");
    window.press("Examples");
    window.press("Nine million placements");
    assert_eq!(window.reading("Speed"), 1_500_000.0);
    drop(window);
    assert_eq!(Window::storing_in(folder.path(), "--view search").reading("Speed"), 15.0);
}

#[test]
fn a_state_that_cannot_be_read_whole_is_copied_aside_and_the_window_says_so() {
    let sample = include_str!("../state/samples/version-2.json");
    let changed = |change: fn(&mut serde_json::Value)| {
        let mut state = serde_json::from_str(sample).unwrap();
        change(&mut state);
        state.to_string()
    };
    let folder = TempDir::new().unwrap();
    let cases = [
        (changed(|state| state["version"] = 4.into()), "a later release", "state.later.json"),
        (changed(|state| state["givens"] = 1.into()), "a later release", "state.later-2.json"),
        (sample[..300].into(), "was damaged", "state.damaged.json"),
        (
            changed(|state| state["game"]["moves"][1] = "x".into()),
            "was damaged",
            "state.damaged-2.json",
        ),
        ("[]".into(), "was damaged", "state.damaged-3.json"),
        (String::new(), "was damaged", "state.damaged-4.json"),
    ];
    for (text, cause, copy) in &cases {
        fs::write(folder.path().join("state.json"), text).unwrap();
        let window = Window::storing_in(folder.path(), "--size 7");
        assert!(window.says(cause) && window.says(copy), "{copy}");
    }
    for (text, _, copy) in cases {
        assert_eq!(fs::read_to_string(folder.path().join(copy)).unwrap(), text);
    }
    assert!(!Window::storing_in(folder.path(), "").says("Your stored work"));
}

#[test]
fn a_byte_order_mark_is_no_damage() {
    let folder = TempDir::new().unwrap();
    let sample = include_str!("../state/samples/version-2.json");
    fs::write(folder.path().join("state.json"), format!("\u{feff}{sample}")).unwrap();
    let window = Window::storing_in(folder.path(), "");
    assert_eq!(window.0.state().state().timing().delay_ms, 80);
    assert!(!window.says("Your stored work"));
}

#[test]
fn of_two_windows_a_game_that_begins_one_in_recent_is_still_kept() {
    let folder = TempDir::new().unwrap();
    let stored = || fs::read_to_string(folder.path().join("state.json")).unwrap_or_default();
    let mut first = Window::storing_in(folder.path(), "--view play --size 5");
    first.play("a5 b3 c5 a4");
    first.fill_in("Rows", "6x6");
    assert!(eventually(|| stored().contains(r#""rows":6"#)));

    Window::storing_in(folder.path(), "--view play --size 5").play("a5 b3");
    first.press("Coach");
    drop(first);
    let mut window = Window::storing_in(folder.path(), "");
    window.click_on("File");
    window.click_on("Recent");
    let games = window.buttons().into_iter().filter(|button| button.0.starts_with("Game"));
    assert_eq!(
        games.map(|button| button.0[..7].to_owned()).collect::<Vec<_>>(),
        ["Game: 1", "Game: 3"]
    );
}
