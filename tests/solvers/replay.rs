//! Searches played through the timeline.

use std::task::Waker;

use knights_tour::draw::Timing;
use knights_tour::playback::{Jump, Playable, Race, Replay, StepReason, TransportCommand};
use knights_tour::solve::{Counters, Limits, Method, Solver, Step, Task};

use crate::referee::{Case, Place, place, places};

fn task(case: &Case, solver: Solver) -> Task {
    Task::new(case.puzzle(), Method { solver, search_anyway: true, ..Method::default() }).unwrap()
}

fn rushed(race: &mut Race, goal: Jump) -> &Replay {
    race.rush_to(goal);
    while race.is_rushing() {
        race.advance(0.016, Timing::default(), false);
    }
    replay(race)
}

fn replay(race: &Race) -> &Replay {
    race.lanes()[0].replay().unwrap()
}

fn board(race: &Race) -> (Vec<Place>, Counters, Vec<u64>) {
    let replay = replay(race);
    (places(replay.walk()), replay.counters(), replay.tries().to_vec())
}

#[test]
fn a_replay_reaches_the_counts_and_path_of_the_solver() {
    let with_end = Case { end: Some((4, 4)), ..Case::rectangle(5, 5, (0, 0), false) };
    let sizes = [(5, 5), (4, 4), (3, 7), (3, 3), (1, 1)]
        .map(|(rows, cols)| Case::rectangle(rows, cols, (0, 0), false));
    for case in sizes.iter().chain([&with_end, &Case::rectangle(3, 10, (0, 0), true)]) {
        for solver in Solver::watchable() {
            let solution = task(case, solver).run(&Limits::default());
            let mut race = Race::start(vec![task(case, solver)], Waker::noop());
            let replay = rushed(&mut race, Jump::End);
            assert_eq!(replay.counters(), solution.counters, "{solver:?} on {case:?}");
            assert_eq!(replay.tries().iter().sum::<u64>(), solution.counters.placements);

            let mut path = places(replay.walk());
            if let Some(longest) = solution.longest {
                assert!(path.is_empty());
                race.apply(TransportCommand::Start);
                let records =
                    (1..longest.len()).map(|_| places(rushed(&mut race, Jump::Record).walk()));
                assert_eq!(records.last().unwrap_or(vec![case.start]), places(&longest));
            } else {
                let start = path.iter().position(|&at| at == case.start).unwrap();
                path.rotate_left(start);
                assert_eq!(path, places(solution.walk().unwrap()));
            }
        }
    }
}

#[test]
fn going_back_and_forward_gives_the_same_board_over_the_last_million_events() {
    let mut race = Race::start(
        vec![task(&Case::rectangle(6, 6, (0, 0), false), Solver::Backtrack)],
        Waker::noop(),
    );
    let last = rushed(&mut race, Jump::End).shown();
    assert!(last > 2_000_000 && (1_000_000..1_100_000).contains(&(last - race.extent().first)));
    race.apply(TransportCommand::Seek(last - 7));
    let here = board(&race);
    for back in [1, 2, 16_384, 999_990] {
        race.apply(TransportCommand::Seek(last - 7 - back));
        assert_ne!(board(&race), here);
        race.apply(TransportCommand::Seek(last - 7));
        assert_eq!(board(&race), here);
    }
}

#[test]
fn a_paused_search_takes_nothing_more_from_its_channel() {
    let mut race = Race::start(
        vec![task(&Case::rectangle(20, 20, (9, 9), false), Solver::Backtrack)],
        Waker::noop(),
    );
    let shown = rushed(&mut race, Jump::DeadEnd).shown();
    assert!(matches!(replay(&race).event(shown + 1), Some(Step::TakenBack(_))));
    assert_eq!(replay(&race).counters().backtracks, 0);
    let extent = race.extent();
    for _ in 0..100 {
        race.advance(0.1, Timing { speed: 1e6, ..Timing::default() }, false);
    }
    assert!(race.extent() == extent && !race.is_busy());
}

#[test]
fn the_commentary_agrees_with_what_the_search_does() {
    let cases = [
        Case::rectangle(4, 5, (0, 0), false),
        Case::rectangle(8, 8, (0, 0), false),
        Case::rectangle(3, 10, (0, 0), true),
    ];
    let mut reasons = Vec::new();
    let mut choices = 0;
    let mut stranded_squares = 0;
    for (case, solver) in cases
        .iter()
        .flat_map(|case| Solver::watchable().into_iter().map(move |solver| (case, solver)))
    {
        let task = task(case, solver);
        let mut race = Race::start(vec![task.clone()], Waker::noop());
        rushed(&mut race, Jump::Record);
        for event in 1..race.extent().last.min(1500) {
            race.apply(TransportCommand::Seek(event));
            let replay = replay(&race);
            let position = race.lanes()[0].position().unwrap();
            let path = places(replay.walk());
            let candidates = position.candidates();
            if let Some(chosen) = candidates.iter().find(|candidate| candidate.is_chosen) {
                assert_eq!(position.next, Some(Step::Placed(chosen.square)));
                assert!(candidates.iter().all(|other| other.figure >= chosen.figure));
                choices += 1;
            }
            for stranded in position.stranded().into_iter().map(place) {
                assert!(!path.contains(&stranded) && !case.is_move(stranded, path[path.len() - 1]));
                stranded_squares += 1;
            }
            if position.reason() == Some(StepReason::DeadEnd) {
                let here = place(position.step.square());
                assert!(
                    case.places().iter().all(|at| path.contains(at) || !case.is_move(here, *at))
                );
            }
            reasons.push(format!("{:?}", position.reason().unwrap()));
        }
    }
    assert!(
        choices > 50 && stranded_squares > 10,
        "{choices} choices, {stranded_squares} stranded"
    );
    for step_reason in [
        "FirstInOrder",
        "NextChoice",
        "OnlyMove",
        "Fewest",
        "FurthestOut",
        "EarlierInOrder",
        "DeadEnd",
        "AllMovesFailed",
        "Restart",
    ] {
        assert!(
            reasons.iter().any(|seen| seen.starts_with(step_reason)),
            "{step_reason} never came up"
        );
    }
}
