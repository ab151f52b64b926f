//! The stable interface, where its examples do not reach.

use std::time::Duration;

use knights_tour::{
    Board, FaultKind, NoAnswerKind, Options, Outcome, Puzzle, Size, Solver, Square, Symmetry,
    check, count, count_from_every_start, list, solve, solve_with,
};

fn corner(rows: u32, cols: u32) -> Puzzle {
    Puzzle::new(Size::new(rows, cols).unwrap(), Square::new(0, 0)).unwrap()
}

#[test]
fn what_has_no_answer_says_why() {
    let usual = Options::default();
    let symmetric = corner(6, 6).symmetric(Symmetry::Half).unwrap();
    let late = Options::default().time_limit(Duration::ZERO);
    let refusals = [
        solve_with(&symmetric, &usual.clone().solver(Solver::Cover)).unwrap_err(),
        count(&symmetric, &usual).unwrap_err(),
        list(&symmetric, &usual).unwrap_err(),
        list(&corner(101, 100), &usual).unwrap_err(),
        count(&corner(20, 20), &usual).unwrap_err(),
        count_from_every_start(&corner(1_000_000, 1_000_000), &usual).unwrap_err(),
    ];
    assert_eq!(refusals.map(|refusal| refusal.kind()), [NoAnswerKind::Refused; 6]);
    assert_eq!(count(&corner(6, 6), &late).unwrap_err().kind(), NoAnswerKind::Stopped);
    let cramped = count(&corner(7, 8).closed(true), &usual.clone().megabytes(1));
    assert_eq!(cramped.unwrap_err().kind(), NoAnswerKind::OutOfMemory);

    let listed = list(&corner(6, 6), &late).unwrap().map(|tour| tour.unwrap_err().kind());
    assert_eq!(listed.collect::<Vec<_>>(), [NoAnswerKind::Stopped]);
    let hopeless = solve_with(&corner(30, 30), &late.solver(Solver::Backtrack));
    assert!(matches!(hopeless, Ok(Outcome::Undecided)));
    let patient = solve_with(&corner(8, 8), &usual.time_limit(Duration::MAX));
    assert!(matches!(patient, Ok(Outcome::Found(_))));
}

#[test]
fn no_tour_is_a_count_of_zero_and_an_empty_list_on_a_board_of_any_width() {
    let odd = corner(51, 51).closed(true);
    assert_eq!(count(&odd, &Options::default()).unwrap().to_u128(), Some(0));
    assert_eq!(list(&odd, &Options::default()).unwrap().count(), 0);
}

#[test]
fn a_path_is_checked_against_each_condition() {
    let Outcome::Found(tour) = solve(&corner(5, 5)) else { panic!() };
    let fault = |puzzle: &Puzzle, path: &mut dyn Iterator<Item = Square>| {
        check(puzzle, path).unwrap_err().kind()
    };
    assert!(check(&corner(5, 5), tour.squares()).unwrap().squares().eq(tour.squares()));

    let holed = Board::new(Size::new(5, 5).unwrap()).with_holes(tour.square_at(9)).unwrap();
    let holed = Puzzle::new(holed, Square::new(0, 0)).unwrap();
    let elsewhere = corner(5, 5).ending_at(tour.square_at(2)).unwrap();
    assert_eq!(fault(&holed, &mut tour.squares()), FaultKind::OffBoard);
    assert_eq!(fault(&elsewhere, &mut tour.squares()), FaultKind::WrongEnd);
    assert_eq!(fault(&corner(5, 5).closed(true), &mut tour.squares()), FaultKind::NotClosed);
    assert_eq!(fault(&corner(5, 5), &mut tour.squares().skip(1)), FaultKind::WrongStart);
    assert_eq!(fault(&corner(5, 5), &mut std::iter::empty()), FaultKind::Unfinished);
    let for_ever = [Square::new(0, 0), Square::new(1, 2)].into_iter();
    assert_eq!(fault(&corner(5, 5), &mut for_ever.cycle()), FaultKind::VisitedTwice);
}

#[test]
fn sentences_stay_english_whatever_the_locale_of_the_program_around_them() {
    rust_i18n::set_locale("zh");
    let Outcome::Impossible(why) = solve(&corner(3, 3)) else { panic!() };
    assert!(why.to_string().starts_with("No move leads to or from b2."), "{why}");
}

#[test]
fn what_could_cross_threads_and_unwinding_still_can() {
    fn is_portable<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(
        value: T,
    ) -> T {
        value
    }
    let tours = is_portable(list(&corner(3, 4), &is_portable(Options::default())).unwrap());
    assert_eq!(std::thread::spawn(|| tours.count()).join().unwrap(), 2);
}
