use egui::{Key, Modifiers};

use crate::driver::Colour::{Blue, Other, Red};
use crate::driver::Window;

const TOUR: &str = "a5 b3 c5 a4 b2 d1 c3 e4 d2 b1 a3 b5 d4 e2 c1 a2 b4 d5 e3 c4 e5 d3 e1 c2 a1";

#[test]
fn a_whole_game_is_played_and_replayed() {
    let mut window = Window::open("--view play --size 5");
    window.play(&TOUR[..5]);
    assert_eq!(window.look("b3"), (Some(2), Blue));
    window.frames(7);
    assert_eq!(window.look("b3"), (Some(2), Red));
    window.play("b4");
    assert!(window.says("b4 is not a legal move from b3"));

    window.play(&TOUR[6..]);
    assert!(window.says("Every square is visited") && window.numbers().len() == 25);
    window.press("Replay");
    window.wait_for("Valid on 5×5");
    window.wait_until(|window| window.has("Pause"));
}

#[test]
fn the_coach_explains_a_dead_end_and_leads_back_out_of_it() {
    let mut window = Window::open("--view play --size 5");
    window.play("a5 b3 d4 c2 e3");
    window.wait_for("It could still be finished after step 3");
    window.press("Why not?");
    assert!(window.says("No move leads to or from a1") && window.look("a1").1 == Other);
    window.press("Go back");
    window.wait_for("can still be finished");
    assert_eq!(window.numbers(), [1, 2, 3]);

    window.press("Redo");
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.wait_for("You are on d4");
    window.wait_for("can still be finished");
    window.press("Finish it");
    window.wait_until(|window| window.numbers().len() == 25);
}

#[test]
fn hints_alone_lead_to_a_closed_tour_of_a_holed_board() {
    let mut window = Window::open("--view play --board assets/examples/cross.txt --closed");
    for _ in 1..64 {
        window.wait_for("can still be finished");
        window.key(Key::H);
        let texts = window.texts().concat();
        window.play(texts.split("Go to ").nth(1).unwrap().split(':').next().unwrap());
    }
    assert!(window.says("a closed tour") && window.numbers().len() == 64);
}

#[test]
fn without_the_coach_there_are_no_verdicts_and_counts_are_a_choice() {
    let mut window = Window::open("--view play --size 5 --start b5");
    window.wait_for("No tour starts");
    window.press("Coach");
    assert!(!window.says("No tour starts") && !window.has("Hint") && window.look("c3").0.is_none());
    window.press("Show onward moves");
    assert_eq!(window.look("c3").0, Some(7));
}

#[test]
fn a_game_survives_another_view_and_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::storing_in(folder.path(), "--view play --size 5");
    window.play(&TOUR[..11]);
    window.click_on("Tour");
    window.click("c3");
    window.wait_for("A tour from c3, ending on ");
    window.click_on("Play");
    assert_eq!(window.look("a4").0, Some(4));

    drop(window);
    let mut restarted = Window::storing_in(folder.path(), "");
    restarted.wait_for("You are on a4");
    assert_eq!(restarted.numbers(), [1, 2, 3, 4]);
}

#[test]
fn an_unfinished_path_that_is_opened_can_be_played_on() {
    let mut window = Window::open("--view play");
    window.0.event(egui::Event::Paste("e5 c4 a5 b3".into()));
    window.wait_for("You are on b3, with 21 squares to go");
    window.play("a1");
    assert_eq!(window.look("a1").0, Some(5));
}

#[test]
fn the_knight_is_dragged_and_goes_back_from_an_illegal_square() {
    let mut window = Window::open("--view play --size 5 --start a5");
    window.drag(window.place("a5").center(), window.place("b3").center());
    assert_eq!(window.look("b3").0, Some(2));
    assert!(window.place("b3").contains(window.knight().unwrap().center()), "it need not hop");
    window.drag(window.place("b3").center(), window.place("b1").center());
    assert!(window.says("b1 is not a legal move from b3"));
    assert!(window.place("b3").contains(window.knight().unwrap().center()));
    window.drag(window.place("e1").center(), window.place("d2").center());
    assert_eq!(window.numbers(), [1, 2]);
}

#[test]
fn a_win_tells_of_the_help_that_was_used() {
    let mut window = Window::open("--view play --size 5");
    window.play(TOUR);
    assert!(window.says("You needed no hints and no take-backs."));
    assert!(!window.comes_to_rest(), "it celebrates");
    window.wait_until(Window::is_at_rest);

    window.press("Restart");
    window.play(&TOUR[3..8]);
    window.press("Undo");
    window.press("Undo");
    window.wait_for("can still be finished");
    window.key(Key::H);
    window.key(Key::H);
    window.play(&TOUR[3..]);
    assert!(window.says("You used 1 hint and 2 take-backs."));
}

#[test]
fn end_skips_the_coach_s_moves() {
    let mut window = Window::open("--view play --start a1");
    window.wait_for("can still be finished");
    window.press("Finish it");
    assert!(window.numbers().len() < 5);
    window.key(Key::End);
    assert!(window.numbers().len() == 64 && window.says("The coach finished it"));
}
