//! A file job ends only by finishing, failing with a message, or its own Cancel.

use std::fs;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, unbounded};
use egui::{Event, Key, Role};
use egui_kittest::kittest::Queryable;
use knights_tour::app::{Desktop, DialogAnswer};
use tempfile::TempDir;

use crate::driver::Window;

/// A window whose dialog says when it opens, and waits for its answer.
fn with_dialog(arguments: &str) -> (Window, Receiver<()>, Sender<DialogAnswer>) {
    let ((opens, opened), (answer, answers)) = (unbounded(), unbounded());
    let dialog = move |_| {
        opens.send(()).unwrap();
        answers.recv().unwrap_or(DialogAnswer::Cancelled)
    };
    (
        Window::on(Desktop { folder: None, dialog: Some(Arc::new(dialog)) }, arguments),
        opened,
        answer,
    )
}

/// Exports into a named pipe, which holds the job up until the test reads it.
#[cfg(unix)]
fn held_up_export(folder: &TempDir) -> (Window, std::path::PathBuf) {
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut window = Window::open("--size 300 --start a1");
    window.wait_for("ending one move");
    window.export("Text", Some("Moves"), &pipe);
    window.wait_for("Writing");
    (window, pipe)
}

#[cfg(unix)]
#[test]
fn copying_pasting_and_escape_leave_an_export_running() {
    let folder = TempDir::new().unwrap();
    let (mut window, pipe) = held_up_export(&folder);
    window.0.event(Event::Copy);
    window.wait_for("on the clipboard");
    window.paste("a1 b3");
    window.wait_for("Unfinished");
    window.key(Key::Escape);
    assert_eq!(fs::read_to_string(pipe).unwrap().split(' ').count(), 90_000);
    window.wait_for("Saved");
}

#[cfg(unix)]
#[test]
fn the_window_closes_only_once_an_export_is_written() {
    use egui::{ViewportCommand, ViewportEvent, ViewportId};

    let has_sent = |window: &Window, command| {
        window.0.output().viewport_output[&ViewportId::ROOT].commands.contains(&command)
    };
    let folder = TempDir::new().unwrap();
    let (mut window, pipe) = held_up_export(&folder);
    let viewport = window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    viewport.events.push(ViewportEvent::Close);
    window.frames(1);
    assert!(has_sent(&window, ViewportCommand::CancelClose) && window.says("will close once"));
    fs::read(pipe).unwrap();
    window.wait_until(|window| has_sent(window, ViewportCommand::Close));
}

/// eframe draws no frames for a minimised window, and calls only `logic`.
#[cfg(unix)]
#[test]
fn a_minimised_window_closes_once_an_export_is_written() {
    use eframe::App;
    use egui::{RawInput, ViewportCommand, ViewportEvent, ViewportId};

    let folder = TempDir::new().unwrap();
    let (mut window, pipe) = held_up_export(&folder);
    let (context, mut frame) = (window.0.ctx.clone(), eframe::Frame::_new_kittest());
    let mut commands = |events| {
        let mut input = RawInput::default();
        input.viewports.entry(ViewportId::ROOT).or_default().events = events;
        let output =
            context.run_logic(&input, |context| window.0.state_mut().logic(context, &mut frame));
        output.viewport_commands.into_values().flatten().collect::<Vec<_>>()
    };
    assert!(commands(vec![ViewportEvent::Close]).contains(&ViewportCommand::CancelClose));
    fs::read(pipe).unwrap();
    assert!(crate::driver::eventually(|| commands(Vec::new()).contains(&ViewportCommand::Close)));
}

#[test]
fn a_dialog_s_answer_is_acted_on_whatever_happened_meanwhile() {
    let folder = TempDir::new().unwrap();
    let (mut window, opened, answer) = with_dialog("--size 5 --start a1");
    window.wait_for("ending on ");
    window.chord(Key::S);
    opened.recv().unwrap();
    window.chord(Key::S);
    assert!(window.says("already open"));
    window.wait_for("Waiting for the file dialog");
    window.key(Key::Escape);
    window.fill_in("Rows", "6x6");

    answer.send(DialogAnswer::Chosen(folder.path().join("tour.json"))).unwrap();
    window.wait_for("Saved");
    assert!(fs::read_to_string(folder.path().join("tour.json")).unwrap().contains(r#""rows":5"#));
    assert!(opened.is_empty());
}

#[test]
fn a_dialog_that_fails_however_late_is_not_taken_for_cancel() {
    let answered = |reply| {
        let (mut window, _opened, answer) = with_dialog("");
        window.chord(Key::O);
        window.wait_for("Waiting for the file dialog");
        answer.send(reply).unwrap();
        window.wait_until(|window| !window.says("Waiting for"));
        window.frames(2);
        [window.has("File path"), window.has("Type a path")]
    };
    assert_eq!(answered(DialogAnswer::Failed), [true, false]);
    assert_eq!(answered(DialogAnswer::Closed), [false, true]);
    assert_eq!(answered(DialogAnswer::Cancelled), [false, false]);
}

#[test]
fn the_path_field_has_the_focus_after_a_click_and_takes_no_flood() {
    let mut window = Window::open("");
    window.click_on("File");
    window.click_on("Open…");
    assert!(window.0.get_by_role_and_label(Role::TextInput, "File path").is_focused());
    window.paste(&"x".repeat(8 << 20));
    assert_eq!(window.field("File path").len(), 4096);
}

#[test]
fn a_message_does_not_move_the_board() {
    let mut window = Window::open("");
    let board = window.board().rect();
    window.paste("no tour at all");
    window.wait_for("The pasted text");
    assert_eq!(window.board().rect(), board);
}

#[test]
fn a_board_with_no_start_is_saved_and_opened() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("board.json");
    let mut window = Window::open("");
    window.paste("#....\n.....\n.....\n....#");
    window.wait_until(|window| window.holes() == 2);
    window.press("Must return to start");
    window.enter_path("Save…", &path);
    window.wait_for("Saved");

    let mut window = Window::open("");
    window.enter_path("Open…", &path);
    window.wait_until(|window| window.holes() == 2);
    assert_eq!(window.field("Start square"), "");
    assert!(fs::read_to_string(path).unwrap().contains(r#""must_close":true"#));
    window.click("c2");
    window.wait_for("A tour from c2, ending one move");
}

#[test]
fn options_apply_to_the_puzzle_of_a_file() {
    let folder = TempDir::new().unwrap();
    for (text, options, sentence) in [
        ("1....\n.....\n.....\n.....\n.....", "--start c3", "A tour from c3, ending on "),
        (
            "..........\n..........\n..........",
            "--start j1 --closed",
            "A tour from j1, ending one move",
        ),
        (
            r#"{"rows": 5, "cols": 5, "start": [1, 1], "path": []}"#,
            "--end b1",
            "No tour from any square",
        ),
        ("1 4 7 10\n8 11 2 5\n3 6 9 12", "--start a1", "must start on a1"),
        ("1 4 7 10\n8 11 2 5\n3 6 9 12", "--closed", "is not one move from its first"),
    ] {
        let path = folder.path().join("file.txt");
        fs::write(&path, text).unwrap();
        Window::open(&format!("{options} {}", path.display())).wait_for(sentence);
    }
}
