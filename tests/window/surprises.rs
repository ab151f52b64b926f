//! A click does what its button says, and nothing else.

use std::fs;

use egui::{Key, ViewportId};
use tempfile::TempDir;

use crate::driver::Window;

const TOUR: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12";

fn lost_game() -> Window {
    let mut window = Window::open("--view play --size 5");
    window.play("a5 b3 d4 c2 e3");
    window.wait_for("after step 3");
    window
}

fn finish(window: &mut Window) -> Vec<Option<u64>> {
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    window.numbers_by_square()
}

/// Windows in the states whose buttons change most.
fn situations() -> Vec<fn() -> Window> {
    fn settled(arguments: &str, sentence: &str) -> Window {
        let mut window = Window::open(arguments);
        window.wait_for(sentence);
        window
    }
    vec![
        || Window::open(""),
        || settled("--start a1 --end b1 --style gradient --search-anyway --size 6", "tour from a1"),
        || settled("--size 5 --start b1 --closed", "No closed tour"),
        || settled("--size 6 --symmetry half --start a1", "half-turn symmetry"),
        || settled("--view search --size 5 --start b1", "No tour from b1"),
        || settled("--view compare --size 5 --start a1", "A"),
        || settled("--view count --size 5 --start a1", "Tour 1 of 304"),
        || settled("--view play --size 5 --start a1", "can still be finished"),
        lost_game,
        || {
            let mut window = Window::open("--view play --start a1");
            window.wait_for("can still be finished");
            window.press("Finish it");
            window.key(Key::End);
            window
        },
        || {
            let mut window = Window::open("");
            window.press("Holes, end, piece, symmetry");
            window.frames(20);
            window.press("Paint holes");
            window.play("d4");
            window
        },
        || {
            let mut window = Window::open("");
            window.paste("1 4 7\n6 . 2\n3 8 5");
            window.wait_for("Unfinished on 3×3");
            window
        },
        || {
            let mut window = Window::open("");
            window.choose(&["Examples", "How many tours?"]);
            window.wait_for("1,728 tours");
            window
        },
    ]
}

#[test]
fn no_click_changes_which_button_is_under_the_pointer() {
    // These name their other state once they are clicked. The language has a test of its own.
    const TOGGLES: [[&str; 2]; 2] = [["Play", "Pause"], ["Pause", "Play"]];
    let (mut clicks, mut surprises) = (0, Vec::new());
    for situation in situations() {
        let settled = || {
            let mut window = situation();
            window.frames(4);
            window
        };
        let mut buttons = settled().buttons();
        // The top bar is the same everywhere, and of the move list, its ends will do.
        buttons.retain(|(name, place)| {
            let is_inner_move = name.starts_with("Step ") && !(100.0..170.0).contains(&place.top());
            place.top() > 44.0 && !is_inner_move
        });
        for (name, place) in buttons {
            let mut window = settled();
            window.point_and_click(place.center());
            window.frames(12);
            let under =
                window.buttons().into_iter().rfind(|button| button.1.contains(place.center()));
            // A row of the move list is the same row whatever square it names.
            let stem = |name: &str| name.split(':').next().map(str::to_owned);
            if let Some((other, _)) = under.filter(|button| stem(&button.0) != stem(&name))
                && !TOGGLES.contains(&[&name, &other])
            {
                surprises.push(format!("{name} became {other}"));
            }
            clicks += 1;
        }
    }
    assert_eq!(surprises, [""; 0]);
    assert!(clicks > 200, "{clicks}");
}

#[test]
fn a_double_click_on_go_back_does_not_finish_the_game() {
    let mut window = lost_game();
    let place = window.control("Go back").center();
    window.point_and_click(place);
    window.wait_for("can still be finished");
    window.point_and_click(place);
    window.frames(60);
    assert_eq!(window.numbers(), [1, 2, 3]);
}

#[test]
fn a_double_click_in_a_menu_does_not_reach_the_board_under_it() {
    let mut window = Window::open("");
    window.click_on("Examples");
    let place = window.control("Chinese chess board").center();
    window.point_and_click(place);
    window.frames(12);
    let start = window.field("Start square");
    assert!(window.board().rect().contains(place));
    window.point_and_click(place);
    assert_eq!(window.field("Start square"), start);
}

#[test]
fn restart_keeps_the_start_and_another_is_one_click_more() {
    let mut window = lost_game();
    window.press("Restart");
    assert_eq!((window.numbers(), window.look("a5").0), (vec![1], Some(1)));
    window.play("c3");
    window.press("Start at c3");
    assert_eq!((window.numbers(), window.look("c3").0), (vec![1], Some(1)));
}

#[test]
fn another_tour_is_an_undo_step_and_its_seed_can_be_typed() {
    let mut window = Window::open("--size 6 --start d5");
    let mut tours = vec![(finish(&mut window), "0".to_owned())];
    window.press("Seed of this tour");
    for _ in 0..6 {
        window.press("Another tour");
        let tour = finish(&mut window);
        window.chord(Key::Z);
        assert_eq!(finish(&mut window), tours.last().unwrap().0);
        window.chord(Key::Y);
        assert_eq!(finish(&mut window), tour);
        tours.push((tour, window.field("Seed")));
    }
    for (tour, seed) in tours {
        window.fill_in("Seed", &seed);
        assert_eq!((finish(&mut window), window.field("Seed")), (tour, seed));
    }
}

#[test]
fn the_tour_number_in_count_survives_a_change_of_view() {
    let mut window = Window::open("--view count --size 5 --start a1");
    window.wait_for("Tour 1 of 304");
    window.fill_in("Number of the tour", "77");
    window.click_on("Search");
    window.click_on("Count");
    window.wait_for("Tour 77 of 304");
}

fn with_a_hole(window: &mut Window) {
    window.paste("#....\n.....\n.....\n.....\n.....");
    window.wait_until(|window| window.size().rows() == 5 && window.holes() == 1);
}

#[test]
fn bring_it_back_restores_what_it_names_even_in_play() {
    let mut window = Window::open("--view play --size 6");
    window.play("a1 b3 c5");
    window.click_on("Tour");
    with_a_hole(&mut window);
    window.choose(&["Examples", "Cross"]);
    window.click_on("Play");
    window.press("Bring it back");
    assert_eq!((window.size().rows(), window.holes()), (5, 1));
    window.click_on("Play");
    assert_eq!(window.numbers(), [1, 2, 3]);
}

#[test]
fn the_card_can_be_dismissed_and_does_not_come_for_a_file() {
    let mut window = Window::open("");
    with_a_hole(&mut window);
    window.click_on("Examples");
    window.click_on("Cross");
    window.press("Dismiss");
    assert!(!window.has("Bring it back"));

    let folder = TempDir::new().unwrap();
    for (name, text) in
        [("tour.txt", TOUR), ("ring.txt", "1 4 7\n6 - 2\n3 8 5"), ("board.txt", "#...\n....\n....")]
    {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        let mut window = Window::open("");
        window.enter_path("Open…", &path);
        window.wait_until(|window| window.size().rows() == 3);
        window.click_on("Examples");
        window.click_on("Cross");
        assert!(!window.has("Bring it back"), "{name}");
        window.click_on("File");
        window.click_on("Recent");
        let is_listed =
            |button: &(String, _)| button.0.starts_with(name) && button.0.ends_with("just now");
        assert!(window.buttons().iter().any(is_listed), "{name}");
    }
}

#[test]
fn recent_lists_no_game_without_moves() {
    let mut window = Window::open("--view play --size 5");
    window.play("a5 b3");
    window.press("Step 1: a5");
    window.fill_in("Rows", "6x6");
    window.click_on("File");
    window.click_on("Recent");
    window.click_on("Game: 1 move from a5");
    assert_eq!(window.numbers(), [1, 2]);
}

#[test]
fn a_verdict_names_its_file_after_a_restart_too() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("homework.txt");
    fs::write(&path, TOUR).unwrap();
    for arguments in [path.to_str().unwrap(), ""] {
        let mut window = Window::storing_in(&folder.path().join("state"), arguments);
        window.wait_for("Valid on 3×4");
        assert!(window.says("homework.txt: Valid on 3×4"));
    }
}

#[test]
fn in_present_a_clicker_steps_and_a_lesson_can_be_followed() {
    let mut window = Window::open("");
    window.choose(&["Examples", "Through the call stack"]);
    window.key(Key::F11);
    window.wait_until(|window| window.step() > 0 && !window.has("Pause"));
    let (step, board) = (window.step(), window.board().rect());
    window.key(Key::PageDown);
    window.key(Key::PageDown);
    window.key(Key::PageUp);
    window.frames(40);
    assert_eq!((window.step(), window.board().rect()), (step + 1, board));

    assert!(window.says("Each square of the path is a call"));
    window.press("Dead end");
    window.wait_for("is a dead end");
    window.press("Twice the speed");
    window.press("Leave");
    assert_eq!(window.reading("Speed"), 1.0);

    let mut window = lost_game();
    window.key(Key::F11);
    window.key(Key::PageUp);
    window.key(Key::PageUp);
    window.key(Key::PageDown);
    assert_eq!(window.numbers(), [1, 2, 3, 4]);
}

#[test]
fn the_warning_about_flashing_goes_by_pixels_and_shows_in_present() {
    const WARNING: &str = "can harm some people";
    let mut window = Window::open("--size 6 --frequency 6");
    window.frames(2);
    assert!(!window.says(WARNING));
    let screen = window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    screen.native_pixels_per_point = Some(2.0);
    window.frames(4);
    assert!(window.says(WARNING));
    window.key(Key::F11);
    assert!(window.says(WARNING));
    window.press("Reduce flashing");
    assert!(!window.says(WARNING));
}
