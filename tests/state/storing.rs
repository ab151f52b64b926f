//! The samples are as releases wrote them. Every later release must pass with them as they are.

use std::fs;
use std::path::Path;

use knights_tour::board::notation::order_text;
use knights_tour::draw::{Style, Theme, Timing};
use knights_tour::messages::Language;
use knights_tour::solve::Solver;
use knights_tour::state::stored::{Folder, encode, examine};
use knights_tour::state::{
    BoardCommand, BoardWork, Command, GameCommand, RecentItem, Role, SavedState, State, ViewName,
};
use knights_tour::{Goal, Grade, Size, Square};
use tempfile::TempDir;

const VERSION_1: &str = include_str!("samples/version-1.ron");
const VERSION_2: &str = include_str!("samples/version-2.json");

/// Release 0.2.0 added keys to version 2.
const LATER_VERSION_2: &str = include_str!("samples/version-2-of-0.2.0.json");
const VERSION_3: &str = include_str!("samples/version-3.json");

fn holding(name: &str, content: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    folder
}

fn load(folder: &Path) -> SavedState {
    Folder::new(folder.into()).load()
}

fn recent(saved: &SavedState) -> Vec<RecentItem> {
    saved.recent.items().cloned().collect()
}

/// What both samples hold, but for the solver and the delay.
#[track_caller]
fn assert_sample(kept: &SavedState, solver: Solver, delay_ms: u32) {
    let (conditions, preferences) = (&kept.board.setup().question.conditions, kept.preferences);
    assert_eq!(
        (conditions.board.size(), conditions.board.square_count()),
        (Size::new(5, 6).unwrap(), 29)
    );
    assert!(!conditions.board.contains(Square::new(4, 5)));
    assert_eq!((conditions.end, conditions.closed), (Some(Square::new(4, 0)), true));

    let method = |role| kept.board.setup().method(role);
    assert_eq!(method(Role::Tour).solver, solver);
    assert!(order_text(&method(Role::Search).move_order.unwrap()).starts_with("1,2 2,1 -1,2"));

    let moves = [Square::new(0, 0), Square::new(2, 1), Square::new(3, 3)];
    assert_eq!((kept.game.game().unwrap().moves(), kept.tab), (&moves[..], ViewName::Play));
    assert_eq!(preferences.timing, Timing { delay_ms, frequency: 3, speed: 2.0 });
    assert_eq!(preferences.search_timing.speed, 500.0);
    assert_eq!(
        (preferences.theme, preferences.language),
        (Some(Theme::Light), Some(Language::Chinese))
    );
    assert!(
        preferences.heat_map
            && preferences.looping
            && preferences.reduce_flashing
            && preferences.type_paths
    );
    assert!(preferences.play.counts && !preferences.play.coach);
    assert!(
        preferences.style == Style::Gradient && preferences.layers.path && !preferences.layers.star
    );
}

#[test]
fn version_1_opens_whole_and_is_left_as_it_was() {
    let path = holding("app.ron", VERSION_1);
    let mut folder = Folder::new(path.path().into());
    let kept = folder.load();
    assert_sample(&kept, Solver::Warnsdorff, 80);
    assert!(fs::read_to_string(folder.window_path()).unwrap().contains("x:1100.0"));

    folder.store(&kept).unwrap();
    assert_eq!(fs::read_to_string(path.path().join("app.ron")).unwrap(), VERSION_1);
    fs::remove_file(path.path().join("app.ron")).unwrap();
    assert_eq!(load(path.path()), kept);
}

#[test]
fn version_2_opens_whole() {
    let kept = load(holding("state.json", VERSION_2).path());
    assert_sample(&kept, Solver::Warnsdorff, 80);
    assert!(matches!(
        recent(&kept)[..],
        [
            RecentItem::Board(BoardWork::Drawing(_)),
            RecentItem::Game(_),
            RecentItem::Board(BoardWork::Tour(_)),
            RecentItem::Board(BoardWork::Order(_))
        ]
    ));
}

#[test]
fn a_best_tour_and_a_puzzle_open_whole_from_versions_2_and_3() {
    for sample in [LATER_VERSION_2, VERSION_3] {
        let (kept, flaw) = examine(sample.as_bytes());
        assert_eq!(flaw, None);
        let source = kept.board.source();
        assert!(source.is_poster() && source.best().unwrap().record().goal == Goal::Turns);

        let attempt = kept.puzzle.attempt().unwrap();
        assert_eq!((attempt.written().len(), attempt.links().len()), (2, 1));
        assert_eq!((attempt.effort.hints, attempt.effort.seconds), (2, 41));
        assert_eq!((attempt.grade(), attempt.date()), (Some(Grade::Easy), Some("2026-03-02")));
        assert_eq!(encode(&kept)["puzzle"]["best_times"]["6x6 easy"], 95);

        assert!(matches!(
            recent(&kept)[..],
            [RecentItem::Board(BoardWork::Best(_)), RecentItem::Puzzle(_)]
        ));
        let oldest = &kept.recent.entries()[1];
        assert_eq!(
            (oldest.time, oldest.file.as_deref()),
            (Some(1_772_300_000), Some(Path::new("club.txt")))
        );
    }
}

#[test]
fn an_unknown_value_costs_that_value_alone() {
    for (name, sample) in [("app.ron", VERSION_1), ("state.json", VERSION_2)] {
        let damaged = sample.replacen("warnsdorff", "oracle", 1).replacen("80,", "0,", 1);
        assert_sample(&load(holding(name, &damaged).path()), Solver::Auto, 50);
        let kept = load(holding(name, &sample.replace("Light", "Sepia")).path());
        assert_eq!((kept.preferences.theme, kept.preferences.timing.delay_ms), (None, 80));
    }
}

#[test]
fn a_file_cut_short_gives_the_defaults_and_is_set_aside() {
    assert_eq!(load(holding("app.ron", &VERSION_1[..300]).path()), SavedState::default());
    let path = holding("state.json", &VERSION_2[..300]);
    let mut folder = Folder::new(path.path().into());
    assert_eq!(folder.load(), SavedState::default());
    folder.store(&SavedState::default()).unwrap();
    assert_eq!(
        fs::read_to_string(path.path().join("state.damaged.json")).unwrap(),
        VERSION_2[..300]
    );
}

/// A reader sees what a kill would leave.
#[test]
fn the_file_is_whole_at_every_moment() {
    let path = holding("state.json", VERSION_2);
    let mut folder = Folder::new(path.path().into());
    let kept = folder.load();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| (0..100).for_each(|_| _ = folder.store(&kept).unwrap()));
        while !writer.is_finished() {
            assert_eq!(load(path.path()), kept);
        }
    });
}

#[test]
fn of_two_windows_the_last_change_reopens_and_the_other_is_in_recent() {
    let path = TempDir::new().unwrap();
    let mut windows = [(); 2].map(|()| {
        let mut folder = Folder::new(path.path().into());
        (State::new(folder.load()), folder)
    });
    let mut change = |window: usize, commands: Vec<Command>| {
        let (state, folder) = &mut windows[window];
        for command in commands {
            state.apply(command);
        }
        folder.store(&state.saved()).unwrap();
        load(path.path())
    };
    let at = Square::new;
    change(
        0,
        vec![
            Command::Show(ViewName::Play),
            Command::ChangeBoardAndGame(BoardCommand::Pick(at(0, 0))),
            GameCommand::Move(at(1, 2)).into(),
        ],
    );
    let kept = change(1, vec![BoardCommand::SetEnd(Some(at(7, 7))).into()]);
    assert!(kept.game.game().is_none() && kept.board.setup().question.conditions.end.is_some());
    assert!(matches!(&recent(&kept)[..], [RecentItem::Game(game)] if game.moves().len() == 2));

    let kept = change(0, vec![GameCommand::Move(at(2, 4)).into()]);
    assert_eq!(kept.game.game().unwrap().moves().len(), 3);
    assert!(matches!(recent(&kept)[..], [RecentItem::Board(BoardWork::Drawing(_))]));
    let kept = change(1, vec![BoardCommand::NextSeed.into()]);
    assert!(matches!(&recent(&kept)[..], [RecentItem::Game(game)] if game.moves().len() == 3));
}
