//! Tests that need the process to themselves: they change the language, or count its threads.

#[expect(dead_code, reason = "the window tests use the rest of it")]
#[path = "../window/driver.rs"]
mod driver;
mod fitting;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use driver::{Colour, Window};
use egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::{NodeT, Queryable};
use knights_tour::app::{Desktop, Dialog, DialogAnswer, Wanted};
use knights_tour::files::Format;
use knights_tour::state::stored::Folder;
use knights_tour::state::{SavedState, ViewName};

fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

#[test]
fn the_window_switches_to_chinese_and_back() {
    let _turn = alone();
    let mut window = Window::open("--size 5 --start b5");
    window.wait_for("No tour from b5");
    window.press("中文");
    assert!(window.says("从 b5 出发无解") && window.says("有 13 格是浅色"));
    window.press("English");
    assert!(window.says("No tour from b5"));
}

#[test]
fn every_kind_of_refusal_follows_the_language() {
    let _turn = alone();
    type Action = fn(&mut Window);
    let refusals: [(_, Action, _, _); 6] = [
        ("--end a1", |window| window.click("a1"), "both start and end", "起点"),
        ("--view search --size 2000", |_| {}, "can be watched", "1,000,000"),
        ("--view play --size 2000", |_| {}, "A game can have", "试走"),
        ("", |window| window.fill_in("Rows", "many"), "not a whole number", "“many”"),
        ("", |window| window.fill_in("Start square", "z9"), "is not on the", "“z9”"),
        ("", |window| window.paste("1 4 7\n6 2"), "Line 2 has", "粘贴的文本"),
    ];
    for (arguments, provoke, english, chinese) in refusals {
        let mut window = Window::open(arguments);
        provoke(&mut window);
        window.wait_for(english);
        window.press("中文");
        assert!(!window.says(english) && window.says(chinese), "{:?}", window.texts());
    }
}

/// The temporary file has no name, so only the end of the thread shows that the job is over.
#[cfg(target_os = "linux")]
#[test]
fn a_cancelled_export_ends_and_leaves_the_old_file() {
    let _turn = alone();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("vast.txt");
    std::fs::write(&path, "old").unwrap();
    let mut window = Window::open("--size 12000 --start a1");
    window.wait_for("ending one move");
    window.key(Key::Space);
    window.export("Text", None, &path);
    window.press("Replace");
    window.wait_for("Writing");
    window.press("Cancel");
    window.wait_until(|_| workers() == 0);
    assert_eq!(std::fs::metadata(&path).unwrap().len(), 3);
}

/// Its 100 findings are more than the channel holds.
#[cfg(target_os = "linux")]
#[test]
fn a_count_goes_on_while_the_window_is_minimised() {
    let _turn = alone();
    let mut window = Window::open("--view count --size 3x100");
    assert!(driver::eventually(|| {
        window.tick_minimised();
        workers() == 0
    }));
    window.frames(1);
    assert!(window.says("tours on 3×100") && !window.has("Stop"));
}

/// Where the system does not list them, none are seen.
fn workers() -> usize {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    threads
        .filter(|thread| {
            std::fs::read_to_string(thread.path().join("comm"))
                .is_ok_and(|name| name.trim() == "worker")
        })
        .count()
}

/// The walk that is being shown must be one that the piece could make on the board of its run.
fn assert_legal(window: &Window) {
    let Some((board, walk)) = window.0.state().walk() else { return };
    let squares: Vec<_> = walk.squares().take(2000).collect();
    assert_eq!(board.size(), window.size());
    assert!(
        squares
            .iter()
            .zip(1..)
            .all(|(&square, step)| board.contains(square) && walk.step_at(square) == Some(step))
    );
    let leaps = squares.windows(2).map(|pair| {
        knights_tour::board::Leaper::new(
            pair[0].row().abs_diff(pair[1].row()),
            pair[0].col().abs_diff(pair[1].col()),
        )
    });
    assert!(leaps.into_iter().all(|leaper| leaper == Ok(board.leaper())));
}

/// Saves under the usual name, and opens what was saved.
fn dialog_into(folder: &Path) -> Dialog {
    let folder = folder.to_owned();
    Arc::new(move |wanted| {
        DialogAnswer::Chosen(match wanted {
            Wanted::File => folder.join(Format::Json.usual_name()),
            Wanted::Folder => Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/examples"),
            Wanted::Target(_) | Wanted::Marks => folder.join(wanted.target().unwrap().1),
        })
    })
}

fn is_file_menu(node: &Node<'_>) -> bool {
    matches!(node.accesskit_node().label().as_deref(), Some("File" | "文件"))
}

fn act(window: &mut Window, rng: &mut fastrand::Rng) {
    const KEYS: [Key; 14] = [
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowUp,
        Key::ArrowDown,
        Key::Home,
        Key::End,
        Key::Tab,
        Key::Enter,
        Key::Escape,
        Key::F,
        Key::PageUp,
        Key::PageDown,
        Key::H,
    ];
    const TYPED: [&str; 16] = [
        "1", "3", "4", "5", "6", "8", "12", "40", "3x1000", "700", "1000000", "b2", "2,3", "0,1",
        "", "x",
    ];
    const PASTED: [&str; 5] = ["a1 b3 c5", "1 4 7\n6 - 2\n3 8 5", "a1 a2", "..#.\n.1..\n....", "?"];
    // There is none while the first puzzle is being set.
    let board = window
        .0
        .query_all_by_role(Role::Grid)
        .next()
        .map_or(egui::Rect::ZERO, |board| board.rect());
    let mut on_board = || board.lerp_inside([rng.f32(), rng.f32()]);
    let (here, there) = (on_board(), on_board());
    let mut any = |roles: &[Role]| {
        let nodes = roles.iter().flat_map(|&role| window.0.query_all_by_role(role));
        let nodes = nodes.filter(|node| node.rect().height() != 24.0);
        rng.choice(nodes.collect::<Vec<_>>())
    };
    let (control, field, slider) = (
        any(&[
            Role::Button,
            Role::CheckBox,
            Role::ComboBox,
            Role::RadioButton,
            Role::DisclosureTriangle,
        ]),
        any(&[Role::TextInput]),
        any(&[Role::Slider]),
    );
    match rng.u8(..20) {
        // Present has no menus and no fields.
        0 if let Some(menu) = window.0.query_all_by_role(Role::Button).find(is_file_menu) => {
            menu.click_accesskit();
        }
        1..7 if let Some(control) = control => control.click_accesskit(),
        7..11 => window.click_at(here),
        11 => window.drag(here, there),
        12 if let Some(slider) = slider => {
            window.click_at(slider.rect().lerp_inside([rng.f32(), 0.5]));
        }
        13 if let Some(field) = field => {
            field.focus();
            window.frames(2);
            window.type_text(rng.choice(TYPED).unwrap());
            window.key(Key::Enter);
        }
        14 => _ = window.0.set_size(vec2(800.0 + 900.0 * rng.f32(), 600.0 + 500.0 * rng.f32())),
        15 if rng.bool() => window.0.event(Event::Paste(rng.choice(PASTED).unwrap().into())),
        15 => window
            .0
            .key_press_modifiers(Modifiers::COMMAND, if rng.bool() { Key::Z } else { Key::Y }),
        _ => window.0.key_press(rng.choice(KEYS).unwrap()),
    }
    window.frames(3);
}

/// Each leaves a 6×6 window with another kind of work on screen.
const WORK_IN_HAND: [fn(&mut Window); 9] = [
    |window| {
        window.press("Holes, end, piece, symmetry");
        window.frames(20);
        window.press("Paint holes");
        window.play("c3 d4");
    },
    |window| {
        window.paste("1 4 7 10\n8 11 2 5\n3 6 9 12\n\nand\n\n1 4 7 10\n8 11 2 6\n3 5 9 12");
        window.wait_for("1 OF 2 VALID");
    },
    |window| {
        window.fill_in("Rows", "30");
        window.fill_in("Start square", "a1");
        window.press("Untangle");
        window.wait_for("Untangling");
    },
    |window| {
        window.fill_in("Rows", "4");
        window.press("Longest path");
        window.wait_for("visits 15 of 16");
    },
    |window| {
        window.click_on("Play");
        window.play("a1 b3 c5");
    },
    |window| {
        window.paste("1 . 7 .\n. . 2 .\n. 6 . 12");
        window.wait_for("It has ");
        window.play("c2 a1");
    },
    |window| {
        window.click_on("Search");
        window.press("Move order");
        window.fill_in("Move order as text", "1,2 2,1 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1");
    },
    |window| window.choose(&["Examples", "Through the call stack"]),
    |window| {
        window.click_on("File");
        window.click_on("Open a class");
        window.wait_for("0 OF 16 VALID");
    },
];

#[test]
fn thousands_of_random_actions_break_nothing() {
    let _turn = alone();
    let mut walks_seen = 0;
    let folder = tempfile::tempdir().unwrap();
    // A typed path is relative to this.
    let home = std::env::current_dir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    for (seed, view) in (0..).zip(ViewName::ALL.map(ViewName::key)) {
        let desktop = Desktop {
            folder: Some(Folder::new(folder.path().join("state"))),
            dialog: Some(dialog_into(folder.path())),
        };
        let mut window = Window::on(desktop, &format!("--view {view}")).racing_the_solver();
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..300 {
            act(&mut window, &mut rng);
            assert_legal(&window);
            walks_seen += usize::from(window.0.state().walk().is_some());
        }
    }
    for (seed, begin) in (100..).zip(WORK_IN_HAND) {
        let desktop = Desktop { folder: None, dialog: Some(dialog_into(folder.path())) };
        let mut window = Window::on(desktop, "--size 6");
        begin(&mut window);
        let mut window = window.racing_the_solver();
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..150 {
            act(&mut window, &mut rng);
            assert_legal(&window);
        }
    }
    std::env::set_current_dir(home).unwrap();
    assert!(walks_seen > 100, "{walks_seen}");
    assert!(folder.path().read_dir().unwrap().count() > 1, "nothing was exported");
    Window::open("").wait_until(|_| workers() == 0);
}

#[test]
fn after_any_actions_reset_and_one_click_play_the_plain_tour_and_undo_brings_all_back() {
    let _turn = alone();
    let folder = tempfile::tempdir().unwrap();
    let home = std::env::current_dir().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let mut faded = 0;
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let view = ViewName::ALL[seed as usize % ViewName::ALL.len()].key();
        let mut window = Window::open(&format!("--view {view}")).racing_the_solver();
        window.press("Examples");
        rng.choice(
            window.0.query_all_by_role(Role::Button).collect::<Vec<_>>().into_iter().rev().take(23),
        )
        .unwrap()
        .click_accesskit();
        window.press("View");
        if seed % 8 == 0 {
            window.press("Reduce flashing");
        }
        for _ in 0..25 {
            act(&mut window, &mut rng);
        }
        // Only what has nothing to do with the board is put right by hand.
        window.0.set_size(vec2(1280.0, 800.0));
        (0..3).for_each(|_| window.key(Key::Escape));
        if window.has("English") {
            window.press("English");
        }
        let saved = |window: &Window| window.0.state().state().saved();
        // This ends a search for the best path, which would else get on.
        window.click_on("Search");
        let before = saved(&window);

        window.chord(Key::N);
        window.choose(&["More timings", "Usual timing"]);
        window.0.ctx.set_theme(egui::Theme::Dark);
        window.frames(70);
        let square = window.board().rect().lerp_inside([0.44, 0.44]);
        window.click_at(square);
        window.wait_until(|window| window.step() == 1);
        let mut colours = Vec::new();
        while window.step() == 1 {
            let side = window.board().rect().width() / 8.0;
            colours.push(window.look_in(egui::Rect::from_center_size(square, vec2(side, side))));
            window.frames(1);
        }
        colours.dedup();
        let expected: &[_] = if before.preferences.reduce_flashing {
            &[Colour::Blue, Colour::Other]
        } else {
            &[Colour::Blue, Colour::Red, Colour::Blue, Colour::Red]
        };
        assert_eq!(
            colours,
            expected.iter().map(|&colour| (Some(1), colour)).collect::<Vec<_>>(),
            "seed {seed}"
        );
        let (board, tour) = window.0.state().walk().unwrap();
        assert_eq!((board, tour.len()), (&knights_tour::Board::default(), 64), "seed {seed}");
        faded += u32::from(before.preferences.reduce_flashing);

        window.chord(Key::Z);
        let look = |saved: &SavedState| {
            let board = (saved.board.setup().clone(), saved.board.source().stopped());
            (board, saved.game.clone(), saved.preferences.look())
        };
        assert_eq!(look(&saved(&window)), look(&before), "seed {seed}");
    }
    std::env::set_current_dir(home).unwrap();
    assert!(faded > 0);
}
