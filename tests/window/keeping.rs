//! Whatever a person made is one undo away.

use egui::Key;

use crate::driver::Window;

const TOUR: &str = "1 4 7 10\n8 11 2 5\n3 6 9 12";
const ORDER: &str = "1,2 2,1 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1";

type Action = fn(&mut Window);

fn six_moves() -> Window {
    let mut window = Window::open("--view play --size 5");
    window.play("a5 b3 c5 a4 b2 d1");
    window
}

fn choose_example(window: &mut Window, name: &str) {
    window.click_on("Examples");
    window.click_on(name);
}

fn paste_tour(window: &mut Window) {
    window.paste(TOUR);
    window.wait_for("Valid on 3×4");
}

#[test]
fn a_game_is_one_click_away_after_whatever_takes_its_place() {
    let actions: [Action; 7] = [
        |window| window.click_on("Restart"),
        |window| window.click_on("Random"),
        |window| window.fill_in("Rows", "6x6"),
        paste_tour,
        |window| {
            window.paste("e5 c4 a5");
            window.wait_for("You are on a5");
        },
        |window| choose_example(window, "Cross"),
        |window| choose_example(window, "Closing a tour"),
    ];
    for (place, action) in actions.into_iter().enumerate() {
        let mut window = six_moves();
        action(&mut window);
        assert!(!window.says("You are on d1, with 19"), "{place}");
        // What went to another view has left the game alone.
        if window.has("Coach") {
            window.chord(Key::Z);
        } else {
            window.click_on("Play");
        }
        window.wait_for("You are on d1, with 19");
        assert_eq!(window.numbers(), [1, 2, 3, 4, 5, 6], "{place}");
    }
}

#[test]
fn a_game_goes_on_under_another_condition() {
    let mut window = six_moves();
    window.click_on("Must return to start");
    window.wait_for("No tour starts on a5");
    window.click_on("Must return to start");
    window.wait_for("can still be finished");
    assert_eq!(window.numbers().len(), 6);
}

#[test]
fn other_views_leave_a_game_alone_and_undo_in_play_takes_back_a_move() {
    let mut window = six_moves();
    window.click_on("Search");
    window.fill_in("Rows", "7x7");
    window.click_on("Play");
    assert!(window.numbers().len() == 6 && window.has("New game on 7×7"));
    window.click_on("Undo");
    assert!(window.numbers().len() == 5 && window.field("Rows") == "7");
}

#[test]
fn an_illegal_second_click_leaves_the_start() {
    let mut window = Window::open("--view play --size 5");
    window.play("a5 c3");
    assert!(window.says("c3 is not a legal move from a5") && window.look("a5").0 == Some(1));
}

#[test]
fn a_typed_move_order_outlasts_an_example_and_a_paste() {
    let mut window = Window::open("--view search");
    window.press("Move order");
    window.fill_in("Move order as text", ORDER);
    choose_example(&mut window, "A zebra's board");
    paste_tour(&mut window);
    window.click_on("Search");
    window.press("Move order (changed)");
    assert_eq!(window.field("Move order as text"), ORDER);

    choose_example(&mut window, "Backtracking on 5×5");
    window.press("Move order");
    assert_ne!(window.field("Move order as text"), ORDER);
    window.click_on("Bring it back");
    assert_eq!(window.field("Move order as text"), ORDER);
}

#[test]
fn a_pasted_tour_is_one_undo_away_after_clicks_on_the_board() {
    let mut window = Window::open("");
    paste_tour(&mut window);
    window.play("a1 d1");
    window.wait_for("A tour from d1, ending on ");
    window.chord(Key::Z);
    window.wait_for("Valid on 3×4");
}

#[test]
fn what_one_view_chooses_does_not_change_another_s_answer_unseen() {
    let finished = |window: &mut Window| {
        window.wait_until(|window| window.has("Pause"));
        window.key(Key::End);
        window.wait_for("tour from d5");
        window.numbers_by_square()
    };
    let mut window = Window::open("--start d5");
    let automatic = finished(&mut window);
    window.click_on("Search");
    window.press("Solver");
    window.press("Warnsdorff");
    let searched = finished(&mut window);
    window.press("Move order");
    window.fill_in("Move order as text", ORDER);
    assert_ne!(finished(&mut window), searched);
    window.click_on("Tour");
    assert_eq!(finished(&mut window), automatic);

    window.press("Another tour");
    window.click_on("Search");
    window.press("Clockwise");
    assert_eq!(finished(&mut window), searched);
}
