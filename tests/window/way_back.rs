//! The plain board is one click away, and nothing that is set is out of sight.

use egui::Key;
use tempfile::TempDir;

use crate::driver::Colour::{Blank, Blue};
use crate::driver::Window;

fn clover(window: &mut Window) {
    window.choose(&["Examples", "Poster: clover"]);
    window.wait_for("quarter-turn symmetry");
}

#[test]
fn reset_leads_from_a_page_of_crosses_to_the_plain_board_and_undo_leads_back() {
    let resets: [fn(&mut Window); 3] = [
        |window| window.press("Reset"),
        |window| window.chord(Key::N),
        |window| window.choose(&["File", "New board"]),
    ];
    for reset in resets {
        let mut window = Window::open("--symmetry quarter --style line --delay 120");
        window.wait_for("No tour from any square");
        reset(&mut window);
        assert_eq!(window.looks(), [(None, Blank); 64]);
        window.start_at("d5");
        assert_eq!((window.look("d5").1, window.reading("Delay")), (Blue, 120.0));

        window.chord(Key::Z);
        window.wait_for("No tour from any square");
        assert!(window.has("Remove: Line style") && window.has("Remove: Quarter turn"));
    }
}

#[test]
fn whatever_is_folded_away_has_a_chip_that_removes_it() {
    for (arguments, chip) in [
        ("--board assets/examples/cross.txt", "Remove: 36 holes"),
        ("--end h8", "Remove: Ends on h8"),
        ("--leaper zebra", "Remove: Zebra"),
        ("--symmetry half", "Remove: Half turn"),
        ("--style print", "Remove: Print style"),
        ("--search-anyway", "Remove: Search anyway"),
    ] {
        let mut window = Window::open(arguments);
        window.press(chip);
        assert!(!window.has(chip), "{chip}");
        window.start_at("a1");
        window.wait_for("A tour from a1");
    }
    let mut window = Window::open("");
    window.choose(&["View", "Numbers"]);
    window.press("Remove: Parts hidden");
    window.start_at("a1");
}

#[test]
fn a_no_offers_first_to_drop_the_condition_that_causes_it() {
    for (arguments, offer) in [
        ("--symmetry quarter --start a1", "No symmetry"),
        ("--symmetry quarter", "No symmetry"),
        ("--start a1 --end h8", "Free the end"),
        ("--size 5 --closed --start a1", "Allow open"),
        ("--size 5 --symmetry half --start a1", "Allow open"),
        ("--leaper camel --start a1", "Use the knight"),
        ("--view search --start a1 --end h8", "Free the end"),
        ("--view count --size 5 --closed", "Allow open"),
        ("--view play --size 5 --closed --start a1", "Allow open"),
    ] {
        let mut window = Window::open(arguments);
        window.wait_until(|window| window.has(offer));
        let (place, others) = (window.control(offer), ["Start at b1", "Use 6×6", "Search anyway"]);
        for other in
            others.into_iter().filter(|name| window.has(name)).map(|name| window.control(name))
        {
            assert!(place.top() < other.top() || place.left() < other.left(), "{arguments}");
        }
        window.press(offer);
        window.frames(8);
        assert!(!window.has(offer) && !window.says("No tour from"), "{arguments}");
    }
}

#[test]
fn holes_are_blamed_only_where_no_other_start_will_do() {
    let mut window = Window::open("");
    window.choose(&["Examples", "Without two corners"]);
    window.wait_until(|window| window.has("Fill the holes"));
    window.paste(".....\n.....\n.....\n.....\n1...#\n.....");
    window.wait_for("No tour from a2");
    window.wait_until(|window| {
        window.buttons().iter().any(|button| button.0.starts_with("Start at"))
    });
    assert!(!window.has("Fill the holes"));
    window.click_on("Start at");
    window.wait_for("A tour from");
}

#[test]
fn a_poster_opens_finished_and_its_style_ends_with_it() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::storing_in(folder.path(), "");
    clover(&mut window);
    assert!(!window.has("Pause") && window.step() > 50 && window.has("Remove: Line style"));
    window.choose(&["View", "Reduce flashing"]);
    window.choose(&["Examples", "Cross"]);
    assert!(!window.has("Remove: Line style") && !window.has("Paint holes"));

    clover(&mut window);
    window.fill_in("Rows", "8x8");
    assert!(!window.has("Remove: Line style"));
    clover(&mut window);
    drop(window);
    assert!(!Window::storing_in(folder.path(), "").has("Remove: Line style"));
}

#[test]
fn a_lesson_s_heat_map_ends_with_it() {
    let mut window = Window::open("");
    window.choose(&["Examples", "Nine million placements"]);
    window.wait_for("Placements on a square");
    window.click_on("Tour");
    window.click_on("Search");
    window.wait_for("Depth · longest");
    assert!(!window.says("Placements on a square"));
}

#[test]
fn a_lesson_stays_while_its_reader_does_as_it_says() {
    type Action = fn(&mut Window);
    let cases: [(_, Action); 3] = [
        ("Where Warnsdorff's rule fails", |window| window.choose(&["Ties", "Far from centre"])),
        ("What move order does", |window| window.fill_in("Start square", "c3")),
        ("How many tours?", |window| window.fill_in("Rows", "3x4")),
    ];
    for (title, obey) in cases {
        let mut window = Window::open("");
        window.choose(&["Examples", title]);
        obey(&mut window);
        assert!(window.says(title), "{title}");
        window.press("Must return to start");
        assert!(!window.says(title), "{title}");
    }
}
