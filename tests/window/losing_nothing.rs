//! The ways in which work could be lost, one test for each.

use std::fs;

use egui::Key;
use knights_tour::board::notation::square_name;
use knights_tour::draw::Style;
use knights_tour::solve::Task;
use knights_tour::{Outcome, Square, Tour};
use tempfile::TempDir;

use crate::driver::{Window, eventually};

fn path_on_screen(window: &Window) -> Vec<Square> {
    window.0.state().walk().map(|(_, walk)| walk).into_iter().flat_map(Tour::squares).collect()
}

/// The first number in the status line, which during a search is its figure.
fn figure(window: &Window, before: &str) -> Option<u64> {
    let texts = window.texts();
    let rest = texts.iter().find_map(|text| text.split_once(before))?.1;
    rest.split_whitespace().next()?.replace(',', "").parse().ok()
}

/// Presses Untangle or Straighten, and returns once a better path is on screen, with its figure.
fn improve(window: &mut Window, button: &str) -> u64 {
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == button));
    window.press(button);
    window.wait_until(|window| {
        figure(window, "down from ").is_some_and(|first| figure(window, "ing: ") < Some(first))
    });
    figure(window, "ing: ").unwrap()
}

fn stop(window: &mut Window) {
    window.press("Stop");
    window.wait_for("the fewest found");
}

fn recent(window: &mut Window) -> Vec<String> {
    window.click_on("File");
    window.click_on("Recent");
    let mut rows: Vec<String> = window.buttons().into_iter().map(|(name, _)| name).collect();
    rows.retain(|name| name.ends_with("just now"));
    window.key(Key::Escape);
    rows
}

#[test]
fn the_best_so_far_is_kept_whatever_ends_its_search() {
    type Action = fn(&mut Window);
    let endings: [(Action, Action); 3] = [
        (|window| window.click_on("Search"), |window| window.click_on("Tour")),
        (|window| window.click("k11"), |window| window.chord(Key::Z)),
        (|window| window.fill_in("Rows", "8x8"), |window| window.chord(Key::Z)),
    ];
    for (end, come_back) in endings {
        let mut window = Window::open("--size 40 --start c2");
        let seen = improve(&mut window, "Straighten");
        end(&mut window);
        window.frames(4);
        assert_eq!(recent(&mut window).len(), 1);
        come_back(&mut window);
        window.wait_for("the fewest found");
        let texts = window.texts();
        let kept = texts.iter().find_map(|text| text.split_once(" turns, the fewest")).unwrap().0;
        assert!(kept.replace(',', "").parse::<u64>().unwrap() <= seen);
    }
}

#[test]
fn save_and_copy_during_a_search_write_the_path_on_screen() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open("--size 40 --start c2");
    window.wait_for("ending one move");
    let puzzle = window.0.state().timeline().unwrap().task().puzzle().clone();
    let turns = |text: &str| {
        let mut reader = Window::open("");
        reader.paste(text);
        reader.wait_until(|reader| path_on_screen(reader).len() == 1600);
        knights_tour::tangle(&puzzle, reader.0.state().walk().unwrap().1).unwrap().turns
    };
    let seen = improve(&mut window, "Straighten");

    window.0.event(egui::Event::Copy);
    let mut copied = None;
    assert!(eventually(|| {
        window.frames(1);
        for command in &window.0.output().platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                copied = Some(text.clone());
            }
        }
        copied.is_some()
    }));
    let path = folder.path().join("tour.json");
    window.enter_path("Save…", &path);
    window.wait_for("Saved");
    drop(window);
    assert!(turns(&copied.unwrap()) <= seen);
    assert!(turns(&fs::read_to_string(path).unwrap()) <= seen);
}

#[test]
fn untangle_and_then_straighten_leave_both_results_in_recent() {
    let mut window = Window::open("--size 40 --start c2");
    for button in ["Untangle", "Straighten"] {
        improve(&mut window, button);
        stop(&mut window);
    }
    let rows = recent(&mut window);
    assert!(
        rows.len() == 2 && rows[0].contains("turns") && rows[1].contains("crossings"),
        "{rows:?}"
    );
}

fn open_puzzle(window: &mut Window) {
    window.paste("1 . . . 3\n. . . . .\n. 20 . 4 .\n10 . . . .\n. . 11 . 25");
    window.wait_until(|window| window.has("Check") && window.numbers().contains(&20));
}

#[test]
fn undo_acts_on_what_is_in_front_and_never_changes_the_view() {
    let mut window = Window::open("--size 5");
    window.fill_in("Rows", "6x6");
    open_puzzle(&mut window);
    window.play("a5 c4");
    assert_eq!(window.look("c4").0, Some(2));

    window.click_on("Play");
    window.chord(Key::Z);
    assert!(window.has("Coach") && window.size().rows() == 6);
    window.click_on("Tour");
    window.chord(Key::Z);
    assert!(window.has("Delay") && window.size().rows() == 5);
    window.click_on("Puzzle");
    assert_eq!(window.look("c4").0, Some(2));
}

#[test]
fn a_best_tour_comes_back_finished_and_as_a_line() {
    let folder = TempDir::new().unwrap();
    let (stored, file) = (folder.path().join("state"), folder.path().join("poster.json"));
    let mut window = Window::storing_in(&stored, "--size 40 --start c2");
    improve(&mut window, "Untangle");
    stop(&mut window);
    window.enter_path("Save…", &file);
    window.wait_for("Saved");
    let path = path_on_screen(&window);
    drop(window);

    for mut window in [Window::storing_in(&stored, ""), Window::open(file.to_str().unwrap())] {
        window.wait_for("the fewest found");
        assert_eq!((window.step(), path_on_screen(&window)), (1600, path.clone()));
        assert_eq!(window.0.state().state().preferences().style, Style::Line);
    }
}

#[test]
fn a_file_s_board_brings_its_own_conditions() {
    let mut window = Window::open("--size 6 --symmetry half --closed");
    window.paste("#....\n.....\n.....\n.....\n.....");
    window.wait_until(|window| window.size().rows() == 5);
    assert!(!window.has("Remove: Half turn"));
    assert!(!window.0.state().state().conditions().closed);
}

/// Clicks along the answer, which writes each next number.
fn solve_without_hints(window: &mut Window) {
    window.wait_until(|window| window.buttons().iter().any(|(name, _)| name == "Hint"));
    let question = window.0.state().state().attempt().unwrap().conditions.clone().into();
    let Outcome::Found(answer) = Task::answer(&question, &Default::default()) else { panic!() };
    let names: Vec<_> = answer.squares().map(|square| square_name(square, window.size())).collect();
    // The way back fills in what comes before the first given number.
    for name in names.iter().chain(names.iter().rev()) {
        if !window.says("Solved") {
            window.play(name);
        }
    }
    window.wait_for("Solved");
}

#[test]
fn two_windows_keep_each_other_s_best_times() {
    let folder = TempDir::new().unwrap();
    let stored = || fs::read_to_string(folder.path().join("state.json")).unwrap_or_default();
    let mut idle = Window::storing_in(folder.path(), "");
    solve_without_hints(&mut Window::storing_in(folder.path(), "--view puzzle"));
    assert!(stored().contains("6x6 easy"));
    idle.slide("Delay", 70.0);
    drop(idle);
    assert!(stored().contains(r#""delay_ms":70"#) && stored().contains("6x6 easy"));
}

#[test]
fn a_puzzle_with_a_fixed_end_is_solved_only_by_a_tour_that_ends_there() {
    // The tour that is filled in ends on d1.
    for (end, is_solved) in [([3, 4], true), ([3, 1], false)] {
        let mut window = Window::open("");
        window.paste(&format!(
            r#"{{"version": 3, "path": [], "rows": 3, "cols": 4, "end": {end:?}, "givens": [[1, 1, 1], [2, 2, 3]]}}"#
        ));
        window.wait_until(|window| window.has("Check"));
        window.play("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
        assert_eq!(window.says("Solved"), is_solved, "{:?}", window.texts());
    }
}

#[test]
fn a_puzzle_with_no_entry_is_not_work() {
    let mut window = Window::open("");
    open_puzzle(&mut window);
    window.press("New puzzle");
    window.wait_until(|window| window.size().rows() == 6);
    window.frames(4);
    assert!(!window.has("Bring it back"));
    assert_eq!(recent(&mut window), [""; 0]);
}

#[test]
fn the_puzzle_s_clock_stops_while_the_window_is_minimised() {
    let mut window = Window::open("");
    open_puzzle(&mut window);
    let seconds_after = |window: &mut Window, seconds: f64| {
        window.0.input_mut().time = Some(window.0.ctx.time() + seconds);
        window.frames(2);
        window.0.state().state().attempt().unwrap().effort.seconds
    };
    let spent = seconds_after(&mut window, 20.0);
    assert!(spent >= 20);
    window.tick_minimised();
    assert!(seconds_after(&mut window, 600.0) <= spent + 1);
}

#[test]
fn an_export_is_finished_when_the_system_quits_the_program() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("large.txt");
    let mut window = Window::open("--size 3000 --start a1");
    window.wait_for("ending one move");
    window.export("Text", None, &path);
    eframe::App::on_exit(window.0.state_mut(), None);
    assert!(fs::metadata(&path).is_ok_and(|file| file.len() > 60_000_000));
}
