use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::driver::Colour::{Blank, Blue, Other, Red};
use crate::driver::Window;

pub fn paused_search(arguments: &str) -> Window {
    let mut window = Window::open(&format!("--view search {arguments}"));
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::Space);
    window.key(Key::Home);
    window
}

#[test]
fn a_placement_flashes_and_a_take_back_empties_its_square() {
    let mut window = Window::open("--view search --size 3x4");
    window.start_at("a3");
    assert_eq!(window.look("a3"), (Some(1), Blue));
    window.frames(8);
    assert_eq!(window.look("a3"), (Some(1), Red));

    window.press("Dead end");
    window.wait_for("is a dead end");
    let sentence = window.texts().into_iter().find(|text| text.contains("dead end,")).unwrap();
    window.key(Key::ArrowRight);
    assert_eq!(window.look(&sentence[..2]).1, Blank);
    window.key(Key::ArrowLeft);
    assert_eq!(window.look(&sentence[..2]).1, Blue);
    assert!(window.says("out of reach"));
}

#[test]
fn candidates_show_their_order_or_their_onward_moves() {
    let window = paused_search("--size 5 --start c3");
    assert_eq!(["a4", "b5", "d5", "e2"].map(|name| window.look(name).0), [1, 2, 3, 8].map(Some));
    let window = paused_search("--start b1 --solver warnsdorff");
    assert_eq!(["a3", "c3", "d2"].map(|name| window.look(name).0), [3, 7, 5].map(Some));
    assert!(window.says("Next is a3, with the fewest onward moves: 3"));
}

#[test]
fn a_known_no_offers_to_search_anyway_and_ends_on_the_longest_path() {
    let mut window = Window::open("--view search --size 4 --start a4");
    window.wait_for("No tour from any square");
    window.press("Search anyway");
    window.wait_until(|window| window.has("Pause"));
    window.key(Key::End);
    window.wait_for("got from its start is 15 of 16 squares");
    assert!(window.numbers().len() == 15 && window.says("2,223") && window.comes_to_rest());
    window.press("Heat map");
    assert_eq!(window.look("b2").1, Other);
}

#[test]
fn the_move_order_is_clicked_dragged_or_typed() {
    let mut window = paused_search("--size 5 --start c3");
    window.press("Move order");
    window.press("Move 1,2, number 8");
    assert!(window.field("Move order as text").starts_with("1,2 -1,-2 -2,-1 "));
    let [from, to] = ["Move 1,2, number 1", "Move -2,-1, number 3"]
        .map(|chip| window.0.get_by_label(chip).rect().center());
    window.drag(from, to);
    assert!(window.field("Move order as text").starts_with("-2,-1 -1,-2 1,2 "));
    window.press("Anticlockwise");
    window.wait_until(|window| window.look("d1").0 == Some(1));
    window.fill_in("Move order as text", "2,1 1,2");
    assert!(window.says("-1,-2 is missing"));
}

#[test]
fn compare_ends_with_the_ratio() {
    let mut window = Window::open("--view compare --size 5 --start a5 --speed 20");
    window.wait_for("Warnsdorff (B) is done after 25 placements");
    window.key(Key::End);
    window.wait_for(
        "Warnsdorff (B) needed 25 placements and Backtracking (A) 31,693: 1,268 times as many.",
    );
    assert!(window.comes_to_rest());
}

#[test]
fn switching_views_in_mid_run_ends_the_old_run() {
    let mut window = Window::open("--view search --size 12 --start f6 --speed 1000");
    for (tab, sign) in [
        ("Compare", "Warnsdorff (B)"),
        ("Tour", "A tour from f6, ending one move"),
        ("Search", "Searching from f6"),
    ] {
        window.wait_until(|window| window.has("Pause"));
        let life = window.0.state().timeline().unwrap().run().life();
        window.click_on(tab);
        window.wait_for(sign);
        window.wait_until(|_| life.strong_count() == 0);
    }
}

#[test]
fn each_lesson_ends_as_its_sentences_say() {
    for (lesson, told, outcome) in [
        ("Backtracking on 5×5", "31,693", "31,668 backtracks"),
        ("Why half of the starts fail", "1,829,421", "No tour from b5"),
        ("Nine million placements", "9,150,160", "9,150,124 backtracks"),
        ("Warnsdorff's rule", "36 placements", "no backtracking"),
        ("What move order does", "74 times", "74.1 times as many"),
        ("Closing a tour", "rotated", "rotated to begin at a1"),
    ] {
        let mut window = Window::open("");
        window.press("Examples");
        window.press(lesson);
        window.wait_until(|window| window.has("Pause") || window.has("Search anyway"));
        window.key(Key::End);
        window.wait_for(outcome);
        assert!(window.says(told) && window.says(lesson), "{lesson}");
        window.press("Close");
        assert!(!window.says(lesson));
    }
}
