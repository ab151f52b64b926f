//! The flash clock: what is shown at each moment of an animation.

use knights_tour::draw::{Flash, Position, Timing};

fn at(milliseconds: u32, timing: Timing) -> Position {
    Position::default().advanced(f64::from(milliseconds) / 1000.0, timing)
}

#[test]
fn a_square_flashes_twice_in_200_ms() {
    let timing = Timing::default();
    let seen = [25, 75, 125, 175, 225]
        .map(|ms| (at(ms, timing).done, at(ms, timing).flash(timing, false)));
    assert_eq!(
        seen,
        [(0, Flash::Blue), (0, Flash::Red), (0, Flash::Blue), (0, Flash::Red), (1, Flash::Blue)]
    );
    assert!((Position::default().seconds_until(64, timing) - 12.8).abs() < 1e-9);
}

#[test]
fn the_hop_is_the_last_two_fifths_of_a_step_and_at_most_200_ms() {
    let away =
        |ms, timing| at(ms, timing).pose(timing, false).hop.map(|(_, away)| (100.0 * away).round());
    let usual = Timing::default();
    let slow = Timing { delay_ms: 500, ..usual };
    assert_eq!(
        [119, 140, 160, 199].map(|ms| away(ms, usual)),
        [None, Some(16.0), Some(50.0), Some(100.0)]
    );
    assert_eq!([1799, 1900].map(|ms| away(ms, slow)), [None, Some(50.0)]);
    assert_eq!(away(3800, Timing { speed: 0.5, ..slow }), Some(50.0));
    assert_eq!(at(160, usual).pose(usual, true).hop, None);
    assert_eq!(
        [16, 17].map(|delay_ms| Timing { delay_ms, ..usual }.hop_begins().is_some()),
        [false, true]
    );
}

#[test]
fn flashes_shorter_than_a_frame_stay_blue() {
    let timing = Timing { delay_ms: 5, ..Timing::default() };
    assert!((0..100).all(|ms| at(ms, timing).flash(timing, false) == Flash::Blue));
}

#[test]
fn a_lower_frequency_lets_the_current_flash_finish() {
    let many = Timing { frequency: 10, ..Timing::default() };
    let one = Timing { frequency: 1, ..many };
    let position = at(725, many);
    assert_eq!(position.flash(one, false), Flash::Blue);
    assert_eq!(position.advanced(0.05, one).flash(one, false), Flash::Red);
    assert_eq!(position.advanced(0.05, one).done, 0);
    assert_eq!(position.advanced(0.1, one).done, 1);
}

#[test]
fn any_timing_can_be_fitted_into_twenty_seconds() {
    for (delay_ms, frequency) in [(1, 1), (50, 2), (2000, 10)] {
        for steps in [1, 64, 40_000, 1_000_000_000_000] {
            let timing = Timing { delay_ms, frequency, speed: 3.0 }.fitted(steps, 20.0);
            assert!(timing.is_valid() && timing.speed <= Timing::max_speed(steps));
            assert!(
                (Position::default().seconds_until(steps, timing) - 20.0).abs() < 1e-6,
                "{timing:?}"
            );
        }
    }
}

#[test]
fn calm_timing_fades_once() {
    let timing = Timing::default();
    assert_eq!(at(100, timing).flash(timing, true), Flash::Fading(0.5));
}

#[test]
fn only_a_fourth_visible_flash_within_a_second_is_too_many() {
    let is_too_many = |delay_ms, frequency| {
        Timing { delay_ms, frequency, speed: 1.0 }.flashes_over_three_times_a_second()
    };
    assert_eq!([3, 4].map(|frequency| is_too_many(50, frequency)), [false, true]);
    assert_eq!(
        [16, 17, 166, 167].map(|delay_ms| is_too_many(delay_ms, 4)),
        [false, true, true, false]
    );
}
