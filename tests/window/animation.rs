use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::driver::Colour::{Blank, Blue, Other, Red};
use crate::driver::{Colour, FRAME_MS, Window};

/// The colours that a square goes through until step 2 appears, each with its milliseconds.
fn flashes(window: &mut Window, name: &str) -> Vec<(Colour, f32)> {
    let mut phases: Vec<(Colour, f32)> = Vec::new();
    while window.step() == 1 {
        let (number, colour) = window.look(name);
        assert_eq!(number, Some(1));
        match phases.last_mut() {
            Some((last, time)) if *last == colour => *time += FRAME_MS,
            _ => phases.push((colour, FRAME_MS)),
        }
        window.frames(1);
    }
    phases
}

#[track_caller]
fn assert_flashes(seen: &[(Colour, f32)], expected: &[(Colour, f32)]) {
    let agree = |(a, b): (&(Colour, f32), &(Colour, f32))| {
        a.0 == b.0 && (a.1 - b.1).abs() <= 2.0 * FRAME_MS
    };
    assert!(seen.len() == expected.len() && seen.iter().zip(expected).all(agree), "{seen:?}");
}

#[test]
fn a_click_numbers_the_square_flashes_it_and_moves_on() {
    let mut window = Window::open("");
    assert!(window.says("Click a square to start"));
    assert_eq!(window.looks(), [(None, Blank); 64]);

    window.start_at("d5");
    assert_eq!((window.look("d5"), window.numbers()), ((Some(1), Blue), vec![1]));
    assert_flashes(
        &flashes(&mut window, "d5"),
        &[(Blue, 50.0), (Red, 50.0), (Blue, 50.0), (Red, 50.0)],
    );
    assert_eq!((window.look("d5"), window.look("f6")), ((Some(1), Red), (Some(2), Blue)));
    assert!(window.says("A tour from d5, ending one move from its start"));
}

#[test]
fn each_slider_changes_the_timing_without_a_jump() {
    // Each slider moves half way through the first red, which was to last 250 ms.
    let cases: [(_, _, &[_]); 4] = [
        ("Delay", 500.0, &[(Red, 250.0), (Blue, 500.0), (Red, 500.0)]),
        ("Speed", 2.0, &[(Red, 62.5), (Blue, 125.0), (Red, 125.0)]),
        ("Frequency", 1.0, &[(Red, 125.0)]),
        (
            "Frequency",
            3.0,
            &[(Red, 125.0), (Blue, 250.0), (Red, 250.0), (Blue, 250.0), (Red, 250.0)],
        ),
    ];
    for (slider, value, rest) in cases {
        let mut window = Window::open("--delay 250");
        window.start_at("d5");
        window.frames(47);
        window.slide(slider, value);
        assert_flashes(&flashes(&mut window, "d5"), rest);
    }
}

#[test]
fn pause_step_and_seek_agree() {
    let mut window = Window::open("--delay 250 --frequency 1");
    window.start_at("a1");
    window.wait_until(|window| window.step() == 4);
    window.key(Key::Space);
    let paused = window.looks();
    assert!(window.comes_to_rest());
    assert_eq!((window.looks(), window.numbers()), (paused.clone(), vec![1, 2, 3, 4]));

    window.key(Key::Home);
    assert_eq!(window.numbers(), [1]);
    window.key(Key::ArrowRight);
    window.key(Key::ArrowRight);
    window.press("Step forward");
    assert_eq!(window.looks(), paused);

    window.press("To the end");
    assert_eq!(window.numbers(), (1..=64).collect::<Vec<_>>());
    window.slide("Position", 5.0);
    window.key(Key::ArrowLeft);
    assert_eq!(window.looks(), paused);

    window.key(Key::End);
    window.key(Key::Home);
    let row = window.0.get_by_label_contains("Step 4:").rect().center();
    window.click_at(row);
    assert_eq!(window.looks(), paused);
}

#[test]
fn a_finished_tour_is_red_and_at_rest_unless_it_loops() {
    let mut window = Window::open("--size 5 --speed 20");
    window.start_at("a1");
    assert!(window.comes_to_rest());
    assert!(window.looks().iter().all(|&(number, colour)| number.is_some() && colour == Red));

    window.press("Loop");
    window.press("Play");
    assert!(window.step() < 25);
    assert!(!window.comes_to_rest());
}

#[test]
fn reduced_flashing_fades_and_never_returns_to_blue() {
    let mut window = Window::open("");
    window.press("View");
    window.press("Reduce flashing");
    window.key(Key::Escape);
    window.start_at("d5");
    let colours: Vec<_> =
        flashes(&mut window, "d5").into_iter().map(|(colour, _)| colour).collect();
    assert_eq!((colours, window.look("d5").1), (vec![Blue, Other], Red));
}

#[test]
fn a_second_click_shows_nothing_of_the_first_run() {
    let mut window = Window::open("");
    window.start_at("a1");
    window.frames(200);
    assert!(window.numbers().len() > 5);
    let mut window = window.racing_the_solver();
    window.click("h8");
    for _ in 0..20 {
        assert!(window.numbers().len() <= 1 && window.look("a1") == (None, Blank));
        window.frames(1);
    }
    window.wait_until(|window| window.look("h8").0 == Some(1));
}

#[test]
fn a_dropped_run_ends_its_thread() {
    let changes: [fn(&mut Window); 3] = [
        |window| window.click("a1"),
        |window| window.fill_in("Rows", "19"),
        |window| {
            window.press("Solver");
            window.press("Warnsdorff");
        },
    ];
    for change in changes {
        let mut window = Window::open("--size 20 --start 10,10 --solver backtrack");
        window.wait_for("Searching from j11");
        let life = window.0.state().timeline().unwrap().run().life();
        assert!(life.strong_count() > 1);
        change(&mut window);
        window.wait_until(|_| life.strong_count() == 0);
    }
}

#[test]
fn stop_appears_only_once_the_answer_is_late() {
    let mut window = Window::open("--size 20 --solver backtrack");
    window.click("j11");
    assert!(window.0.state().timeline().unwrap().is_solving());
    assert!(!window.has("Stop"));
    window.wait_until(|window| window.has("Stop"));
}

#[test]
fn a_stopped_search_shows_its_longest_path() {
    let mut window = Window::open("--size 20 --start 10,10 --solver backtrack");
    window.wait_until(|window| window.says("placements") && !window.says("\n0 placements"));
    window.press("Stop");
    window.wait_for("Undecided");
    let length = window.numbers().len();
    assert!(length > 100 && window.says(&format!("from its start is {length} of 400 squares.")));
}
