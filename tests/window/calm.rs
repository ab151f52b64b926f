//! What is on screen, and what is left off it.

use egui::{Key, Role, Shape, vec2};
use egui_kittest::kittest::Queryable;

use crate::driver::Window;

#[test]
fn the_first_screen_explains_its_colours_and_offers_three_things() {
    for (link, sentence) in [
        ("Write your name", "From text or a picture"),
        ("How backtracking works", "Backtracking on 5×5"),
        ("Today's puzzle", "Puzzle of 2"),
    ] {
        let mut window = Window::open("");
        assert!(window.says("The knight just landed") && window.says("Visited, with its step"));
        window.press(link);
        window.wait_for(sentence);
    }
}

#[test]
fn the_headline_is_for_a_newcomer_and_the_effort_for_whoever_chose_a_solver() {
    let speaks_of_effort = |window: &Window| window.says("acktrack") || window.says("lacements");
    let mut window = Window::open("--start c2");
    window.wait_for("A tour from c2, ending one move from its start");
    assert!(!speaks_of_effort(&window));
    window.key(Key::F11);
    assert!(!speaks_of_effort(&window));

    let mut window = Window::open("--size 5 --start a5 --solver backtrack");
    window.wait_for("A tour from a5, ending on ");
    assert!(window.says("Placements") && window.says("found after 31,668 backtracks"));
}

#[test]
fn a_lost_game_is_the_headline() {
    let mut window = Window::open("--view play --size 5");
    window.play("a5 b3 d4 c2 e3");
    window.wait_for("after step 3");
    assert!(
        window.texts().iter().any(|text| text.starts_with("The tour can no longer be finished"))
    );
}

#[test]
fn the_size_is_marked_and_the_start_can_be_emptied() {
    for view in ["tour", "play"] {
        let mut window = Window::open(&format!("--view {view} --start c2"));
        window.wait_until(|window| !window.numbers().is_empty());
        window.0.get_by_role_and_label(Role::TextInput, "Start square").focus();
        window.frames(2);
        window.key(Key::Backspace);
        window.key(Key::Enter);
        assert!(window.numbers().is_empty() && window.says("Click a square to start"), "{view}");
        assert!(["rows", "columns"].iter().all(|&name| window.texts().contains(&name.into())));
    }
}

#[test]
fn the_animation_block_shows_only_where_something_is_animated() {
    assert!(!Window::open("").has("Fit in 20 s"));
    let mut window = Window::open("--view count --size 5");
    assert!(!window.has("Delay"));
    window.click("a1");
    window.wait_until(|window| window.has("Delay"));
}

#[test]
fn there_is_one_undo_button() {
    let mut window = Window::open("--view play --start a1");
    window.press("Holes, end, piece, symmetry");
    window.frames(20);
    assert_eq!(window.0.query_all_by_label("Undo").count(), 1);
    window.press("Paint holes");
    assert_eq!(window.0.query_all_by_label("Undo").count(), 1);
}

#[test]
fn the_file_menu_has_nine_rows() {
    let mut window = Window::open("");
    let before = window.buttons().len();
    window.click_on("File");
    assert_eq!(window.buttons().len() - before, 9);
}

#[test]
fn a_panel_that_scrolls_shows_its_bar() {
    let has_bar = |window: &Window| {
        window.shapes().any(|shape| {
            matches!(shape, Shape::Rect(bar) if bar.fill.a() > 60 && bar.rect.height() > 100.0
                && bar.rect.width() < 12.0 && (250.0..=264.0).contains(&bar.rect.left()))
        })
    };
    let mut window = Window::open("--view compare");
    window.frames(60);
    assert!(!has_bar(&window));
    window.0.set_size(vec2(1280.0, 500.0));
    window.frames(60);
    assert!(has_bar(&window));
}

#[test]
fn estimates_are_shares_that_can_be_read_with_the_figure_in_the_tip() {
    let shares = |window: &Window| {
        let share = |shape: &Shape| {
            let Shape::Text(text) = shape else { return None };
            let percent: f32 = text.galley.text().strip_suffix('%')?.parse().ok()?;
            Some((percent, text.galley.job.sections[0].format.font_id.size))
        };
        window.shapes().filter_map(share).collect::<Vec<_>>()
    };
    let mut window = Window::open("--view count --size 10");
    window.wait_for("Estimated");
    window.wait_until(|window| shares(window).len() == 100);
    let found = shares(&window);
    // Each square and the total are estimated apart, and these are the first rough figures.
    assert!((50.0..200.0).contains(&found.iter().map(|share| share.0).sum::<f32>()), "{found:?}");
    assert!(found.iter().all(|share| share.1 >= 13.0), "{found:?}");
    window.0.hover_at(window.place("a1").center());
    window.wait_for("a1 · tours: about");
}

#[test]
fn help_speaks_of_the_view_in_front() {
    for (view, words) in [("tour", "Each flashes blue"), ("count", "its share of them all")] {
        let mut window = Window::open(&format!("--view {view} --size 5"));
        window.click_on("Help");
        assert!(window.says(words), "{view}");
    }
}
