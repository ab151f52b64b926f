use knights_tour::state::examples::{WITH_TOUR, WITHOUT_TOUR};
use knights_tour::{Outcome, solve};

#[test]
fn each_example_has_the_answer_that_its_heading_promises() {
    for example in WITH_TOUR {
        assert!(matches!(solve(&example.puzzle().unwrap()), Outcome::Found(_)), "{}", example.key);
    }
    let kinds = ["Colours", "Colours", "Components", "DeadEnds", "Crowded", "ShortCycle"];
    assert_eq!(WITHOUT_TOUR.len(), kinds.len());
    for (example, kind) in WITHOUT_TOUR.iter().zip(kinds) {
        let Outcome::Impossible(no) = solve(&example.puzzle().unwrap()) else {
            panic!("{}", example.key)
        };
        assert!(format!("{:?}", no.reason).starts_with(kind), "{}: {no}", example.key);
    }
}
